/** One game on the headless table: its actors, and what their real rollers plan for them. Nothing is ever saved. */
import { existsSync, readFileSync } from "node:fs";
import { Table } from "../../test/table/headless/table.js";

const FOES = {
  world: "world-npcs",
  worx: "worx-opponents",
  second: "second-npcs",
  reincarnated: "reincarnated-foes",
};
export const GAMES = Object.keys(FOES);

/** A mistake on the command line, which needs no stack trace. */
export class UsageError extends Error {}

export class Stage {
  #memory = new Map();

  constructor(game, tab) {
    this.game = game;
    this.tab = tab;
  }

  static async open(build, game) {
    const { id } = build.system.manifest;
    const table = new Table(build, { settings: { [`${id}.game`]: game, [`${id}.moreGames`]: GAMES } });
    return new Stage(game, await table.join("gm"));
  }

  close() {
    return this.tab.table.close();
  }

  /** The exports of a file in `src/`. */
  module(path) {
    return this.tab.module(`${path}.ts`);
  }

  /** Works something out once for each actor and key. */
  once(actor, key, work) {
    const known = this.#memory.get(actor) ?? new Map();
    this.#memory.set(actor, known);
    if (!known.has(key)) known.set(key, work());
    return known.get(key);
  }

  async packed(pack) {
    const { game } = this.tab;
    const documents = await this.tab.finish(game.packs.get(`${game.system.id}.${pack}`).getDocuments());
    return [...documents].sort((a, b) => a.name.localeCompare(b.name, "en"));
  }

  characters() {
    return this.packed(`${this.game}-characters`);
  }

  /** The names of the packs of actors. */
  get packs() {
    return this.tab.game.packs
      .filter(({ documentName }) => documentName === "Actor")
      .map(({ metadata }) => metadata.name);
  }

  /** Those of the packs that every game shares, and the game's own. */
  async foes() {
    const shared = this.packs.filter((name) => !GAMES.some((id) => name.startsWith(`${id}-`)));
    const foes = [];
    for (const pack of [...shared.sort(), FOES[this.game]]) foes.push(...(await this.packed(pack)));
    return foes;
  }

  unsaved(data) {
    const { Actor, JSON: own, foundry } = this.tab.window;
    return new Actor.implementation(
      own.parse(JSON.stringify({ ...data, _id: data._id ?? foundry.utils.randomID() })),
    );
  }

  /** By its name or the start of it, in any Actor pack; or from a file that Foundry exported. */
  async named(name) {
    const { gamesOf } = this.module("documents/games");
    const plays = (actor) => gamesOf(actor).includes(this.game);
    if (name.endsWith(".json")) {
      if (!existsSync(name)) throw new UsageError(`There is no file ${name}.`);
      const actor = this.unsaved(JSON.parse(readFileSync(name, "utf8")));
      if (!plays(actor)) throw new UsageError(`${actor.name} does not play ${this.game}.`);
      return actor;
    }
    const all = [];
    for (const pack of this.packs) all.push(...(await this.packed(pack)).filter(plays));
    const like = all.filter((actor) => actor.name.toLowerCase().startsWith(name.toLowerCase()));
    const found = like.length === 1 ? like[0] : like.find((actor) => actor.name.length === name.length);
    if (found) return found;
    const names = (like.length ? like : all).map((actor) => actor.name).join(", ");
    throw new UsageError(`"${name}" is not one actor of ${this.game}. Choose from: ${names}.`);
  }

  /** The fight of the game's starter: everyone who has a token on its scene. */
  async starter() {
    const { actors, scenes } = (await this.packed(`${this.game}-starter`))[0].toObject();
    const placed = actors
      .map((data) => ({
        actor: this.unsaved(data),
        count: scenes[0].tokens.filter(({ actorId }) => actorId === data._id).length,
      }))
      .filter(({ count }) => count);
    const isCharacter = ({ actor }) => actor.system.constructor.isCharacter;
    return {
      party: placed.filter(isCharacter).map(({ actor }) => actor),
      foes: placed.filter((one) => !isCharacter(one)),
    };
  }

  /** A copy of an actor with so much health left, whose rolls and defences have whatever penalty that brings. */
  hurt(actor, left) {
    return this.once(actor, left, () => {
      const { health } = actor.system.bars;
      if (left === health.value) return actor;
      const system = actor.system.toObject();
      health.set(system, left);
      return this.unsaved({ ...actor.toObject(), system });
    });
  }

  /** What the actor's roller would post: the card's data, and how many dice it rolls. */
  plan(actor, action, chips = {}) {
    return this.once(actor, `${action} ${JSON.stringify(chips)}`, async () => {
      const { rollerOf, trayOf } = this.module("rolls/tray");
      const plan = await (await rollerOf(actor)).plan(actor, action, await trayOf(actor, chips, []));
      const Model = this.tab.window.CONFIG.ChatMessage.dataModels[plan.type];
      const data = new Model({ ...plan.system, actor: actor.uuid }).toObject();
      return { data, dice: Number.parseInt(plan.rolls?.[0].formula ?? "0") };
    });
  }

  /** A bot picks its weapon as a player would, by the forecast's best against the unhurt target: plain, and with motes. */
  choices(actor, target) {
    return this.once(actor, target, async () => {
      const rules = await this.module("common/forecast/attacks").forecasterOf(this.game);
      const { bestAttack, plainAttacks } = this.module("common/forecast/rules/contender");
      const read = (one) => this.once(one, "contender", () => rules.contenderOf(one));
      const [ours, theirs] = [await read(actor), await read(target)];
      const later = { attackerPenalty: 0, defenderPenalty: 0, turn: rules.openingTurns ?? 0 };
      const outcomeOf = (attack) => rules.outcomeOf(ours, attack, theirs, later);
      return {
        plain: bestAttack(plainAttacks(ours), outcomeOf),
        bought: bestAttack(ours.attacks, outcomeOf),
      };
    });
  }
}
