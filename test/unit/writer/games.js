/** What the tests of the writer need to know of each game. */
import { GAMES } from "../../browser/support/games.js";

const TENS = Array(80).fill(10);

/** `paid` is a roll with a cost, which `purse` shows; `attack` wounds a demon, after `readiness`. */
const PLAY = {
  world: {
    names: ["Harrow of the Dawn", "Seven Reeds"],
    attack: "move:Smite A Foe",
    best: Array(80).fill(6),
    readiness: { "system.modifiers.luck": { amount: 1, condition: "luck" } },
    paid: ["stat:wrathful", {}],
    purse: "system.modifiers",
  },
  worx: {
    names: ["Peleps Tamsa", "Odo Marrowgate"],
    attack: "attack:unarmed",
    paid: ["skill:fight", { excellency: 2 }],
  },
  second: {
    names: ["Ishara Vey", "Oru Three-Winters"],
    attack: "attack:",
    paid: ["roll:melee", { will: true }],
    purse: "system.willpower.spent",
  },
  reincarnated: {
    names: ["Dessa of the Broken Gate", "Tamsin Reed-Walker"],
    attack: "strike:",
    readiness: { "system.impulse": 10, "system.hasStunt": true },
    paid: ["check:athletics", { banked: true }],
    purse: "system.hasStunt",
  },
};

export const PLAYED = GAMES.map((game) => ({
  game,
  best: TENS,
  purse: "system.bars.motes.value",
  ...PLAY[game],
}));
