import { digestOf } from "../documents/digest.ts";
import type { Edit } from "../documents/edits.ts";
import { refusal } from "../documents/language.ts";
import type { GameActor } from "../documents/models.ts";
import type { ActorData, ItemData } from "../documents/writes.ts";
import { readArgs, type Args, type ArgSchema, type ArgsOf } from "./args.ts";
import { changeKinds } from "./registries.ts";
import type { ChipValues } from "./roller.ts";

/** A button beside a change, for its actor's owner. It applies the change, then fires the action. */
export interface Offer {
  label: string;
  action: string;
  chips?: ChipValues;
  /** It is aimed at the card's own targets, if the card has any. */
  keepsTargets?: boolean;
  /** An actor may take only one offer on a change, once. An offer that stands alone does not count towards that. */
  standsAlone?: boolean;
}

export interface ItemRewrite {
  id: string;
  system: object;
  fields: Record<string, unknown>;
}

/** Where a change on a card stands. */
export interface ChangeState {
  isApplied: boolean;
  /** The kinds of the changes that the actor has had after this one. */
  since: () => string[];
  /** The same changes, each with what it did. */
  later: () => { kind: string; edits: Edit[] }[];
}

export const RECAP_TOPICS = ["falls", "breaks", "bindings", "bonds", "purchases", "clocks"] as const;
export type RecapTopic = (typeof RECAP_TOPICS)[number];

/**
 * One kind of thing that play can do to an actor. It needs no undo of its own: the writer records the difference that
 * it makes.
 */
export interface ChangeKind<Schema extends ArgSchema = ArgSchema, Draft = never, Subject = never> {
  /** "<feature>.<name>". Cards store it, so it never changes. */
  id: string;
  /** Stored arguments that do not fit are refused. */
  args: Schema;
  accepts(actor: GameActor): boolean;
  /** What it does, for this user's eyes. Once it is applied, `edits` are what it really did to the actor. */
  describe(args: ArgsOf<Schema>, actor: Subject, edits?: readonly Edit[]): string;
  /** HTML to stand before its words once it is applied, such as a clock's dial. */
  figure?(args: ArgsOf<Schema>, actor: Subject, edits: readonly Edit[]): string | undefined;
  /**
   * Edits a copy of the actor's system data, or throws a refusal. `itemIds` belong to what `grants` returned.
   * An undo runs later changes again to see whether they depended on it, so read play state from `draft` alone.
   */
  apply?(draft: Draft, args: ArgsOf<Schema>, actor: Subject, itemIds: string[]): void;
  /** Edits copies of the system data of the actor's items. */
  editItems?(draftOf: (itemId: string) => object, args: ArgsOf<Schema>, actor: Subject): void;
  /** Gives items new system data and new `fields`: "name", "img" or `ORIGIN`. They keep their ids. */
  rewritesItems?(args: ArgsOf<Schema>, actor: Subject): Promise<ItemRewrite[]>;
  grants?(args: ArgsOf<Schema>, actor: Subject): ItemData[] | Promise<ItemData[]>;
  /** The ids of items to take away. */
  revokes?(args: ArgsOf<Schema>, actor: Subject): string[];
  /** Actors that it brings into the world, each with its `_id`. Its undo deletes them. Both need a GM online. */
  creates?(args: ArgsOf<Schema>, actor: Subject): ActorData[] | Promise<ActorData[]>;
  offers?(args: ArgsOf<Schema>, actor: Subject, state: ChangeState): Offer[];
  /** Who may make and undo it besides the actor's owners. */
  allows?(user: User, args: ArgsOf<Schema>, actor: Subject): boolean;
  /** Only a GM may make and undo it, whoever owns the actor. */
  isForGM?: boolean;
  /** Its actor belongs to the whole table, as a clock does, so an outcome lands on it as it does on the roller. */
  isShared?: boolean;
  /** It takes its actor out of play unharmed, as sending a spirit home does, so no headline tells of a fall. */
  isNoFall?: boolean;
  /** Once applied, it folds into the line of costs on a card with dice. */
  isBookkeeping?: boolean;
  /** As a cost, it folds into the line of bookkeeping even on a card without dice. */
  isPrice?: boolean;
  /** It only carries text or offers, so it is not a fault if it changes nothing. */
  isNote?: boolean;
  /**
   * It is worth a line in the night's recap, which everyone reads. Without `words`, the line is what `describe` says,
   * and only a player's actor gets one. Falls and the Great Curse are found without this.
   */
  recap?: {
    topic: RecapTopic;
    words?(args: ArgsOf<Schema>, actor: Subject, edits: readonly Edit[]): string | undefined;
  };
}

export interface Change {
  /** Unique on its card, and free of dots. */
  id: string;
  /** A UUID. */
  actor: string;
  kind: ChangeKind<ArgSchema, object, GameActor>;
  args: Args;
  /**
   * A "cost" is fixed before the dice and applies at once. A "click" always waits for one, and a "leave" for a GM's.
   * An "outcome" applies at once only to the roller of a card that everyone can see.
   */
  timing: "cost" | "outcome" | "click" | "leave";
  /** For the price of an amendment, such as a defence: the amendment that takes both back. */
  undoneBy?: { amendment: string; value: string };
}

/** Defines a kind of change, with `on` to make a change of that kind. */
export function changeKind<Schema extends ArgSchema, Draft = never, Subject extends GameActor = GameActor>(
  definition: ChangeKind<Schema, Draft, Subject>,
) {
  const kind = definition as ChangeKind<Schema, never, never> & Change["kind"];
  const on = (
    actor: string,
    args: Partial<ArgsOf<Schema>> = {},
    options: Partial<Pick<Change, "id" | "timing" | "undoneBy">> = {},
  ): Change => ({
    id: definition.id.replace(".", "-"),
    timing: "outcome",
    ...options,
    actor,
    kind,
    args: checkedArgs(kind, args),
  });
  return { ...(kind as ChangeKind), on };
}

function checkedArgs(kind: Pick<ChangeKind, "id" | "args">, stored: Record<string, unknown>): Args {
  const args = readArgs(kind.args, stored);
  if (!args) throw refusal("EH.Error.BadChange");
  return args;
}

export async function findChangeKind(id: string): Promise<Change["kind"]> {
  const loaded = await changeKinds.get(id.split(".")[0] ?? "")?.();
  const kind = loaded?.default.find((candidate) => candidate.id === id);
  if (!kind) throw refusal("EH.Error.BadChange");
  return kind;
}

/**
 * A text that stands for a change. The writer compares it to check that the user clicked what it is about to apply.
 * It is a digest, because it goes into a card's markup and the arguments may hold what the user is not told.
 */
export const signatureOf = ({ id, actor, kind, args }: Change): string =>
  digestOf(JSON.stringify([id, actor, kind.id, args]));

/** A change as it travels, or as a notice or a receipt keeps it. */
export interface StoredChange {
  actor: string;
  kind: string;
  args: Record<string, unknown>;
}

export const storedForm = ({ actor, kind, args }: Change): StoredChange => ({ actor, kind: kind.id, args });

export async function reviveChange(
  stored: StoredChange,
  id: string,
  timing: Change["timing"],
): Promise<Change> {
  const kind = await findChangeKind(stored.kind);
  return { id, actor: stored.actor, kind, args: checkedArgs(kind, stored.args), timing };
}
