/** A victim's answer to a hazard, as a hazard's card and a poisoned attack's both offer and record it. */
import { percent, refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { amendmentWith } from "../../../rolls/amendment-args.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { diceContext } from "../../pools/cards/outcome.ts";
import { targetChoice, type Row } from "../../pools/cards/rows.ts";
import { chanceOf } from "../../pools/rules/outcomes.ts";
import { defenderOf } from "../defenders.ts";
import { immunityTo, resistingPool } from "../inflicting.ts";
import type { HazardCard } from "../models/cards.ts";
import { isFighter } from "../models/stance.ts";
import { poison } from "../plight-changes.ts";
import { levelsOf } from "../rules/blows.ts";
import { difficultyFor, doseOf, soakOfFall, type Constitution, type Hazard } from "../rules/hazards.ts";
import { damageText } from "../words.ts";
import { landsOnTarget } from "./answers.ts";
import {
  resistingControls,
  rollToResist,
  resistingChoice,
  resistingCosts,
  successesIn,
} from "./resisting.ts";

type Exposed = Pick<HazardCard, "exposures">;
type Exposure = Exposed["exposures"][number];

const effortAgainst = ({ kind }: Hazard) => (kind === "fall" ? "footing" : "toughness");

async function constitutionOf(target: GameActor, { kind, harm }: Hazard): Promise<Constitution> {
  const defender = await defenderOf(target);
  if (!defender) throw refusal("EH.Error.CardChanged");
  const { isMortal } = defender.physique(target);
  if (kind === "fall") return { isMortal, soak: soakOfFall(defender.guard(target, harm)) };
  return { isMortal, soak: isMortal ? 0 : defender.guard(target, "lethal").naturalSoak };
}

function resultOf(hazard: Hazard, given: Exposure) {
  const dose = doseOf(hazard, given, successesIn(given));
  return {
    ...dose,
    levels: dose.levels + levelsOf(given.damage),
    isPoisoned: hazard.kind === "poison" && dose.dice > 0,
  };
}

/** What a good roll would do against this hazard. */
function stakesOf(
  { kind, harm, penalty }: Hazard,
  terms: { difficulty: number; double: number; twice: string },
): string {
  const stakes = say(`EH.Fight.Hazard.Stakes.${kind === "fall" ? kind : harm}`, terms);
  const isHalved = kind === "poison" && penalty > 0 && harm !== "bashing";
  return isHalved ? `${stakes} ${say("EH.Fight.Hazard.Stakes.penalty")}` : stakes;
}

export async function exposureRow(hazard: Hazard, { exposures }: Exposed, target: GameActor): Promise<Row> {
  const [name, { uuid }] = [nameOf(target), target];
  const given = exposures.find((each) => each.target === uuid);
  if (given) {
    const { levels, harm, isPoisoned, dice } = resultOf(hazard, given);
    const terms = {
      successes: successesIn(given),
      difficulty: difficultyFor(hazard, given),
      dice,
      soak: given.soak,
    };
    const working = [
      say("EH.Fight.Scored", terms),
      given.damage.length > 0 && say("EH.Fight.Hazard.DamageDice", terms),
      hazard.kind === "fall" && say("EH.Fight.Hazard.Soak", terms),
    ];
    const again = {
      label: say("EH.Pool.ChooseAgain"),
      amendment: "reexpose",
      value: targetChoice.pack({ uuid }),
    };
    const hurt = levels
      ? say("EH.Pool.Attack.Takes", { damage: damageText(levels, harm) })
      : say("EH.Fight.Hazard.Unharmed");
    return {
      name,
      text: isPoisoned ? say("EH.Fight.Hazard.Poisoned") : hurt,
      note: maySeeNumbers(target) ? working.filter(Boolean).join(" ") : "",
      dice: maySeeNumbers(target) ? diceContext(given.faces, { doubleTens: !given.singleTens }) : [],
      buttons: game.user.isGM ? [again] : [],
    };
  }
  if (!(await defenderOf(target))) return { name, text: say("EH.Pool.ByHand") };
  const immunity = await immunityTo(target, hazard.kind);
  if (immunity) return { name, text: say("EH.Fight.Immune"), note: maySeeNumbers(target) ? immunity : "" };
  const text = say("EH.Fight.Hazard.Faces", { name: hazard.name });
  if (!owns(game.user, target)) return { name, text };
  const effort = effortAgainst(hazard);
  const difficulty = difficultyFor(hazard, await constitutionOf(target, hazard));
  const { dice, automatic, singleTens } = await resistingPool(target, effort, hazard.kind);
  const twice = percent(chanceOf(dice, automatic, 2 * difficulty, singleTens));
  const label = say(hazard.kind === "fall" ? "EH.Fight.Hazard.Land" : "EH.Fight.Hazard.Resist");
  return {
    name,
    text,
    note: stakesOf(hazard, { difficulty, double: 2 * difficulty, twice }),
    ...(await resistingControls(target, {
      amendment: "endure",
      label,
      effort,
      peril: hazard.kind,
      difficulty,
    })),
  };
}

export async function exposureChanges(
  hazard: Hazard,
  { exposures }: Exposed,
  uuid: string,
  index: number,
): Promise<Change[]> {
  const [given, target] = [exposures.find((each) => each.target === uuid), findActor(uuid)];
  const defender = target && (await defenderOf(target));
  if (!given || !defender) return [];
  const { levels, harm, dice, penalty, isPoisoned } = resultOf(hazard, given);
  const [{ name, interval }, options] = [hazard, { id: `hazard-${index}` }];
  return [
    ...(await resistingCosts(given, `hazard-cost-${index}`, "reexpose", uuid)),
    ...(isPoisoned ? [poison.on(uuid, { name, dice, harm, penalty, interval }, options)] : []),
    ...(levels ? [defender.wound(uuid, { levels, kind: harm }, options)] : []),
  ];
}

export const mustResist = async (
  hazard: Hazard,
  { exposures }: Exposed,
  victim: GameActor,
): Promise<boolean> =>
  isFighter(victim) &&
  !exposures.some(({ target }) => target === victim.uuid) &&
  !(await immunityTo(victim, hazard.kind));

/** Records a victim's roll, and rolls whatever damage comes at once. */
export async function expose(draft: Exposed, hazard: Hazard, target: GameActor, boost = ""): Promise<void> {
  if (!(await mustResist(hazard, draft, target))) return;
  const victim = await constitutionOf(target, hazard);
  const roll = await rollToResist(target, effortAgainst(hazard), hazard.kind, boost);
  const { dice } = doseOf(hazard, victim, successesIn(roll));
  draft.exposures.push({ ...roll, ...victim, damage: hazard.kind === "poison" ? [] : rollLater(dice) });
}

/** `hazardOn` gives the hazard that a card holds for a victim, if it holds one. */
export const exposureAmendments = <Data extends Exposed>(
  hazardOn: (card: Card<Data>, uuid: string) => Hazard | undefined,
) => ({
  endure: amendmentWith(resistingChoice, {
    allows: (_card: Card<Data>, user, { uuid }) => owns(user, findActor(uuid)),
    async revise(draft, { uuid, boost }, card) {
      const [target, hazard] = [findActor(uuid), hazardOn(card, uuid)];
      if (!target || !hazard) throw refusal("EH.Error.CardChanged");
      await expose(draft, hazard, target, boost);
    },
    carries: landsOnTarget,
  }),
  reexpose: amendmentWith(targetChoice, {
    allows: (_card: Card<Data>, user) => user.isGM,
    revise: (draft, { uuid }) =>
      void (draft.exposures = draft.exposures.filter(({ target }) => target !== uuid)),
  }),
});
