/** A roll as the tray would make it. The sheet's odds and the card both come from here. */
import { MIN_WIDTH, TOP_FACE } from "../../../dice/sets.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Modifier, Tray } from "../../../rolls/roller.ts";
import type { Deed, Offer, Price } from "../models/cards.ts";
import { plainWeapon, strengthened } from "../rules/combat/attack.ts";
import { MANEUVER_KEYS, MANEUVERS, PLIGHTS, type ManeuverKey } from "../rules/combat/maneuvers.ts";
import { PLAY } from "../rules/constants.ts";
import { takeInHand, type Goal, type Hand } from "../rules/dice/hand.ts";
import { assemblePool, type Assembly } from "../rules/dice/pool.ts";
import { isAmong, isCarried } from "../rules/effect-forms.ts";
import { KNACKS } from "../rules/roll-effect.ts";
import { EXCELLENCY_TYPES } from "../rules/traits.ts";
import { plightName, withTopic } from "../words.ts";
import { EXTRA_ACTIONS } from "./chips.ts";
import { carriedFrom, tempered, withoutIgnored, withSwaps, type ShockLeft } from "./effects.ts";
import { diceOfAction, partModifiers, type Action, type Fighter } from "./fighters/fighter.ts";
import { offersOf, pointsAtHand } from "./offers.ts";
import { patientOf } from "./patients.ts";
import { rangeSources } from "./range.ts";
import * as armed from "./sources.ts";
import { source, totalOf, type Source } from "./sources.ts";

export interface Attempt {
  actions: Action[];
  /** The action with the smallest pool, which is the one rolled. Excellency dice break a tie. */
  basis: Action;
  /** Of the first attack. */
  maneuver: ManeuverKey;
  sources: Source[];
  assembly: Assembly;
  hand: Hand;
  goal: Goal;
  offers: Offer[];
  /** Whom it treats, if it treats wounds. */
  patient: GameActor;
  roller: GameActor;
  targets: GameActor[];
}

/** What the roll costs in dice for its own shape: more actions, a maneuver, a called shot. */
function ownPenalties(actions: Action[], maneuver: ManeuverKey, calledFace: number): Source[] {
  const { penalty = 0 } = MANEUVERS[maneuver];
  const extra = actions.length - 1;
  return [
    ...actions.map((action) => action.penalty && source(action.label, { penalty: action.penalty })),
    extra && source(say("EH.Worx.Play.ExtraActions"), { penalty: extra }, "extraActions"),
    penalty && source(say(`EH.Worx.Maneuver.${maneuver}`), { penalty }, "maneuver"),
    calledFace && source(say("EH.Worx.Play.CalledShot", { face: calledFace }), { penalty: 1 }, "calledShot"),
  ].flatMap((one) => one || []);
}

/** Being prone or pinned hampers attacks and defences, and nothing else. */
function plightSources(actions: Action[], tray: Tray): Source[] {
  if (!actions.some(({ role }) => role === "attack" || role === "defence")) return [];
  return PLIGHTS.filter((plight) => tray.on(plight) && PLAY.plightPenalty[plight]).map((plight) =>
    source(plightName(plight), { penalty: PLAY.plightPenalty[plight] }, "plights"),
  );
}

/** With its weapon out of reach, an attack is made bare-handed. */
const bareHanded = (action: Action): Action =>
  action.isHeld
    ? {
        ...action,
        label: say("EH.Worx.Plight.Without", { name: action.label }),
        weapon: plainWeapon("shock"),
        range: undefined,
      }
    : action;

/** What a roll costs apart from its techniques. */
const ownMotesOf = (actions: Action[], { excellencyPaid }: Assembly): number =>
  actions.reduce((sum, { motes = 0 }) => sum + motes, excellencyPaid * PLAY.motesPerExcellencyDie);

const excellenceOf = ({ excellency }: Action) =>
  Math.max(0, ...EXCELLENCY_TYPES.map((type) => excellency?.[type] ?? 0));

/** `all` is the fighter's actions under the tray's stat. */
export function attemptOf(fighter: Fighter, action: Action, all: Action[], tray: Tray): Attempt {
  const extras = EXTRA_ACTIONS.flatMap((chip) => all.find(({ id }) => id === tray.choice(chip)) ?? []);
  // A change of shape goes first, so that it gets the widest set. It has no say in the pool.
  const chosen = [action, ...extras]
    .map((one) => (tray.on("disarmed") ? bareHanded(one) : one))
    .sort((a, b) => Number(Boolean(b.shape)) - Number(Boolean(a.shape)));
  const fromTray = armed.sourcesOf(fighter, chosen, tray);
  const actions = chosen.map((one) => withSwaps(fighter.actor, one, fromTray));
  const basis = actions.reduce((least, other) => {
    if (least.shape) return other;
    const lead = diceOfAction(least) - diceOfAction(other) || excellenceOf(other) - excellenceOf(least);
    return lead > 0 ? other : least;
  });
  const attacks = actions.some(({ role }) => role === "attack");
  const maneuver = MANEUVER_KEYS.find((key) => attacks && key === tray.choice("maneuver")) ?? "strike";
  const calledFace = MANEUVERS[maneuver].calls ?? Number(tray.choice("called"));
  const sources = withoutIgnored([
    ...fromTray,
    ...plightSources(actions, tray),
    ...rangeSources(actions, tray),
    ...(basis.knack?.dice ? [source(basis.knack.label, { bonus: basis.knack.dice })] : []),
    ...ownPenalties(actions, maneuver, calledFace),
  ]);

  const owned = EXCELLENCY_TYPES.filter((type) => basis.excellency?.[type]);
  const excellencyType = owned.find((type) => type === tray.choice("excellencyType")) ?? owned[0];
  const expertFaces = sources
    .flatMap(({ effects }) => effects.filter(({ kind }) => kind === "expert"))
    .flatMap(({ amount, face = TOP_FACE }) => Array<number>(Math.max(0, amount)).fill(face));
  const assembly = assemblePool({
    ...armed.recipeOf(fighter, diceOfAction(basis), sources),
    excellency: Math.min(tray.amount("excellency"), basis.excellency?.[excellencyType ?? ""] ?? 0),
    master: totalOf(sources, "master"),
    expert: expertFaces.length,
  });
  const excellencyFaces = tray.chips
    .filter(({ id }) => id.startsWith("excellencyFace"))
    .map(({ value }) => Number(value));
  const offers = offersOf(fighter, actions, sources, ownMotesOf(actions, assembly));
  return {
    actions,
    offers,
    patient: patientOf(fighter.actor, tray, attacks),
    roller: fighter.actor,
    targets: tray.targets,
    basis,
    maneuver,
    sources,
    assembly,
    hand: takeInHand(assembly.pool, { excellencyType, excellencyFaces, expertFaces, calledFace }),
    goal: {
      difficulty: Math.min(TOP_FACE, Math.max(1, tray.amount("difficulty") + totalOf(sources, "difficulty"))),
      threshold: Math.max(MIN_WIDTH, tray.amount("threshold")),
      actions: actions.length,
      ...pointsAtHand(offers),
    },
  };
}

export const priceOfAttempt = (
  fighter: Fighter,
  { actions, sources, assembly }: Attempt,
  tray: Tray,
): Price => armed.priceOf(fighter, sources, tray, ownMotesOf(actions, assembly));

export function modifiersOfAttempt({ basis, sources, assembly, hand }: Attempt): Modifier[] {
  const { excellencyPaid, steps, cap } = assembly;
  const excellency =
    excellencyPaid && say("EH.Worx.Play.Excellency", { type: say(`EH.Worx.Kind.${hand.excellencyType}`) });
  const isCapped = steps.some(({ step, touched }) => step === "cap" && touched);
  return [
    ...partModifiers(basis.parts),
    ...(excellency ? [{ label: excellency, value: String(excellencyPaid) }] : []),
    ...armed.modifiersOf(sources),
    ...(isCapped ? [{ label: say("EH.Worx.Play.Cap"), value: String(cap) }] : []),
  ];
}

/** A technique strengthens every attack that it suits, but gives its boon with one action only. */
export function deedsOf({ actions, maneuver, sources, patient, roller, targets }: Attempt): Deed[] {
  const firstAttack = actions.findIndex(({ role }) => role === "attack");
  const left: ShockLeft = new Map();
  return actions.map((action, at) => {
    const aims = action.task === "treat" ? [patient] : targets;
    const own = sources.filter(({ technique }) => !technique || armed.suits(technique, action));
    const firsts = own.filter(
      ({ technique }) => technique && actions.findIndex((one) => armed.suits(technique, one)) === at,
    );
    const key = action.maneuver ?? (at === firstAttack ? maneuver : "strike");
    const isPlain = action.maneuver || key === "strike";
    const effects = [
      ...carriedFrom(own, roller, targets, ({ kind }) => isAmong(KNACKS, kind)),
      ...carriedFrom(
        firsts,
        roller,
        aims,
        (effect) => isCarried(effect) && !isAmong(KNACKS, effect.kind),
        left,
      ),
    ];
    return {
      label: withTopic(action.label, isPlain ? "" : say(`EH.Worx.Maneuver.${key}`)),
      role: action.role ?? "other",
      weapon: action.weapon
        ? tempered(strengthened(action.weapon, armed.extrasOf(own)), effects)
        : plainWeapon("shock"),
      maneuver: key,
      task: action.task ?? "",
      casting: action.casting ?? "",
      shape: action.shape ?? { id: "", name: "", isHybrid: false },
      patient: action.task === "treat" ? patient.uuid : "",
      boons: armed.boonsOf(firsts),
      effects,
    };
  });
}
