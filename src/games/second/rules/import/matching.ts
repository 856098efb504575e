/** Finds a Charm by a name that another program has shortened or a typist has misremembered. */
import { plainWord } from "../../../../common/text/rules/plain-word.ts";

const MINOR = /^(?:of|the|an?|and|in|on|to|with|for|)$/;
const GENERIC =
  /^(?:technique|method|methodology|prana|style|meditation|approach|practice|stance|attack|defense)$/;
const ORDINALS: Record<string, string> = { "1st": "first", "2nd": "second", "3rd": "third" };

/** The words that matter, without their endings and in American spelling. */
const wordsOf = (name: string) =>
  name
    .split(/[ ()–—-]+/)
    .map(plainWord)
    .filter((word) => !MINOR.test(word))
    .map(
      (word) =>
        (Object.hasOwn(ORDINALS, word)
          ? ORDINALS[word]
          : word.replace(/s$/, "").replace(/our/, "or").replace("defence", "defense")) ?? word,
    );

/** From the closest to the loosest. Only the last is a guess. */
const KEYS: ((name: string) => string)[] = [
  plainWord,
  (name) => wordsOf(name).join(""),
  (name) => wordsOf(name).sort().join(" "),
  (name) => {
    const words = wordsOf(name).filter((word) => !GENERIC.test(word));
    return words.length > 1 ? words.join("") : "";
  },
];

/** Of several things with one name, the last in `things` is found. */
export function finderOf<Thing extends { name: string }>(things: readonly Thing[]) {
  const indexes = KEYS.map((keyOf) => new Map(things.map((thing) => [keyOf(thing.name), thing])));
  return (name: string): { thing: Thing; isGuess: boolean } | undefined => {
    for (const [place, keyOf] of KEYS.entries()) {
      const key = keyOf(name);
      const thing = key ? indexes[place]?.get(key) : undefined;
      if (thing) return { thing, isGuess: place === KEYS.length - 1 };
    }
    return undefined;
  };
}
