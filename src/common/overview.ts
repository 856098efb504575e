/** What an actor type gives the GM's screen. A feature names its loader as the type's `overview`. */
import type { GameActor } from "../documents/models.ts";
import type { Status } from "../documents/vitals.ts";
import type { Change } from "../rolls/change.ts";
import type { Lazy } from "../ui/view.ts";

/** Each includes the end of the scene; a day and a story also include a rest. */
export const PASSAGES = ["scene", "rest", "day", "story"] as const;
export type Passage = (typeof PASSAGES)[number];

export interface Fact {
  /** A few words with their number: "Limit 7". */
  text: string;
  isAlarming?: boolean;
}

export interface Gauge {
  label: string;
  value: number;
  max: number;
}

/** Something that a GM looks up in words, such as what a character wants. */
export interface Note {
  label: string;
  text: string;
}

export interface Overview<Subject = GameActor> {
  /** What an attacker is up against, on one line: "DV 5 · Soak 14". The bestiary asks it of compendium actors too. */
  defences?(actor: Subject): string | Promise<string>;
  /** Its best attack, on one line. */
  attack?(actor: Subject): string | Promise<string>;
  /** Stands in for the health bar, where the sheet counts up the wounds and not what is left. */
  wounds?(actor: Subject): Gauge | undefined | Promise<Gauge | undefined>;
  notes?(actor: Subject): Note[] | Promise<Note[]>;
  /** What a GM should see at a glance, besides the actor's bars and statuses. */
  glance(actor: Subject): Fact[] | Promise<Fact[]>;
  /**
   * All that this game does to the actor as that much time passes; nothing that would change nothing.
   * The screen itself ends Principles, channels and `Defender` penalties, and moves the world's clock.
   */
  passTime(actor: Subject, passage: Passage): Change[] | Promise<Change[]>;
  /** What days of leisure give back, if that is more than `passTime` gives for one day. It stands in for that. */
  recover?(actor: Subject, days: number): Change[] | Promise<Change[]>;
  /** What the calendar moves, on a new day and in downtime alike: clocks, work and training. */
  passDays?(actor: Subject, days: number): Change[] | Promise<Change[]>;
  /** What a click on a token's status icon does to the sheet, where that has one clear meaning. */
  setStatus?(actor: Subject, status: Status, isOn: boolean): Change | undefined | Promise<Change | undefined>;
}

/** By Actor sub-type. */
export const overviews = new Map<string, Lazy<Overview<never>>>();

export const overviewOf = async (actor: GameActor): Promise<Overview | undefined> =>
  (await overviews.get(actor.type)?.())?.default;
