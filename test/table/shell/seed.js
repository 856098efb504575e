import { request } from "../core/connection.js";
import { LEVELS } from "../core/constants.js";
import { game, getDocumentClass } from "../core/game.js";
import { findSeat } from "../core/seats.js";
import { showError } from "./notices.js";
import { placeToken } from "./token-strip.js";

const PROBLEMS = "seed problems";

function findEntry(packName, name) {
  const pack = game.packs.get(`${game.system.id}.${packName}`);
  const entry = name ? pack?.index.getName(name) : pack?.index.contents[0];
  if (!entry) throw new Error(`there is no "${name ?? "adventure"}" in the pack "${packName}"`);
  return [pack, entry._id];
}

function findUser(seat) {
  const user = game.users.get(findSeat(seat)?._id);
  if (!user) throw new Error(`there is no user "${seat}"`);
  return user;
}

async function give(actor, user) {
  await actor.update({ ownership: { [user.id]: LEVELS.OWNER } });
  if (!user.character) await user.update({ character: actor.id });
}

async function importActor({ pack, name, owner, token }) {
  const entry = findEntry(pack, name);
  const user = owner && findUser(owner);
  const actor = await game.actors.importFromCompendium(...entry);
  if (user) await give(actor, user);
  if (token) await placeToken(actor);
}

/** Its first actors go to the owners, in order, and players can see its first foe. */
async function importAdventure({ pack: packName, owners = [] }) {
  const [pack, id] = findEntry(packName);
  const adventure = await pack.getDocument(id);
  await adventure.importContent(await adventure.prepareImport());
  for (const [index, seat] of owners.entries()) {
    await give(game.actors.get([...adventure.actors][index]._id), findUser(seat));
  }
  const [foe] = adventure.flags[game.system.id]?.foes ?? [];
  await game.actors.get(foe)?.update({ "ownership.default": LEVELS.LIMITED });
}

/** Posts the greeting, then whispers each player links to their characters. */
async function greet(paragraphs) {
  const ChatMessage = getDocumentClass("ChatMessage");
  await ChatMessage.create({ content: paragraphs.map((text) => `<p>${text}</p>`).join("") });
  for (const user of game.users.players) {
    const owned = game.actors.filter((actor) => actor.testUserPermission(user, "OWNER"));
    const rows = owned.map(
      ({ link, type }) => `<p>${link}<br>${game.i18n.localize(`TYPES.Actor.${type}`)}</p>`,
    );
    const content = `<p><strong>${user.name} plays:</strong></p>${rows.join("")}`;
    if (owned.length) await ChatMessage.create({ content, whisper: [user.id] });
  }
}

/** Fills a new world, in the GM's seat, then reloads so that this tab takes the seat it asked for. */
export async function seedWorld({ settings = {}, adventures = [], actors = [], greeting }) {
  const problems = [];
  const note = (error) => problems.push(`The ready world is incomplete: ${error.message}`);
  for (const [key, value] of Object.entries(settings)) {
    await game.settings.set(game.system.id, key.replace(`${game.system.id}.`, ""), value).catch(note);
  }
  for (const adventure of adventures) await importAdventure(adventure).catch(note);
  for (const actor of actors) await importActor(actor).catch(note);
  if (greeting) await greet(greeting).catch(note);
  await request("seeded");
  sessionStorage.setItem(PROBLEMS, JSON.stringify(problems));
  location.reload();
}

export function reportSeedProblems() {
  for (const problem of JSON.parse(sessionStorage.getItem(PROBLEMS)) ?? []) {
    console.error(problem);
    showError(problem);
  }
  sessionStorage.removeItem(PROBLEMS);
}
