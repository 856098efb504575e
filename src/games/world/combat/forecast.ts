/** Describes fighters for a forecast: an Exalt by its moves that do Harm, and an NPC by its threats. */
import type { Forecaster } from "../../../common/forecast/index.ts";
import type { Attack, Contender } from "../../../common/forecast/rules/contender.ts";
import { addLoss, blankLosses } from "../../../common/forecast/rules/outcome.ts";
import { counted } from "../../../common/forecast/words.ts";
import { say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { statusesOf } from "../../../documents/vitals.ts";
import { trayOf } from "../../../rolls/tray.ts";
import { beingOf, isExalt, threatsOf } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { stateIn } from "../models/npc.ts";
import { stakesUnder } from "../rolling/stakes.ts";
import { endingsOf, moveOutcome, type Body, type HarmfulMove } from "../rules/forecast.ts";
import { grievousHarm } from "../rules/harm.ts";
import type { MoveRules } from "../rules/moves.ts";

interface Threat {
  harm: number;
  isGrievous: boolean;
}

export type WorldAttack = Attack & (HarmfulMove | Threat);
export type WorldContender = Contender<WorldAttack> & Body;

const harmsTarget = ({ outcomes, options }: MoveRules): boolean =>
  [...Object.values(outcomes), ...options]
    .flatMap(({ effects }) => effects)
    .some(
      ({ who, kind, amount }) => who === "target" && (kind === "grievous" || (kind === "harm" && amount > 0)),
    );

async function movesOf(exalt: Exalt, target?: GameActor): Promise<WorldAttack[]> {
  const stakes = stakesUnder(exalt, await trayOf(exalt, {}, target ? [target] : []));
  return exalt.system.moves.flatMap((move) => {
    const [{ stat }, rules] = [move.system, stakes.rulesOf(move)];
    if (!stat || !harmsTarget(rules)) return [];
    const endings = {
      strong: endingsOf(rules, "strong"),
      weak: endingsOf(rules, "weak"),
      miss: endingsOf(rules, "miss"),
    };
    return { action: `move:${move.id}`, label: move.name, bonus: stakes.ofRoll(stat, move).bonus, endings };
  });
}

/** A foe with no threat that does Harm can still do the plain 1 Harm of any hard move. */
function hardMovesOf(npc: GameActor): WorldAttack[] {
  const threats = threatsOf(npc)
    .map((threat, index) => ({ ...threat, action: `threat:${index}` }))
    .filter(({ harm, isGrievous }) => harm || isGrievous);
  return threats.length
    ? threats
    : [{ action: "harm:1", label: say("EH.Forecast.HardMove"), harm: 1, isGrievous: false }];
}

const harmOf = (attack: WorldAttack, victim: Body): number =>
  "harm" in attack ? (attack.isGrievous ? grievousHarm(victim) : attack.harm) : 0;

/** A foe's threats are read too, since a move that goes badly draws the worst of them. */
function targetOf(actor: GameActor): WorldContender {
  const { isAwakened, capacity } = beingOf(actor);
  // Harm is lethal only when it exceeds the capacity, not when it equals it.
  const health = statusesOf(actor).includes("dead")
    ? 0
    : Math.max(0, capacity + 1 - stateIn(actor.system).harm);
  const attacks = isExalt(actor) ? [] : hardMovesOf(actor);
  return { name: nameOf(actor), isAwakened, capacity, health, attacks, motes: 0, penalties: [] };
}

export default {
  cuts: [0.06, 0.2, 0.505],
  foesNeverRoll: true,
  lengthOf: ({ turns }) => counted("EH.Forecast.Length.rolls", turns),

  targetOf,

  async contenderOf(actor, target) {
    return isExalt(actor) ? { ...targetOf(actor), attacks: await movesOf(actor, target) } : targetOf(actor);
  },

  outcomeOf(attacker, attack, defender) {
    if ("endings" in attack) {
      const worst = Math.max(1, ...defender.attacks.map((threat) => harmOf(threat, attacker)));
      return moveOutcome(attack, attacker, defender, worst);
    }
    const losses = blankLosses(defender.health);
    addLoss(losses, harmOf(attack, defender), 1);
    return { hit: 1, losses };
  },
} satisfies Forecaster<WorldContender>;
