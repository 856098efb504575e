/** Fights one match-up many times, and sets the result beside its verdict. */
import { reincarnatedBots } from "./bots/reincarnated.js";
import { secondBots } from "./bots/second.js";
import { worldBots } from "./bots/world.js";
import { worxBots } from "./bots/worx.js";
import { Fight } from "./fight.js";

const BOTS = { world: worldBots, worx: worxBots, second: secondBots, reincarnated: reincarnatedBots };

export const nameOf = ({ party, foes }) =>
  `${party.map(({ name }) => name).join(", ")} against ${foes.map(({ actor, count }) => `${actor.name} ×${count}`).join(", ")}`;

function botsOf(stage) {
  const { LONGEST_FIGHT } = stage.module("common/forecast/rules/fight");
  const { motesOf } = stage.module("common/forecast/spending");
  return {
    healthOf: ({ system }) => system.bars.health.value,
    motesOf,
    ...BOTS[stage.game](stage, LONGEST_FIGHT),
  };
}

/** The means of so many fights. Their dice follow from the seed and the match-up's name alone. */
export async function fought(stage, matchUp, { fights, seed }) {
  const { tollOf } = stage.module("common/forecast/rules/fight");
  const { bandOf, FOUGHT_CUTS } = stage.module("common/forecast/rules/bands");
  stage.bots ??= botsOf(stage);
  const means = { toll: 0, rounds: 0, won: 0, fallen: 0 };
  for (let run = 0; run < fights; run++) {
    const fight = new Fight(stage, matchUp, `${seed} ${nameOf(matchUp)} ${run}`);
    means.rounds += (await stage.bots.play(fight)) / fights;
    means.won += Number(fight.foes.every(({ left }) => left <= 0)) / fights;
    for (const { left, full } of fight.party) {
      means.fallen += Number(left <= 0) / fights;
      means.toll += tollOf(1 - Math.max(0, left) / full, Number(left <= 0)) / fight.party.length / fights;
    }
  }
  return { ...means, band: bandOf(means.toll, FOUGHT_CUTS) };
}

export async function trialsOf(stage, matchUps, options) {
  const { judgeAgainst } = stage.module("common/forecast/verdict");
  const trials = [];
  const partyOf = ({ party }) => party.map(({ name }) => name).join();
  for (const party of new Set(matchUps.map(partyOf))) {
    const alike = matchUps.filter((matchUp) => partyOf(matchUp) === party);
    const judge = judgeAgainst(alike[0].party);
    for (const matchUp of alike)
      trials.push({
        name: nameOf(matchUp),
        verdict: await judge(matchUp.foes),
        result: await fought(stage, matchUp, options),
      });
  }
  return trials;
}
