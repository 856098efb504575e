/** Compares the figures that a stat block prints with what the formulas give. */
import { unguard } from "../../../text/rules/lines.ts";
import { BEST_STYLE, FED_BY, type DamageKind, type FedValue, type Ratings, type Value } from "../demon.ts";
import { bestPool, feedOf, formulaWith, isFed, modesInHand, poolsOf, statsOf, type Pool } from "../values.ts";
import { amountsOf } from "./arms.ts";
import { printed } from "./labels.ts";
import type { Report } from "./problems.ts";
import { leadingNumber } from "./tokens.ts";

/** Marks a figure that the GM set, in the square brackets where the exporter also names a feeding Style. */
export const SET = "set";
const MAX_FIGURE = 999;

export const letterOf = (kind: DamageKind): string => kind.charAt(0).toUpperCase();
export const poolName = (pool: Pool): string => pool.style?.name ?? printed(pool.attribute);

/** The pool that yields the printed figures: the best if it does, else the first that does. */
export function explainingPool(demon: Ratings, value: FedValue, figures: number[]): Pool | undefined {
  const modes = value === "damage" ? modesInHand(demon) : [];
  const sizes = new Map<number, boolean>();
  const explains = ({ dice }: Pool) => {
    const fits = (figure: number, index: number) =>
      figure === formulaWith(demon, value, dice, modes[index]?.damage);
    if (!sizes.has(dice)) sizes.set(dice, figures.every(fits));
    return sizes.get(dice);
  };
  return [bestPool(demon, FED_BY[value]), ...poolsOf(demon, FED_BY[value])].find(explains);
}

/** Sets the feed or override that a printed figure calls for, and reports one that nothing explains. */
export function reconcile(demon: Ratings, value: Value, entry: string, report: Report): void {
  const notes: string[] = [];
  const text = entry.replace(/(?<=.) ?\[([^[\]]*)\]/g, (_, note: string) => (notes.push(note), ""));
  const amounts = value === "damage" ? amountsOf(text) : [];
  const single = leadingNumber(text);
  const figures = value === "damage" ? amounts.map(({ damage }) => damage) : single ? [single.number] : [];
  const [first] = figures;
  const label = printed(value);
  if (first === undefined || figures.some((figure) => figure < 0 || figure > MAX_FIGURE))
    return report("number", { label, max: MAX_FIGURE, text: unguard(entry) });
  if (value !== "damage" && !/^(?:successes|succ?|sux|dice|levels?|hls?)?\.?$/i.test(single?.rest ?? ""))
    notes.push(single?.rest.replace(/^\((.*)\)$/, "$1") ?? "");

  const pools = isFed(value) ? poolsOf(demon, FED_BY[value]) : [];
  const byName = new Map(pools.toReversed().map((pool) => [poolName(pool).toLowerCase(), pool]));
  let named: Pool | undefined;
  for (const note of notes) {
    const pool = byName.get(unguard(note).toLowerCase());
    if (note.toLowerCase() === SET) demon.overrides[value] = first;
    else if (pool) named = pool;
    else report("unread", { text: unguard(note) });
  }
  if (isFed(value)) {
    const pool =
      named ?? (demon.overrides[value] === null ? explainingPool(demon, value, figures) : undefined);
    const isBest = !named && pool?.style === bestPool(demon, FED_BY[value]).style;
    demon.feeds[value] = !pool || isBest ? BEST_STYLE : feedOf(pool);
  }

  const given = [statsOf(demon)[value]].flat();
  if (figures.some((figure, index) => figure !== given[index])) {
    const keepable = figures.every(
      (figure, index) => figure - (given[index] ?? NaN) === first - (given[0] ?? 0),
    );
    const terms = { label, printed: figures.join(" / "), formula: given.join(" / ") };
    report("figure", terms, keepable ? { value, printed: first } : undefined);
  }
  const modes = modesInHand(demon);
  for (const [index, { kind }] of amounts.entries()) {
    const dealt = modes[index]?.kind;
    if (kind && dealt && kind !== dealt) report("printedKind", { printed: kind, formula: dealt });
  }
}
