import { expect, test } from "vitest";
import { FACES } from "../../../../src/dice/sets.ts";
import { plainWeapon } from "../../../../src/games/worx/rules/combat/attack.ts";
import { chancePastPool, chancePastSets } from "../../../../src/games/worx/rules/combat/gobble-odds.ts";
import { mobPastPool, mobPastSets } from "../../../../src/games/worx/rules/combat/mob-odds.ts";
import { splitSets } from "../../../../src/games/worx/rules/combat/mobs.ts";
import { resolveRound } from "../../../../src/games/worx/rules/combat/round.ts";
import { asPlayed } from "../../../../src/games/worx/rules/dice/alterations.ts";
import { meets, takeInHand, thrownIn } from "../../../../src/games/worx/rules/dice/hand.ts";
import { scoreRoll } from "../../../../src/games/worx/rules/dice/score.ts";

function dice(pool, { difficulty = 1, threshold = 2, ...choices } = {}) {
  const blank = { normal: 0, stunt: 0, expert: 0, master: 0, excellency: 0, curse: 0 };
  return { hand: takeInHand({ ...blank, ...pool }, choices), goal: { difficulty, threshold, actions: 1 } };
}

const everyThrow = (count) =>
  count ? everyThrow(count - 1).flatMap((faces) => FACES.map((face) => [...faces, face])) : [[]];

/** Each different reading of a hand's throws, with its chance. */
function readings({ hand, goal }, read) {
  const throws = everyThrow(thrownIn(hand));
  const counts = new Map();
  for (const json of throws.map((faces) => JSON.stringify(read(hand, faces, goal))))
    counts.set(json, (counts.get(json) ?? 0) + 1);
  return [...counts].map(([json, count]) => ({ sets: JSON.parse(json), chance: count / throws.length }));
}

const leadSet = (hand, faces, goal) => scoreRoll({ hand, faces, goal, offers: [] }).carried.filter(Boolean);

/** Every set that the defender could give to the defence, wherever a master die goes. */
const possibleSets = (hand, faces, goal) =>
  (hand.master ? FACES.map((face) => [face]) : [[]])
    .flatMap((master) => {
      const placement = { master, excellency: [], discards: [] };
      return scoreRoll({ hand, faces, goal, offers: [] }, { placement }).sets;
    })
    .filter((set) => meets(set, goal));

/** Asks the rules of the round itself whether a set lands, or any of several. */
function lands(sets, threshold, defences) {
  const shared = { weapon: plainWeapon("shock"), maneuver: "strike" };
  const moves = [
    ...[sets].flat().map((set) => ({
      ...shared,
      id: "attack",
      fighter: "a",
      role: "attack",
      set,
      threshold,
      targets: ["d"],
    })),
    ...defences.map((own, at) => ({
      ...shared,
      id: `${at}`,
      fighter: "d",
      role: "defence",
      set: own,
      threshold: 2,
      targets: [],
    })),
  ];
  return resolveRound({}, moves).some(({ move, fate }) => move.id === "attack" && fate === "acts");
}

const ATTACKS = {
  plain: dice({ normal: 4 }),
  "solar, at a difficulty": dice({ normal: 3, excellency: 1 }, { difficulty: 4 }),
  "a master die, at a threshold": dice({ normal: 3, master: 1 }, { threshold: 3 }),
  "acting first": { ...dice({ normal: 3 }), knacks: { first: 1 } },
  unblockable: { ...dice({ normal: 3 }), knacks: { unblockable: 1 } },
  terrestrial: dice({ normal: 2, excellency: 1 }, { excellencyType: "terrestrial" }),
};
const DEFENCES = [
  dice({ normal: 4 }),
  dice({ normal: 2, master: 1 }),
  ...[{ first: 1 }, { anyHeight: 1 }, { flawless: 1 }].map((knacks) => ({ ...dice({ normal: 3 }), knacks })),
  dice(
    { normal: 2, expert: 1, excellency: 1 },
    { expertFaces: [7], excellencyType: "abyssal", difficulty: 3 },
  ),
].map((defence) => ({ defence, throws: readings(defence, possibleSets) }));

test.each(Object.entries(ATTACKS))(
  "the chance to get past a defence is that of every throw: %s",
  (_name, attack) => {
    const leads = readings(attack, leadSet).filter(({ sets }) => sets.length);
    const share = (isLanded) =>
      leads.reduce(
        (sum, { sets, chance }) => sum + (isLanded({ ...sets[0], knacks: attack.knacks }) ? chance : 0),
        0,
      );
    const { threshold } = attack.goal;

    for (const { defence, throws } of DEFENCES) {
      const counted = throws.reduce(
        (sum, { sets, chance }) =>
          sum +
          chance *
            share((set) => sets.every((own) => lands(set, threshold, [{ ...own, knacks: defence.knacks }]))),
        0,
      );
      expect(chancePastPool(attack, defence)).toBeCloseTo(counted, 10);
      if (!attack.knacks) expect(counted).toBeLessThan(share(() => true));
    }

    const quick = { ...asPlayed({ width: 2, height: 9 }), speed: 2 };
    for (const sets of [
      [asPlayed({ width: 3, height: 6 })],
      [quick],
      [quick, asPlayed({ width: 2, height: 10 })],
    ])
      expect(chancePastSets(attack, sets)).toBeCloseTo(
        share((set) => lands(set, threshold, sets)),
        10,
      );
  },
);

function mobAttacks(hand, faces, goal) {
  const { sets, carried } = scoreRoll({ hand, faces, goal, offers: [] });
  const split = splitSets(sets).filter((set) => meets(set, goal));
  return split.length ? split : carried.filter(Boolean);
}

test.each([
  ["plain", dice({ normal: 4 })],
  [
    "with preset dice, at a difficulty",
    dice({ normal: 3, expert: 2 }, { expertFaces: [4, 8], difficulty: 3 }),
  ],
  ["with a master die", dice({ normal: 3, expert: 1, master: 1 }, { expertFaces: [6] })],
  ["at a threshold", dice({ normal: 4 }, { threshold: 3 })],
])("the chance that any of a mob's attacks gets past is that of every throw: %s", (_name, attack) => {
  const throws = readings(attack, mobAttacks).filter(({ sets }) => sets.length);
  const share = (isLanded) =>
    throws.reduce((sum, { sets, chance }) => sum + (isLanded(sets) ? chance : 0), 0);
  const { threshold } = attack.goal;

  for (const { defence, throws: own } of [DEFENCES[0], DEFENCES[3]]) {
    const against = (sets) =>
      share((all) => sets.every((set) => lands(all, threshold, [{ ...set, knacks: defence.knacks }])));
    const counted = own.reduce((sum, { sets, chance }) => sum + chance * against(sets), 0);
    expect(mobPastPool(attack, defence)).toBeCloseTo(counted, 10);
  }
  const [high, wide] = [asPlayed({ width: 2, height: 10 }), asPlayed({ width: 3, height: 6 })];
  for (const sets of [[high], [wide], [wide, high]])
    expect(mobPastSets(attack, sets)).toBeCloseTo(
      share((all) => lands(all, threshold, sets)),
      10,
    );
});
