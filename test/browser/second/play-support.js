import { addItem, createActor, expect, inTray } from "../support/table.js";

export const seed = { settings: { game: "second" } };

export { button, openTray as unfold, postedBy as post } from "../support/table.js";

export const charm = (name, motes, type, effects, more = {}) => ({
  name,
  type: "charm",
  system: { cost: { motes }, type, effects, keywords: ["Combo-OK"], duration: "Instant", ...more },
});

export const excellency = (ordinal, trait) =>
  charm(`${ordinal} ${trait}`, 1, "reflexive", [{ kind: `${ordinal}Excellency` }], { trait });

/** With a daiklave: 11 dice, 8L, Parry DV 6 and Dodge DV 5. Fifteen personal and 35 peripheral motes. */
export async function createSolar(gm, owner, items, system = {}, name = "Aata") {
  const attributes = { strength: 3, dexterity: 4, stamina: 3, charisma: 3, wits: 3, intelligence: 2 };
  const abilities = { melee: 5, athletics: 3, awareness: 2, presence: 2, command: 2, lore: 2 };
  const traits = { built: true, caste: "dawn", essence: 3, willpower: { rating: 6 }, attributes, abilities };
  const data = { name, type: "second-exalt", system: { ...traits, ...system }, items };
  const uuid = await createActor(gm, data, owner && { owner });
  await addItem(gm, uuid, "armoury", "Daiklave");
  return uuid;
}

export const stateOf = (page, uuid) =>
  page.evaluate(async (id) => (await foundry.utils.fromUuid(id)).system.toObject(), uuid);

export async function spentBy(page, uuid) {
  const { motes, willpower } = await stateOf(page, uuid);
  return { motes: motes.personal + motes.peripheral, willpower: willpower.spent };
}

/** Faces for a pool of `dice` that score `successes`. */
export const facesFor = (dice, successes) =>
  Array.from({ length: dice }, (_, at) => (at < successes ? 8 : 3));

export const openTab = (sheet, name) => sheet.locator(".eh-tabs").getByText(name, { exact: true }).click();

export async function setStepper(sheet, label, value) {
  const chip = await inTray(
    sheet,
    sheet.locator(".eh-tray").getByRole("group", { name: label, exact: true }),
  );
  const shown = Number((await chip.locator("output").textContent()).replace("−", "-"));
  const step = Math.sign(value - shown);
  for (let at = shown; at !== value; at += step) {
    await chip.locator(`[data-by="${step}"]`).click();
    await expect(chip.locator("output")).toHaveText(new RegExp(`^\\D?${Math.abs(at + step)}$`));
  }
}

export const toggle = async (sheet, label) =>
  (
    await inTray(
      sheet,
      sheet
        .locator(".eh-tray .is-switch", { has: sheet.page().locator(".eh-chip-name", { hasText: label }) })
        .first(),
    )
  ).click();

export const rollButton = (sheet, name) => sheet.locator(".eh-entry-main", { hasText: name }).first();
