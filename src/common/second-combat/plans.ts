/** A success pool under the armed tray: the odds that a sheet shows, and the card that a click posts. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { imageOf } from "../../documents/secrecy.ts";
import type { Change } from "../../rolls/change.ts";
import { rehearse } from "../../rolls/rehearse.ts";
import { PoolRoll } from "../../rolls/roll-classes.ts";
import type { Plan, Tray } from "../../rolls/roller.ts";
import { maySeeNumbers } from "../../rolls/targets.ts";
import { poolHoldings } from "../holdings/chips.ts";
import { outOfRange } from "../map/range-chip.ts";
import { stored } from "../pools/cards/costs.ts";
import { bearingOn, totalOf, type Field, type PoolBonus, type Totals } from "../pools/rules/effects.ts";
import { chanceOf, diceOf, difficultyOf } from "../pools/rules/outcomes.ts";
import { typicalOdds } from "../pools/typical-odds.ts";
import { effectText } from "../pools/words.ts";
import { aimAppeals, aimBlows, dvAgainst } from "./aim.ts";
import { isRanged, spendsStunt, weaponOf, type Strike } from "./armament.ts";
import { battleOf, requireStanding } from "./battle.ts";
import { pressAttack } from "./changes.ts";
import { trayBonuses } from "./chips.ts";
import { attackFault, breaking, handlingBonuses, shotOf, unloading } from "./handling.ts";
import { isExtra } from "./models/stance.ts";
import { attackFacts, checkFacts, isWatched } from "./occasions.ts";
import { lostToRange } from "./range.ts";
import { toBeat } from "./rules/blows.ts";
import type { Plight } from "./rules/plights.ts";
import { slotOf, type ActionSlot } from "./slots.ts";
import { struggleFields, struggleOdds, type Struggle } from "./struggles.ts";
import type { Consequences } from "./words.ts";

export type PoolAction = {
  title: string;
  field?: Field;
  virtue?: string;
  /** The item that an attack is made with, if any. */
  weaponId?: string;
  /** What the dice come from, and how many it gives. */
  label: string;
  dice: number;
  /** The roller's own armed bonuses and penalties. */
  bonuses: PoolBonus[];
  step?: ActionSlot;
  costs?: Change[];
  /** What a stunt earns. */
  rewards?: Change[];
  reroll?: { label: string; costs: Change[] };
  /** A perfect Charm is in use, so a stunt adds nothing. */
  isPerfect?: boolean;
  cannotBotch?: boolean;
  /** How many targets an attack or an influence may have beyond its first. */
  further?: number;
} & (
  | { kind: "check"; difficulty?: number; isCounted?: boolean; tallies?: Change[]; struggle?: Struggle }
  | { kind: "influence"; appearance?: number; willpower?: number }
  | ({ kind: "attack" } & Strike)
);

const struggleIn = (action: PoolAction) => (action.kind === "check" ? action.struggle : undefined);

/** The card's own fields, and the successes needed against each target that has figures. */
async function aimed(
  actor: GameActor,
  action: PoolAction,
  totals: Totals,
  tray: Tray,
  taken: ActionSlot,
  isStuntSpent: boolean,
) {
  if (action.kind === "check") {
    const { isCounted = false, tallies } = action;
    const difficulty = difficultyOf(action.difficulty ?? tray.amount("difficulty"), totals);
    const fields = { automatic: totals.success, difficulty, isCounted, tallies: stored(tallies) };
    return { fields, needs: [difficulty] };
  }
  const automatic = totals.success - totals.difficulty;
  const step = { flurry: taken.flurry, place: taken.place, size: taken.size, tick: taken.tick };
  if (action.kind === "influence") {
    const isUnnatural = Boolean(action.willpower) || tray.on("unnatural");
    const aim = {
      automatic,
      step,
      isUnnatural,
      mdvShift: totals.targetMdv,
      appearance: action.appearance ?? null,
    };
    const appeals = await aimAppeals(aim, tray.targets, actor);
    const willpower = Math.max(action.willpower ?? 0, tray.amount("willpower"));
    return {
      fields: { ...aim, willpower, purpose: tray.choice("purpose"), appeals },
      needs: appeals.map(({ mdv, ward }) => (ward ? Infinity : toBeat(mdv))),
    };
  }
  const aim = {
    automatic,
    step,
    weapon: weaponOf(action, totals, tray, isStuntSpent),
    shot: shotOf(action.handling, tray),
    dvShift: totals.targetDv,
    isUnexpected: action.isUnexpected || tray.on("unexpected"),
    asksAll: action.asksAll ?? false,
    stunt: action.isPerfect ? 0 : tray.amount("stunt"),
  };
  const blows = await aimBlows(aim, actor, tray.targets);
  const needs = blows.map(({ guard }) => (aim.weapon.certain ? -Infinity : toBeat(guard.dv)));
  const battle = battleOf(actor);
  const stun = {
    battle: battle?.id ?? "",
    until: battle ? Math.max(battle.next, taken.tick + taken.speed) : 0,
  };
  return { fields: { ...aim, blows, stun, breakage: stored(breaking(actor, action.handling)) }, needs };
}

/** What an attack's weapon, range and called shot bring to its roll. */
function strikeTerms(actor: GameActor, strike: Strike, tray: Tray, step: ActionSlot) {
  const { handling } = strike;
  const [shot, lost] = [shotOf(handling, tray), lostToRange(actor, tray, strike.range)];
  const range = { label: say("EH.Map.Range"), effect: { success: -(lost ?? 0) } };
  return {
    bonuses: [range, ...handlingBonuses(handling, shot, isRanged(strike))],
    costs: unloading(actor, handling),
    facts: attackFacts(actor, tray.targets, step, {
      shot,
      isImprovised: handling?.tags?.improvised ?? false,
    }),
    isTooFar: lost === undefined || (lost > 0 && Boolean(handling?.tags?.flame)),
    fault: attackFault(actor, handling, isRanged(strike), tray),
  };
}

function checkTerms(actor: GameActor, struggle: Struggle | undefined) {
  const facts = checkFacts(actor, struggle?.intent === "disengage");
  return { bonuses: [], costs: [], facts, isTooFar: false, fault: struggle?.fault };
}

/** One roll is one action, so more targets take a flurry, magic, or the GM's leave. */
function crowdFault(action: PoolAction, tray: Tray): Error | undefined {
  const isDisarming = action.kind === "attack" && shotOf(action.handling, tray) === "disarm";
  const most = 1 + (isDisarming ? 0 : Math.max(0, action.further ?? 0));
  if (action.kind === "check" || tray.targets.length <= most || tray.on("several")) return undefined;
  return refusal(`EH.Fight.Error.${most === 1 ? "OneTarget" : "ManyTargets"}`, { name: action.title, most });
}

/** The dice and the card's fields of a roll, which its odds, its forecast and its card all share. */
export async function armedPool(actor: GameActor, action: PoolAction, tray: Tray) {
  const { kind, field, virtue, weaponId, step = slotOf(actor, tray) } = action;
  const terms =
    action.kind === "attack" ? strikeTerms(actor, action, tray, step) : checkTerms(actor, struggleIn(action));
  const held = poolHoldings(actor, tray, { kind, field, virtue, weaponId }, terms.facts);
  const isStuntSpent = action.kind === "attack" && (await spendsStunt(action, tray));
  const stunt = isStuntSpent || action.isPerfect ? 0 : tray.amount("stunt");
  const flurry = { label: say("EH.Pool.Chip.flurry"), effect: { dice: -step.penalty } };
  const all = [...action.bonuses, flurry, ...terms.bonuses, ...held.bonuses, ...trayBonuses(tray, stunt)];
  const bonuses = bearingOn(all, kind, field);
  const totals = totalOf(bonuses);
  const { flurry: id, place, size } = step;
  const targets = tray.targets.map(({ uuid }) => uuid);
  const onslaught =
    kind === "attack" && place < size ? [pressAttack.on(actor.uuid, { flurry: id, place, targets })] : [];
  return {
    bonuses,
    isTooFar: terms.isTooFar,
    fault: terms.fault ?? crowdFault(action, tray),
    singleTens: isExtra(actor),
    costs: [...(action.costs ?? []), ...held.costs, ...terms.costs, ...step.changes, ...onslaught],
    rewards: stunt ? action.rewards : [],
    dice: diceOf(action.dice, totals),
    ...(await aimed(actor, action, totals, tray, step, isStuntSpent)),
  };
}

/** Those of a soldier, an Exalt and a champion. */
const TYPICAL_DEFENCES = [3, 5, 7];

function typicalFor({ dice, fields, singleTens }: Awaited<ReturnType<typeof armedPool>>) {
  const reaching = (needed: number) => chanceOf(dice, fields.automatic, needed, singleTens);
  if ("weapon" in fields)
    return typicalOdds(say("EH.Forecast.Defence.attack"), TYPICAL_DEFENCES, (dv) =>
      fields.weapon.certain ? 1 : reaching(toBeat(dvAgainst(fields, dv, 0))),
    );
  if (!("mdvShift" in fields)) return undefined;
  return typicalOdds(say("EH.Forecast.Defence.influence"), TYPICAL_DEFENCES, (mdv) =>
    reaching(toBeat(mdv + fields.mdvShift)),
  );
}

/**
 * The dice and odds for a sheet to show. Odds against a defence need exactly one target whose figures this user may
 * see. Against hidden figures, `typical` odds stand in.
 */
export async function poolPreview(actor: GameActor, action: PoolAction, tray: Tray) {
  const armed = await armedPool(actor, action, tray);
  const { dice, fields, needs, isTooFar, singleTens } = armed;
  const [[needed], struggle, obstacle] = [needs, struggleIn(action), armed.fault?.message];
  if (struggle) {
    const own = { dice, automatic: fields.automatic, singleTens };
    return { dice, obstacle, ...(await struggleOdds(struggle, own, needed ?? 1)) };
  }
  const isKnown = action.kind === "check" || (tray.targets.length === 1 && tray.targets.every(maySeeNumbers));
  const hasChance = isKnown && !isTooFar && needed !== undefined;
  const typical = isTooFar || tray.targets.every(maySeeNumbers) ? undefined : typicalFor(armed);
  return {
    dice,
    obstacle,
    hasChance,
    typical,
    chance: hasChance ? chanceOf(dice, fields.automatic, needed, singleTens) : undefined,
  };
}

/** The plan of a pool's card. Throws before any dice are rolled if the roller cannot act or cannot pay. */
export async function poolPlan(actor: GameActor, action: PoolAction, tray: Tray): Promise<Plan> {
  if (action.kind !== "check" || action.struggle || action.step?.changes.length) requireStanding(actor);
  if (action.step?.fault) throw action.step.fault;
  const { bonuses, costs, rewards, dice, fields, isTooFar, fault, singleTens } = await armedPool(
    actor,
    action,
    tray,
  );
  if (fault) throw fault;
  if (isTooFar) throw outOfRange(action.title);
  const unarmed =
    "shot" in fields && fields.shot === "disarm" && fields.blows.find(({ mishap }) => !mishap.weapon);
  const victim = unarmed && tray.targets.find(({ uuid }) => uuid === unarmed.target);
  if (victim) throw refusal("EH.Fight.Error.Unarmed", { name: nameOf(victim) });
  await rehearse(actor, costs);
  const marks = [
    "isUnexpected" in fields && fields.isUnexpected && "unexpected",
    "weapon" in fields &&
      fields.weapon.isTouch &&
      !fields.weapon.isGrab &&
      fields.shot !== "disarm" &&
      "touch",
    "isUnnatural" in fields && fields.isUnnatural && "unnatural",
  ];
  const { reroll, cannotBotch = false } = action;
  const struggle = struggleIn(action);
  const own =
    struggle && "difficulty" in fields
      ? {
          automatic: fields.automatic,
          difficulty: fields.difficulty,
          ...(await struggleFields(actor, struggle, action.step)),
        }
      : fields;
  return {
    type: struggle ? "pool-struggle" : `pool-${action.kind}`,
    title: action.title,
    img: imageOf(actor),
    rolls: [PoolRoll.of(dice)],
    modifiers: [
      { label: action.label, value: `${action.dice}` },
      ...bonuses.map(({ label, effect }) => ({ label, value: effectText(effect) })),
      ...marks.flatMap((mark) => (mark ? { label: say(`EH.Pool.Chip.${mark}`), value: "" } : [])),
    ],
    ...(action.kind === "check" && { targets: struggle?.rivals.map(({ uuid }) => uuid) ?? [] }),
    system: {
      ...own,
      ...(action.kind === "attack" && action.step?.changes.length && { isWatched: isWatched(actor) }),
      singleTens,
      cannotBotch,
      costs: stored(costs),
      rewards: stored(rewards),
      reroll: { label: reroll?.label ?? "", costs: stored(reroll?.costs) },
    },
  };
}

export interface Trial extends Consequences {
  lines: string[];
  /** Names the circumstance, where a Charm has several. */
  label: string;
  resist: string;
  /** As the Charm lists them. Shaping, Emotion and the like decide who is immune. */
  keywords?: string;
  difficulty: number;
  willpower: number;
  inflicts?: Plight[];
}

export function trialPlan(actor: GameActor, title: string, trial: Trial, tray: Tray): Plan {
  requireStanding(actor);
  const { lines, label, resist, difficulty, willpower, penalty, scope, levels, kind, inflicts = [] } = trial;
  return {
    type: "pool-trial",
    title,
    img: imageOf(actor),
    isPublic: tray.targets.some((target) => target.hasPlayerOwner),
    system: {
      lines,
      circumstance: label,
      resist,
      keywords: trial.keywords ?? "",
      difficulty,
      willpower,
      penalty,
      scope,
      levels,
      kind,
      inflicts,
    },
  };
}
