/** What a game supplies so that its characters can buy things. Only the loaders are held at start-up. */
import type { GameActor, GameItem } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";
import type { Lazy, Option } from "../../ui/view.ts";

/** One thing that a character could buy, or has. */
export interface Offer {
  /** Unique in its shop. Macros buy by it. */
  id: string;
  label: string;
  /** The headings that the browser filters by: a broad one such as "Charms", and a finer one such as "Melee". */
  category: string;
  group?: string;
  price: number;
  /** For a price that is not in XP. */
  priceText?: string;
  /** The rules against it, in words. */
  violations: string[];
  /** Why its price cannot be paid now, in words. */
  shortfall?: string;
  /** It is shown only in the tree. */
  isOwned?: boolean;
  /** It is meant for another kind of character, and is listed only in a search. */
  isForeign?: boolean;
  /** Its buyer must first type something, so no macro can buy it. */
  needsAnswer?: boolean;
  /** This user may set its price. */
  mayReprice?: boolean;
  /** The ids of the offers that lead to it. */
  prerequisites?: string[];
  img?: string;
  /** Plain text, a line each. */
  facts?: string[];
  /** Rich text. */
  text?: string;
  /** The item that it brings or comes from. */
  item?: GameItem;
  /** The ways to get it besides paying now. Its price need not be in hand for these. */
  ways?: Option[];
}

export interface Order {
  price: number;
  /** The id of one of the offer's `ways`. */
  way?: string;
  /** The GM allows what stands against it. */
  hasLeave?: boolean;
}

/** A purchase or a refund, as its card shows it. One change moves both the price and the goods. */
export interface Purchase {
  title: string;
  img?: string;
  change: Change;
}

export interface Shop<Subject = GameActor, Ware extends Offer = Offer> {
  offers(actor: Subject): Promise<Ware[]>;
  /** Gives nothing if it asked the user something and was dismissed. */
  grant(actor: Subject, offer: Ware, order: Order): Purchase | Promise<Purchase | undefined>;
  /** For a game that keeps no ledger of XP. */
  award?(actor: Subject, amount: number): Change;
}

/** By Actor sub-type. */
export const shops = new Map<string, Lazy<Shop>>();
