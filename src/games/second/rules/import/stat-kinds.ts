/** What kind of being a stat block describes, as far as its title and its motes tell. */
import { FORMULAS, poolSize, POOLS, sum } from "../motes.ts";
import { kindOf } from "../paste/words.ts";
import { KINDS, type Kind } from "../traits.ts";
import { kindWithCaste, type Character, type Problems } from "./character.ts";

function poolsOf({ essence = 1, willpower = 0, virtues }: Character, kind: Kind): number[] {
  const soul = { essence, willpower, virtues: Object.values(virtues) };
  return POOLS.map((pool) => poolSize(FORMULAS[kind][pool], soul));
}

/** The kind whose formulas give the printed motes, or else the likeliest. */
export function guessKind(character: Character): Kind {
  const { printed, essence = 1, charms } = character;
  const sizes = (kind: Kind) => poolsOf(character, kind);
  if (printed.peripheral) {
    const distance = (kind: Kind) =>
      sum(POOLS.map((pool, place) => Math.abs((printed[pool] ?? 0) - (sizes(kind)[place] ?? 0))));
    return KINDS.filter((kind) => sizes(kind)[1]).reduce((best, kind) =>
      distance(kind) < distance(best) ? kind : best,
    );
  }
  const motes = printed.motes ?? printed.personal;
  if (motes) return motes === sum(sizes("enlightened")) ? "enlightened" : "spirit";
  return essence > 1 || charms.length ? "spirit" : "mortal";
}

/** "Motes: 15/35" gives an Exalt's two pools, or else what is left of one pool and its size. Either is a guess. */
export function settleMotes(
  character: Character,
  [first, second]: [number, number],
  stated: Kind | undefined,
  problems: Problems,
): void {
  const hasBoth = (kind: Kind) => {
    const [personal = 0, peripheral = 0] = poolsOf(character, kind);
    return (
      peripheral > 0 && (personal === first || (stated !== undefined && second < peripheral + personal / 2))
    );
  };
  const isBoth = first < second && (stated ? [stated] : KINDS).some(hasBoth);
  if (isBoth) Object.assign(character.printed, { motes: undefined, personal: first, peripheral: second });
  problems.add(isBoth ? "twoPools" : "onePool", { first, second });
}

const FILLER = /^(?:an?|the|of|caste|aspect(?:ed)?|chosen|exalt(?:ed)?|heroic|extra)$/i;

/** Whether some words, such as "Full Moon Lunar", give a kind or a caste and say nothing else. */
export function isNature(text: string): boolean {
  const words = text.split(/[ ,]+/);
  const isKnown = (phrase: string) => Boolean(kindOf(phrase) ?? kindWithCaste(phrase));
  const isPaired = (place: number) => place >= 0 && isKnown(words.slice(place, place + 2).join(" "));
  return words.every(
    (word, place) => FILLER.test(word) || isKnown(word) || isPaired(place) || isPaired(place - 1),
  );
}
