/** What an actor's model tells its tokens and cards, through the getters `bars`, `statuses`, `flare` and `outburst`. */
import type { Flare } from "./anima-light.ts";
import type { GameActor } from "./models.ts";

export interface Bar<Draft = never> {
  /** What is left. */
  value: number;
  max: number;
  /** Edits a copy of the actor's system data so that this much is left. */
  set(draft: Draft, value: number): void;
  /** For a bar that can be overdrawn: takes a gain or loss in full. */
  shift?(draft: Draft, by: number): void;
}

export interface Bars<Draft = never> {
  health: Bar<Draft>;
  motes?: Bar<Draft>;
}

export const STATUSES = ["cursed", "prone", "pinned", "disarmed", "dying", "incapacitated", "dead"] as const;
export type Status = (typeof STATUSES)[number];

/** Those that are news, the gravest first. */
export const GRAVE_STATUSES = ["dead", "dying", "incapacitated", "cursed"] as const;
export type GraveStatus = (typeof GRAVE_STATUSES)[number];

/** How a card tells that the Great Curse has taken an Exalt. */
export interface Outburst {
  /** A language key, for a text with a `{name}`. */
  headline: string;
  /** What it makes them do. */
  note: string;
}

interface Vitals {
  outburst?: Outburst;
  /** A language key that tells of its end, for an actor that is more than one person. */
  deathHeadline?: string;
  bars?: Bars<object>;
  statuses?: Status[];
  flare?: Flare;
  accent?: string;
}

export const barsOf = (actor: Actor | GameActor) => (actor.system as Vitals).bars;

export const statusesOf = (actor: Actor | GameActor): Status[] => (actor.system as Vitals).statuses ?? [];

export const outburstOf = (actor: GameActor) => (actor.system as Vitals).outburst;

export const deathHeadlineOf = (actor: GameActor) => (actor.system as Vitals).deathHeadline;

export const animaOf = (actor: Actor | null): Pick<Vitals, "flare" | "accent"> =>
  (actor?.system as Vitals | undefined) ?? {};

/** The bar at a token's attribute path, such as "bars.health". */
export function barAt(actor: Actor | null, attribute: string): Bar<object> | undefined {
  const bars = actor ? barsOf(actor) : undefined;
  if (attribute === "bars.health") return bars?.health;
  return attribute === "bars.motes" ? bars?.motes : undefined;
}
