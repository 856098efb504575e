import {
  expect,
  expectAccessible,
  openSheet,
  placeToken,
  read,
  screenshot,
  setTheme,
  target,
  test,
  untilReady,
} from "../support/table.js";
import { cardOn, createExalt, expectStacks, posting, raise, showTab, WORX_WORLD } from "./play-support.js";

test.use(WORX_WORLD);

async function openMagic(page, uuid) {
  const sheet = await openSheet(page, uuid);
  await showTab(sheet, "Magic");
  return sheet;
}

async function sorcerer(gm, player, data) {
  const uuid = await createExalt(gm, player, {
    essence: 4,
    motes: { value: 30 },
    paths: { solar: 1, devonian: 4 },
    ...data,
  });
  return { uuid, sheet: await openMagic(player, uuid) };
}

const casting = (sheet) => sheet.locator(".eh-ore-casting");
const fork = (sheet, name) => casting(sheet).getByRole("button", { name: new RegExp(`^${name}`) });
const expectOdds = (part, odds) => expect(part.locator(".eh-chance")).toHaveText(odds);
const effects = (card) => card.locator(".eh-ore-effects li > p > b");
const backlashes = (card) => card.locator(".eh-ore-effects li:has(.eh-tag.is-alarming) > b");

async function channel(page, sheet, ...choices) {
  for (const choice of choices) await posting(page, fork(sheet, choice));
}

const beginSpell = (page, sheet) =>
  posting(page, sheet.locator(".eh-ore-spell").getByRole("button", { name: "Channel" }));

test("Able's careful summoning, across a reload", async ({ gm, player }) => {
  const data = { name: "Able", essence: 3, skills: { intimidate: 3 }, spells: ["Writ of the Lesser Demon"] };
  const { uuid, sheet: before } = await sorcerer(gm, player, data);
  await expectOdds(before.locator(".eh-ore-spell"), ["41%", "77%"]);
  await beginSpell(player, before);
  await expect(casting(before)).toContainText("Emerald Circle · threshold 2 · by hours · 9 motes");
  await expectOdds(fork(before, "Set a ten"), ["100%", "50%"]);
  await channel(player, before, "Set a ten", "Set a ten");

  await player.reload();
  await untilReady(player);
  const sheet = await openMagic(player, uuid);
  await channel(player, sheet, "Set a ten", "Set a ten");
  await expect(casting(sheet)).toContainText("Tens 5, to roll 1, wyld 1");
  await expectOdds(fork(sheet, "Cast now"), ["100%", "0%"]);
  const taught = await openMagic(gm, uuid);
  await taught.getByRole("combobox", { name: "Teach a breed" }).selectOption({ label: "Ibbrit" });
  await expect(sheet).toContainText("the Keyhole Tenants");
  const rite = await posting(player, fork(sheet, "Cast now"));
  const card = await posting(player, rite.getByRole("button", { name: /Perform the rite.*100%/ }), [3]);
  await expectStacks(card, ["5×10"]);
  await expect(card.locator(".eh-outcome > b")).toHaveText("The magic works");
  await expect(card.locator(".eh-tag.is-alarming")).toHaveCount(0);
  await expect(casting(sheet)).toHaveCount(0);
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(21);

  await card.getByRole("button", { name: "Undo all" }).click();
  await expect(casting(sheet)).toContainText("Tens 5, to roll 1, wyld 1");
  await expect.poll(() => read(gm, uuid, "system.motes.value")).toBe(30);
});

test("Belis's combat spell, with its backlash", async ({ gm, player }) => {
  const { uuid, sheet } = await sorcerer(gm, player, {
    name: "Belis",
    skills: { fight: 4 },
    spells: ["Pillar of Noon"],
  });
  const foe = await createExalt(gm, undefined, { name: "Raider" });
  await target(player, await placeToken(gm, foe));
  await beginSpell(player, sheet);
  await casting(sheet).getByLabel("Under threat").check();
  await expect(fork(sheet, "Set a ten")).toContainText("Needs a set: 98%");
  await posting(player, fork(sheet, "Set a ten"), [1, 2, 3, 4, 5, 6, 7, 8]);
  await expect(casting(sheet)).toContainText("Tens 1, to roll 7, wyld 2");
  await posting(player, fork(sheet, "Set a ten"), [1, 1, 3, 4, 5, 6, 7, 8]);
  await posting(player, fork(sheet, "Set a ten"), [1, 1, 3, 4, 5, 6, 7, 8]);
  await expect(casting(sheet)).toContainText("Tens 3, to roll 5, wyld 2");
  await expectOdds(fork(sheet, "Cast now"), ["100%", "16%"]);
  for (const theme of ["light", "dark"]) {
    await setTheme(player, theme);
    await expectAccessible(sheet);
    await screenshot(sheet, `worx-magic-${theme}`);
  }

  const card = await posting(player, fork(sheet, "Cast now"), [2, 2, 2, 5, 5]);
  await expectStacks(card, ["4×2", "3×10", "2×5"]);
  await expect(card.locator(".eh-outcome > b")).toHaveText("The magic works");
  await expect(effects(card)).toHaveText(["Reflection", "The intended effect", "Raging elements"]);
  await expect(backlashes(card)).toHaveText(["4×2"]);
  await expectAccessible(card);
  await screenshot(card, "worx-casting-card");
  await expect.poll(() => read(gm, uuid, "system.wounds.killing")).toBe(0);
  await cardOn(gm, card.id).getByRole("button", { name: "Apply all" }).click();
  await expect.poll(() => read(gm, foe, "system.wounds.killing")).toBe(9);
  await expect.poll(() => read(gm, uuid, "system.wounds.killing")).toBe(10);
});

test("Decon's improvised vortex, cast by the GM", async ({ gm }) => {
  const skills = { sail: { skill: "expert", topic: "Sail", rating: 5, excellency: { solar: 2 } } };
  const { sheet } = await sorcerer(gm, gm, { name: "Decon", skills });
  const form = sheet.getByRole("group", { name: "Improvise" });
  await form.getByLabel("Effect").fill("Vortex");
  await form.getByLabel("Circle").selectOption({ label: "Devonian School: Sapphire Circle" });
  await form.getByLabel("Essence +").selectOption({ label: "Expert: Sail" });
  await form.getByLabel("Interval").selectOption("minute");
  await posting(gm, form.getByRole("button", { name: "Channel" }));
  await channel(gm, sheet, "Remove a wyld die", "Set a ten", "Set a ten", "Set a ten");
  await raise(sheet, "Excellency");
  await expect(casting(sheet)).toContainText("Tens 3, to roll 6, wyld 4");
  await expectOdds(fork(sheet, "Cast now"), ["100%", "32%"]);
  const card = await posting(gm, fork(sheet, "Cast now"), [1, 3, 4, 6, 8, 10]);
  await expect(card.locator(".eh-card-title")).toHaveText("Vortex");
  await expectStacks(card, ["4×10", "2×4", "2×3", "2×1"]);
  await expect(effects(card)).toHaveText(["The intended effect", "Mutation", "Apparition", "Undermining"]);
  await expect(backlashes(card)).toHaveCount(0);
});

test("a shaping is resisted with a set as wide, at three dice less after believing it", async ({
  gm,
  player,
}) => {
  const data = {
    name: "Raksha",
    skills: { fascinate: 2 },
    paths: { solar: 1, cup: 2 },
    spells: ["The Feast That Never Was"],
  };
  const { sheet } = await sorcerer(gm, gm, data);
  const guest = await createExalt(gm, player, { stats: { command: 4 }, skills: { integrity: 3 } });
  await target(gm, await placeToken(gm, guest));
  const cast = () => posting(gm, sheet.getByRole("button", { name: "Cast now" }), [10, 10, 1, 2, 3]);
  const offer = ({ id }, name) => cardOn(player, id).getByRole("button", { name, exact: true });

  const first = await cast();
  const late = await posting(player, offer(first, "Resist after believing"), [5, 5, 1, 2]);
  await expect(late.locator(".eh-outcome > b")).toHaveText("Failure");
  await expect(offer(first, "Resist shaping")).toHaveCount(0);
  const now = await posting(player, offer(await cast(), "Resist shaping"), [5, 5, 5, 1, 2, 3, 4]);
  await expect(now.locator(".eh-outcome > b")).toHaveText("Success");
  const own = await openSheet(player, guest);
  await expect(own.getByRole("list", { name: "Waiting effects" })).toContainText(
    "Distracted by shaping difficulty +1",
  );
  await own.getByRole("button", { name: "Remove Distracted by shaping" }).click();
  await expect.poll(() => read(gm, guest, "system.fortunes")).toEqual({});
});
