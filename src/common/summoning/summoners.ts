/** What a game supplies for summoning: its rites, their odds, their roll, and what the roll means. */
import type { GameActor } from "../../documents/models.ts";
import type { Card } from "../../rolls/card.ts";
import type { PostOptions } from "../../rolls/post.ts";
import type { ChipValues } from "../../rolls/roller.ts";
import type { Lazy } from "../../ui/view.ts";
import type { SummoningCard } from "./models/card.ts";
import type { Summons } from "./rules/rites.ts";

/** A spell or move of the actor's that summons. */
export interface Rite {
  id: string;
  name: string;
  img: string;
  summons: Summons;
  /** The highest circle that it reaches. */
  circle: number;
}

export type Calling = Pick<SummoningCard, "rite" | "called" | "effort" | "turn">;

/** What the card shows before the roll. */
export interface Outlook {
  /** Of binding, or with a `preparation`, of that being enough. */
  chance?: number;
  /** The roll, the price and the term, in words. */
  lines: string[];
  /** What the summoner may add, and the most of it that helps. */
  effort?: { label: string; most: number };
  /** The summoner may bind for one task in place of a term. */
  offersTask?: boolean;
  /** Why the rite cannot be performed now. */
  obstacle?: string;
  /** One of the actor's actions, which must come before the rite. */
  preparation?: { label: string; action: string; chips?: ChipValues };
}

/** A turn that a summoning can take between its roll and the GM's approval, such as a price that is refused. */
export interface Turn {
  /** Blank takes back the turn that was taken. */
  id: string;
  label: string;
  isForGM?: boolean;
}

export interface Verdict {
  /** "open" while the roll's card still asks for something. A "dismissed" breed came, and was sent back. */
  fate: "open" | "bound" | "loose" | "dismissed";
  terms?: string[];
  /** What has happened, where the fate alone does not say. */
  note?: string;
  turns?: Turn[];
  /** How long it serves, if a date ends that. */
  days?: number;
}

export interface Summoner<Subject = GameActor, Rolled = Card> {
  rites(actor: Subject): Rite[];
  outlook(actor: Subject, calling: Calling): Outlook | Promise<Outlook>;
  /** Pays for the rite and posts its roll, with these options. */
  perform(actor: Subject, calling: Calling, options: PostOptions): Promise<unknown>;
  verdict(roll: Rolled, calling: Calling): Verdict;
}

/** By Actor sub-type. */
export const summoners = new Map<string, Lazy<Summoner<never, never>>>();

export const summonerOf = async (actor: GameActor): Promise<Summoner | undefined> =>
  (await summoners.get(actor.type)?.())?.default;
