import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isBeing, isExalt, isNpc } from "../models/beings.ts";
import type { ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/npc.ts";
import { ARMINGS } from "../rules/moves.ts";
import { edgeName, modifierName, withCause } from "../words.ts";

function addEdge(draft: object, row: string, isAdvantage: boolean, cause: string): void {
  stateIn(draft).edges[row] = { isAdvantage, cause, isKnown: true, isSpent: false };
}

/** An NPC never rolls, so it takes an Advantage or a Disadvantage instead. */
export const modifier = changeKind({
  id: "world.modifier",
  args: {
    row: "",
    isOngoing: false,
    amount: 1,
    condition: "",
    source: "",
    arming: "always",
    targets: [],
    isForOpponents: false,
    group: "",
  },
  accepts: isBeing,
  describe(args, actor) {
    const gain = isExalt(actor) ? modifierName(args) : edgeName(args.amount > 0);
    const text = say(args.isForOpponents ? "EH.World.Change.OpponentsTake" : "EH.World.Change.Takes", {
      gain,
    });
    return withCause(text, args.condition);
  },
  apply(draft: ExaltData, { row, ...gained }, actor) {
    const arming = ARMINGS.find((known) => known === gained.arming) ?? "asked";
    if (isExalt(actor)) draft.modifiers[row] = { ...gained, arming };
    else addEdge(draft, row, gained.amount > 0, withCause(gained.source, gained.condition));
  },
});

export const endModifier = changeKind({
  id: "world.endModifier",
  args: { row: "", label: "", isSpent: false },
  accepts: isExalt,
  describe: ({ label, isSpent }) =>
    say(isSpent ? "EH.World.Change.Spends" : "EH.World.Change.Ends", { label }),
  apply(draft: ExaltData, { row, label, isSpent }) {
    if (isSpent && !draft.modifiers[row]) throw refusal("EH.World.Error.ForwardSpent", { label });
    delete draft.modifiers[row];
  },
});

/** A forward for opponents is kept by the Exalt whom it is against, and spent by the first who rolls with it. */
export const spendOpening = changeKind({
  id: "world.spendOpening",
  args: { row: "", label: "" },
  accepts: isExalt,
  allows: () => true,
  isShared: true,
  describe: ({ label }) => say("EH.World.Change.OpeningSpent", { label }),
  apply(draft: ExaltData, { row, label }) {
    const opening = draft.modifiers[row];
    if (!opening?.isForOpponents || opening.isOngoing)
      throw refusal("EH.World.Error.ForwardSpent", { label });
    delete draft.modifiers[row];
  },
});

const answeringMove = (actor: GameActor, key: string) =>
  isExalt(actor) ? actor.system.moves.find((move) => move.system.key === key) : undefined;

/** A PC must make a move to resist; an NPC takes a Disadvantage. */
export const resist = changeKind({
  id: "world.resist",
  isNote: true,
  args: { row: "", move: "", source: "", condition: "" },
  accepts: isBeing,
  describe({ move, condition }, actor) {
    const name = answeringMove(actor, move)?.name;
    const demand = name
      ? say("EH.World.Change.MustResist", { move: name })
      : say("EH.World.Change.MustAnswer");
    const text = isExalt(actor) ? demand : say("EH.World.Change.Takes", { gain: edgeName(false) });
    return withCause(text, condition);
  },
  apply(draft: object, { row, source, condition }, actor) {
    if (isNpc(actor)) addEdge(draft, row, false, withCause(source, condition));
  },
  offers({ move: key }, actor) {
    const move = answeringMove(actor, key);
    if (!move) return [];
    return [{ label: say("EH.World.Harm.Answer", { move: move.name }), action: `move:${move.id}` }];
  },
});

export const spendEdge = changeKind({
  id: "world.spendEdge",
  args: { row: "" },
  accepts: isNpc,
  allows: () => true,
  describe: ({ row }, actor) =>
    say("EH.World.Change.Spends", { label: edgeName(stateIn(actor.system).edges[row]?.isAdvantage ?? true) }),
  apply(draft: object, { row }) {
    const edge = stateIn(draft).edges[row];
    if (edge?.isSpent !== false) throw refusal("EH.World.Error.EdgeSpent");
    edge.isSpent = true;
  },
});
