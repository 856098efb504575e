/**
 * A tour works every kind of control by keyboard, follows whatever that opens or posts, and inspects each
 * tab, step, window, dialog and card on the way. It knows nothing of any game.
 */
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { loadAxe } from "../support/checks.js";

const byId = (id) => `[id="${id}"]`;
const withoutIds = (id) => id.replaceAll(/-(Actor|Item|Scene|Token)\b|-\w{16}\b|-\d+$/g, "");

export class Tour {
  /** The names of the places inspected so far. */
  stops = new Set();
  /** The open windows that the tour is already in. */
  #entered = new Set();
  /** Which of the guide's kinds of control it works at each turn. */
  kinds = { unfolding: "unfolding", text: "text", acting: "acting" };

  static async begin(page, system) {
    await page.route("**/tour/*.js", (route) =>
      route.fulfill({
        path: fileURLToPath(new URL(route.request().url().split("/").at(-1), import.meta.url)),
      }),
    );
    await loadAxe(page);
    // With every script loaded beforehand, a quiet page is a finished one.
    const scripts = readdirSync(join(system.folder), { recursive: true })
      .filter((file) => file.endsWith(".js"))
      .map((file) => `/systems/${system.manifest.id}/${file.replaceAll("\\", "/")}`);
    await page.evaluate(async (urls) => {
      await Promise.all(urls.map((url) => import(url)));
      globalThis.guide = await import("/tour/guide.js");
    }, scripts);
    return new this(page);
  }

  constructor(page) {
    this.page = page;
  }

  ask(name, ...args) {
    return this.page.evaluate(([call, values]) => globalThis.guide[call](...values), [name, args]);
  }

  /** A document's sheet, in play mode and then in edit mode. `isBrief` inspects only what it opens. */
  async sheet(uuid, name, { isBrief = false } = {}) {
    const open = async (id) => (await fromUuidSync(id).sheet.render({ force: true })).id;
    const id = await this.page.evaluate(open, uuid);
    this.#entered.add(id);
    await this.#window(byId(id), name, isBrief);
    const editSwitch = this.page.locator(`${byId(id)} [data-local="editing"]`);
    if (!isBrief && (await editSwitch.count())) {
      await editSwitch.press("Space");
      await this.ask("quiet");
      await this.#window(byId(id), `${name} (editing)`);
    }
    await this.#close(id);
  }

  /** The windows behind the system's own buttons in the sidebar. */
  async sidebar() {
    // A window that was seen empty is seen again with its fighters.
    for (const stop of this.stops) if (/battle|screen/.test(stop)) this.stops.delete(stop);
    for (const button of await this.page.locator("#sidebar [data-opens]").all()) {
      // An earlier window may have taken a button away.
      if (!(await button.count())) continue;
      await button.dispatchEvent("click");
      await this.ask("quiet");
      await this.#follow(await this.ask("windows"));
    }
  }

  /** Starts a combat of every token, and works whatever that adds to their sheets. */
  async fight() {
    const uuids = await this.ask("startCombat");
    for (const uuid of uuids) await this.sheet(uuid, "fighter", { isBrief: true });
  }

  /** Every card's controls, and the look of the first and last card of each type. Returns the types. */
  async cards() {
    const list = () => game.messages.map(({ id, type }) => ({ id, type }));
    const selector = (id) => `.chat-log [data-message-id="${id}"]`;
    for (const { id, type } of await this.page.evaluate(list)) {
      await this.#inspect(selector(id), `card ${type}`);
      await this.#work(selector(id), "unfolding", type);
      await this.#work(selector(id), "acting", type);
    }
    const last = new Map((await this.page.evaluate(list)).map(({ id, type }) => [type, id]));
    for (const [type, id] of last) await this.#inspect(selector(id), `last card ${type}`);
    return [...last.keys()];
  }

  async #window(selector, name, isBrief = false) {
    for (let index = 0, tab; (tab = await this.ask("turnTo", selector, index)) !== undefined; index++) {
      await this.#work(selector, "unfolding", name);
      if (!isBrief) await this.ask("unfold", selector);
      await this.#work(selector, "text", name);
      if (!isBrief)
        await this.#inspect(selector, `${name} ${tab}`.trim(), index > 0 && !name.includes("builder"));
      // An action may turn to another tab.
      while (await this.#work(selector, "acting", name.split(" ")[0]))
        await this.ask("turnTo", selector, index);
    }
  }

  /** What happens at each stop. */
  look(selector, place, isBodyOnly) {
    return this.ask("inspect", selector, place, isBodyOnly);
  }

  async #inspect(selector, place, isBodyOnly = false) {
    if (!this.stops.has(place)) await this.look(selector, place, isBodyOnly);
    this.stops.add(place);
  }

  /** Returns how many controls it worked. */
  async #work(selector, turn, view) {
    const kind = this.kinds[turn];
    if (!kind) return 0;
    let count = 0;
    for (let key; (key = await this.ask("focusUntried", selector, kind, view)); count++) {
      await this.page.keyboard.press(key);
      await this.#follow(await this.ask("afterKey"));
    }
    return count;
  }

  async #follow(open) {
    const ids = open.filter((id) => !this.#entered.has(id));
    for (const id of ids) this.#entered.add(id);
    for (const id of ids) {
      if (await this.page.locator(`${byId(id)} .dialog-form`).count()) {
        await this.#inspect(byId(id), "dialog");
        await this.ask("answer", byId(id));
        await this.page.keyboard.press("Enter");
        await this.#follow(await this.ask("afterKey"));
      } else {
        // Sheets have their own turn.
        if (id.startsWith("exalted-hacks-")) await this.#window(byId(id), withoutIds(id));
        await this.#close(id);
      }
    }
  }

  #close(id) {
    this.#entered.delete(id);
    return this.page.evaluate(
      async (key) => void (await foundry.applications.instances.get(key)?.close()),
      id,
    );
  }
}
