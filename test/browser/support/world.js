import { findSeat } from "../../table/core/seats.js";
import { settle, tableOf } from "./fixtures.js";

async function change(page, action, argument) {
  const result = await page.evaluate(action, argument);
  await settle(page);
  return result;
}

/** An owner is a page, or the name of a seat so that nobody needs to sit in it. */
async function ownershipFor(owner) {
  if (!owner) return {};
  const id = typeof owner === "string" ? findSeat(owner)._id : await owner.evaluate(() => game.user.id);
  return { [id]: 3 };
}

export function packUuid(page, pack, name) {
  const lookUp = ([id, wanted]) =>
    game.packs.get(`${game.system.id}.${id}`, { strict: true }).index.getName(wanted, { strict: true }).uuid;
  return page.evaluate(lookUp, [pack, name]);
}

export async function createActor(gm, data, { owner } = {}) {
  const create = async (source) => (await Actor.implementation.create(source)).uuid;
  return change(gm, create, { ownership: await ownershipFor(owner), ...data });
}

export async function importActor(gm, pack, name, { owner, keepsAdvice } = {}) {
  const importIt = async ([uuid, ownership, keeps]) => {
    const { compendium, id, system } = await fromUuid(uuid);
    // A ready-made character's advice names its moves and weapons, which a test could mistake for the sheet's own.
    const advice = system.howToPlay && !keeps && { "system.howToPlay": "" };
    return (await game.actors.importFromCompendium(compendium, id, { ownership, ...advice })).uuid;
  };
  return change(gm, importIt, [await packUuid(gm, pack, name), await ownershipFor(owner), keepsAdvice]);
}

export async function addItem(page, actorUuid, pack, name) {
  const add = async ([actor, item]) => {
    const data = game.items.fromCompendium(await fromUuid(item), { clearFolder: true });
    const [created] = await fromUuidSync(actor).createEmbeddedDocuments("Item", [data]);
    return created.uuid;
  };
  return change(page, add, [actorUuid, await packUuid(page, pack, name)]);
}

/** Returns the UUIDs of the token and of its actor, which is a synthetic one if the token is unlinked. */
export function placeToken(gm, actorUuid) {
  const place = async (uuid) => {
    const token = await globalThis.practiceTable.placeToken(await fromUuid(uuid));
    return { token: token.uuid, actor: token.actor.uuid };
  };
  return change(gm, place, actorUuid);
}

/** Replaces the page's targets. Takes token UUIDs, or what `placeToken` returned. */
export function target(page, ...tokens) {
  const choose = (uuids) => game.user._chooseTargets(uuids.map((uuid) => fromUuidSync(uuid).object));
  return change(
    page,
    choose,
    tokens.map((token) => token.token ?? token),
  );
}

export function fixDice(page, faces) {
  return page.evaluate(
    (next) => void globalThis.practiceTable.fixedFaces.splice(0, Infinity, ...next),
    faces,
  );
}

export function setSetting(page, key, value) {
  return change(page, async (args) => void (await game.settings.set(game.system.id, ...args)), [key, value]);
}

export function update(page, uuid, changes) {
  return change(page, async ([id, data]) => void (await fromUuidSync(id).update(data)), [uuid, changes]);
}

/** Reads a prepared value, such as `system.health.value`. Sets and collections come back as arrays. */
export function read(page, uuid, path) {
  const get = async ([id, key]) => {
    const value = foundry.utils.getProperty(await fromUuid(id), key);
    const json = JSON.stringify(value, (_key, inner) => (inner instanceof Set ? [...inner] : inner));
    return json && JSON.parse(json);
  };
  return page.evaluate(get, [uuid, path]);
}

/** The document writes, by any user, that `action` sets off. */
export async function writesOf(page, action) {
  const { writes } = tableOf(page);
  const quiet = async () => {
    const count = writes.length;
    await settle(page);
    await settle(page);
    return writes.length === count ? count : quiet();
  };
  const before = await quiet();
  await action();
  return writes.slice(before, await quiet());
}

export const countWrites = async (page, action) => (await writesOf(page, action)).length;
