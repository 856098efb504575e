/** The exact outcome of a plain strike that nobody gobbles: every set that it can show, through the rules of damage. */
import { addLoss, blankLosses, type Outcome } from "../../../../common/forecast/rules/outcome.ts";
import { chancesOnFace } from "../../../../dice/set-odds.ts";
import { countOf, FACES, MIN_WIDTH } from "../../../../dice/sets.ts";
import { PLAY } from "../constants.ts";
import { facesOf, meets, presetDice, rolledIn, type Goal, type Hand } from "../dice/hand.ts";
import { leadSets } from "../dice/lead-sets.ts";
import { hitWith, type Hit, type WeaponDamage } from "./attack.ts";
import { damageTo, hitMob, isMob, type Body } from "./bodies.ts";
import { sizeOfTrack } from "./health.ts";
import { pieces } from "./mobs.ts";

export interface Strike {
  hand: Hand;
  goal: Goal;
  weapon: WeaponDamage;
}

/** Empty boxes, or a mob's members. */
export const healthLeft = (body: Body): number =>
  isMob(body) ? body.members : Math.max(0, sizeOfTrack(body.track) - body.wounds.killing - body.wounds.shock);

function lossTo(body: Body, hit: Hit): number {
  if (isMob(body)) return body.members - hitMob(body, hit).body.members;
  const { shock, killing } = damageTo(body, hit);
  return shock + killing;
}

/** A strike's hits are the same against every defender. */
const knownHits = new WeakMap<Strike, { hit: Hit; chance: number }[]>();

function hitsOf(strike: Strike) {
  const { hand, goal, weapon } = strike;
  const hits =
    knownHits.get(strike) ??
    leadSets(hand, goal).map((set) => ({ hit: hitWith(weapon, "strike", set), chance: set.chance }));
  knownHits.set(strike, hits);
  return hits;
}

export function strikeOutcome(strike: Strike, body: Body): Outcome {
  const losses = blankLosses(healthLeft(body));
  let hit = 0;
  for (const landed of hitsOf(strike)) {
    hit += landed.chance;
    addLoss(losses, lossTo(body, landed.hit), landed.chance);
  }
  addLoss(losses, 0, Math.max(0, 1 - hit));
  return { hit, losses };
}

/** The chance of each total loss, over the throws of a mob whose widest set is so wide. That set meets any guard. */
function lossesLedBy(widest: number, { hand, goal, weapon }: Strike, body: Body): number[] {
  const [dice, health] = [rolledIn(hand), healthLeft(body)];
  const preset = facesOf(presetDice(hand));
  const unguarded = isMob(body) ? body : { ...body, guards: [] };
  const slot = (left: number, hasLed: number) => (2 * left + hasLed) * (health + 1);
  let dealt = new Float64Array(slot(dice + 1, 0));
  dealt[slot(dice, 0)] = 1;

  for (const [at, height] of FACES.entries()) {
    const next = new Float64Array(dealt.length);
    const lossAt = new Map<number, number>();
    for (let width = MIN_WIDTH; width <= widest; width++)
      lossAt.set(width, lossTo(unguarded, hitWith(weapon, "strike", { width, height })));
    const stopped =
      (lossAt.get(widest) ?? 0) - lossTo(body, hitWith(weapon, "strike", { width: widest, height }));
    for (let shown = 0; shown <= dice; shown++) {
      const widths = pieces(shown + countOf(preset, height)).filter((width) =>
        meets({ width, height }, goal),
      );
      if (widths.some((width) => width > widest)) continue;
      const leads = Number(widths.includes(widest));
      const loss = widths.reduce((sum, width) => sum + (lossAt.get(width) ?? 0), 0);
      for (let left = shown; left <= dice; left++) {
        const chance = chancesOnFace(left, FACES.length - at)[shown] ?? 0;
        for (const hasLed of [0, 1]) {
          const added = leads > hasLed ? loss - stopped : loss;
          const [from, to] = [slot(left, hasLed), slot(left - shown, Math.max(leads, hasLed))];
          for (let lost = 0; lost <= health; lost++) {
            const after = to + Math.min(health, lost + added);
            next[after] = (next[after] ?? 0) + (dealt[from + lost] ?? 0) * chance;
          }
        }
      }
    }
    dealt = next;
  }
  return [...dealt.subarray(slot(0, 1), slot(1, 0))];
}

/** Every set of a mob's is an attack of its own. Here they all fall on one defender. */
export function mobOutcome(strike: Strike, body: Body): Outcome {
  const losses = blankLosses(healthLeft(body));
  for (let widest = MIN_WIDTH; widest <= PLAY.widestMobSet; widest++)
    lossesLedBy(widest, strike, body).forEach((chance, loss) => addLoss(losses, loss, chance));
  const hit = losses.reduce((sum, chance) => sum + chance, 0);
  addLoss(losses, 0, Math.max(0, 1 - hit));
  return { hit, losses };
}
