/** Where the chips of a closed tray stand: in at most two rows, each of a whole number of columns. */

export const ROWS = 2;

/** A chip that asks for a seat. Widths are in columns. */
export interface Bid {
  readonly id: string;
  /** The least that holds its words, on two lines. */
  readonly least: number;
  /** Enough to hold them on one. */
  readonly full: number;
}

export interface Seat {
  readonly id: string;
  /** Both count from 1, as in a CSS grid. */
  readonly row: number;
  readonly column: number;
  readonly span: number;
}

const total = (spans: number[]) => spans.reduce((sum, span) => sum + span, 0);

/** Spare columns go first to chips whose words take two lines. A row that is nearly full is then set flush. */
function widen(row: Bid[], columns: number): number[] {
  const spans = row.map(({ least }) => Math.min(least, columns));
  let spare = columns - total(spans);
  const deal = (wants: (at: number) => boolean) => {
    for (let at = 0; spare > 0 && spans.some((_, other) => wants(other)); at = (at + 1) % spans.length) {
      if (!wants(at)) continue;
      spans[at] = (spans[at] ?? 0) + 1;
      spare--;
    }
  };
  deal((at) => (spans[at] ?? 0) < (row[at]?.full ?? 0));
  if (spare <= columns / 4) deal(() => true);
  return spans;
}

/** Puts each bid, in the order given, in the first row with room for it. Words wrap at `widest`. */
function inRows(bids: readonly Bid[], columns: number, widest: number): Bid[][] {
  const rows = Array.from({ length: ROWS }, (): Bid[] => []);
  const widthOf = ({ least, full }: Bid) => Math.max(least, Math.min(full, widest));
  for (const bid of bids)
    rows.find((row) => !row.length || total([...row, bid].map(widthOf)) <= columns)?.push(bid);
  return rows;
}

/** A second row is not worth its height if one would hold this share of every chip's words. */
const NEARLY_ALL = 0.8;

/** One row if that will do, or else the roomiest two that hold every bid, or else two that hold what they can. */
function rowsFor(bids: readonly Bid[], columns: number): Bid[][] {
  const needs = (width: "least" | "full") => total(bids.map((bid) => bid[width]));
  if (Math.max(needs("least"), needs("full") * NEARLY_ALL) <= columns) return [[...bids]];
  for (let widest = needs("least") <= ROWS * columns ? columns : 0; widest > 0; widest--) {
    const rows = inRows(bids, columns, widest);
    if (rows.flat().length === bids.length) return rows;
  }
  return inRows(bids, columns, 0);
}

export function seatAll(bids: readonly Bid[], columns: number): Seat[] {
  const rows = rowsFor(bids, columns);
  return rows.flatMap((row, index) => {
    const spans = widen(row, columns);
    return row.map(({ id }, at) => {
      return { id, row: index + 1, column: total(spans.slice(0, at)) + 1, span: spans[at] ?? 0 };
    });
  });
}

/**
 * Seats one more and moves nobody. It takes free columns if there are enough, and otherwise the place of the last
 * chips that `mayLeave`. Undefined if there is no such place.
 */
export function seatOneMore(
  seats: readonly Seat[],
  { id, least, full }: Bid,
  columns: number,
  mayLeave: (id: string) => boolean,
): Seat[] | undefined {
  const places = Array.from({ length: ROWS }, (_, index) => {
    const row = index + 1;
    const seated = seats.filter((seat) => seat.row === row);
    const end = total([1, ...seated.slice(-1).flatMap(({ column, span }) => [column - 1, span])]);
    const runs = [{ row, column: end, span: Math.min(full, columns + 1 - end), leaving: [] as Seat[] }];
    for (let first = 0; first < seated.length; first++) {
      for (let last = first; last < seated.length && mayLeave(seated[last]?.id ?? ""); last++) {
        const column = seated[first]?.column ?? 1;
        const span = (seated[last + 1]?.column ?? columns + 1) - column;
        runs.push({ row, column, span, leaving: seated.slice(first, last + 1) });
      }
    }
    return runs;
  });
  const fitting = places.flat().filter(({ span }) => span >= Math.min(least, columns));
  const latest = fitting.sort((a, b) => b.row - a.row || b.column - a.column || a.span - b.span)[0];
  const place = fitting.findLast(({ leaving }) => !leaving.length) ?? latest;
  if (!place) return undefined;
  const { leaving, ...seat } = place;
  return [...seats.filter((other) => !leaving.includes(other)), { id, ...seat }].sort(
    (a, b) => a.row - b.row || a.column - b.column,
  );
}
