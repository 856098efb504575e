import { SCOPES } from "../../../common/pools/rules/effects.ts";
import { stanceFields } from "../../../common/second-combat/models/stance.ts";
import { count, flag, group, list, largeCount, oneOf, rows, text, whole } from "../../../documents/fields.ts";
import { ARTS } from "../rules/arts.ts";

export const combatFields = () => ({
  ...stanceFields(),
  /** The Charms used from one action to the next, by id. `period` names that stretch, and `lasting` ones work throughout it. */
  charmUse: group({
    period: text(),
    combo: text(),
    used: rows(flag()),
    late: rows(flag()),
    lasting: rows(flag()),
  }),
  /** The last use of each Charm in a flurry, its owner's or an attacker's, by flurry and Charm. */
  patterns: rows(group({ place: count(), steps: count() })),
  /** A perfect parry that lasts: it holds in that battle until the tick named. */
  ward: group({ name: text(), battle: text(), until: count() }),
  /** The spell that is paid for and has not landed. `wounds` is the levels lost when the caster last kept their hold. */
  shaping: group({
    spell: text(),
    name: text(),
    circle: count(),
    battle: text(),
    lands: count(),
    wounds: count(),
  }),
  /** Countermagic held as a shield: it stops such spells in that battle until the tick named. */
  spellWard: group({ art: oneOf(ARTS), circle: count(), battle: text(), until: count() }),
  /** The world time until which each spirit that withstood a banishing is safe from another, by a digest of its UUID. */
  barred: rows(largeCount()),
  /** The motes that each artifact's own pool is short of, by item id. */
  drawn: rows(count()),
  /** The id of the artifact that pays for Charms. */
  lender: text(),
  /** A coordinated attack: the target's UUID, the DV that it loses, and the leader's action that called it. */
  coordination: group({ target: text(), amount: count(), action: text() }),
  /** Penalties and immunities that last for the scene. */
  afflictions: rows(group({ name: text(), penalty: count(), scope: oneOf(SCOPES), isImmunity: flag() })),
  /** Willpower spent in this scene against natural persuasion, and whether unnatural influence has cost Limit. */
  resisted: group({ willpower: count(), hasStrained: flag() }),
  /** Extended rolls under way. */
  labours: rows(
    group({
      name: text(),
      /** An Ability, an Attribute or "willpower". */
      roll: text(),
      difficulty: count(1),
      goal: count(1),
      successes: count(),
      rolls: count(),
      interval: text(),
      cannotBotch: flag(),
      addsEssence: flag(),
      isBotched: flag(),
      /** The UUID of the actor who must sustain a Charm for it, and that Charm's id. */
      patron: text(),
      charm: text(),
      /** The kind of character that finishing it makes of a mortal, if any. */
      awakens: text(),
      /** What it makes, if it takes `days`: a copy of the item at the UUID `pattern`, or else a new artifact. */
      craft: group({
        pattern: text(),
        form: text(),
        /** 0 for mundane work. */
        rating: count(),
        days: count(),
        daysWorked: count(),
        ingredients: list(text()),
      }),
    }),
  ),
  /** The GM's corrections to derived figures. */
  defenceShifts: group({ dodge: whole(), parry: whole(), mdv: whole(), soak: whole(), hardness: whole() }),
});
