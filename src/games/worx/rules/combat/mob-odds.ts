/** The exact chance that any of a mob's attacks gets past a defence. They all draw on the same gobble dice. */
import { remembering } from "../../../../common/forecast/rules/outcome.ts";
import { chancesOnFace } from "../../../../dice/set-odds.ts";
import { countOf, FACES, MIN_WIDTH, TOP_FACE, widestFirst, type OreSet } from "../../../../dice/sets.ts";
import type { PlayedSet } from "../dice/alterations.ts";
import { canGobble, diceToRuin, gobbleDiceOf } from "../dice/contests.ts";
import { facesOf, meets, presetDice, rolledIn } from "../dice/hand.ts";
import { plainWeapon } from "./attack.ts";
import { chanceOfDefence, playedBy, type Dice } from "./gobble-odds.ts";
import { pieces } from "./mobs.ts";
import { resolveRound, type Move } from "./round.ts";

interface Deal<Tally> {
  /** The chance of each count of dice that are still to be dealt. */
  chances: number[];
  tally: Tally;
  /** The widest face so far, if it must be kept apart until the last. */
  lead?: OreSet;
}

const rankOf = ({ width, height }: OreSet): number => width * TOP_FACE + height;

/**
 * The chance of each tally of a throw's attacks, leaving out the throws that make none. Dice are dealt to one face at a
 * time, and throws that agree so far are merged.
 */
function tallies<Tally>(
  { hand, goal }: Dice,
  none: Tally,
  add: (tally: Tally, attack: OreSet) => Tally,
  keyOf: (tally: Tally) => string,
) {
  const preset = facesOf(presetDice(hand));
  // Master dice join the widest set, and it attacks whole if no piece of any set is wide enough.
  const keepsLead = hand.master > 0 || goal.threshold > MIN_WIDTH;
  const attacksIn = remembering(rankOf, ({ width: whole, height }: OreSet) =>
    pieces(whole)
      .map((width) => ({ width, height }))
      .filter((piece) => meets(piece, goal)),
  );
  const withPieces = (tally: Tally, set: OreSet | undefined) =>
    set ? attacksIn(set).reduce(add, tally) : tally;

  const dice = rolledIn(hand);
  const blank = () => Array<number>(dice + 1).fill(0);
  let deals: Deal<Tally>[] = [{ chances: blank().with(dice, 1), tally: none }];
  for (const [at, height] of FACES.entries()) {
    const next = new Map<string, Deal<Tally>>();
    const odds = blank().map((_, left) => chancesOnFace(left, FACES.length - at));
    for (const before of deals)
      for (let shown = before.chances.findLastIndex(Boolean); shown >= 0; shown--) {
        const set = { width: shown + countOf(preset, height), height };
        const leads = keepsLead && height >= goal.difficulty && set.width > (before.lead?.width ?? -1);
        const [tally, lead] = [
          withPieces(before.tally, leads ? before.lead : set),
          leads ? set : before.lead,
        ];
        const key = `${keyOf(tally)} ${lead?.width} ${lead?.height}`;
        const deal = next.get(key) ?? { chances: blank(), tally, lead };
        next.set(key, deal);
        for (let left = shown; left <= dice; left++)
          deal.chances[left - shown] =
            (deal.chances[left - shown] ?? 0) + (before.chances[left] ?? 0) * (odds[left]?.[shown] ?? 0);
      }
    deals = [...next.values()].filter(({ chances }) => chances.some(Boolean));
  }
  return deals.flatMap(({ tally, lead, chances: [chance = 0] }) => {
    const whole = lead && { ...lead, width: lead.width + hand.master };
    const all = withPieces(tally, whole);
    if (all !== none) return { tally: all, chance };
    return whole && meets(whole, goal) ? { tally: add(none, whole), chance } : [];
  });
}

/** What a defence must match: the widest attack, the highest, and the dice that ruin them all. */
const demandsOf = remembering(
  (attack: Dice) => JSON.stringify(attack),
  (attack) =>
    tallies(
      attack,
      { width: 0, height: 0, dice: 0 },
      ({ width, height, dice }, set) => ({
        width: Math.max(width, set.width),
        height: Math.max(height, set.height),
        dice: dice + diceToRuin(set, attack.goal.threshold),
      }),
      ({ width, height, dice }) => `${width} ${height} ${dice}`,
    ),
);

/** Against dice that are still to be rolled, of which one set defends. */
export const mobPastPool: (attack: Dice, defence: Dice) => number = remembering(
  (attack: Dice, defence: Dice) => JSON.stringify([attack, defence]),
  (attack, defence) =>
    demandsOf(attack).reduce((sum, { tally, chance }) => {
      const ruins = (set: PlayedSet) =>
        canGobble(set, playedBy(attack, tally)) && gobbleDiceOf(set) >= tally.dice;
      return sum + chance * (1 - chanceOfDefence(defence, Math.max(tally.width, tally.dice), ruins));
    }, 0),
);

function anyLands(attack: Dice, sets: OreSet[], defences: PlayedSet[]): boolean {
  const moveOf = (role: Move["role"], set: PlayedSet): Move => ({
    ...{ id: role, fighter: role, role, set, threshold: attack.goal.threshold, targets: ["defence"] },
    ...{ weapon: plainWeapon("shock"), maneuver: "strike" as const },
  });
  const moves = [
    ...sets.map((set) => moveOf("attack", playedBy(attack, set))),
    ...defences.map((set) => moveOf("defence", set)),
  ];
  return resolveRound({}, moves).some(({ move, fate }) => move.role === "attack" && fate === "acts");
}

/** Against the sets of a defence that has been rolled. Heights that the same sets reach count as one. */
export const mobPastSets: (attack: Dice, defences: PlayedSet[]) => number = remembering(
  (attack: Dice, defences: PlayedSet[]) => JSON.stringify([attack, defences]),
  (attack, defences) => {
    const rounded = (height: number) =>
      Math.min(TOP_FACE, ...defences.map((set) => set.height).filter((reach) => reach >= height));
    const gobbleDice = defences.reduce((sum, set) => sum + gobbleDiceOf(set), 0);
    // Once an attack is sure to land, the rest no longer matter.
    function add(sets: OreSet[] | "lands", { width, height }: OreSet): OreSet[] | "lands" {
      if (sets === "lands") return sets;
      const all = [...sets, { width, height: rounded(height) }].sort(widestFirst);
      const needed = all.reduce((sum, set) => sum + diceToRuin(set, attack.goal.threshold), 0);
      const isReached = defences.some((set) => canGobble(set, playedBy(attack, { width, height })));
      return isReached && needed <= gobbleDice ? all : "lands";
    }
    return tallies<OreSet[] | "lands">(attack, [], add, (sets) =>
      sets === "lands" ? sets : sets.map(rankOf).join(),
    ).reduce(
      (sum, { tally, chance }) => sum + (tally === "lands" || anyLands(attack, tally, defences) ? chance : 0),
      0,
    );
  },
);
