import { closeWindows, dragFromCompendium, expect, notifications, read, test } from "../support/table.js";
import { edit, enter, figures, lookAt, MECCA, openPacked, openWorldItem } from "./support.js";

const UNATTUNED = "Unattuned";
const ATTUNED = "Attuned";

test("the named blades and artifact plate have their printed lines", async ({ player }) => {
  const mecca = await openPacked(player, "artifacts", MECCA);
  await expect(figures(mecca, UNATTUNED)).toHaveText(["5", "+3", "13L", "+2", "2", "4", "3", "2"]);
  await expect(figures(mecca, ATTUNED)).toHaveText(["4", "+4", "13L", "+3", "3", "4", "2", "1"]);
  await figures(mecca, ATTUNED).nth(1).hover();
  await expect(mecca.getByRole("note").filter({ visible: true })).toHaveText("Base 3+1 from Orichalcum");
  await expect(mecca).toContainText("Eight Direction Orichalcum Palisade");
  await expect(mecca).toContainText("The Inevitability of Victory");
  await lookAt(mecca, "artifact");

  const sun = await openPacked(player, "artifacts", "Perfection of the Ascending Sun");
  await expect(figures(sun, ATTUNED)).toHaveText(["5", "+3", "10L", "+3", "4", "2", "2", "1"]);
  await expect(sun).toContainText("8 motes · only Solars, Dawn");
  await expect(sun.getByText("Empty socket")).toHaveCount(3);

  const plate = await openPacked(player, "armoury", "Artifact Superheavy Plate");
  await expect(figures(plate, UNATTUNED)).toHaveText(["15", "15", "10", "−2", "2"]);
  await expect(figures(plate, ATTUNED)).toHaveText(["17", "17", "11", "−2", "2"]);
});

test("every entry of the packs opens", async ({ gm }) => {
  const opened = await gm.evaluate(async () => {
    const packs = ["principles", "styles", "materials", "armoury", "artifacts"];
    const items = await Promise.all(
      packs.map((name) => game.packs.get(`exalted-hacks.${name}`).getDocuments()),
    );
    const results = [];
    for (const { sheet, name } of items.flat()) {
      await sheet.render({ force: true });
      results.push({ name, text: sheet.element.querySelector(".eh-body").textContent });
      await sheet.close({ animate: false });
    }
    return results;
  });
  expect(opened.length).toBeGreaterThan(100);
  expect(
    opened.filter(({ text }) => text.trim().length < 40 || /undefined|NaN|EH\.|[{}]/.test(text)),
  ).toEqual([]);
});

test("a dropped material remakes a weapon, and terne refuses what it cannot be", async ({ gm }) => {
  const { sheet } = await openWorldItem(gm, { pack: "armoury", name: "Straight Sword" });
  await expect(figures(sheet)).toHaveText(["5", "+2", "3L", "+1", "2", "1"]);
  await dragFromCompendium(gm, "materials", "Terne", sheet.getByRole("table"));
  await expect(figures(sheet)).toHaveText(["4", "+2", "5L", "+1", "3", "2", "1"]);
  await expect(sheet.locator(".eh-notes")).toHaveText("Resources4");

  await dragFromCompendium(gm, "materials", "Jade", sheet.getByRole("table"));
  await expect(figures(sheet, ATTUNED)).toHaveText(["4", "+2", "6L", "+2", "3", "2", "1"]);
  await expect(sheet.locator(".eh-notes")).toHaveText("Attunement5 motesBonus forDragon-Blooded");

  await edit(sheet);
  await lookAt(sheet, "weapon-edit");
  await sheet.getByRole("combobox", { name: "Material" }).selectOption("Terne");
  await sheet.getByLabel("Weight").selectOption("Heavy");
  await expect(sheet.locator(".eh-warning")).toContainText("cannot be made into a heavy weapon");
  await sheet.getByRole("combobox", { name: "Material" }).selectOption("Common stuff");
  await edit(sheet);
  await expect(figures(sheet)).toHaveText(["5", "+2", "3L", "+1", "2", "1"]);

  for (const [name, cause] of [
    ["Mace", "Terne cannot be made into a heavy weapon"],
    ["Lamellar", "Terne cannot be made into armour"],
    ["Punch", "Punch is part of a body"],
  ]) {
    await closeWindows(gm);
    const other = await openWorldItem(gm, { pack: "armoury", name });
    await dragFromCompendium(gm, "materials", "Terne", other.sheet.getByRole("table"));
    await expect(notifications(gm).filter({ hasText: cause })).toBeVisible();
    await expect.poll(() => read(gm, other.uuid, "system.material.name")).toBe("");
  }
});

test("a GM builds an artifact from a blank sheet", async ({ gm }) => {
  const { sheet, uuid } = await openWorldItem(gm, { type: "artifact", name: "Gale Hook" });
  const tab = (name) => sheet.getByRole("tab", { name }).click();
  await sheet.getByRole("button", { name: "Rating 4" }).click();
  await sheet.getByRole("combobox", { name: "Material" }).selectOption("Moonsilver");
  await enter(sheet.getByLabel("Motes to attune"), 6);
  await sheet.getByLabel("Lunars").check();
  await enter(sheet.getByLabel("Only these castes"), "Full Moon");
  await enter(sheet.getByLabel("Legendary qualities"), "It catches <b>winds</b>");
  await sheet.getByLabel("GM's secret notes").selectOption("Artifact Secrets: Second Thoughts");
  await lookAt(sheet, "artifact-about");

  await tab("Figures");
  await sheet.getByRole("combobox", { name: "Form" }).selectOption("Artifact weapon");
  await enter(sheet.getByLabel("Line: Damage"), 4);
  await enter(sheet.getByLabel("Gains when attuned: Speed"), -1);
  await sheet.getByLabel("Reach").check();
  await enter(sheet.getByLabel("Sockets"), 1);
  await enter(sheet.getByLabel("Motes held"), 10);
  await enter(sheet.getByLabel("Per stone dot"), 5);
  await sheet.getByLabel("Set a hearthstone").selectOption("Noon Witness");
  await expect(sheet.getByRole("button", { name: "Take out" })).toBeVisible();
  await lookAt(sheet, "artifact-figures");

  await tab("Powers");
  await sheet.getByRole("button", { name: "Add a power" }).click();
  await enter(sheet.getByRole("region").getByLabel("Name", { exact: true }), "Howl");
  await sheet.getByLabel("Works").selectOption("Switched on and off");
  await sheet.getByLabel("Forces a roll of").selectOption("Valour");
  await enter(sheet.getByLabel("Yards (0 for no limit)"), 5);
  await sheet.getByRole("button", { name: "Add an effect" }).click();
  const effect = sheet.getByRole("group", { name: "Effect 1" });
  await enter(effect.getByLabel("Amount"), -1);
  await effect.getByLabel("Times").selectOption("Essence");
  await effect.getByRole("combobox", { name: "For" }).selectOption("Foes");
  await lookAt(sheet, "artifact-powers");

  await tab("Charms");
  await sheet.getByRole("button", { name: "Add a Charm" }).click();
  await enter(sheet.getByLabel("Motes"), 3);
  await enter(sheet.getByLabel("Duration"), "One scene");
  await lookAt(sheet, "artifact-charms");

  await edit(sheet);
  await expect(figures(sheet, ATTUNED)).toHaveText(["4", "+2", "4L", "+2", "2", "1"]);
  for (const text of [
    "6 motes · only Lunars, Full Moon",
    "Reach",
    "30, lent at 1 for 1",
    "Foes within 5 yards roll Valour at difficulty 1",
    "Foes: −1 × Essence dice",
    "Noon Witness",
    "Cost3mDurationOne scene",
    "It catches <b>winds</b>",
  ]) {
    await expect(sheet).toContainText(text);
  }
  await expect.poll(() => read(gm, uuid, "system.rating")).toBe(4);

  await dragFromCompendium(gm, "artifacts", "Widow's Onyx", sheet.getByRole("table"));
  await expect(notifications(gm).filter({ hasText: "Gale Hook has no empty socket." })).toBeVisible();
});

test("a GM builds a material and a hearthstone", async ({ gm }) => {
  const { sheet } = await openWorldItem(gm, { type: "material", name: "Stormglass" });
  await sheet.getByLabel("Kind").selectOption("Magical material");
  await sheet.getByLabel("Sidereals").check();
  await enter(sheet.getByLabel("Ranged: Range in yards"), 75);
  await sheet.getByLabel("No fatigue").check();
  await lookAt(sheet, "material-edit");
  await edit(sheet);
  await expect(sheet.locator("dd")).toHaveText(["Sidereals", "+75 Range in yards", "No fatigue"]);

  const { sheet: stone } = await openWorldItem(gm, { type: "hearthstone", name: "Thunder Egg" });
  await stone.getByRole("button", { name: "Rating 3" }).click();
  await stone.getByRole("button", { name: "Add an effect" }).click();
  await stone.getByLabel("Kind").selectOption("Soak");
  await lookAt(stone, "hearthstone-edit");
  await edit(stone);
  await expect(stone.getByRole("listitem")).toHaveText(["+1 soak", "+6 motes recovered each hour"]);
});

test("the Style sheet checks a home-made Style as it is written", async ({ gm }) => {
  const description = `<p>${"Lean on the pole and wait. ".repeat(5)}</p>`;
  const { sheet } = await openWorldItem(gm, {
    type: "style",
    name: "Leaning Heron Style",
    system: { description },
  });
  const check = sheet.getByRole("region", { name: "Design check" });
  const bonus = (rank) => sheet.getByRole("group", { name: `Rank ${rank} bonus` });
  await edit(sheet);
  await expect(check.getByRole("listitem")).toHaveCount(4);

  await sheet.getByLabel("Melee").check();
  await bonus(1).getByLabel("Kind").selectOption("Raw damage");
  await enter(bonus(1).getByLabel("Amount"), 2);
  await enter(bonus(1).getByRole("textbox", { name: "Applies" }), "when using a sword");
  await enter(bonus(2).getByLabel("What it does"), "You never slip on a wet deck.");
  await bonus(3).getByLabel("Kind").selectOption("Difficulty");
  await enter(bonus(3).getByRole("textbox", { name: "Applies" }), "to moor in fog");
  await expect(check.getByRole("listitem")).toHaveText([
    /never more than \+1/,
    /belongs at rank 3/,
    /always apply/,
  ]);
  await lookAt(sheet, "style-edit");

  await bonus(1).getByLabel("Kind").selectOption("Accuracy");
  await enter(bonus(1).getByRole("textbox", { name: "Applies" }), "while afloat");
  await expect(check).toContainText("It keeps every design rule.");
  await edit(sheet);
  await expect(sheet.getByRole("listitem")).toContainText([
    "+1 accuracy while afloat",
    "never slip",
    "−1 difficulty",
  ]);
});

test("a player reads Styles and Principles in the compendia", async ({ player }) => {
  const ape = await openPacked(player, "styles", "Howling Blood Ape Style");
  await expect(ape).toContainText("Brutal Barbarian Style (in Creation)");
  await lookAt(ape, "style");
  const mantis = await openPacked(player, "styles", "Mantis Style");
  await expect(mantis).toContainText("No heavier than medium");
  const principle = await openPacked(player, "principles", "Break Every Chain");
  await expect(principle).toContainText("Defying it calls for a roll of 4 dice.");
  await lookAt(principle, "principle");
});
