import { isGamemaster } from "../core/permissions.js";
import { SEATS } from "../core/seats.js";
import { isEmpty } from "../data/objects.js";
import { parseWithOperators } from "../data/operators.js";
import { modify } from "./modify.js";
import { emptyWorld } from "./world.js";

/**
 * The world and the browser tabs that share it. A new world is first filled from `seed`: the first tab to
 * arrive does that in the GM's seat, because importing runs the system's code, and the others wait.
 */
export class Session {
  /** Every accepted document write, oldest first. */
  writes = [];
  #tabs = new Set();
  #waiting = [];
  #system;
  #world;
  #seed;
  #save;
  #lag;
  #sources;

  /** `sources` replaces the clock and the maker of ids, as `{ now, newId }`. */
  constructor({ system, world, settings, seed, save = () => {}, lag = 0, sources }) {
    this.#system = system;
    const start = world ?? emptyWorld();
    this.#world = { ...start, settings: { ...settings, ...start.settings } };
    this.#seed = world || Object.values(seed ?? {}).every(isEmpty) ? null : seed;
    this.#save = save;
    this.#lag = lag;
    this.#sources = sources;
  }

  join(socket, user) {
    if (socket.readyState !== socket.OPEN) return;
    if (this.#seed && this.#tabs.size) return void this.#waiting.push([socket, user]);
    const tab = { socket, user: this.#seed ? SEATS.gm : user, isSeeding: Boolean(this.#seed) };
    this.#announce(tab, true);
    this.#tabs.add(tab);
    const late = (job) => (this.#lag ? setTimeout(job, this.#lag) : job());
    socket.on("message", (json) => late(() => this.#answer(tab, json)));
    socket.on("close", () => late(() => this.#leave(tab)));
    const { manifest, language, packs } = this.#system;
    this.#send(tab, "welcome", {
      ...this.#world,
      manifest,
      language,
      packs: packs.map(({ metadata, index, folders }) => ({ metadata, index, folders })),
      userId: tab.user._id,
      activeUserIds: [...this.#tabs].map((other) => other.user._id),
      seed: this.#seed,
    });
  }

  #leave(tab) {
    this.#tabs.delete(tab);
    this.#announce(tab, false);
    if (!tab.isSeeding) return;
    if (this.#seed) this.#world = emptyWorld();
    for (const [socket, user] of this.#waiting.splice(0)) this.join(socket, user);
  }

  /** A user with several tabs arrives with the first and leaves with the last. */
  #announce({ user }, active) {
    if ([...this.#tabs].some((other) => other.user === user)) return;
    this.#broadcast("presence", { userId: user._id, active });
  }

  #send({ socket }, kind, body, extra) {
    socket.send(JSON.stringify({ kind, body, ...extra }));
  }

  #broadcast(kind, body, except) {
    for (const tab of this.#tabs) if (tab !== except) this.#send(tab, kind, body);
  }

  #commit(changes) {
    const world = { ...this.#world, ...changes };
    if (!this.#seed) this.#save(world);
    this.#world = world;
  }

  #answer(tab, json) {
    let message;
    try {
      message = parseWithOperators(String(json));
      this.#send(tab, "reply", this.#handlers[message.kind](tab, message.body), { id: message.id });
    } catch (error) {
      this.#send(tab, "reply", null, { id: message?.id, error: error.message });
    }
  }

  #handlers = {
    ping: () => {},

    pack: (_tab, { name }) => this.#system.packs.find(({ metadata }) => metadata.name === name).documents,

    modify: ({ user }, write) => {
      const { rootType, list, roots } = modify(this.#world.documents, user, write, this.#sources);
      this.#commit({ documents: { ...this.#world.documents, [rootType]: list } });
      this.writes.push({ ...write, userId: user._id });
      this.#broadcast("modified", { ...write, rootType, roots, userId: user._id });
      return write.entries.map(({ _id }) => _id);
    },

    setting: ({ user }, { id, value }) => {
      if (!isGamemaster(user))
        throw new Error(`User ${user.name} lacks permission to change the setting ${id}.`);
      this.#commit({ settings: { ...this.#world.settings, [id]: value } });
      this.#broadcast("setting", { id, value });
    },

    socket: (tab, { channel, args }) => {
      const { id, socket } = this.#system.manifest;
      if (!socket || channel !== `system.${id}`)
        throw new Error(`system.json does not open the socket "${channel}".`);
      this.#broadcast("socket", { channel, args, userId: tab.user._id }, tab);
    },

    targets: (tab, { ids }) => this.#broadcast("targets", { ids, userId: tab.user._id }, tab),

    seeded: () => {
      this.#seed = null;
      this.#commit({});
    },
  };
}
