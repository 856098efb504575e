/** A post often writes out a demon's new Style below its Charms, where it would pass for one more. */
import { opensLikeBonus } from "../../../styles/rules/read-bonus.ts";
import { readDetail, readHeader, readRanked } from "../../../styles/rules/read-line.ts";
import { isLiteral, type Line } from "../../../text/rules/lines.ts";
import { plainWord } from "../../../text/rules/plain-word.ts";
import { continues } from "../../../text/rules/prose.ts";
import { labelOf, type Row } from "./blocks.ts";
import type { Report } from "./problems.ts";
import { titleOf, titleRank } from "./titles.ts";

const MOST_LINES = 30;
const ANNOUNCED = /^(?:new |custom )?style: ?(?=\p{L})/iu;

const isBonus = ({ text }: Line) => opensLikeBonus(readRanked(text)?.text ?? text);
const isRanked = (line: Line) => Boolean(readRanked(line.text)) || isBonus(line);

const isTitle = (line: Line) =>
  !isLiteral(line) &&
  !isRanked(line) &&
  !/^[([]/.test(line.text) &&
  (titleRank(line) === 2 || ANNOUNCED.test(line.text) || Boolean(readHeader(line.text)));

/** The lines under a title, down to the next one or to the end of a list of bonuses. */
function linesUnder(rows: readonly Row[], start: number): Line[] {
  const lines: Line[] = [];
  let hasBonus = false;
  for (const [place, row] of rows.slice(start + 1, start + MOST_LINES).entries()) {
    const { line } = row;
    const isOfCharm = [row, rows[start + place + 2]].some((each) => labelOf(each) === "keywords");
    const goesOn = isRanked(line) || readDetail(line.text) || continues(lines.at(-1), line);
    if (isOfCharm || isTitle(line) || (hasBonus && !goesOn)) break;
    hasBonus ||= isRanked(line);
    lines.push(line);
  }
  return lines;
}

/** The rows that are not part of a Style. Each Style is reported. `own` names the Styles that the demon has. */
export function withoutStyles(
  rows: readonly Row[],
  own: readonly string[],
  reportAt: (line: Line) => Report,
): Row[] {
  const owned = new Set(own.map(plainWord));
  let next = 0;
  return rows.filter(({ line }, index) => {
    if (index < next) return false;
    if (labelOf(rows[index + 1]) === "keywords" || !isTitle(line)) return true;
    const header = readHeader(line.text);
    const name = (header?.title ?? titleOf(line)).replace(ANNOUNCED, "");
    const under = linesUnder(rows, index);
    const bonuses = under.filter(isBonus).length;
    const isCalledStyle = /\bstyle$/i.test(name);
    const isStyle =
      ANNOUNCED.test(line.text) ||
      (isCalledStyle && (header || owned.has(plainWord(name)))) ||
      ((isCalledStyle || header) && under.some(isRanked)) ||
      (bonuses > 1 && under.some(({ text }) => readRanked(text)));
    if (!isStyle) return true;
    reportAt(line)("style", { name, last: (under.at(-1) ?? line).number });
    next = index + 1 + under.length;
    return false;
  });
}
