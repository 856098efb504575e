/** Match-ups drawn at random, without a look at their verdicts or results. */
import { seededRandom } from "../../test/table/headless/random.js";
import { nameOf } from "./trial.js";

const MOST_KINDS = 3;

function drawn(random, list, count) {
  const left = [...list];
  const picked = Array.from(
    { length: Math.min(count, list.length) },
    () => left.splice(Math.floor(random() * left.length), 1)[0],
  );
  return list.filter((item) => picked.includes(item));
}

/** Two to four of the characters, against up to three kinds of foe, and at most one more foe than characters. None is in `others`. */
export function drawMatchUps({ characters, foes }, count, seed, others = []) {
  const random = seededRandom(seed);
  const upTo = (most) => 1 + Math.floor(random() * most);
  const seen = new Set(others.map(nameOf));
  const matchUps = [];
  while (matchUps.length < count) {
    const party = drawn(random, characters, 1 + upTo(3));
    const size = upTo(party.length + 1);
    const kinds = drawn(random, foes, upTo(Math.min(size, MOST_KINDS))).map((actor) => ({ actor, count: 1 }));
    for (let placed = kinds.length; placed < size; placed++) kinds[upTo(kinds.length) - 1].count++;
    const matchUp = { party, foes: kinds };
    if (!seen.has(nameOf(matchUp))) matchUps.push(matchUp);
    seen.add(nameOf(matchUp));
  }
  return matchUps;
}
