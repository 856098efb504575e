/** What squish and stretch points, and disciplines, do to sets once every die is placed. */
import { MIN_WIDTH, TOP_FACE, widestFirst, type OreSet } from "../../../../dice/sets.ts";
import type { ALTERATIONS, Knacks } from "../roll-effect.ts";

export type AlterationKind = (typeof ALTERATIONS)[number];

/** The id of the waste dice, which count as one set, and for the set that is salvaged from them. */
export const WASTE = 0;

export interface PlayedSet extends OreSet {
  /** The height that the set was rolled at. It stays when the set is altered, so sets never merge. */
  id: number;
  /** Extra width for timing alone. */
  speed: number;
  /** Extra dice when the set gobbles. */
  gobble: number;
  /** What armed ranks do for the action that it carries. An aimed set holds the face of its place. */
  knacks?: Knacks;
}

/** Points that a roller may spend on the card. Those of a discipline use up a set's one alteration. */
export interface AlterationOffer {
  id: string;
  kind: AlterationKind;
  points: number;
  isDiscipline: boolean;
}

export interface Alteration {
  offer: string;
  set: number;
  points: number;
}

export interface Layout {
  sets: PlayedSet[];
  waste: number[];
}

/** The most points that one set can take: all that come from no discipline, and those of one discipline. */
export function pointsForOneSet(offers: AlterationOffer[]): { squish: number; stretch: number } {
  const most = (kind: AlterationKind) => {
    const points = (isDiscipline: boolean) =>
      offers.flatMap((offer) =>
        offer.kind === kind && offer.isDiscipline === isDiscipline ? offer.points : [],
      );
    return points(false).reduce((sum, free) => sum + free, Math.max(0, ...points(true)));
  };
  return { squish: most("squish"), stretch: most("stretch") };
}

export const asPlayed = (set: OreSet, id = set.height): PlayedSet => ({ ...set, id, speed: 0, gobble: 0 });

function altered(set: PlayedSet, kind: AlterationKind, points: number): PlayedSet | undefined {
  if (kind === "salvage") return undefined;
  if (kind === "gobble" || kind === "speed") return { ...set, [kind]: set[kind] + points };
  const widening = kind === "squish" ? points : -points;
  const [width, height] = [set.width + widening, set.height - widening];
  return width >= MIN_WIDTH && height >= 1 && height <= TOP_FACE ? { ...set, width, height } : undefined;
}

/** Gathers the highest waste dice, one more than the points spent, into a set at the lowest of their faces. */
function salvaged({ sets, waste }: Layout, points: number): Layout | undefined {
  const height = waste[points];
  if (height === undefined || sets.some((set) => set.id === WASTE)) return undefined;
  return { sets: [...sets, asPlayed({ width: points + 1, height }, WASTE)], waste: waste.slice(points + 1) };
}

function afterOne(layout: Layout, kind: AlterationKind, { set: id, points }: Alteration): Layout | undefined {
  if (id === WASTE) return kind === "salvage" ? salvaged(layout, points) : undefined;
  const before = layout.sets.find((set) => set.id === id);
  const after = before && altered(before, kind, points);
  return after && { ...layout, sets: layout.sets.map((set) => (set === before ? after : set)) };
}

function isAffordable(next: Alteration, offers: AlterationOffer[], made: Alteration[]): boolean {
  const offerOf = (alteration: Alteration) => offers.find(({ id }) => id === alteration.offer);
  const offer = offerOf(next);
  if (!offer || !Number.isInteger(next.points) || next.points < 1) return false;
  const spent = made.filter((other) => other.offer === offer.id).reduce((sum, { points }) => sum + points, 0);
  if (!offer.isDiscipline) return spent + next.points <= offer.points;
  const isTaken = made.some((other) => other.set === next.set && offerOf(other)?.isDiscipline);
  return !spent && !isTaken && next.points <= offer.points;
}

/** Makes the alterations in order. One that the rules forbid is left out of `made`. */
export function alter(
  start: Layout,
  offers: AlterationOffer[],
  wanted: Alteration[],
): Layout & { made: Alteration[] } {
  const made: Alteration[] = [];
  let layout = start;
  for (const alteration of wanted) {
    const kind = offers.find(({ id }) => id === alteration.offer)?.kind;
    const next = kind && isAffordable(alteration, offers, made) && afterOne(layout, kind, alteration);
    if (!next) continue;
    layout = next;
    made.push(alteration);
  }
  return { sets: layout.sets.toSorted(widestFirst), waste: layout.waste, made };
}

/** Every further alteration that could be made now. */
export function openAlterations(start: Layout, offers: AlterationOffer[], made: Alteration[]): Alteration[] {
  const ids = [...start.sets.map(({ id }) => id), WASTE];
  return offers
    .flatMap((offer) =>
      ids.flatMap((set) =>
        Array.from({ length: offer.points }, (_, at) => ({ offer: offer.id, set, points: at + 1 })),
      ),
    )
    .filter((next) => alter(start, offers, [...made, next]).made.length > made.length);
}
