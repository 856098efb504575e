/** Tests our assumptions about Foundry's tokens, scenes and tracker. Keys are as in `probes.ts`. */
import type { GameActor } from "../../documents/models.ts";
import { revise, write } from "../../documents/writes.ts";
import type { DemonActor } from "../demons/models/demon.ts";
import { yardsBetween } from "../map/distance.ts";
import { scratchActor, scratchCombat, scratchTokens } from "./scratch.ts";
import { expectSame } from "./steps.ts";

/** A demon with two stored rows, and an unlinked token of it. */
async function demonAndCopy({ name }: GameActor) {
  const system = { holdings: { channels: { first: 1, second: 2 } } };
  const base = (await scratchActor({ name, type: "demon", system })) as DemonActor;
  const [token] = await scratchTokens(base, 1);
  const copy = () => token?.actor as DemonActor;
  return { base, copy, rows: () => copy().system.holdings.channels };
}

export const mapProbes: Record<string, (actor: GameActor) => unknown> = {
  async tokenSight({ name, type }) {
    const { sight, lockRotation, actorLink } = (await scratchActor({ name, type })).prototypeToken;
    expectSame([sight.enabled, lockRotation], [actorLink, true]);
  },

  async tokenBatch(actor) {
    const [first] = await scratchTokens(actor, 1);
    await first?.parent?.createEmbeddedDocuments("Token", [first.toObject(), first.toObject()]);
    expectSame(new Set(first?.parent?.tokens.map(({ name }) => name)).size, 3);
  },

  async inheritedRow(actor) {
    const { copy, rows } = await demonAndCopy(actor);
    await revise(copy(), ({ holdings }) => void delete holdings.channels.first);
    expectSame(rows(), { second: 2 });
    await revise(copy(), ({ holdings }) => void (holdings.channels.first = 1));
    expectSame(rows(), { first: 1, second: 2 });
  },

  async baseDeletion(actor) {
    const { base, rows } = await demonAndCopy(actor);
    expectSame(rows(), { first: 1, second: 2 });
    await revise(base, ({ holdings }) => void delete holdings.channels.first);
    expectSame(rows(), { second: 2 });
  },

  async distance(actor) {
    const [near, far] = (await scratchTokens(actor, 2)) as [TokenDocument, TokenDocument];
    await near.parent?.update({ grid: { size: 100, distance: 6, units: "ft" } });
    await write(far, { x: near.x + 500 });
    expectSame(yardsBetween(near.actor as GameActor, far.actor as GameActor), 10);
  },

  /** Shared code cannot use a game's rules for anima, so the flare is set on the actor directly. */
  async animaLight(actor) {
    const [token] = (await scratchTokens(actor, 1)) as [TokenDocument];
    await write(token, { actorLink: true, light: { dim: 0, bright: 0 } });
    Object.defineProperty(actor.system, "flare", { value: "bonfire", configurable: true });
    token.reset();
    expectSame([token.light.dim > 0, token.toObject().light.dim], [true, 0]);
    Reflect.deleteProperty(actor.system, "flare");
    await write(actor, { name: `${actor.name}.` });
    expectSame(token.light.dim, 0);
  },

  async initiative(actor) {
    const combat = await scratchCombat();
    await combat.createEmbeddedDocuments("Combatant", [{ name: actor.name }]);
    const roll = await combat.combatants.contents[0]
      ?.getInitiativeRoll()
      .evaluate({ allowInteractive: false });
    expectSame(roll?.formula, game.system.initiative);
  },
};
