/** What the cards of WORX store. Their sets and outcomes are worked out from this and the faces. */
import { MAX_DICE } from "../../../dice/limits.ts";
import {
  count,
  flag,
  group,
  list,
  oneOf,
  optionalWhole,
  record,
  richText,
  rows,
  text,
  whole,
  type Stored,
} from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";
import { MANEUVER_KEYS } from "../rules/combat/maneuvers.ts";
import { PLAY } from "../rules/constants.ts";
import { ALTERATIONS } from "../rules/roll-effect.ts";
import { EXCELLENCY_TYPES, MAGIC_KINDS } from "../rules/traits.ts";
import { damageField } from "./gear.ts";
import { effectFields } from "./roll-effect-fields.ts";

/** The keys under which `cardsUnder` finds a round's rolls, its resolution, and the cards in a contest with one. */
export const roundClaim = (round: string): string => `worx-round-${round}`;
export const resolutionKey = (round: string): string => `worx-resolves-${round}`;
export const rivalKey = (card: string): string => `worx-rival-${card}`;
export const gobblerKey = (card: string): string => `worx-gobbled-by-${card}`;

/** The key of one fighter's declarations and roll in one round. Blank outside a round. */
export const turnKey = ({ round, actor }: { round: string; actor: string }): string =>
  round && `worx-turn-${round}-${actor}`;
/** The key of every roll that is made outside a round. */
export const LOOSE_ROLLS = "worx-loose-rolls";

const dice = () => whole(0, { min: 0, max: MAX_DICE });
const faces = () => list(whole(1, { min: 1, max: 10 }));
const threshold = () => whole(2, { min: 2, max: MAX_DICE });

/** What the roller pays whatever the dice show, and what a successful stunt is paid for. */
const priceFields = () => ({
  motes: count(),
  tics: count(),
  /** The ids of the fortunes that the roll uses up. */
  fortunes: list(text()),
  usesBank: flag(),
  stunt: count(),
  techniques: list(text()),
  /** The ids of those that work once a scene. */
  spends: list(text()),
});
export type Price = Stored<typeof priceFields>;

/** What a discipline does to the targets of a success. */
const boonFields = () => ({ name: text(), curse: count(), hinder: count(), aid: count(), heal: count() });
export type Boon = Stored<typeof boonFields>;

/** An effect that waits for the dice, with its amount worked out. `key` tells it from every other rank's. */
const carriedFields = () => ({
  ...effectFields(),
  key: text(),
  name: text(),
  amount: whole(1, { min: 0, max: 200 }),
});
export type CarriedEffect = Stored<typeof carriedFields>;

const deedFields = () => ({
  label: text(),
  role: oneOf(["other", "attack", "defence"]),
  weapon: damageField(),
  maneuver: oneOf(MANEUVER_KEYS),
  task: oneOf(["", "rest", "treat", "resist", "ten", "calm", "shape", "drain"]),
  shape: group({ id: text(), name: text(), isHybrid: flag() }),
  /** The id of the casting that is channelled. */
  casting: text(),
  /** The UUID of whoever is treated, when the card's targets are those of an attack. */
  patient: text(),
  boons: list(group(boonFields())),
  effects: list(group(carriedFields())),
});
/** An action as its card records it. */
export type Deed = Stored<typeof deedFields>;

const offerFields = () => ({
  id: text(),
  name: text(),
  when: text(),
  kind: oneOf(ALTERATIONS),
  points: whole(1, { min: 1, max: 20 }),
  isDiscipline: flag(),
  /** The technique that is paid for when the offer is taken, and its price. */
  technique: text(),
  motes: count(),
  tics: count(),
});
export type Offer = Stored<typeof offerFields>;

export class WorxRollData extends cardModel(() => ({
  hand: group({
    normal: dice(),
    stunt: dice(),
    expertFaces: faces(),
    master: dice(),
    curse: whole(0, { min: 0, max: 10 }),
    excellency: dice(),
    excellencyType: oneOf(EXCELLENCY_TYPES),
    excellencyFaces: faces(),
  }),
  difficulty: whole(1, { min: 1, max: 10 }),
  threshold: threshold(),
  deeds: list(group(deedFields())),
  /** A mob declares one action, and each of its sets performs it. */
  isMob: flag(),
  price: group(priceFields()),
  offers: list(group(offerFields())),
  placement: group({ master: faces(), excellency: faces(), discards: list(count()) }),
  alterations: list(group({ offer: text(), set: count(), points: count() })),
  assigned: list(optionalWhole()),
  /** One entry for each die that a set of another card has taken from this one. */
  gobbles: list(group({ card: text(), name: text(), from: count(), set: count() })),
  /** The card that this one is measured against in a dynamic contest. */
  rival: text(),
  measure: oneOf(["width", "height"]),
  /** The measure that the roller named before the dice, which then binds both sides. */
  named: oneOf(["", "width", "height"]),
  /** The round of combat whose board settles this roll, and the roller's choices there. */
  round: text(),
  gobbleLimits: rows(count()),
  sacrifice: text(),
})) {
  /** A fighter rolls once in a round. */
  get claim(): string {
    return this.round && roundClaim(this.round);
  }

  get indexKeys(): string[] {
    return [
      turnKey(this) || LOOSE_ROLLS,
      this.rival && rivalKey(this.rival),
      ...this.gobbles.map(({ card }) => gobblerKey(card)),
    ];
  }
}

/** `chips` is the tray as it was armed, in JSON. `aims` are not the card's targets, since one of them may be hidden. */
export class WorxDeclarationData extends cardModel(() => ({
  round: text(),
  action: text(),
  summary: text(),
  chips: text(),
  aims: list(text()),
})) {
  get indexKeys(): string[] {
    return [turnKey(this)];
  }
}

/** The card that resolves a round. */
export class WorxRoundData extends cardModel(() => ({
  combat: text(),
  number: count(),
  /** What became of each set, and the UUIDs of the fighters that the text names. */
  lines: list(group({ text: text(), about: list(text()) })),
  changes: list(group({ actor: text(), kind: text(), args: record() })),
})) {
  get indexKeys(): string[] {
    return [resolutionKey(`${this.combat}-${this.number}`)];
  }
}

export class WorxCastingData extends cardModel(() => ({
  magic: oneOf(MAGIC_KINDS),
  circle: text(),
  threshold: threshold(),
  pool: group({ presetTens: dice(), normal: dice(), wyld: whole(0, { min: 0, max: PLAY.mostWyld }) }),
  /** The id of the casting that this roll ends, if it was channelled. */
  casting: text(),
  description: richText(),
  banishes: flag(),
  /** The UUID of the spell, for the relative links in its description. */
  describes: text(),
  damage: damageField(),
  boons: list(group(boonFields())),
  effects: list(group(carriedFields())),
  /** The spell's own effects. One that goes `byWidth` adds the number of tens to its amount. */
  results: list(group({ ...carriedFields(), amount: whole(1, { min: -20, max: 200 }), byWidth: flag() })),
  price: group(priceFields()),
})) {}
