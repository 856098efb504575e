/**
 * A card stores each target's figures as they were when it was aimed, since the wounds that it deals would change
 * them.
 */
import { count, flag, group, list, oneOf, optionalWhole, text, whole } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";
import { changeList, poolFields, riderList } from "../../pools/models/check.ts";
import { SCOPES } from "../../pools/rules/effects.ts";
import { PURPOSES } from "../../principles/rules/influence.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { INTENTS, PERFECTIONS, SHOCKS, SHOTS } from "../rules/lists.ts";
import { PLIGHTS } from "../rules/plights.ts";
import { hazardField } from "./plights.ts";

/** Where an attack falls in its flurry and on the tick wheel. */
const stepField = () => group({ flurry: text(), place: count(1), size: count(1), tick: count() });

const guardField = () => group({ dv: count(), naturalSoak: count(), armourSoak: count(), hardness: count() });

/** How a target chose to defend. It has no label until they do. */
const defenceField = () =>
  group({
    label: text(),
    perfection: oneOf(PERFECTIONS),
    /** What it added to an MDV. */
    bonus: count(),
    /** Dice rolled to raise the DV. */
    faces: list(count()),
    /** The attacker's and the defender's successes, where two perfect Charms met. */
    contest: list(count()),
    counters: flag(),
    costs: changeList(),
    /** What the defender gains if the attack misses. */
    rewards: changeList(),
  });

/** The battle, and the tick of the attacker's next action, on which a stun ends. */
const stunField = () => group({ battle: text(), until: count() });

/** A `Mishap`. */
const mishapField = () => group({ plights: list(oneOf(PLIGHTS)), weapon: text(), weaponName: text() });

/** A roll that a victim made on the card, and what they paid to improve it. */
const resistanceFields = () => ({
  target: text(),
  faces: list(count()),
  automatic: whole(),
  singleTens: flag(),
  costs: changeList(),
});

/** Each victim's answer to a hazard, with their `Constitution` and the damage dice that followed. */
const exposureList = () =>
  list(group({ ...resistanceFields(), isMortal: flag(), soak: count(), damage: list(count()) }));

export class AttackCard extends cardModel(() => ({
  ...poolFields(),
  weapon: group({
    damage: count(),
    kind: oneOf(DAMAGE_KINDS),
    doubling: count(),
    unsoakable: count(),
    essence: count(),
    piercing: flag(),
    overwhelming: count(),
    certain: count(),
    /** The armour soak that it ignores. */
    sunder: count(),
    /** A perfect defence must win a contest of Essence to stop it. */
    contests: flag(),
    isTouch: flag(),
    ignoresHardness: flag(),
    isCore: flag(),
    isRanged: flag(),
    isGrab: flag(),
    ignoresCover: flag(),
    /** The plights that a hit brings with no roll to resist. */
    inflicts: list(oneOf(PLIGHTS)),
    /** What a wound or a touch exposes its victim to. */
    venom: hazardField(),
  }),
  step: stepField(),
  shot: oneOf(SHOTS),
  stun: stunField(),
  /** What a botch does to an improvised weapon. */
  breakage: changeList(),
  /** Someone's Style asks whether it hit, so the attacker keeps a note of that. */
  isWatched: flag(),
  stunt: count(),
  /** Asks even a target with only one defence, so that a single click both defends and applies the damage. */
  asksAll: flag(),
  dvShift: whole(),
  isUnexpected: flag(),
  blows: list(
    group({
      target: text(),
      guard: guardField(),
      onslaught: count(),
      /** What the target's last action took from its DV when the blow fell. Older cards do not say. */
      dvPenalty: optionalWhole(),
      /** What cover, and those who defend the target, add to any DV. */
      cover: count(),
      screen: count(),
      /** The part of `cover` that is in the target's own DV already, should they meet an unexpected attack with that. */
      coverInDv: count(),
      /** The raw damage that can knock the target down, and the levels that can stun. Null where neither is played. */
      poise: optionalWhole(),
      stamina: optionalWhole(),
      isExtra: flag(),
      mishap: mishapField(),
      isAsked: flag(),
      /** It is one of several, and the dice have never been face up. */
      isSealed: flag(),
      /** The damage dice, once they are rolled. */
      faces: list(count()),
    }),
  ),
  /** Stored apart from `blows`, because only the defenders may write these. `motes` are what the defence left them. */
  defences: list(
    group({
      target: text(),
      guard: guardField(),
      defence: defenceField(),
      motes: count(),
      /** They chose a Charm that is paid for only against a hit, before there was one. `defence` is without it. */
      isHeldBack: flag(),
    }),
  ),
  shocks: list(group({ ...resistanceFields(), shock: oneOf(SHOCKS) })),
  exposures: exposureList(),
})) {}

export class InfluenceCard extends cardModel(() => ({
  ...poolFields(),
  mdvShift: whole(),
  /** What it costs to resist. */
  willpower: count(1),
  isUnnatural: flag(),
  purpose: oneOf(PURPOSES),
  appearance: optionalWhole(),
  step: stepField(),
  appeals: list(
    group({
      target: text(),
      mdv: count(),
      /** The target's Principles move its MDV, and it resists with Willpower of its own. */
      hasWill: flag(),
      /** The name of what makes it immune, if anything does. */
      ward: text(),
      motes: count(),
    }),
  ),
  /** Stored apart from `appeals`, because only the targets may write these. */
  replies: list(
    group({
      target: text(),
      objection: oneOf(["", "nothing", "urge", "principle", "willpower"]),
      /** The Principle that it goes against, and the one that it plays on. */
      principle: text(),
      rating: count(),
      lever: text(),
      leverRating: count(),
      /** Their names as they were, since a Principle may fade or be reworded. */
      principleName: text(),
      leverName: text(),
      /** The Principle that the card's `purpose` is aimed at. */
      subject: group({ id: text(), name: text(), rating: count() }),
      defence: defenceField(),
      resistance: changeList(),
    }),
  ),
})) {}

/** A Charm that its victims roll to withstand. */
export class TrialCard extends cardModel(() => ({
  lines: list(text()),
  /** What it costs whoever uses it, as a spell does. */
  costs: changeList(),
  riders: riderList(),
  circumstance: text(),
  resist: text(),
  keywords: text(),
  difficulty: count(1),
  willpower: count(),
  penalty: count(),
  scope: oneOf(SCOPES),
  levels: count(),
  kind: oneOf(DAMAGE_KINDS),
  /** The plights that a failure brings. */
  inflicts: list(oneOf(PLIGHTS)),
  stun: stunField(),
  responses: list(
    group({
      ...resistanceFields(),
      response: oneOf(["rolled", "paid", "withstood", "succumbed"]),
      /** What the victim had left after any help. */
      motes: count(),
      mishap: mishapField(),
    }),
  ),
})) {}

/** An opposed roll, for a clinch or to disengage. Its targets are the rivals. */
export class StruggleCard extends cardModel(() => ({
  ...poolFields(),
  intent: oneOf(INTENTS),
  /** The successes to win by, or with no rival the successes needed. */
  difficulty: count(1),
  /** The id of the roller's action on the tick wheel. */
  action: text(),
  strength: count(),
  essence: count(),
  isCore: flag(),
  replies: list(
    group({
      ...resistanceFields(),
      yields: flag(),
      guard: guardField(),
      isExtra: flag(),
      mishap: mishapField(),
      damage: list(count()),
    }),
  ),
})) {}

export class HazardCard extends cardModel(() => ({
  hazard: hazardField(),
  costs: changeList(),
  exposures: exposureList(),
})) {}

/** Dice of the poison that its title names. */
export class PoisonCard extends cardModel(() => ({ harm: oneOf(DAMAGE_KINDS) })) {}
