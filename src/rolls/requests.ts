/** What a client can ask of the writer. Each says what the user means, and none says what to store. */
import type { StoredChange } from "./change.ts";

export type Intent =
  /** Holds a once-only answer for this user while their dice are rolled. */
  | { op: "reserve"; actor: string; claim: string }
  /** Applies the costs of a card that the sender is posting. */
  | { op: "post"; message: string }
  /** The sender has deleted these cards. */
  | { op: "forget"; messages: string[] }
  | { op: "revealed"; message: string }
  | { op: "amend"; message: string; amendment: string; value: string; faces?: number[][] }
  /**
   * With no GM online: brings the actors of whoever receives it in line with an amendment, after the card's author has
   * stored it.
   */
  | { op: "carry"; message: string; amendment: string; value: string }
  | { op: "apply"; message: string; seen: string[] }
  | { op: "undo"; message: string; seen: string[] }
  /** Changes without a card, and their undo or remaking. */
  | { op: "change"; title: string; changes: StoredChange[] }
  | { op: "reverse"; actor: string; source: string; to: "undone" | "applied" };

export type IntentOf<Op> = Extract<Intent, { op: Op }>;

export type Request = Intent & {
  /** The same key twice does nothing. Two clicks are two keys. */
  key: string;
  /** A GM accepts a broken rule or an inexact undo. */
  isAllowed?: boolean;
};
