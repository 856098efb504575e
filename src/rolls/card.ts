import { refusal } from "../documents/language.ts";
import { findActor } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import type { Actions, Option, Page } from "../ui/view.ts";
import type { CardData } from "./card-model.ts";
import type { Change } from "./change.ts";
import { cardKinds } from "./registries.ts";
import { facesOf } from "./roll-classes.ts";
import type { Step } from "./writer/step.ts";

export type CardMessage = ChatMessage & { readonly id: string; readonly uuid: string; system: CardData };

export interface Card<Data = CardData> {
  readonly id: string;
  readonly message: CardMessage;
  readonly data: Data;
  /** The faces of each roll. */
  readonly faces: number[][];
  /** Missing once deleted, as a deleted target is missing from `targets`. */
  readonly roller: GameActor | undefined;
  readonly targets: GameActor[];
}

/** A choice on a card. Picks are stored in `answers` under its id. */
export interface Question {
  id: string;
  prompt: string;
  /** "gm", or the UUID of the actor whose owner chooses. A GM may choose for anyone. */
  chooser: string;
  count: number;
  options: Option[];
  picked: string[];
  /** The picks strike options out instead of taking them. */
  bars?: boolean;
}

/**
 * An edit to a card that the writer makes. `value` says what to set, never "toggle", so a repeat is harmless.
 * For several arguments, see `amendmentWith`.
 */
export interface Amendment<Data, Value = string> {
  allows(card: Card<Data>, user: User, value: Value): boolean;
  revise(draft: Data, value: Value, card: Card<Data>, step: Step): void | Promise<void>;
  /** Picks the changes that are applied by the click that makes this amendment, if its user may apply them. */
  carries?(change: Change, value: Value, card: Card<Data>): boolean;
  /**
   * Picks the changes to other users' actors that depend only on this choice. Whoever alters the choice may undo
   * those.
   */
  retracts?(change: Pick<Change, "id">): boolean;
}

export interface AutomaticAnswer {
  amendment: string;
  value: string;
}

/** What a game supplies for one ChatMessage sub-type. `questions` and `changes` follow from the stored data. */
export interface CardKind<Data = CardData> {
  /** HTML for the outcome and the dice. */
  outcome(card: Card<Data>, page: Page<Card<Data>>): string | Promise<string>;
  /** HTML for what follows the modifiers and comes before the choices. */
  details?(card: Card<Data>, page: Page<Card<Data>>): string | Promise<string>;
  /** Whether the card offers to choose or correct its target. */
  isTargeted?(card: Card<Data>): boolean;
  /** The card acts for its targets rather than against them. */
  isFriendly?(card: Card<Data>): boolean;
  /** Whether it gives the GM an opening to make things worse, as a miss or a new day does. */
  isSetback?(card: Card<Data>): boolean;
  questions?(card: Card<Data>): Question[];
  changes?(card: Card<Data>): Change[] | Promise<Change[]>;
  /** False keeps a change's row off this user's copy of the card. */
  isShown?(change: Change): boolean;
  /**
   * The amendments that the GM's client makes unasked on a new public card, such as an NPC's defence, if results apply
   * automatically.
   */
  automatic?(card: Card<Data>): AutomaticAnswer[] | Promise<AutomaticAnswer[]>;
  /** Adds effects outside any actor, such as moving the clock, to the step that posts, applies or undoes the card. */
  alongside?(card: Card<Data>, step: Step, occasion: "post" | "apply" | "undo"): void | Promise<void>;
  /** The stored fields that only someone other than the roller may set, such as a GM's ruling. */
  othersFields?: string[];
  /** By the name in `data-amendment`, on a control with the action `amend`. */
  amendments?: Record<string, Amendment<Data>>;
  actions?: Actions<Card<Data>>;
}

export function cardOf<Data extends CardData = CardData>(
  message: CardMessage,
  data = message.system as Data,
) {
  return {
    id: message.id,
    message,
    data,
    faces: message.rolls.map(facesOf),
    roller: findActor(data.actor),
    targets: data.targets.flatMap((uuid) => findActor(uuid) ?? []),
  } satisfies Card<Data>;
}

export function findCard(id: string): Card | undefined {
  const message = game.messages.get(id);
  return message && cardKinds.has(message.type) ? cardOf(message as CardMessage) : undefined;
}

export async function kindOf({ message }: Card): Promise<CardKind> {
  const load = cardKinds.get(message.type);
  if (!load) throw refusal("EH.Error.CardGone");
  return (await load()).default as CardKind;
}

export const changesOf = async (card: Card): Promise<Change[]> =>
  (await (await kindOf(card)).changes?.(card)) ?? [];
