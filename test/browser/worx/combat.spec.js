import {
  addItem,
  expect,
  expectAccessible,
  openSheet,
  read,
  screenshot,
  setTheme,
  target,
  test,
  placeToken,
} from "../support/table.js";
import {
  cardOn,
  createExalt,
  expectStacks,
  placeFoe,
  posting,
  rollButton,
  showTab,
  WORX_WORLD,
} from "./play-support.js";

test.use(WORX_WORLD);

const ANJA = {
  stats: { body: 3, coordination: 3, sense: 4, knowledge: 2 },
  essence: 3,
  motes: { value: 10 },
  skills: { fight: 3, dodge: 2, medicine: 2, vigor: 1 },
  paths: { solar: 1, oxBody: 3 },
  gear: ["Broadsword", "Mail Hauberk"],
};

async function armed(gm, player, changes = {}) {
  const uuid = await createExalt(gm, player, { ...ANJA, ...changes });
  const sheet = await openSheet(player, uuid);
  await showTab(sheet, "Combat");
  return { uuid, sheet };
}

const apply = (page, { id }) =>
  cardOn(page, id)
    .getByRole("button", { name: /^Apply( all)?$/ })
    .last()
    .click();
const undo = (page, { id }) => cardOn(page, id).getByRole("button", { name: "Undo", exact: true }).click();
const expectWounds = (page, uuid, wounds, root = "system") =>
  expect.poll(() => read(page, uuid, `${root}.wounds`)).toMatchObject(wounds);
const FACE = "system.faces.worx";

test("a hit wounds one copy of a demon, through armour that only the GM sees, and undoes", async ({
  gm,
  player,
}) => {
  const { sheet } = await armed(gm, player);
  const first = await placeFoe(gm, "demons", "Farisyya");
  const second = await placeToken(gm, await gm.evaluate(() => game.actors.getName("Farisyya").uuid));
  await target(player, second);
  for (const theme of ["light", "dark"]) {
    await setTheme(player, theme);
    await expectAccessible(sheet);
    await screenshot(sheet, `worx-combat-${theme}`);
  }
  const card = await posting(player, rollButton(sheet, "attack:"), [8, 8, 8, 1, 2, 3]);
  await expect(card.locator(".eh-change-text > span")).toHaveText(
    "takes 4 killing to the torso, before any armour",
  );
  await expect(sheet.getByRole("img", { name: /give away the numbers of Farisyya/ })).toBeVisible();
  await expect(card.getByRole("button", { name: "Apply" })).toHaveCount(0);
  await expect(cardOn(gm, card.id)).toContainText("2 killing to the torso (from 4 killing)");
  await apply(gm, card);
  await expectWounds(gm, second.actor, { killing: 2 }, FACE);
  await expectWounds(gm, first.actor, { killing: 0 }, FACE);
  await undo(gm, card);
  await expectWounds(gm, second.actor, { killing: 0 }, FACE);
});

test("a player gobbles a demon's attack from their own card, or braces against it", async ({
  gm,
  player,
}) => {
  const { uuid, sheet } = await armed(gm, player);
  const demon = await openSheet(gm, (await placeFoe(gm, "demons", "Farisyya")).actor);
  await target(gm, await placeToken(gm, uuid));
  for (const theme of ["light", "dark"]) {
    await setTheme(gm, theme);
    await expectAccessible(demon);
    await screenshot(demon, `worx-demon-${theme}`);
  }
  const attack = await posting(gm, rollButton(demon, "attack:0-0"), [7, 7, 7, 1, 2, 3, 4, 5, 6, 8]);
  await expect(attack).toContainText("4 killing to the torso (from 6 killing)");

  const dodge = await posting(player, rollButton(sheet, "skill:dodge"), [9, 9, 9, 1, 2]);
  await dodge.getByRole("button", { name: "Gobble a die of 3×7" }).click();
  await expect(attack).toContainText("(from 5 killing)");
  await screenshot(dodge, "worx-gobbling-card");
  await dodge.getByRole("button", { name: "Gobble a die of 2×7" }).click();
  await expect(attack.locator(".eh-outcome")).toHaveText("Failure gobbled");
  await expect(attack.locator(".eh-change")).toHaveCount(0);
  await expect(dodge).toContainText("Gobble dice left: 1");
  await screenshot(attack, "worx-gobbled-card");

  await dodge.getByRole("button", { name: "Give the dice back" }).click();
  await expect(attack).toContainText("(from 6 killing)");
  await posting(player, sheet.getByRole("button", { name: /^Iron Skin Deflection/ }));
  await apply(player, attack);
  await expectWounds(gm, uuid, { killing: 1 });
  expect([await read(gm, uuid, "system.guards"), await read(gm, uuid, "system.motes.value")]).toEqual([
    {},
    7,
  ]);
});

test("a tackle leaves both prone, which costs a die in a fight until one stands", async ({ gm, player }) => {
  const { uuid, sheet } = await armed(gm, player);
  const demon = await placeFoe(gm, "demons", "Farisyya");
  await target(player, demon);
  await sheet.getByRole("button", { name: "Tackle" }).click();
  const tackle = await posting(player, rollButton(sheet, "attack:"), [4, 4, 1, 2, 3, 5]);
  await expect(sheet.getByRole("button", { name: "4d: show the steps for Dodge" })).toBeVisible();
  await expect(sheet.getByRole("button", { name: "4d: show the steps for Treat wounds" })).toBeVisible();
  await posting(player, rollButton(sheet, "maneuver:stand"), [6, 6, 1]);
  await expect.poll(() => read(gm, uuid, "system.plights.prone")).toBe(false);

  await apply(gm, tackle);
  const theirs = await openSheet(gm, demon.actor);
  await expect(rollButton(theirs, "maneuver:stand")).toBeVisible();
  await expect.poll(() => read(gm, demon.actor, "statuses")).toEqual(["prone"]);
  await theirs.getByRole("button", { name: "Remove Prone" }).click();
  await expect(rollButton(theirs, "maneuver:stand")).toHaveCount(0);
  await expect.poll(() => read(gm, demon.actor, "statuses")).toEqual([]);
});

test("a mob attacks with every set, and flees an area attack", async ({ gm, player }) => {
  const { uuid, sheet } = await armed(gm, player, { gear: ["Firewand"] });
  const bandits = await placeFoe(gm, "worx-opponents", "Road Bandits");
  const mob = await openSheet(gm, bandits.actor);
  await expectAccessible(mob);
  await screenshot(mob, "worx-mob");
  await target(gm, await placeToken(gm, uuid));
  const rush = await posting(gm, rollButton(mob, "attack:"), [5, 5, 5, 5, 5, 1, 2, 3]);
  await expectStacks(rush, ["3×5", "2×5"]);

  await target(player, bandits);
  const blast = await posting(player, rollButton(sheet, "attack:"), [6, 6, 1, 2, 3, 4, 10, 7, 1]);
  await expect(blast).toContainText("Area dice: 10 head, 7 torso, 1 left leg");
  await expect(cardOn(gm, blast.id)).toContainText("1 felled, 3 routed");
  await apply(gm, blast);
  await expect(mob.getByLabel("Members")).toHaveValue("4");
  await apply(player, rush);
  await expectWounds(gm, uuid, { killing: 5 });
});

test("a GM builds a weapon, a piece of armour and a spell from their sheets", async ({ gm }) => {
  const { uuid, sheet } = await armed(gm, gm, { gear: [] });
  const edit = async (pack, name) => {
    const item = await openSheet(gm, await addItem(gm, uuid, pack, name));
    await screenshot(item, `worx-item-${name}`);
    await item.getByRole("switch", { name: "Edit" }).click();
    await expect(item.getByRole("heading", { name: "Description" })).toBeVisible();
    await expectAccessible(item);
    await screenshot(item, `worx-item-${name}-editing`);
    return item;
  };
  const dagger = await edit("worx-armoury", "Dagger");
  await dagger.getByLabel("Shock", { exact: true }).fill("2");
  await gm.keyboard.press("Tab");
  await expect(rollButton(sheet, "attack:")).toContainText("width killing, 2 shock");
  await dagger.getByLabel("Ranged").click();
  await expect(dagger.locator(".eh-subtitle")).toContainText("Ranged weapon");
  await (await edit("worx-armoury", "Steel Helm")).getByLabel("torso").check();
  await expect(sheet.locator(".eh-ore-places b")).toHaveText(["3", "3", "0", "0", "0", "0"]);
  const spell = await edit("worx-spells", "Salt Threshold");
  await spell.getByLabel("Magic").selectOption("weaving");
  await expect(spell.locator(".eh-subtitle")).toHaveText(/^Weaving, rank 2 ·/);
});
