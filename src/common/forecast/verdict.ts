/** How deadly a fight is, in a word and two sentences. The partial `common/forecast/badge` shows the word. */
import { percent, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { bandOf, type Band } from "./rules/bands.ts";
import { mostBy } from "./rules/contender.ts";
import { courseOf, type Course } from "./rules/fight.ts";
import { oddsOf } from "./rules/outcome.ts";
import { sidesAgainst, type Foe, type Sides } from "./sides.ts";
import { counted, tenths } from "./words.ts";

export type { Foe };

export interface Verdict {
  band: Band;
  /** The band's name. */
  label: string;
  /** The likely length, as a sentence. */
  length: string;
  /** The chief danger, as a sentence. */
  danger: string;
  /** Both sentences. */
  summary: string;
  /** The estimate behind the band, from 0 to 1, by which to sort fights. */
  toll: number;
  rounds: number;
}

/** A blow that fells this often matters more than its mean. */
const NOTABLE_FELLING = 0.1;
const HARMLESS = 0.05;

function dangerOf({ rules, foes, party }: Sides): string {
  const blows = [...new Set(foes)].flatMap((foe) =>
    foe.attacks.flatMap((attack) =>
      party.map((victim) => ({ foe, attack, victim, ...oddsOf(rules.outcomeOf(foe, attack, victim)) })),
    ),
  );
  const worst = mostBy(blows, ({ fells, wounds, victim }) =>
    fells >= NOTABLE_FELLING ? 1 + fells : wounds / victim.health,
  );
  if (!worst || worst.wounds < HARMLESS) return say("EH.Forecast.Danger.none");
  const { foe, attack, victim, fells, wounds } = worst;
  const kind = rules.foesNeverRoll
    ? fells
      ? "lethal"
      : "harm"
    : fells >= NOTABLE_FELLING
      ? "fells"
      : "wounds";
  const danger = say(`EH.Forecast.Danger.${kind}`, {
    foe: foe.name,
    attack: attack.armed
      ? say("EH.Forecast.Danger.armed", { attack: attack.label, armed: attack.armed })
      : attack.label,
    victim: victim.name,
    chance: percent(fells),
    wounds: tenths(wounds),
    health: victim.health,
  });
  // Neither half of the forecast's table shows a blow on which only one side spends.
  return attack.armed ? `${danger} ${say("EH.Forecast.Danger.undefended")}` : danger;
}

function lengthOf({ rules }: Sides, course: Course): string {
  if (course.isEndless) return say("EH.Forecast.Length.endless");
  return rules.lengthOf?.(course) ?? counted("EH.Forecast.Length.rounds", course.rounds);
}

export function verdictOn(sides: Sides): Verdict {
  const course = courseOf(sides.rules, sides.foes, sides.party);
  const { toll, rounds } = course;
  const band = bandOf(toll, sides.rules.cuts);
  const [length, danger] = [lengthOf(sides, course), dangerOf(sides)];
  const label = say(`EH.Forecast.Band.${band}`);
  return { band, label, length, danger, summary: `${length} ${danger}`, toll, rounds };
}

/**
 * For the verdicts on many line-ups, such as every row of a bestiary: the party is read only once. It gives nothing if
 * a side has nobody standing who plays the other's game, or if this user may not see someone's figures.
 */
export function judgeAgainst(party: readonly GameActor[]) {
  const sidesOf = sidesAgainst(party);
  return async (foes: readonly Foe[]): Promise<Verdict | undefined> => {
    const sides = await sidesOf(foes);
    return sides && verdictOn(sides);
  };
}

export const verdictOf = (foes: readonly Foe[], party: readonly GameActor[]) => judgeAgainst(party)(foes);
