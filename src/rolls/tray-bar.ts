/** Chooses the chips of the closed tray, and remembers their seats, so that none moves while the user works. */
import type { GameActor } from "../documents/models.ts";
import type { Page } from "../ui/view.ts";
import type { ArmedChip, Chip, RollSort, Tray } from "./roller.ts";
import { ROWS, seatAll, seatOneMore, type Bid, type Seat } from "./tray-seats.ts";
import { explained, isArmed } from "./tray.ts";

/** What a view, or its open tab, asks of the tray. */
export interface TrayFocus {
  /** The sorts of roll that it offers, the chief one first. Chips that serve only others wait in the open tray. */
  rolls?: RollSort[];
  /** A finer judgement of whether a chip matters here. Undefined leaves it to `rolls` and the chip. */
  suits?: (chip: Chip) => boolean | undefined;
  /** For a tab that uses few chips: the rest are left out, even of the open tray. */
  only?: (chip: Chip) => boolean;
  /** For a tab that rolls nothing of its own: there is no tray until one of its chips is armed. */
  waits?: boolean;
  /** In pixels, for a tray that is narrower than its window. Its buttons then stand under the chips. */
  width?: number;
}

/** Widths in pixels. They are estimates that follow `_tray-chip.scss`: a poor one cuts a line short, and moves nothing. */
const COLUMN = 12;
const TOOLS = 84;
const USUAL_WINDOW = 760;
const LETTER = { name: 6.4, words: 5.1, option: 5.7 };
const FRAME = { switch: 40, choice: 42, stepper: 58 };
const FIGURE = { plain: 22, filled: 44 };
const WIDEST = 480;
/** Words that would make a chip wider than this may take two lines. A cramped tray allows less. */
const ONE_LINE = { usual: 156, cramped: 108 };
const CRAMPED = 500;
/** What the first of two lines may lose, because it ends at a whole word. */
const RAGGED = 30;
/** A choice keeps room for its longest option, up to this. */
const ROOM_TO_CHOOSE = 144;

/** The list of targets. No chip's id has a space. */
const TARGET: Bid = { id: "#target", least: 11, full: 13 };
/** No more than these could fit, so the words of the rest are never worked out. */
const MOST_BIDS = 18;

function bidOf(listed: ArmedChip, tray: Tray, width: number): Bid {
  const chip = explained(listed, tray);
  const frame = FRAME["options" in chip ? "choice" : "min" in chip ? "stepper" : "switch"];
  const figure = "min" in chip ? FIGURE[chip.fills ? "filled" : "plain"] : 0;
  const name = frame + figure + chip.label.length * LETTER.name;
  const words = [chip.cost, chip.does].filter(Boolean).join(" · ").length * LETTER.words;
  const wrapped = Math.max(frame + (words + RAGGED) / 2, ONE_LINE[width < CRAMPED ? "cramped" : "usual"]);
  const longest = Math.max(0, ...("options" in chip ? chip.options.map(({ label }) => label.length) : []));
  const option = (longest + (chip.cost?.length ?? 0)) * LETTER.option;
  const chosen = Math.min(frame + (option + RAGGED) / 2, ROOM_TO_CHOOSE);
  const columns = (...needs: number[]) => Math.ceil(Math.min(WIDEST, Math.max(name, ...needs)) / COLUMN);
  return {
    id: chip.id,
    least: columns(Math.min(frame + words, wrapped), width < CRAMPED ? 0 : chosen),
    full: columns(frame + words, chosen, Math.min(frame + option, WIDEST / 2)),
  };
}

const isInUse = (chip: ArmedChip) => chip.isChanged || isArmed(chip);

const servesAny = ({ serves }: Chip, rolls?: RollSort[]) =>
  !rolls || (serves?.some((sort) => rolls.includes(sort)) ?? true);

/** Why a chip asks for a seat, best reason first. The plain modifiers keep their places from tab to tab. */
const NEEDS = ["plain", "changed", "armed", "favourite", "held", "useful", "armedForOthers"] as const;

function byNeed(chips: ArmedChip[], { rolls, suits }: TrayFocus, favourites: string[]): ArmedChip[] {
  const needOf = (chip: ArmedChip): (typeof NEEDS)[number] | undefined => {
    const verdict = suits?.(chip);
    const serves = verdict ?? servesAny(chip, rolls);
    const matters = verdict ?? (serves && !chip.folded);
    if (matters && !chip.group) return "plain";
    if (chip.isChanged) return "changed";
    if (isArmed(chip)) return serves ? "armed" : "armedForOthers";
    if (serves && favourites.includes(chip.id)) return "favourite";
    if (!matters) return undefined;
    return chip.group === "holdings" ? "held" : "useful";
  };
  // What is made for the tab's chief sort of roll goes before what helps any.
  const fitOf = ({ serves = [] }: ArmedChip) =>
    [...(rolls ?? []), undefined].findIndex((sort) => !sort || serves.includes(sort));
  const needs = Map.groupBy(chips, needOf);
  needs.get("useful")?.sort((a, b) => fitOf(a) - fitOf(b));
  needs.get("favourite")?.sort((a, b) => favourites.indexOf(a.id) - favourites.indexOf(b.id));
  return NEEDS.flatMap((need) => needs.get(need) ?? []);
}

interface Bench {
  chips: ArmedChip[];
  columns: number;
  bid: (chip: ArmedChip) => Bid;
}

function freshSeats({ chips, columns, bid }: Bench, needed: ArmedChip[], hasTarget: boolean): Seat[] {
  const seatsFor = (wanted: ArmedChip[]) =>
    seatAll([...(hasTarget ? [TARGET] : []), ...wanted.slice(0, MOST_BIDS).map(bid)], columns);
  const seats = seatsFor(needed);
  const end = seats.at(-1);
  if (end?.row === ROWS && end.column + end.span > columns / 3) return seats;
  // Others fill a second row that is nearly bare. One that came only when a chip was armed would push the first up.
  const others = chips.filter((chip) => !needed.includes(chip));
  return seatsFor([...needed, ...others.sort((a, b) => Number(Boolean(a.group)) - Number(Boolean(b.group)))]);
}

/** An idle chip gives way. A plain modifier does so only if no other can. */
function admit({ chips, columns, bid }: Bench, seats: Seat[], comer: ArmedChip): Seat[] {
  if (seats.some(({ id }) => id === comer.id)) return seats;
  const idle = chips.filter((chip) => !isInUse(chip));
  const inPlaceOf = (some: ArmedChip[]) =>
    seatOneMore(seats, bid(comer), columns, (id) => some.some((chip) => chip.id === id));
  return inPlaceOf(idle.filter(({ group }) => group)) ?? inPlaceOf(idle) ?? seats;
}

interface Seating {
  /** The actor and the tab. */
  place: string;
  /** All else that the seats were chosen by, apart from what is armed. */
  basis: string;
  seats: Seat[];
  /** What was in use when the tray was last drawn closed. */
  inUse: Set<string>;
  /** What this user has armed on any tab, latest first. */
  favourites: string[];
}

const seatings = new WeakMap<Page<GameActor>["state"], Seating>();

/**
 * The seats of the closed tray, or nothing while it `waits`. They are chosen afresh for another tab, width or set of
 * chips. Otherwise only a chip that was armed elsewhere comes in, and not while the tray is open.
 */
export function barOf(page: Page<GameActor>, tray: Tray, focus: TrayFocus, hasTarget: boolean) {
  const { state, subject } = page;
  const chips = focus.only ? tray.chips.filter(focus.only) : tray.chips;
  const place = `${subject.uuid} ${state.tab}`;
  const last = seatings.get(state);
  if (focus.waits && last?.place !== place && !chips.some(isInUse)) return undefined;

  const width = focus.width ?? (page.width ?? USUAL_WINDOW) - TOOLS;
  const columns = Math.floor(width / COLUMN);
  const bench: Bench = { chips, columns, bid: (chip) => bidOf(chip, tray, width) };
  const basis = [columns, ...chips.map(({ id, folded }) => (folded ? `(${id})` : id))].join();
  const kept = last?.place === place && last.basis === basis ? last : undefined;

  const changed = chips.flatMap(({ id, isChanged }) => (isChanged ? id : []));
  const favourites = [...new Set([...changed, ...(last?.favourites ?? [])])].slice(0, MOST_BIDS);
  const inUse = kept && state.tray ? kept.inUse : new Set(chips.filter(isInUse).map(({ id }) => id));
  const comers = chips.filter(({ id, isChanged }) =>
    kept ? inUse.has(id) && !kept.inUse.has(id) : isChanged,
  );
  const before = kept?.seats ?? freshSeats(bench, byNeed(chips, focus, favourites), hasTarget);
  const seats = comers.slice(0, MOST_BIDS).reduce((seated, comer) => admit(bench, seated, comer), before);
  seatings.set(state, { place, basis, seats, inUse, favourites });

  const seated = new Set(seats.map(({ id }) => id));
  const rest = chips.filter(({ id }) => !seated.has(id));
  return {
    columns,
    /** The seat without a chip is the target's. */
    seats: seats.map((seat) => ({ ...seat, chip: chips.find(({ id }) => id === seat.id) })),
    rest,
    /** Armed, and without a seat. What armed itself for another tab's rolls is no news here. */
    unseen: rest.filter((chip) => isArmed(chip) && (chip.isChanged || servesAny(chip, focus.rolls))),
  };
}
