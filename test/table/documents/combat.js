import { DialogV2 } from "../applications/dialog.js";
import { game, getDocumentClass } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { BooleanField, NumberField } from "../data/fields.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";

export class Combat extends Document {
  static documentName = "Combat";

  static defineSchema() {
    return {
      ...shared.baseFields(),
      ...shared.typedFields("Combat", "base"),
      scene: new shared.ForeignDocumentField("Scene"),
      combatants: new shared.EmbeddedCollectionField("Combatant"),
      active: new BooleanField(),
      round: shared.integerField(0, { min: 0 }),
      turn: new NumberField({ required: true, integer: true, min: 0 }),
      sort: shared.integerField(0),
    };
  }

  get started() {
    return this.round > 0;
  }

  get isActive() {
    return this.active;
  }

  get visible() {
    return true;
  }

  get combatant() {
    return this.turn === null ? null : this.turns[this.turn];
  }

  prepareDerivedData() {
    this.setupTurns();
  }

  /** The comparison is called unbound, as Foundry may call it. */
  setupTurns() {
    this.turns = this.combatants.contents.sort(this._sortCombatants);
    const { round, turn, combatant } = this;
    this.previous = this.current;
    this.current = { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
    return this.turns;
  }

  _sortCombatants(a, b) {
    return (b.initiative ?? -Infinity) - (a.initiative ?? -Infinity) || (a.id > b.id ? 1 : -1);
  }

  getCombatantsByActor(actor) {
    if (actor.isToken) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (actor.id ?? actor));
  }

  getCombatantsByToken(token) {
    return this.combatants.filter(({ tokenId }) => tokenId === (token.id ?? token));
  }

  async #advance(hook, changes, direction) {
    const options = { direction };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async startCombat() {
    return this.#advance("combatStart", { round: 1, turn: 0 }, 1);
  }

  async nextRound() {
    return this.#advance("combatRound", { round: this.round + 1, turn: this.turn === null ? null : 0 }, 1);
  }

  async previousRound() {
    const round = Math.max(this.round - 1, 0);
    const turn = round === 0 || this.turn === null ? null : Math.max(this.turns.length - 1, 0);
    return this.#advance("combatRound", { round, turn }, -1);
  }

  async nextTurn() {
    const turn = (this.turn ?? -1) + 1;
    if (!this.started || turn >= this.turns.length) return this.nextRound();
    return this.#advance("combatTurn", { round: this.round, turn }, 1);
  }

  async previousTurn() {
    if (!this.turn) return this.previousRound();
    return this.#advance("combatTurn", { round: this.round, turn: this.turn - 1 }, -1);
  }

  async endCombat() {
    const question = { window: { title: "End encounter" }, content: "<p>End this encounter?</p>" };
    if (await DialogV2.confirm(question)) await this.delete();
    return this;
  }

  async setInitiative(id, initiative) {
    await this.combatants.get(id, { strict: true }).update({ initiative });
  }

  async rollInitiative(ids, { formula } = {}) {
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id, { strict: true }))) {
      if (!combatant.isOwner) continue;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      await combatant.update({ initiative: roll.total });
      const { actor, token, name: alias } = combatant;
      const speaker = getDocumentClass("ChatMessage").getSpeaker({ actor, token, alias });
      await roll.toMessage(
        { speaker, flavor: "Initiative" },
        { messageMode: combatant.hidden ? "gm" : undefined },
      );
    }
    return this;
  }

  #rollWaiting(combatants, options) {
    const waiting = combatants.filter(({ isOwner, initiative }) => isOwner && initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async rollAll(options) {
    return this.#rollWaiting(this.combatants, options);
  }

  async rollNPC(options) {
    return this.#rollWaiting(
      this.combatants.filter(({ isNPC }) => isNPC),
      options,
    );
  }

  async resetAll() {
    await this.updateEmbeddedDocuments(
      "Combatant",
      this.combatants.map(({ id }) => ({ _id: id, initiative: null })),
    );
    return this;
  }

  _onUpdate(changes, options, userId) {
    super._onUpdate(changes, options, userId);
    if (options.turnEvents === false || !("round" in changes || "turn" in changes)) return;
    const { previous, current } = this;
    this.#turnEvents(previous, current)
      .then(() => Hooks.callAll("combatTurnChange", this, previous, current))
      .catch(reportError);
  }

  async #turnEvents(previous, current) {
    const newRound = current.round > previous.round;
    const forward = newRound || (current.round === previous.round && current.turn > (previous.turn ?? -1));
    if (!game.user.isActiveGM || !forward) return;
    const context = ({ round, turn }) => ({ round, turn, skipped: false });
    const [ending, starting] = [previous, current].map(({ combatantId }) => this.combatants.get(combatantId));
    if (ending) await this._onEndTurn(ending, context(previous));
    if (newRound && previous.round > 0) await this._onEndRound(context(previous));
    if (newRound) await this._onStartRound(context(current));
    if (starting) await this._onStartTurn(starting, context(current));
  }

  async _onEndTurn() {}
  async _onEndRound() {}
  async _onStartRound() {}
  async _onStartTurn() {}
}
