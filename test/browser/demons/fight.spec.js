import {
  countWrites,
  dragFromCompendium,
  expect,
  fixDice,
  importActor,
  openSheet,
  placeToken,
  read,
  setMessageMode,
  target,
  test,
  tokenStrip,
  update,
} from "../support/table.js";
import { asWritten, button, cardOn, figure, health, roll, scoring } from "./helpers.js";

const WOUNDS = "system.faces.written.wounds";
const unhurt = { lethal: 0, bashing: 0, aggravated: 0 };
const tokenActors = (page) =>
  page.evaluate(() => game.scenes.current.tokens.map((token) => token.actor.uuid));

test("of three Farisyya from the compendium, only the one that is hit is wounded @installed", async ({
  gm,
  player,
}) => {
  const strip = tokenStrip(gm);
  for (const number of [1, 2, 3]) {
    await dragFromCompendium(gm, "demons", "Farisyya", strip);
    await expect(button(strip, `Open Farisyya (${number})`)).toBeVisible();
  }
  await update(gm, (await tokenActors(gm))[2], { "system.face": "written" });
  await button(strip, "Target Farisyya (3)").click();
  await button(strip, "Open Farisyya (1)").click();
  const sheet = gm.locator(".eh-demon");
  await sheet.getByRole("combobox", { name: "Face" }).selectOption("written");

  const card = await roll(button(sheet, /Thorn-lance \(charging\)/), scoring(7, 12));
  await expect(card).toContainText("DV 5, beaten by 2. Raw damage 18, soak 14, dice 4.");
  await fixDice(gm, [10, 7, 6, 1]);
  await button(card, "Roll damage (4)").click();

  const seen = await cardOn(player);
  await expect(seen).toContainText("Farisyya (3) takes 2 lethal damage.");
  await expect(seen).not.toContainText(/DV 5|soak 14/);
  await expect(seen.getByRole("button", { name: /Apply|Roll/ })).toHaveCount(0);

  // The card remembers whom it hit, whatever is targeted by now.
  await button(strip, "Target Farisyya (2)").click();
  await button(card, "Apply").dblclick();
  await expect(seen).toContainText("Applied");
  const copies = await tokenActors(gm);
  const wounds = (uuids) => Promise.all(uuids.map((uuid) => read(player, uuid, WOUNDS)));
  expect(await wounds(copies)).toEqual([unhurt, unhurt, { ...unhurt, lethal: 2 }]);
  expect(await wounds(await gm.evaluate(() => game.actors.map((actor) => actor.uuid)))).not.toContainEqual({
    ...unhurt,
    lethal: 2,
  });

  await button(card, "Undo").click();
  await expect(seen).toContainText("Undone");
  expect(await wounds(copies)).toEqual([unhurt, unhurt, unhurt]);
});

test.describe("as written", () => {
  test.use(asWritten);

  test("wounds stay on one token of an actor, and cost it dice and DV", async ({ gm }) => {
    const breed = await importActor(gm, "demons", "Farisyya");
    const [first, second] = [await placeToken(gm, breed), await placeToken(gm, breed)];
    const sheet = await openSheet(gm, second.actor);
    await sheet.getByRole("spinbutton", { name: "Levels of damage" }).fill("3");
    const bashing = await roll(button(sheet, "Take bashing damage"));
    await expect(health(sheet)).toContainText(/4 of 6[^]*−2 to rolls and DV/);
    await expect(figure(sheet, "dv")).toContainText(/3[^]*Wounds −2/);
    for (const other of [breed, first.actor]) expect(await read(gm, other, WOUNDS)).toEqual(unhurt);

    const check = await roll(button(sheet, /^Tireless Steed/), [7, 1, 1, 1, 1, 1, 1]);
    await expect(check.locator(".eh-d10")).toHaveCount(7);
    await expect(check).toContainText("Wounds −2");

    await roll(button(sheet, "Take aggravated damage"));
    await expect(health(sheet)).toContainText("Dead or incapacitated");
    await button(bashing, "Undo").click();
    await expect.poll(() => read(gm, second.actor, WOUNDS)).toEqual({ ...unhurt, aggravated: 6 });
    await button(sheet, "Health level 1 lost").click();
    await expect(health(sheet)).toContainText("5 of 6");
  });

  test("a pool shows its odds under the tray, and the tray clears", async ({ gm }) => {
    const sheet = await openSheet(gm, await importActor(gm, "demons", "Farisyya"));
    const mental = button(sheet, /^Mental/);
    await expect(mental).toContainText("78%");
    await button(sheet, "Raise Difficulty").click();
    await button(sheet, "Lower Dice").click();
    await expect(mental).toContainText(/3→2d\s*28%/);
    await expect(await roll(mental, [9, 2])).toContainText(/Failure\s*1 success\s*Difficulty 2/);
    await expect(mental).toContainText("78%");

    await button(sheet, "Raise Difficulty").click();
    await button(sheet, /^Riders of the Glade/).click();
    await expect(await roll(mental, [1, 2, 6])).toContainText(/Botch[^]*Difficulty 1/);
  });

  test("a player's demon attacks without learning its target's figures", async ({ gm, player }) => {
    const organ = await importActor(gm, "demons", "Hurdigaunt", { owner: player });
    const [hound, other] = [
      await importActor(gm, "demons", "Dravvock"),
      await importActor(gm, "demons", "Skerrow"),
    ];
    const [victim, bystander] = [await placeToken(gm, hound), await placeToken(gm, other)];
    const sheet = await openSheet(player, organ);
    await sheet.getByRole("combobox", { name: "Target" }).selectOption({ label: "Skerrow (1)" });
    const pipe = button(sheet, /Bass pipe \(flesh\)/);
    await expect(pipe.locator(".eh-chance")).toHaveCount(0);
    await expect(pipe).toContainText(/DV 3 .*DV 5 .*DV 7 /);

    const card = await roll(pipe, scoring(7, 11));
    await button(card, "against Skerrow (1)").click();
    await card.getByRole("combobox", { name: "Target" }).selectOption({ label: "Dravvock (1)" });
    await expect(card).toContainText("Dravvock (1) is hit.");
    await fixDice(player, scoring(5, 6));
    await card.getByRole("button", { name: "Roll damage", exact: true }).click();
    await expect(card).toContainText("Waiting for the GM");
    await expect(card.locator(".eh-d10")).toHaveCount(11);
    await expect(card).not.toContainText(/DV 6|soak/);

    const theirs = await cardOn(gm);
    await expect(theirs).toContainText("Health −3 (5 bashing, halved)");
    expect(await countWrites(gm, () => button(theirs, "Apply").click())).toBe(1);
    await expect.poll(() => read(gm, victim.actor, WOUNDS)).toEqual({ ...unhurt, bashing: 3 });
    await expect.poll(() => read(gm, bystander.actor, WOUNDS)).toEqual(unhurt);
    // The wound lowers the DV that later attacks face, and not this card's.
    await expect(theirs).toContainText("DV 6, beaten by 1.");
  });

  test("a tie misses, unless the attack is unexpected", async ({ gm }) => {
    await target(gm, await placeToken(gm, await importActor(gm, "demons", "Dravvock")));
    const sheet = await openSheet(gm, await importActor(gm, "demons", "Kordroma"));
    const limbs = button(sheet, /Heavy club-like limbs/);
    await expect(await roll(limbs, [10, 10, 10])).toContainText(/Miss\s*6 successes/);
    await button(sheet, /\d more/).click();
    await button(sheet, /^Unexpected/).click();
    await expect(limbs).toContainText("78%");
    await expect(await roll(limbs, [7, 2, 2])).toContainText("is hit, and takes no harm.");
  });

  test("a blind attack shows its roller nothing", async ({ gm, player }) => {
    const victim = await placeToken(gm, await importActor(gm, "demons", "Skerrow"));
    const sheet = await openSheet(player, await importActor(gm, "demons", "Farisyya", { owner: player }));
    await target(player, victim);
    await setMessageMode(player, "blind");
    const card = await roll(button(sheet, /otherwise/), scoring(9, 12));
    await expect(button(await cardOn(gm), "Roll damage")).toBeVisible();
    await expect(card).not.toContainText(/Hit|success|Skerrow/);
  });

  test("influence meets the MDV, then the Urge or one Principle", async ({ gm, player }) => {
    await target(player, await placeToken(gm, await importActor(gm, "demons", "Dravvock")));
    const sheet = await openSheet(player, await importActor(gm, "demons", "Farisyya", { owner: player }));
    const boast = button(sheet, "Influence with Vainglorious");
    await expect(await roll(boast, scoring(4, 8))).toContainText("is unmoved.");

    await button(sheet, /\d more/).click();
    await button(sheet, "Raise Cost to resist").click();
    await button(sheet, "Raise Cost to resist").click();
    const seen = await roll(boast, scoring(5, 8));
    await expect(seen).toContainText("is weighing it.");
    await expect(seen).not.toContainText(/MDV|Exact Change|unpaid/);

    const card = await cardOn(gm);
    const verdicts = {
      "Exact Change (2)": "goes along with it.",
      "My Post (3)": "resists.",
      "Urge:": "refuses outright.",
      Nothing: "goes along with it.",
    };
    for (const [choice, verdict] of Object.entries(verdicts)) {
      await button(card, choice).first().click();
      await expect(seen).toContainText(verdict);
      await expect(seen.locator(".eh-outcome")).toContainText(
        /goes/.test(verdict) ? "Gets through" : "Resisted",
      );
      await expect(seen).not.toContainText(/Exact Change|My Post/);
      await button(card, "Choose again").click();
      await expect(seen).toContainText("is weighing it.");
    }
  });

  test("Terrific Charge has its victim roll Valour, and the penalty lands until the scene ends", async ({
    gm,
    player,
  }) => {
    const victim = await importActor(gm, "demons", "Dravvock", { owner: player });
    const sheet = await openSheet(gm, await importActor(gm, "demons", "Farisyya"));
    await sheet.getByRole("combobox", { name: "Target" }).selectOption({ label: "Dravvock" });
    await roll(button(sheet, /^Charging in formation/));

    const card = await cardOn(player);
    await fixDice(player, [8, 8, 2]);
    await button(card, "Roll Valour (3) · 19%").click();
    await expect(card).toContainText("succumbs.");
    await expect(button(card, "Choose again")).toHaveCount(0);
    await button(card, "Apply").click();
    const own = await openSheet(player, victim);
    await expect(button(own, /^None Shall Pass/)).toContainText("10→8");
    await expect(button(own, /^Nose for Contraband/)).not.toContainText("→");

    const ended = await roll(button(own, "End the scene's effects"));
    await expect(button(own, /^None Shall Pass/)).not.toContainText("→");
    await button(ended, "Undo").click();
    await expect(button(own, /^None Shall Pass/)).toContainText("10→8");
    await button(card, "Undo").click();
    await expect(button(own, /^None Shall Pass/)).not.toContainText("→");

    await roll(button(sheet, /^Charging alone/));
    const second = await cardOn(player);
    await button(second, "Pay 1 Willpower").click();
    await expect(own).toContainText("Immune to Terrific Charge for the scene");
    await expect(await roll(button(sheet, /^Charging alone/))).toContainText("is immune for this scene.");
  });

  test("Join Battle is fixed, in chat and in the tracker", async ({ gm }) => {
    const { actor } = await placeToken(gm, await importActor(gm, "demons", "Kordroma"));
    await button(tokenStrip(gm), "Kordroma (1) in combat").click();
    await expect.poll(() => gm.evaluate(() => game.combat?.combatants.contents[0]?.initiative)).toBe(2);
    const card = await roll(button(await openSheet(gm, actor), "Join Battle"));
    await expect(card).toContainText("Successes: 2.");
    expect(await gm.evaluate(() => game.messages.contents.at(-1).rolls)).toEqual([]);
  });
});
