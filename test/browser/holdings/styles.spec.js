import {
  dragFromCompendium,
  expect,
  openSheet,
  openTab,
  placeToken,
  read,
  target,
  test,
  update,
} from "../support/table.js";
import {
  button,
  expectDice,
  chip,
  createSpirit,
  diceOn,
  edit,
  enter,
  figure,
  give,
  holding,
  lookAt,
  pick,
  posted,
  unfold,
  warned,
} from "./support.js";

const mastered = { "system.rank": 3 };
const control = (sheet, action) => sheet.locator(`[data-roll="${action}"]`);
const [CHECK, ATTACK, SWAY] = ["pool:physical", "attack:0:0", "influence:social"];
const hits = (count, of) => Array.from({ length: of }, (_, index) => (index < count ? 8 : 4));

const PASTE = `My river Styles
[b]Leaning Heron Style[/b]
(Melee, Sail)
Bargemen settle their quarrels with <poles>.
1: +1 accuracy while standing on a boat.
2: You never slip on wet wood.
3: +2 damage to anyone already in the water.

Lock-Keeper Style (Bureaucracy)
Nobody passes without paying.
- +1 to assess a cargo.
- +1 to spot a forged permit.
- Reduce Difficulty by 1 when delaying a boat.`;

for (const seat of ["player", "gm"]) {
  test.describe(`as the ${seat}`, () => {
    let page, actor, sheet;
    test.beforeEach(async ({ table, gm }) => {
      page = seat === "gm" ? gm : await table.join(seat);
      actor = await createSpirit(gm, "Wren", page);
      sheet = await openSheet(page, actor);
    });

    test("one Style gives its rank and one unlocked bonus, where that bonus belongs", async () => {
      const snake = await give(page, actor, "styles", "Snake Style");
      const style = chip(sheet, "style");
      await expect(style.locator("option")).toHaveText(["None", "Snake Style +1 die", /\+1 accuracy/]);
      await update(page, snake, mastered);

      await pick(style, /\+1 accuracy/);
      await expectDice(control(sheet, ATTACK), 10);
      await expectDice(control(sheet, CHECK), 9);

      await pick(style, /\+1 damage/);
      await expectDice(control(sheet, ATTACK), 9);
      const blow = await posted(control(sheet, ATTACK));
      await expect(diceOn(blow)).toHaveCount(9);
      await expect(blow).toContainText("Damage 4B");
      await expect(style).toHaveValue("");

      for (const name of ["Vigilant Guardian Style", "Diligent Scribe Style", "Toil and Labour Style"]) {
        // Without its occasion, the Guardian's success is for the player to claim.
        await give(page, actor, "styles", name, { ...mastered, "system.occasions.third": "" });
      }
      await pick(style, /Toil.*\+1 die to stave/);
      await expectDice(control(sheet, CHECK), 10);
      await pick(style, /Guardian.*\+1 success/);
      await expect(await posted(control(sheet, CHECK), hits(2, 9))).toContainText("3 successes");
      for (const difficulty of ["2", "3"]) {
        await button(sheet, "Raise Difficulty").click();
        await expect(sheet.getByRole("group", { name: "Difficulty" }).getByRole("status")).toHaveText(
          difficulty,
        );
      }
      await pick(style, /Scribe.*−1 difficulty/);
      await expect(await posted(control(sheet, CHECK), hits(2, 9))).toContainText("Difficulty 2");
    });

    test("a guard raises DV or MDV for everyone to see, until another Style is used", async ({ gm }) => {
      await give(page, actor, "styles", "Snake Style", mastered);
      await give(page, actor, "styles", "Stoic Sentinel Style", mastered);
      await expect(figure(sheet, "dv")).toHaveText("3");
      await button(sheet, /^\d+ more$/).click();
      await pick(chip(sheet, "guard"), /^Snake Style \+3 defence pool$/);
      await expect(figure(sheet, "dv")).toHaveText("4");
      await unfold(holding(sheet, "Snake Style"));
      await button(holding(sheet, "Snake Style"), /^Defend$/).click();
      await expect(figure(await openSheet(gm, actor), "dv")).toHaveText("5");
      await lookAt(sheet, "styles-panel");

      await pick(chip(sheet, "style"), /Stoic/);
      const card = await posted(control(sheet, "pool:social"));
      await expect(figure(sheet, "dv")).toHaveText("3");
      await button(card, "Undo").click();
      await expect(figure(sheet, "dv")).toHaveText("5");

      await pick(chip(sheet, "guard"), /Stoic.*\+1 MDV pool/);
      await expect(figure(sheet, "mdv")).toHaveText("4");
      await expect(figure(sheet, "dv")).toHaveText("3");
    });

    test("Styles are pasted onto an actor after a preview", async () => {
      await edit(sheet);
      await button(sheet, "Paste Styles").click();
      const paste = page.locator('.application[id^="exalted-hacks-paste-styles"]');
      await paste.getByRole("textbox").fill(PASTE);
      await expect(paste.locator(".eh-warning")).toContainText([
        "Not read: My river Styles",
        "Kept as words",
      ]);
      await expect(paste).toContainText("with <poles>.");
      await expect(paste).toContainText("Rank 3: a bonus is never more than +1");
      expect(await read(page, actor, "items.size")).toBe(0);
      await lookAt(paste, "paste");
      await button(paste, /Create/).click();
      await expect(holding(sheet, "Leaning Heron Style")).toContainText("Melee, Travel");
      const bonus = await read(page, actor, "items.contents.1.system.bonuses.third");
      expect(bonus).toEqual({ kind: "difficulty", value: -1, when: "when delaying a boat" });
    });
  });
}

test("a Style's MDV bonus lowers the target's", async ({ gm }) => {
  const actor = await createSpirit(gm, "Wren");
  await give(gm, actor, "styles", "Falling Petals Style", mastered);
  await target(gm, await placeToken(gm, await createSpirit(gm, "Ash")));
  const sheet = await openSheet(gm, actor);
  await pick(chip(sheet, "style"), /target's MDV/);
  const card = await posted(control(sheet, SWAY), hits(2, 7));
  await expect(card).toContainText("MDV 1.");
  await expect(card).toContainText("Gets through");
});

test("fitting Styles come first, and restrictions are kept", async ({ gm }) => {
  const actor = await createSpirit(gm, "Wren");
  for (const name of ["Wild Alleycat Style", "Mantis Style", "Diligent Scribe Style"])
    await give(gm, actor, "styles", name);
  const sheet = await openSheet(gm, actor);
  const plain = chip(sheet, "style").locator('option[value$=":0"]');
  await expect(plain).toContainText(["Scribe", "Alleycat", "Mantis"]);

  await gm.evaluate(async (uuid) => {
    const combat = await Combat.implementation.create({ active: true });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: fromUuidSync(uuid).id }]);
  }, actor);
  await give(gm, actor, "armoury", "Buff Jacket");
  await expect(plain).toContainText(["Mantis", "Scribe", "Alleycat Style (not in this armour)"]);

  await give(gm, actor, "styles", "Craven Absconder Style", mastered);
  await pick(chip(sheet, "style"), /Absconder/);
  await expectDice(control(sheet, CHECK), 9);
  await expectDice(control(sheet, ATTACK), 6);

  await dragFromCompendium(gm, "styles", "Mantis Style", control(sheet, CHECK));
  await warned(gm, "Wren already knows Mantis Style.");
});

test("a native tongue is free and gives its relatives at less", async ({ gm, player }) => {
  const actor = await createSpirit(gm, "Wren", player);
  await give(player, actor, "styles", "Foreign Language", {
    "system.language.tongue": "Seatongue",
    "system.rank": 2,
  });
  const sheet = await openSheet(player, actor);
  await edit(sheet);
  await button(sheet, "Add a language").click();
  const own = player.locator('.application[id^="ExaltedItemSheet"]');
  await edit(own);
  await enter(own.getByRole("textbox", { name: "Tongue" }), "High Realm");
  await enter(own.getByLabel("Close relatives"), "Low Realm");
  await enter(own.getByLabel("Distant relatives"), "Riverspeak");
  const languages = sheet.getByRole("region", { name: "Languages" });
  await expect(languages.locator(".eh-entry-name")).toHaveText([
    "SeatongueCapable",
    "High RealmNative tongue",
  ]);
  await expect(languages.locator("dl")).toHaveText(
    "Low RealmCapable, through High RealmRiverspeakBasic, through High Realm",
  );
  await expect(sheet).toContainText("Dots: 2");
  await expect(chip(sheet, "style")).toHaveCount(0);
});

test("the GM pastes Styles into the world, and too large a paste is refused", async ({ gm, player }) => {
  await expect(button(await openTab(player, "Items"), "Paste Styles")).toHaveCount(0);
  await button(await openTab(gm, "Items"), "Paste Styles").click();
  const paste = gm.locator('.application[id^="exalted-hacks-paste-styles"]');
  await paste.getByRole("textbox").fill("Eel Style (Melee)\n1: Wriggle.\n".repeat(501));
  await expect(paste).toContainText("over 500 Styles");
  await paste.getByRole("textbox").fill(PASTE);
  await button(paste, /Create/).click();
  await expect(await openTab(gm, "Items")).toContainText("Lock-Keeper Style");
});
