import {
  closeWindows,
  expect,
  expectAccessible,
  fixDice,
  importActor,
  lastCard,
  openSheet,
  read,
  screenshot,
  setTheme,
  test,
} from "../support/table.js";
import { button, createSolar, facesFor, openTab, post, seed } from "./play-support.js";

test.use({ seed });

test("a clinch and a snakebite, from the sheet to the battle window", async ({ gm, player }) => {
  const aata = await createSolar(gm, player, []);
  const catcher = await importActor(gm, "second-npcs", "Guild Man-Catcher");
  const demon = await importActor(gm, "demons", "Farisyya");
  await gm.evaluate(
    async (uuids) => {
      const combat = await Combat.implementation.create({ active: true });
      await combat.createEmbeddedDocuments(
        "Combatant",
        uuids.map((uuid) => ({ actorId: uuid.split(".")[1] })),
      );
      for (const uuid of uuids.slice(0, 2)) await game.system.api.roll(uuid, "joinBattle");
    },
    [aata, catcher, demon],
  );

  const foe = await openSheet(gm, catcher);
  await openTab(foe, "Combat");
  await foe.getByRole("combobox", { name: "Target" }).selectOption(aata);
  await expect(button(foe, /^Clinch/)).toContainText("%");
  const grab = await post(button(foe, /^Clinch/), Array(7).fill(10));
  await button(grab(player), /^Parry/).click();
  await expect(foe).toContainText("Holding Aata");
  await expectAccessible(foe);
  await screenshot(foe, "manoeuvres-holder");

  const sheet = await openSheet(player, aata);
  await openTab(sheet, "Combat");
  const escape = await post(button(sheet, /^Break free/), facesFor(9, 2));
  await screenshot(escape(gm), "manoeuvres-struggle");
  await fixDice(gm, facesFor(7, 4));
  await button(escape(gm), /^Oppose it/).click();
  await expect(escape(player)).toContainText("keeps their hold");

  await closeWindows(gm);
  const victim = await openSheet(gm, aata);
  await openTab(victim, "Combat");
  await button(victim, "Hazard…").click();
  const hazards = gm.locator("#exalted-hacks-hazards");
  await expectAccessible(hazards);
  await screenshot(hazards, "manoeuvres-hazards");
  await button(hazards, /^Snakebite/).click();
  await expect(lastCard(player)).toContainText("Toxicity 3");
  await expectAccessible(lastCard(player));
  await screenshot(lastCard(player), "manoeuvres-poison");
  await fixDice(player, facesFor(3, 0));
  await button(lastCard(player), /^Resist/).click();
  await expect(sheet).toContainText("Snakebite: 4L left");
  await setTheme(player, "light");
  await expectAccessible(sheet);
  await screenshot(sheet, "manoeuvres-held");

  await button(victim, "Battle window").dispatchEvent("click");
  const battle = gm.locator(".eh-battle");
  await expect(battle.getByRole("listitem", { name: "Aata" })).toContainText("Held by Guild Man-Catcher");
  await expect(battle.locator(".eh-battle-card")).toContainText("is poisoned");
  await button(battle, /Guild Man-Catcher/)
    .last()
    .dispatchEvent("click");
  await screenshot(battle, "manoeuvres-battle");
  await closeWindows(gm);
  const written = await openSheet(gm, demon);
  await written.getByRole("combobox", { name: "Add a condition" }).selectOption("prone");
  await expect.poll(() => read(gm, demon, "system.statuses")).toEqual(["prone"]);
  await expect(written.getByRole("combobox", { name: "Add a condition" })).toHaveValue("");
  await screenshot(written, "manoeuvres-demon");
});
