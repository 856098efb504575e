import { seededRandom } from "./random.js";
import { View } from "./view.js";

/** Helpers take a UUID, a document of any tab, or what `placeToken` returned. */
export const uuidOf = (given, part) => given.uuid ?? given[part] ?? given;

/** One user's browser tab: a realm of its own, with its own `game` and its own copy of every module. */
export class Tab {
  #realm;

  constructor({ table, seat, link, window, realm }) {
    this.seat = seat;
    // A failed assertion that prints a tab should not print these.
    for (const [name, value] of Object.entries({ table, link, window }))
      Object.defineProperty(this, name, { value });
    this.#realm = realm;
  }

  get game() {
    return this.window.game;
  }

  get user() {
    return this.game.user;
  }

  get api() {
    return this.game.system.api;
  }

  get isOpen() {
    return this.link.isOpen;
  }

  /** The text of each notification so far. Empty it with `splice(0)`. */
  get notifications() {
    return this.#realm.notified;
  }

  get clipboard() {
    return this.#realm.copied.at(-1);
  }

  get messages() {
    return this.game.messages.contents;
  }

  get lastMessage() {
    return this.messages.at(-1);
  }

  /** The exports of a file under `src/`, such as "rolls/notice.ts". */
  module(path) {
    if (!this.#realm.modules[path]) throw new Error(`There is no src/${path}.`);
    return this.#realm.modules[path]();
  }

  /** This tab's copy of a world document. */
  document(given) {
    const found = this.window.fromUuidSync(uuidOf(given, "token"));
    if (!found) throw new Error(`${this.seat} has no document ${uuidOf(given, "token")}.`);
    return found;
  }

  actor(given) {
    const found = this.document(uuidOf(given, "actor"));
    return found.documentName === "Token" ? found.actor : found;
  }

  message(given) {
    return this.game.messages.get(given.id ?? given, { strict: true });
  }

  /** A plain copy of a prepared value, such as "system.health". Sets come back as arrays. */
  read(given, path) {
    const value = this.window.foundry.utils.getProperty(this.document(uuidOf(given, "actor")), path);
    const isSet = (inner) => inner?.[Symbol.toStringTag] === "Set";
    const json = JSON.stringify(value, (_key, inner) => (isSet(inner) ? [...inner] : inner));
    return json && JSON.parse(json);
  }

  /** Waits for some work of this tab's and then for the table. If the tab is cut off first, it gives undefined. */
  async finish(work) {
    try {
      return await Promise.race([work, this.link.whenCut]);
    } finally {
      await this.table.settle();
    }
  }

  update(given, changes) {
    return this.finish(this.document(uuidOf(given, "actor")).update(changes));
  }

  /** Rolls an action by its id or its name, and returns the message. */
  async roll(given, action, { faces, targets, ...options } = {}) {
    if (faces) this.fixDice(faces);
    const actor = this.actor(given);
    const roll = async () => {
      const id = await this.module("rolls/rollables.ts").actionNamed(actor, action);
      const aim = targets && { targets: targets.map((target) => this.actor(target)) };
      return this.module("rolls/fire.ts").fire(actor, id, { ...options, ...aim });
    };
    return this.finish(roll());
  }

  say(text) {
    return this.finish(this.window.ui.chat.processMessage(text));
  }

  /** Replaces this user's targets. */
  target(...tokens) {
    return this.finish(this.user._chooseTargets(tokens.map((token) => this.document(token).object)));
  }

  placeToken(actor) {
    return this.finish(this.#realm.placeToken(this.actor(actor)));
  }

  fixDice(faces) {
    this.#realm.fixedFaces.splice(0, Infinity, ...faces);
  }

  seedDice(seed) {
    this.#realm.seedDice(seededRandom(seed));
  }

  setMessageMode(mode) {
    return this.finish(this.game.settings.set("core", "messageMode", mode));
  }

  /** Answers the next dialogs: true or false, a text, values by field name, or null to dismiss. */
  answer(...answers) {
    this.#realm.answers.push(...answers);
  }

  /** A message as this user sees it; the last one by default. */
  async card(message = this.lastMessage) {
    const element = await this.finish(this.#realm.showCard(message.id ?? message));
    return new View(this, () => element);
  }

  /** Opens a sheet, on the tab with this name or id. */
  async sheet(given, { tab, editing } = {}) {
    const uuid = uuidOf(given, "actor");
    const { sheet } = await this.window.fromUuid(uuid);
    await this.finish(sheet.render({ force: true }));
    const view = new View(this, () => sheet.element);
    const toggle = `[data-local="editing"][aria-checked="${!editing}"]`;
    if (editing !== undefined && view.has(toggle)) await view.click(toggle);
    if (editing && !view.has('[data-local="editing"]')) throw new Error(`${this.seat} cannot edit ${uuid}.`);
    if (tab) {
      const byId = `[role="tab"][data-value="${tab}"]`;
      await (view.has(byId) ? view.click(byId) : view.within('[role="tablist"]').click(tab));
    }
    return view;
  }

  get #apps() {
    return [...this.window.foundry.applications.instances.values()];
  }

  /** The titles of the open sheets, windows and dialogs. */
  get windows() {
    return this.#apps.map(({ title }) => title);
  }

  /** The newest open sheet, window or dialog, or the newest whose title holds or matches `title`. */
  openWindow(title = "") {
    const app = this.#apps.findLast((other) => title.test?.(other.title) ?? other.title.includes(title));
    if (!app) throw new Error(`${this.seat} has no window "${title}", among: ${this.windows.join(" | ")}`);
    return new View(this, () => app.element);
  }

  /** A panel of the sidebar, such as "Combat". From then on this tab draws all of it, which is slow. */
  async sidebar(name) {
    const element = this.window.document.getElementById("sidebar");
    if (!element.children.length) await this.finish(this.#realm.renderSidebar());
    const sidebar = new View(this, () => element);
    await sidebar.click(`[role="tab"][aria-label="${name}"]`);
    return sidebar.within(`[role="tabpanel"][aria-label="${name}"]`);
  }

  /** Its messages that are still on their way are lost, and its timers never fire. */
  close() {
    this.link.cut();
    return this.table.settle();
  }

  /** Closes this tab, and returns a fresh one in the same seat. */
  async reload() {
    await this.close();
    return this.table.join(this.seat);
  }
}
