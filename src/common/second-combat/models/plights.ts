import { count, flag, group, list, oneOf, rows, text, whole } from "../../../documents/fields.ts";
import { DAMAGE_KINDS } from "../rules/damage.ts";
import { HAZARD_KINDS, INTERVALS, SHIFTED } from "../rules/lists.ts";
import { COVERS } from "../rules/plights.ts";

const small = (initial = 0) => whole(initial, { min: 0, max: 99 });

/** A `Hazard`, for a card or for an item that inflicts one. */
export const hazardField = () =>
  group({
    name: text(),
    kind: oneOf(HAZARD_KINDS),
    damage: small(),
    harm: oneOf(DAMAGE_KINDS),
    difficulty: small(3),
    penalty: small(),
    interval: oneOf(INTERVALS),
  });

/** What a fight has done to a fighter, and what they have done about it. */
export const plightFields = () => ({
  /** By `Plight`. One that names a battle ends on the tick `until`. */
  plights: rows(
    group({
      battle: text(),
      until: count(),
      /** The UUID of whoever holds a clinch. Without one, breaking free has a `difficulty`. */
      by: text(),
      difficulty: small(),
      /** The ids of the weapons that were dropped. */
      weapons: list(text()),
      /** Their names, since a conjured one is no item. */
      names: list(text()),
    }),
  ),
  /** The poisons at work. Their `damage` is the dice still to come. */
  poisons: rows(hazardField()),
  /** What Charms have done to the figures of a fighter who holds no boons, until the scene ends. */
  shifts: rows(group({ name: text(), figure: oneOf(SHIFTED), amount: whole() })),
  /** The UUID of whoever this fighter has in a clinch. It lasts while both sides record it, so either can end it. */
  grip: text(),
  cover: oneOf(COVERS),
  /** The ids of the weapons that must be reloaded. */
  unloaded: list(text()),
  /** Defend Other: whom, what a Style adds to the DV, and in a battle the action that it lasts for. */
  shielding: group({ ward: text(), bonus: small(), action: text() }),
  /** The UUIDs of the foes that a disengaging left behind, and the action that it lasts for. */
  escape: group({ foes: list(text()), action: text() }),
  /** The latest attack in a battle. It is kept only while someone's Style depends on it. */
  lastBlow: group({ battle: text(), action: text(), targets: list(text()), hasHit: flag() }),
  /** A nameless fighter with three health levels. */
  isExtra: flag(),
});
