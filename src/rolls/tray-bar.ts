/** Chooses the chips of the closed tray, and remembers their seats, so that none moves while the user works. */
import type { GameActor } from "../documents/models.ts";
import type { Page } from "../ui/view.ts";
import type { ArmedChip, Chip, RollSort, Tray } from "./roller.ts";
import { ROWS, seatAll, seatOneMore, type Claim, type Seat } from "./tray-seats.ts";
import { explained } from "./tray.ts";

/** What a view, or its open tab, asks of the tray. */
export interface TrayFocus {
  /** The sorts of roll that it offers. Chips that serve only others wait in the open tray. */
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

/** The seat of the list of targets. No chip's id has a space. */
const TARGET_SEAT = "the target";

/** Widths in pixels. They are estimates that follow `_tray.scss`: a poor one shortens a line, and moves nothing. */
const COLUMN = 12;
const TOOLS = 84;
const USUAL_WINDOW = 760;
const TARGET = { least: 132, full: 156 };
const LETTER = { name: 6.4, words: 5.1 };
const FRAME = { switch: 38, choice: 38, stepper: 58 };
const FIGURE = { plain: 22, filled: 44 };
const WIDEST = { name: 216, words: 156, full: 360 };
/** No more than these could fit, so the words of the rest are never worked out. */
const MOST_CLAIMS = 18;

const inColumns = (id: string, least: number, full: number): Claim => ({
  id,
  least: Math.ceil(least / COLUMN),
  full: Math.ceil(full / COLUMN),
});

function claimOf(listed: ArmedChip, tray: Tray, isCramped: boolean): Claim {
  const chip = explained(listed, tray);
  const frame = FRAME["options" in chip ? "choice" : "min" in chip ? "stepper" : "switch"];
  const figure = "min" in chip ? FIGURE[chip.fills ? "filled" : "plain"] : 0;
  const name = frame + figure + chip.label.length * LETTER.name;
  const words = frame + [chip.cost, chip.does].filter(Boolean).join(" · ").length * LETTER.words;
  const least = Math.max(Math.min(name, WIDEST.name), isCramped ? 0 : Math.min(words, WIDEST.words));
  return inColumns(chip.id, least, Math.min(WIDEST.full, Math.max(name, words)));
}

/** It will change the next roll. */
export function isArmed(chip: ArmedChip): boolean {
  if ("options" in chip) return chip.isChanged || (chip.value !== "" && chip.options[0]?.id === "");
  return "min" in chip ? chip.isChanged || (chip.min === 0 && chip.value > 0) : chip.value;
}

const isInUse = (chip: ArmedChip) => chip.isChanged || isArmed(chip);

/** The plain modifiers keep their places on every tab. Then comes what is in use, and then what could be. */
function byNeed(chips: ArmedChip[], { rolls, suits }: TrayFocus): ArmedChip[] {
  const rankOf = (chip: ArmedChip): number => {
    const serves = !rolls || (chip.serves?.some((sort) => rolls.includes(sort)) ?? true);
    const verdict = suits?.(chip);
    const matters = verdict ?? (serves && !chip.folded);
    if (matters && !chip.group) return 0;
    if (chip.isChanged) return 1;
    if (isArmed(chip)) return (verdict ?? serves) ? 2 : 5;
    return matters ? (chip.group === "holdings" ? 3 : 4) : -1;
  };
  // Among the last, those made for the tab's first sort of roll go before those that help any.
  const fitOf = ({ serves = [] }: ArmedChip) =>
    [...(rolls ?? []), undefined].findIndex((sort) => !sort || serves.includes(sort));
  const ranks = Map.groupBy(chips, rankOf);
  ranks.get(4)?.sort((a, b) => fitOf(a) - fitOf(b));
  return [0, 1, 2, 3, 4, 5].flatMap((rank) => ranks.get(rank) ?? []);
}

function freshSeats(
  chips: ArmedChip[],
  focus: TrayFocus,
  claim: (chip: ArmedChip) => Claim,
  columns: number,
  hasTarget: boolean,
): Seat[] {
  const target = hasTarget ? [inColumns(TARGET_SEAT, TARGET.least, TARGET.full)] : [];
  const seatsFor = (wanted: ArmedChip[]) =>
    seatAll([...target, ...wanted.slice(0, MOST_CLAIMS).map(claim)], columns);
  const needed = byNeed(chips, focus);
  const seats = seatsFor(needed);
  if (seats.at(-1)?.row === ROWS) return seats;
  // A second row that came only when a chip was armed would push the first one up, so others fill it from the start.
  const others = chips.filter((chip) => !needed.includes(chip));
  return seatsFor([...needed, ...others.sort((a, b) => Number(Boolean(a.group)) - Number(Boolean(b.group)))]);
}

interface Seating {
  /** The actor and the tab. */
  place: string;
  /** All else that the seats were chosen by, apart from what is armed. */
  basis: string;
  seats: Seat[];
  /** What was in use when the tray was last drawn closed. */
  inUse: Set<string>;
}

const seatings = new WeakMap<Page<GameActor>["state"], Seating>();

/**
 * The seats of the closed tray, or nothing if it `waits`. They are chosen afresh for another tab, width or set of chips.
 * Otherwise only a chip that was armed elsewhere comes in, in place of an idle one, and not while the tray is open.
 */
export function barOf(page: Page<GameActor>, tray: Tray, focus: TrayFocus, hasTarget: boolean) {
  const { state, subject, width = USUAL_WINDOW } = page;
  const chips = focus.only ? tray.chips.filter(focus.only) : tray.chips;
  const place = `${subject.uuid} ${state.tab}`;
  const known = seatings.get(state);
  if (known?.place !== place) seatings.delete(state);
  if (focus.waits && known?.place !== place && !chips.some(isInUse)) return undefined;

  const columns = Math.floor((focus.width ?? width - TOOLS) / COLUMN);
  const claim = (chip: ArmedChip) => claimOf(chip, tray, Boolean(focus.width));
  const basis = [columns, focus.rolls, ...chips.map(({ id, folded }) => (folded ? `(${id})` : id))].join();
  const kept = known?.place === place && known.basis === basis ? known : undefined;
  let seats = kept?.seats ?? freshSeats(chips, focus, claim, columns, hasTarget);

  const byId = new Map(chips.map((chip) => [chip.id, chip]));
  const leaves = (test: (chip: ArmedChip) => boolean) => (id: string) =>
    [byId.get(id) ?? []].flat().some(test);
  // The plain modifiers give way last, and only to what this user has just armed.
  const ways = [leaves((chip) => !isInUse(chip) && Boolean(chip.group)), leaves((chip) => !isInUse(chip))];
  const inUse = kept && state.tray ? kept.inUse : new Set(chips.filter(isInUse).map(({ id }) => id));
  const comers = chips.filter(
    ({ id, isChanged }) => inUse.has(id) && (kept ? !kept.inUse.has(id) : isChanged),
  );
  for (const chip of comers.slice(0, MOST_CLAIMS)) {
    const before: Seat[] = seats;
    if (before.some(({ id }) => id === chip.id)) continue;
    seats =
      ways.map((mayLeave) => seatOneMore(before, claim(chip), columns, mayLeave)).find(Boolean) ?? before;
  }
  seatings.set(state, { place, basis, seats, inUse });

  const seated = new Set(seats.map(({ id }) => id));
  return {
    columns,
    seats: seats.map((seat) => ({ ...seat, chip: byId.get(seat.id) })),
    rest: chips.filter(({ id }) => !seated.has(id)),
  };
}
