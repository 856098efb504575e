/** The state of play that Exalts, demons and mobs store. */
import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  rows,
  text,
  whole,
  type Stored,
} from "../../../documents/fields.ts";
import { PLIGHTS } from "../rules/combat/maneuvers.ts";
import { PLAY } from "../rules/constants.ts";
import { INTERVALS, MAGIC_KINDS } from "../rules/traits.ts";

/** Stored by Exalts, demons and mobs. */
export const fighterFields = () => ({
  /** What has been done to this actor's next roll, or to every roll if it is `lasting`. */
  fortunes: rows(
    group({
      name: text(),
      curse: count(),
      hinder: count(),
      aid: count(),
      difficulty: count(),
      lasting: flag(),
      /** A condition does one thing, by some amount, to some rolls. */
      does: text(),
      amount: count(),
      rolls: text(),
      endsWithScene: flag(),
      /** Rounds left, if it counts them. */
      rounds: count(),
      /** Days left, if the calendar ends it. */
      days: count(),
      /** Its bearer took it on by a rank or spell of their own. */
      isOwn: flag(),
    }),
  ),
  /** What it means to do in a round of combat. `chips` is the tray as it was armed, in JSON. */
  declared: group({ round: text(), action: text(), summary: text(), chips: text(), targets: list(text()) }),
});
export type FighterState = Stored<typeof fighterFields>;

export const NO_FORTUNE: FighterState["fortunes"][string] = {
  name: "",
  curse: 0,
  hinder: 0,
  aid: 0,
  difficulty: 0,
  lasting: false,
  does: "",
  amount: 0,
  rolls: "",
  endsWithScene: false,
  rounds: 0,
  days: 0,
  isOwn: false,
};

/** Stored by Exalts and demons. */
export const worthyFields = () => ({
  ...fighterFields(),
  wounds: group({ shock: count(), killing: count(), dying: count(), stable: flag() }),
  /** Protection raised against the next blow, and what was paid for it. */
  guards: rows(group({ name: text(), armour: count(), invulnerable: flag(), motes: count(), tics: count() })),
  plights: keyedBy(PLIGHTS, () => flag()),
});
export type WorthyState = Stored<typeof worthyFields>;

const intervals = () => whole(0, { min: 0, max: 1000 });

const castingFields = () => ({
  name: text(),
  /** The id of the spell item, unless this is improvised. The casting keeps the numbers, so it outlives the item. */
  spell: text(),
  rote: flag(),
  magic: oneOf(MAGIC_KINDS),
  circle: text(),
  rank: whole(1, { min: 1 }),
  interval: oneOf(INTERVALS),
  threshold: whole(2, { min: 2, max: 20 }),
  wyld: whole(0, { min: 0, max: PLAY.mostWyld }),
  skill: text("lore"),
  /** Intervals spent on each of the two choices. */
  tens: intervals(),
  calmed: intervals(),
});
export type Casting = Stored<typeof castingFields>;

export const playFields = () => ({
  ...worthyFields(),
  castings: rows(group(castingFields())),
  /** By the id of a rank that needs no roll: the round of combat in which it was last used. */
  usedIn: rows(text()),
});
