import { cardById, postedBy, addItem, expect, importActor, inTray, placeToken } from "../support/table.js";
import { createExalt as createWithPaths } from "./paths-support.js";

export const WORX_WORLD = { seed: { settings: { game: "worx" }, actors: [] } };

/** An Exalt with the given ranks. A skill is a rating, or a whole row. */
export async function createExalt(
  gm,
  owner,
  { name = "Anja", skills = {}, paths = {}, gear = [], spells = [], ...system },
) {
  const rows = Object.entries(skills).map(([id, row]) => [
    id,
    typeof row === "number" ? { skill: id, rating: row } : { skill: id, ...row },
  ]);
  const data = { name, kind: "solar", ...system, skills: Object.fromEntries(rows) };
  const uuid = await createWithPaths(gm, owner, data, paths);
  for (const item of gear) await addItem(gm, uuid, "worx-armoury", item);
  for (const spell of spells) await addItem(gm, uuid, "worx-spells", spell);
  return uuid;
}

export const placeFoe = async (gm, pack, name) => placeToken(gm, await importActor(gm, pack, name));

export const showTab = (sheet, name) => sheet.getByRole("tab", { name, exact: true }).click();

export const rollButton = (sheet, action) =>
  sheet.locator(`[data-do="roll"][data-roll^="${action}"]`).first();

/** Clicks something that posts a card, and returns that card. Every fixed face must be used. */
export async function posting(page, control, faces = []) {
  const { id } = await postedBy(control, faces);
  expect(await page.evaluate(() => globalThis.practiceTable.fixedFaces), "faces left over").toEqual([]);
  return Object.assign(cardById(page, id), { id });
}

export const cardOn = cardById;

export async function raise(sheet, chip, times = 1) {
  const stepper = sheet
    .getByRole("group", { name: "Roll tray" })
    .getByRole("group", { name: chip, exact: true });
  await inTray(sheet, stepper);
  for (let click = 0; click < times; click++) {
    const before = await stepper.locator("output").textContent();
    await stepper.getByRole("button", { name: `Raise ${chip}` }).click();
    await expect(stepper.locator("output")).not.toHaveText(before);
  }
}

export { openTray as unfoldTray } from "../support/table.js";

export const choose = async (sheet, chip, label) =>
  (await inTray(sheet, sheet.locator(`select[data-chip="${chip}"]`))).selectOption({ label });

export const expectStacks = (card, sets) => expect(card.locator(".eh-ore-stack > b")).toHaveText(sets);
