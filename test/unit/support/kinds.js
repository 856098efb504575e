/** Checks that a kind of change does something, is undone whole, and does the same when it is applied again. */
import { expect } from "vitest";

/** An actor's stored data and items, as plain JSON. */
export function storedOf(tab, uuid) {
  const { system, items } = tab.actor(uuid).toObject();
  const held = items.map(({ _id, name, system }) => ({ _id, name, system }));
  return JSON.parse(JSON.stringify({ system, items: held.sort((a, b) => a._id.localeCompare(b._id)) }));
}

/** Posts a card with one change, as `tab`'s user, and returns its message. */
export async function announceKind(tab, uuid, id, args = {}) {
  const change = await tab
    .module("rolls/change.ts")
    .reviveChange({ actor: uuid, kind: id, args }, "only", "cost");
  return tab.finish(
    tab.module("rolls/notice.ts").announce(tab.actor(uuid), { title: id, changes: [change] }),
  );
}

/** Leaves the change applied, and returns the text of its card. */
export async function expectReversible(tab, uuid, id, args) {
  const before = storedOf(tab, uuid);
  const card = await tab.card(await announceKind(tab, uuid, id, args));
  const after = storedOf(tab, uuid);
  const { text } = card;
  expect(after, id).not.toEqual(before);
  expect(text, id).toContain("Applied");
  expect(text, id).not.toMatch(/EH\.|[{}]/);
  await card.click('[data-do="undo"]');
  expect(storedOf(tab, uuid), `${id} undone`).toEqual(before);
  await card.click('[data-do="apply"]');
  expect(storedOf(tab, uuid), `${id} applied again`).toEqual(after);
  return text;
}
