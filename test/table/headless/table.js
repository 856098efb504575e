import { LEVELS } from "../core/constants.js";
import { findSeat } from "../core/seats.js";
import { Session } from "../server/session.js";
import { emptyWorld } from "../server/world.js";
import { Link } from "./link.js";
import { seededRandom } from "./random.js";
import { Scheduler } from "./scheduler.js";
import { Tab, uuidOf } from "./tab.js";
import { openWindow } from "./window.js";

/** A new world's clock. With it fixed, the same test makes the same ids and times on every run. */
const DAWN = Date.UTC(2030, 0, 1);
const MOST_ROUNDS = 200;

/** A world in memory: the server's real `Session`, and the tabs that are joined to it. */
export class Table {
  /** Every accepted write, oldest first. A world setting is listed with the type "Setting". */
  writes = [];
  /** The uncaught errors that `settle` has yet to throw. */
  problems = [];
  #build;
  #scheduler;
  #session;
  #world;
  #isSaved = false;
  #isHeld = false;
  #random;
  #storage = new Map();
  #windows = [];
  #tabs = [];

  /** `settings` are by full id, and win over those of `world`. */
  constructor(build, { world = emptyWorld(), settings }) {
    const { now = DAWN, ...stored } = world;
    this.#build = build;
    this.#world = { ...stored, settings: { ...stored.settings, ...settings } };
    this.#scheduler = new Scheduler(now + 1, (error) => this.problems.push(error));
    this.#random = seededRandom(now);
    const letter = () => Math.floor(this.#random() * 36).toString(36);
    this.#session = new Session({
      // Each tab gets the language directly, which is much quicker than in its welcome.
      system: { ...build.system, language: {} },
      world: this.#world,
      sources: { now: () => this.#scheduler.now, newId: () => Array.from({ length: 16 }, letter).join("") },
      save: (saved) => ([this.#world, this.#isSaved] = [saved, true]),
    });
  }

  get tabs() {
    return this.#tabs.filter(({ isOpen }) => isOpen);
  }

  /** The newest of the GM's open tabs, which does the setting up. */
  get gm() {
    const tab = this.tabs.findLast(({ user }) => user.isGM);
    if (!tab) throw new Error("No GM is at the table.");
    return tab;
  }

  /** Opens a tab as "gm", "player" or "player2". */
  async join(seat) {
    const user = findSeat(seat);
    if (!user) throw new Error(`There is no seat "${seat}".`);
    const link = new Link(this.#scheduler, (sender, json) => this.#noteWrite(sender, user, json));
    const fail = (error) => link.isOpen && this.problems.push(error);
    const { scope, close } = openWindow({ link, storage: this.#storage, random: this.#random, fail });
    const realm = this.#build.script.runInContext(scope);
    this.#windows.push({ link, close, realm });
    realm.seedDice(seededRandom(this.#random()));
    const started = realm.start({ language: this.#build.system.language, now: () => this.#scheduler.now });
    this.#session.join(link.serverEnd, user);
    await started;
    link.isHeld = this.#isHeld;
    const tab = new Tab({ table: this, seat, link, window: realm.scope, realm });
    this.#tabs.push(tab);
    await this.settle();
    return tab;
  }

  #noteWrite(link, user, json) {
    if (!this.#isSaved) return;
    this.#isSaved = false;
    const setting = () => ({ action: "update", type: "Setting", entries: [JSON.parse(json).body] });
    this.writes.push(this.#session.writes.pop() ?? { ...setting(), userId: user._id });
    if (--link.writesLeft === 0) link.cut();
  }

  /** Whether one of this table's tabs made a promise. If so, and the tab is open, the rejection is a problem. */
  claimRejection(reason, promise) {
    const owner = this.#windows.find(({ realm }) => promise instanceof realm.scope.Promise);
    if (owner?.link.isOpen) this.problems.push(reason);
    return Boolean(owner);
  }

  /** Waits until nothing more can happen without the test, and throws what any tab left uncaught. */
  async settle() {
    await this.#scheduler.idle();
    const problems = this.problems.splice(0);
    if (!problems.length) return;
    const texts = new Set(problems.map((problem) => problem?.stack ?? String(problem)));
    throw new Error(`Uncaught in a tab: ${[...texts].join("\n\n")}`);
  }

  /** Lets time pass, and fires the timers that fall due. */
  async advance(ms) {
    await this.#scheduler.advance(ms);
    await this.settle();
  }

  /** From now on, different tabs' messages arrive in an order drawn from `seed`. Without one, in order again. */
  shuffle(seed) {
    this.#scheduler.shuffle(seed);
  }

  /** Stops the messages to and from these tabs, or all of them. */
  hold(...tabs) {
    this.#isHeld ||= !tabs.length;
    for (const { link } of tabs.length ? tabs : this.tabs) link.isHeld = true;
  }

  release(...tabs) {
    this.#isHeld &&= tabs.length > 0;
    for (const { link } of tabs.length ? tabs : this.tabs) link.isHeld = false;
    return this.settle();
  }

  /** One round trip of a held table: the server takes what was sent, and the tabs hear it. False if nothing moved. */
  async round() {
    await this.settle();
    let hasMoved = false;
    for (const direction of ["up", "down"]) {
      const lanes = this.tabs.map(({ link }) => link[direction]);
      hasMoved ||= lanes.some(({ tasks }) => tasks.length);
      for (const lane of lanes) lane.isHeld = false;
      await this.settle();
      for (const lane of lanes) lane.isHeld = true;
    }
    return hasMoved;
  }

  /** The round trips from the start of `action` until `isDone()` holds or, without it, until all is quiet. */
  async countRounds(action, isDone) {
    await this.settle();
    this.hold();
    const work = Promise.resolve(action());
    work.catch(() => {});
    await this.settle();
    let rounds = 0;
    while (!isDone?.() && rounds < MOST_ROUNDS && (await this.round())) rounds++;
    const isReached = isDone ? isDone() : rounds < MOST_ROUNDS;
    await this.release();
    await work;
    if (!isReached) throw new Error(`It was not done after ${rounds} round trips.`);
    return rounds;
  }

  /** Cuts a tab off, as a reload would, as soon as the server has accepted its next `count` writes. */
  dropAfter({ link }, count) {
    link.writesLeft = count;
    if (count === 0) link.cut();
  }

  /** The stored world, for `openTable({ world })`. It costs nothing, since the server never changes one in place. */
  snapshot() {
    return { ...this.#world, now: this.#scheduler.now };
  }

  async close() {
    try {
      await this.settle();
    } finally {
      for (const { link } of this.#windows) link.cut();
      await this.#scheduler.idle();
      await Promise.all(this.#windows.splice(0).map(({ close }) => close()));
    }
  }

  packUuid(pack, name) {
    const { game } = this.tabs[0];
    const { index } = game.packs.get(`${game.system.id}.${pack}`, { strict: true });
    return index.getName(name, { strict: true }).uuid;
  }

  /** Returns the UUID. An owner is a tab or a seat. */
  async createActor(data, { owner } = {}) {
    const { gm } = this;
    return (await gm.finish(gm.window.Actor.implementation.create({ ...ownedBy(owner), ...data }))).uuid;
  }

  /** Other options change the imported data, as `name` does. */
  async importActor(pack, name, { owner, keepsAdvice, ...changes } = {}) {
    const { gm } = this;
    const { compendium, id, system } = await gm.window.fromUuid(this.packUuid(pack, name));
    // A ready-made character's advice names its moves and weapons, which a test could mistake for the sheet's own.
    const advice = system.howToPlay && !keepsAdvice && { "system.howToPlay": "" };
    const imported = gm.game.actors.importFromCompendium(compendium, id, {
      ...ownedBy(owner),
      ...advice,
      ...changes,
    });
    return (await gm.finish(imported)).uuid;
  }

  /** Copies an item onto an actor, without the sheet's drop handling. */
  async addItem(actor, pack, name) {
    const { gm } = this;
    const item = await gm.window.fromUuid(this.packUuid(pack, name));
    const data = gm.game.items.fromCompendium(item, { clearFolder: true });
    const [created] = await gm.finish(gm.actor(actor).createEmbeddedDocuments("Item", [data]));
    return created.uuid;
  }

  /** Returns the UUIDs of the token and of its actor, which is a synthetic one if the token is unlinked. */
  async placeToken(actor, changes) {
    const token = await this.gm.placeToken(actor);
    if (changes) await this.gm.update(token, changes);
    return { token: token.uuid, actor: token.actor.uuid };
  }

  /** Puts tokens into the combat, begins it unless `begin` is false, and returns its UUID. */
  async startCombat(tokens, { begin = true } = {}) {
    const { gm } = this;
    for (const token of tokens) {
      await gm.finish(gm.document(uuidOf(token, "token")).toggleCombatant({ active: true }));
    }
    if (begin) await gm.finish(gm.game.combat.startCombat());
    return gm.game.combat.uuid;
  }

  setSetting(key, value) {
    const { gm } = this;
    return gm.finish(gm.game.settings.set(gm.game.system.id, key, value));
  }
}

function ownedBy(owner) {
  const owners = [owner ?? []].flat().map((one) => [findSeat(one.seat ?? one)._id, LEVELS.OWNER]);
  return { ownership: Object.fromEntries(owners) };
}
