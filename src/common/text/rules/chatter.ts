/** Tells the remarks with which a poster signs off from the rules above them. */
import { isLiteral, type Line } from "./lines.ts";
import { continues } from "./prose.ts";

const CUES = [
  /^(?:p\.? ?s\.?[ :]|anyways?\b|well,|so,|thanks|thank you|cheers|enjoy\b|have fun|hope\b|sorry\b|sent from|retrieved from|categor(?:y|ies):|-- ?\w|~)/i,
  /^(?:any )?(?:thoughts|comments|feedback|critiques?|questions|suggestions|opinions)(?: (?:and|or) \w+)?(?:[?!.]|$| (?:are )?(?:welcome|appreciated))/i,
  /\b(?:let me know|what do (?:you|people)(?: \w+)? think|feedback|feel free|stay tuned|more to come|more (?:soon|later|tomorrow)|next (?:up|post|week I)|that['’]s (?:all|it) for|this (?:thread|post)|(?:my|our) (?:players|group|game|table|campaign|first))\b/i,
  /(?:^|[.!?,] |\b(?:and|but|so|if|as) )I(?:['’](?:m|ve|ll|d))? \p{Ll}/u,
];
const QUOTED = /["“][^"“”]{0,500}["”]/g;
const LONGEST_REMARK = 2000;

export function isChatter(line: Line): boolean {
  const words = line.text.slice(0, LONGEST_REMARK).replace(QUOTED, "");
  return !isLiteral(line) && !line.bullet && CUES.some((cue) => cue.test(words));
}

/** Two blank lines or a ruled line. */
const WIDE_GAP = 3;

const gapsIn = (lines: readonly Line[]) =>
  lines.map((line, index) => (line.gap ? line.number - (lines[index - 1] ?? line).number : 0));

/**
 * Where the closing remarks begin in the last entry's text, or its length. They speak as a poster does, or follow a gap
 * that is wider than any other among `all` the lines.
 */
export function chatterIndex(text: readonly Line[], all: readonly Line[]): number {
  const [widest = 0, second = 0] = gapsIn(all).sort((a, b) => b - a);
  const gaps = gapsIn(text);
  const isSetApart = (index: number) => widest >= WIDE_GAP && widest > second && gaps[index] === widest;
  const start = text.findIndex(
    (line, index) => index > 0 && !continues(text[index - 1], line) && (isChatter(line) || isSetApart(index)),
  );
  return start < 0 ? text.length : start;
}
