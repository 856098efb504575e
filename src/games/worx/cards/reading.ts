/** A roll card's stored inputs, scored. */
import { has } from "../../../documents/models.ts";
import { hasUndoneCost } from "../../../rolls/card-context.ts";
import { findCard, type Card } from "../../../rolls/card.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { owns } from "../../../rolls/rights.ts";
import { costsOf } from "../changes/costs.ts";
import { gobblerKey, WorxRollData, type Deed } from "../models/cards.ts";
import { pointsAtHand } from "../rolling/offers.ts";
import { splitSets } from "../rules/combat/mobs.ts";
import type { PlayedSet } from "../rules/dice/alterations.ts";
import { narrowed } from "../rules/dice/contests.ts";
import { meets, type Goal } from "../rules/dice/hand.ts";
import { scoreRoll, type Score } from "../rules/dice/score.ts";
import { KNACKS, type Knacks } from "../rules/roll-effect.ts";

export type RollCard = Card<WorxRollData>;

/** An action, and the set that carries it. */
export interface Turn {
  index: number;
  deed: Deed;
  /** Whom it is aimed at, first the one who takes the blow. Several attacks take the targets in turn. */
  targets: string[];
  /** As it was given to the action, and what gobble dice have left of it if it still counts. */
  given?: PlayedSet;
  set?: PlayedSet;
}

export interface Reading extends Score {
  goal: Goal;
  turns: Turn[];
}

export const gobbledFrom = ({ data }: RollCard, set: PlayedSet): number =>
  data.gobbles.filter((gobble) => gobble.set === set.id).length;

export function knacksOf({ effects }: Deed): Knacks | undefined {
  const knacks = effects.flatMap(({ kind, amount, face }) =>
    KNACKS.some((knack) => knack === kind) ? [[kind, kind === "aim" ? face : amount] as const] : [],
  );
  // Where two ranks give the same knack, the greater comes last and counts.
  return knacks.length ? Object.fromEntries(knacks.sort((a, b) => a[1] - b[1])) : undefined;
}

function withKnacks(set: PlayedSet, deed: Deed): PlayedSet {
  const knacks = knacksOf(deed);
  return knacks ? { ...set, knacks } : set;
}

export function readRoll(card: RollCard): Reading {
  const { hand, difficulty, threshold, deeds, offers, isMob, targets } = card.data;
  const goal = { difficulty, threshold, actions: deeds.length, ...pointsAtHand(offers) };
  const score = scoreRoll({ hand, faces: card.faces[0] ?? [], goal, offers }, card.data);
  const sets = isMob ? splitSets(score.sets) : score.sets;
  const mobSets = sets.filter((set) => meets(set, goal));
  const carried = isMob && mobSets.length ? mobSets : score.carried;

  let aimed = 0;
  const turns = carried.flatMap((given, index): Turn[] => {
    const deed = deeds[isMob ? 0 : index];
    if (!deed) return [];
    const first = deed.role === "attack" && targets.length ? aimed++ % targets.length : 0;
    const left = given && narrowed(given, gobbledFrom(card, given));
    const set = left && meets(left, goal) ? withKnacks(left, deed) : undefined;
    // Beside an attack, the card's targets are the attack's.
    const aims = deed.patient && deeds.some(({ role }) => role === "attack") ? [deed.patient] : targets;
    return [{ index, deed, given, set, targets: [...aims.slice(first), ...aims.slice(0, first)] }];
  });
  return { ...score, sets, goal, turns };
}

const asRollCard = (message: ChatMessage | undefined): RollCard | undefined =>
  has(message, WorxRollData) ? (findCard(message.id ?? "") as RollCard | undefined) : undefined;

export const findRollCard = (id: string): RollCard | undefined => asRollCard(game.messages.get(id));

/** The roll cards under one of the keys of their model, newest first. */
export const rollCardsUnder = (key: string, most?: number): RollCard[] =>
  cardsUnder(key, most)
    .flatMap((message) => asRollCard(message) ?? [])
    .reverse();

/** A roll whose price was given back has no sets to act, gobble or compete with. */
export const isTakenBack = (card: RollCard): boolean =>
  hasUndoneCost(card, costsOf(card.data.actor, card.data.price));

/** A roll from the chat box has no actor, and belongs to whoever typed it. */
export const controls = (user: User, card: RollCard): boolean =>
  card.data.actor ? owns(user, card.roller) : user.isGM || card.message.author === user;

/** The dice that this card's sets have taken from other cards. */
export const gobblesBy = ({ id }: RollCard) =>
  rollCardsUnder(gobblerKey(id)).flatMap((victim) =>
    victim.data.gobbles.filter((gobble) => gobble.card === id).map((gobble) => ({ ...gobble, victim })),
  );
