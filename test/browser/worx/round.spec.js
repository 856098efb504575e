import {
  closeWindows,
  createActor,
  dragFromCompendium,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  lastCard,
  openSheet,
  openTab,
  read,
  screenshot,
  setTheme,
  settle,
  test,
  untilReady,
} from "../support/table.js";
import { buyUpTo, click, openBuilder } from "./paths-support.js";
import {
  choose,
  createExalt,
  expectStacks,
  placeFoe,
  posting,
  raise,
  rollButton,
  showTab,
  WORX_WORLD,
} from "./play-support.js";

test.use(WORX_WORLD);

async function openBoard(page) {
  await click(await openTab(page, "Combat"), "Battle window");
  await openTab(page, "Chat");
  return page.locator(".application:has(.eh-battle)");
}

async function beginFight(board, names) {
  for (const [index, label] of names.entries()) {
    await board.getByLabel("Add a fighter").selectOption({ label });
    await expect(board.locator(".eh-battle-row")).toHaveCount(index + 1);
  }
  await click(board, "Start round 1");
}

const seat = (board, name) => board.getByRole("listitem", { name, exact: true });

async function declare(board, name, { action, second, target }) {
  const row = seat(board, name);
  if (action) await row.getByLabel("Action", { exact: true }).selectOption({ label: action });
  if (second) await row.getByLabel("Second action").selectOption({ label: second });
  if (target) await row.getByLabel("Target", { exact: true }).selectOption({ label: target });
  await posting(board.page(), row.getByRole("button", { name: "Declare" }));
}

async function rollTogether(board, faces) {
  await fixDice(board.page(), faces.flat());
  await click(board, "Roll together");
  await expect(board.locator(".eh-ore-rolled")).toHaveCount(faces.length);
  await settle(board.page());
}

const tiles = (board) => board.locator(".eh-ore-tile");

async function build(gm, owner, name, kind, dots, weapon) {
  const uuid = await createActor(gm, { name, type: "worx-exalt" }, { owner });
  const builder = await openBuilder(owner, uuid);
  if (kind === "Solar") {
    await click(builder, /^Solar/);
    await builder.getByLabel("Caste").selectOption("Dawn");
  }
  await click(builder, "Next");
  await buyUpTo(builder, `${kind} Path`, 2);
  await click(builder, "Next");
  for (const dot of dots) await click(builder, dot);
  await click(builder.getByRole("list", { name: "Steps" }), /Passions/);
  await builder.getByLabel("Mission").fill("Hold the ford");
  await click(builder, "Finish");
  const sheet = await openSheet(owner, uuid);
  await showTab(sheet, "Combat");
  await dragFromCompendium(owner, "worx-armoury", weapon, sheet.getByRole("heading", { name: /Attacks/ }));
  await expect(rollButton(sheet, "attack:")).toContainText(weapon);
  return { uuid, sheet };
}

test("a Solar and a mortal are built, and fight a round against a demon and a mob", async ({
  gm,
  player,
  player2,
}) => {
  test.slow();
  const solarDots = [
    "Essence 2",
    "Body 4",
    "Coordination 4",
    "Sense 4",
    "Fight 4",
    "Dodge 4",
    "Fight (Solar dice) 2",
  ];
  const solar = await build(gm, player, "Anja", "Solar", solarDots, "Broadsword");
  const mortal = await build(gm, player2, "Bram", "Mortal", ["Body 3", "Sense 2", "Fight 3"], "Long Spear");
  const demon = await placeFoe(gm, "demons", "Farisyya");
  const mob = await placeFoe(gm, "worx-opponents", "Road Bandits");
  const board = await openBoard(gm);
  await beginFight(board, ["Anja", "Farisyya (1)", "Bram", "Road Bandits (1)"]);
  const order = ["Road Bandits (1)", "Bram", "Farisyya (1)", "Anja"];
  await expect(board.locator(".eh-battle-name > a")).toHaveText(order);
  expect(await gm.evaluate(() => game.combat.turns.map(({ name }) => name))).toEqual(order);
  await expectAccessible(board);
  await screenshot(board, "worx-board-declaring");

  await declare(board, "Road Bandits (1)", { target: "Bram" });
  await closeWindows(player2);
  const bramsBoard = await openBoard(player2);
  await expect(bramsBoard.getByRole("button", { name: "Declare" })).toHaveCount(1);
  await declare(bramsBoard, "Bram", { target: "Road Bandits (1)" });
  await declare(board, "Farisyya (1)", { target: "Anja" });
  // The Solar declares from her sheet, with her tray.
  await solar.sheet.getByLabel("Target").selectOption({ label: "Farisyya (1)" });
  await raise(solar.sheet, "Excellency", 2);
  await choose(solar.sheet, "action2", "Dodge");
  await raise(solar.sheet, "Stunt");
  await posting(player, rollButton(solar.sheet, "attack:"));
  await expect(seat(board, "Anja")).toContainText("Broadsword at Farisyya (1) + Dodge");
  await expect.poll(() => read(gm, solar.uuid, "system.motes.value")).toBe(20);

  await player.reload();
  await untilReady(player);
  await rollTogether(board, [
    [4, 4, 2, 2, 1, 3, 5, 6],
    [6, 6, 6, 1, 2, 3],
    [7, 7, 7, 1, 2, 3, 4, 5, 6, 9],
    [9, 9, 8, 8, 8, 1],
  ]);
  await expect.poll(() => read(gm, solar.uuid, "system.motes.value")).toBe(18);
  await expect(tiles(board)).toContainText([
    /4×9.*Anja.*hits Farisyya \(1\) in the torso.*3 killing/s,
    /3×8.*Anja.*3 gobble dice/s,
    /3×7.*Farisyya.*gobbled/s,
    /3×6.*Bram.*hits Road Bandits.*1 felled/s,
    /2×4.*Road Bandits.*hits Bram in the left arm.*2 killing/s,
    /2×2.*Road Bandits.*spoiled by a hit/s,
  ]);
  await expect(tiles(bramsBoard).first()).not.toContainText("killing");
  for (const theme of ["light", "dark"]) {
    await setTheme(gm, theme);
    await expectAccessible(board);
    await screenshot(board, `worx-board-${theme}`);
  }

  const card = await posting(gm, board.getByRole("button", { name: "Resolve the round" }));
  await expect(bramsBoard.getByRole("heading", { name: "Round 2" })).toBeVisible();
  await expect(tiles(board)).toHaveCount(0);
  const harm = () =>
    Promise.all([
      read(gm, demon.actor, "system.faces.worx.wounds.killing"),
      read(gm, mob.actor, "system.members.value"),
      read(gm, solar.uuid, "system.wounds.killing"),
      read(gm, mortal.uuid, "system.wounds.killing"),
    ]);
  expect(await harm()).toEqual([3, 7, 0, 2]);
  await screenshot(card, "worx-round-card");
  await click(card, "Undo all");
  await expect.poll(harm).toEqual([0, 8, 0, 0]);
});

const FENCER = {
  stats: { body: 3, coordination: 3, sense: 3 },
  skills: { fight: 4, dodge: 4 },
  gear: ["Dagger"],
};

async function skirmish(gm, player, changes) {
  const uuid = await createExalt(gm, player, { ...FENCER, ...changes });
  await importActor(gm, "worx-opponents", "Road Bandits");
  const board = await openBoard(gm);
  await beginFight(board, ["Anja", "Road Bandits"]);
  return { uuid, board, own: await openBoard(player) };
}

test("without a map, a player rolls their own dice and chooses which attack to gobble", async ({
  gm,
  player,
}) => {
  const { uuid, board, own } = await skirmish(gm, player);
  await declare(board, "Road Bandits", {});
  await expect(seat(own, "Road Bandits")).toContainText("Knives at Anja");
  await declare(own, "Anja", { action: "Parry" });
  await click(seat(own, "Anja"), "Change");
  await declare(own, "Anja", { action: "Dodge" });
  await expectStacks(
    await posting(player, own.getByRole("button", { name: "Roll my dice" }), [10, 10, 10, 1, 2, 3, 4]),
    ["3×10"],
  );
  await posting(gm, board.getByRole("button", { name: "Roll together" }), [8, 8, 8, 5, 5, 5, 1, 2]);
  await expect(tiles(own)).toContainText(["3 gobble dice", "gobbled", "cut to 2×5"]);
  await tiles(own).nth(1).getByRole("combobox").selectOption({ label: "Let it through" });
  await expect(tiles(board)).toContainText(["3 gobble dice", "in the torso", "gobbled"]);
  await posting(gm, board.getByRole("button", { name: "Resolve the round" }));
  await expect.poll(() => read(gm, uuid, "system.wounds.killing")).toBe(3);
});

test("the GM adds the party and declares for the rest at once, each against a foe", async ({
  gm,
  player,
}) => {
  await createExalt(gm, player, FENCER);
  await createExalt(gm, undefined, { ...FENCER, name: "Bram", plights: { prone: true } });
  await importActor(gm, "worx-opponents", "Road Bandits");
  const board = await openBoard(gm);
  await click(board, "Add the party");
  await expect(seat(board, "Anja")).toContainText("10 / 10");
  for (const label of ["Bram", "Road Bandits"]) {
    await board.getByLabel("Add a fighter").selectOption({ label });
    await expect(seat(board, label)).toBeVisible();
  }
  await click(board, "Start round 1");
  await click(board, "Declare all of mine");
  await expect(seat(board, "Bram")).toContainText(/Prone.*Dagger at Road Bandits/s);
  await expect(seat(board, "Road Bandits")).toContainText("Knives at Bram");
  await click(seat(board, "Anja"), "Declare for them");
  await declare(board, "Anja", { target: "No target" });
  await expect(lastCard(player)).toContainText("declares Dagger (no target yet)");
});
