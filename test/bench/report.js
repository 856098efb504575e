/** Turns a run's figures into the Markdown tables of docs/maintainers/performance.md. */
import { SHARES } from "./figures.js";

const COLUMNS = {
  world: "Exalted World",
  worx: "WORX",
  second: "Second Edition",
  reincarnated: "Reincarnated",
};

const TABLES = {
  script: "Script that a player loads up to a first card",
  draw: "First draw of a sheet: after a reload, in a new tab",
  log: "A log of 200 cards, of 2,000",
  sheets: "Ordinary world, large world",
  windows: "Windows: ordinary world, large world",
  macros: "Macro calls: ordinary world, large world",
  bestiary: "The bestiary against four characters",
  lag: "A player's own cost, at 150 ms a round trip",
  heap: "Memory",
  offers: "The browser of offers, with 2,000 Charms",
  import: "Importing",
  reading: "Reading pasted text",
  odds: "Exact odds, uncached",
};

const atMost = (limit, unit) => ({ target: `${limit} ${unit}`, isMet: (value) => value <= limit });
const growth = (row) => (of) => of("log", row, 2000) / of("log", row, 200);

/** `value` is given `of(table, row, size)`, which finds one game's figure. */
const TARGETS = [
  { row: "Roll, at 2,000 cards against 200", value: growth("Roll"), ...atMost(1.5, "times") },
  { row: "Apply or undo, at 2,000 against 200", value: growth("Apply or undo"), ...atMost(1.5, "times") },
  {
    row: "Messages read to load and draw the log, at 2,000 against 200",
    value: growth("Messages read to load and draw it all"),
    target: "linear: 10 times",
    isMet: (value) => value <= 11,
  },
  {
    row: "Cards redrawn when an unrelated actor is deleted",
    value: (of) => of("log", "Cards redrawn when an unrelated actor is deleted", 2000),
    ...atMost(0, "cards"),
  },
  ...[
    ["Large world: apply or undo", "Card: apply or undo", "large", 32],
    ["Large world: fullest tab", "Sheet: its slowest tab", "large", 32],
    ["Large world: armed chip", "Sheet: an armed chip", "large", 16],
    ["Ordinary world: any tab", "Sheet: its slowest tab", "ordinary", 16],
    ["Ordinary world: any builder step", "Builder: its slowest step", "ordinary", 16],
  ].map(([row, name, size, limit]) => ({
    row,
    value: (of) => of("sheets", name, size),
    ...atMost(limit, "ms"),
  })),
  ...[
    ["First draw after a reload, against the baseline", "reloaded"],
    ["First draw in a new tab, against the baseline", "new"],
  ].map(([row, size]) => ({
    row,
    value: (of) =>
      of("draw", "The whole, with templates compiled in the browser", size) / of("draw", "The whole", size),
    target: "2 times as fast",
    isMet: (value) => value >= 2,
  })),
];

const shown = (value) =>
  (value >= 10 ? Math.round(value) : Number(value.toPrecision(2))).toLocaleString("en");

function markdown(rows) {
  const widths = rows[0].map((_, at) => Math.max(3, ...rows.map((row) => row[at].length)));
  const line = (cells) => `| ${cells.map((cell, at) => cell.padEnd(widths[at])).join(" | ")} |`;
  const [head, ...body] = rows;
  return [head, widths.map((width) => "-".repeat(width)), ...body].map(line).join("\n");
}

const distinct = (figures, key) => [...new Set(figures.map((figure) => figure[key]))];

function tableOf(title, figures) {
  const present = distinct(figures, "column");
  const columns = [...new Set([...Object.keys(COLUMNS), ...Object.keys(SHARES), ...present])].filter((id) =>
    present.includes(id),
  );
  const cell = (row, column) =>
    figures
      .filter((figure) => figure.row === row && figure.column === column)
      .map(({ value, note }) => (note ? `${shown(value)} (${note})` : shown(value)))
      .join(", ");
  return markdown([
    [title, ...columns.map((column) => COLUMNS[column] ?? column)],
    ...distinct(figures, "row").map((row) => [row, ...columns.map((column) => cell(row, column))]),
  ]);
}

function targetsOf(figures) {
  const rows = TARGETS.flatMap(({ row, value, target, isMet }) => {
    const cells = Object.keys(COLUMNS).map((game) => {
      const of = (table, name, size) =>
        figures.find(
          (one) => one.table === table && one.row === name && one.column === game && one.size === size,
        )?.value ?? NaN;
      const figure = value(of);
      return Number.isNaN(figure) ? "" : `${shown(figure)}${isMet(figure) ? "" : ", missed"}`;
    });
    return cells.some(Boolean) ? [[row, target, ...cells]] : [];
  });
  return rows.length ? markdown([["Measure", "Target", ...Object.values(COLUMNS)], ...rows]) : [];
}

export function reportOn(figures) {
  const tables = Object.entries(TABLES).flatMap(([id, title]) => {
    const own = figures.filter(({ table }) => table === id);
    return own.length ? tableOf(title, own) : [];
  });
  return [targetsOf(figures), ...tables].flat().join("\n\n");
}
