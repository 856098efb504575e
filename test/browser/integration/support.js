import { expect, lastCard, cards, settle } from "../support/table.js";

export const HARROW = "Harrow of the Dawn";
export const REEDS = "Seven Reeds";

export const api = (page, name, ...args) =>
  page.evaluate(([call, given]) => game.system.api[call](...given), [name, args]);

export const slot = (page, number) => page.getByRole("button", { name: `Slot ${number}`, exact: true });

export { button } from "../support/table.js";

export const place = (sheet, position) =>
  sheet.evaluate(
    (element, to) => void foundry.applications.instances.get(element.id).setPosition(to),
    position,
  );

/** Shortens a window, so that the hotbar shows beneath it. */
export const clearHotbar = (sheet) => place(sheet, { top: 0, height: 680 });

export async function posted(page, act) {
  const before = await cards(page).count();
  await act();
  await expect(cards(page)).toHaveCount(before + 1);
  await settle(page);
  return lastCard(page);
}

export const lastFormula = (page) => page.evaluate(() => game.messages.contents.at(-1).rolls[0].formula);

export const create = (page, type, data, parent) =>
  page.evaluate(
    async ([name, source, uuid]) =>
      (await CONFIG[name].documentClass.create(source, { parent: uuid ? await fromUuid(uuid) : null })).uuid,
    [type, data, parent],
  );

export const source = (page, uuid, path) =>
  page.evaluate(([id, key]) => foundry.utils.getProperty(fromUuidSync(id).toObject(), key), [uuid, path]);
