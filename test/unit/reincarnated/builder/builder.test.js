import { expect, test } from "vitest";
import { openCircle } from "../support.js";

async function openBuilder() {
  const circle = await openCircle();
  const { gm, table } = circle;
  const uuid = await table.createActor({ name: "Nameless", type: "reincarnated-exalt" });
  await (await gm.sheet(uuid)).click("Open the builder");
  const builder = await gm.openWindow("Create an Exalt");
  const texts = (selector) =>
    builder.all(selector).map(({ textContent }) => textContent.replace(/\s+/g, " ").trim());
  return {
    ...circle,
    uuid,
    builder,
    body: builder.within(".eh-body"),
    go: (step) => builder.within(".eh-steps").click(step),
    budgets: () => texts(".eh-re-budgets dd"),
    violations: () => texts(".eh-problems li"),
  };
}

test("suggested arrays are one click each, and the differences between Exaltations are a setting", async () => {
  const { table, uuid, builder, body, go, budgets, violations, state } = await openBuilder();
  await body.click(/^Dragonblooded/);
  await body.click(/^Water/);
  await go("Attributes");
  await body.click("Use 4, 3, 3, 3, 2, 1");
  await go("Abilities");
  for (const name of ["Athletics", "Command", "Lore", "Craft", "Occult"]) await body.enter(name, true);
  await body.click("Use 5, 4, 3, 3, 2, 1");
  await body.click("Use 3, 2, 2, 1, 1");
  expect(violations()).toEqual([]);
  expect(state(uuid, "granted")).toEqual(["water"]);
  await go("Experience");
  await body.click("Raise Craft");
  await go("Merits");
  await body.click("Use 3, 2, 1, 1");
  expect(budgets()).toEqual(["16 / 16", "18 / 18", "9 / 9", "0 / 3", "2 / 15", "19 / 20"]);
  await go("Abilities");
  await body.enter("Craft", false);
  expect(budgets()[4]).toBe("3 / 15");

  await table.setSetting("reincarnatedDifferences", true);
  await go("Exaltation");
  await body.click(/^Solar/);
  expect(budgets()[4]).toBe("3 / 30");
  await go("Merits");
  expect(violations().join()).toContain("Water is a Supernatural Ability that is closed");
  await builder.click("Allow and finish");
  expect(state(uuid, "essence", "isBuilt")).toEqual([3, true]);
});

test("an artifact's bonus needs an Artifact merit", async () => {
  const { table, uuid, body, go, violations } = await openBuilder();
  await table.addItem(uuid, "reincarnated-gear", "Daiklave");
  await go("Merits");
  expect(violations().join()).toContain("Daiklave has an artifact's bonus");
  await body.click("Buy Artifact");
  expect(violations().join()).not.toContain("Daiklave");
});

test("another Exaltation replaces a finished Exalt's only after a question, and can be undone", async () => {
  const { gm, table, tamsin, state } = await openCircle();
  const [sheet, solar] = [await gm.sheet(tamsin), await table.packUuid("reincarnated-exaltations", "Solar")];
  const exaltation = () => state(tamsin, "exaltation.name", "caste");
  gm.answer(false);
  await sheet.drop(solar);
  expect(exaltation()).toEqual(["Lunar", "No Moon"]);
  // The second question is whether she may keep her Lunar Charm.
  gm.answer(true, true);
  await sheet.drop(solar);
  expect(exaltation()).toEqual(["Solar", ""]);
  await (await gm.card()).click("Undo");
  expect(exaltation()).toEqual(["Lunar", "No Moon"]);
});
