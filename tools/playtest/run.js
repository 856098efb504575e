/** `npm run playtest`: bots fight seeded battles, to test the forecast's verdict. See docs/maintainers/playtest.md. */
import { parseArgs } from "node:util";
import { loadBuild } from "../../test/table/headless/cache.js";
import { printCharms } from "./charms.js";
import { drawMatchUps } from "./match-ups.js";
import { printPowers } from "./powers.js";
import { printRanks } from "./ranks.js";
import { fittedCuts, printAgreement, printTrial } from "./report.js";
import { GAMES, Stage, UsageError } from "./stage.js";
import { trialsOf } from "./trial.js";

const TUNING = 160;
const HELD_OUT = 240;

const USAGE = `npm run playtest -- [options]
  --game ID        One of ${GAMES.join(", ")}. All four unless given
  --party NAME     A character, from a pack or an exported .json file. Repeat it. The ready-made four unless given
  --foe NAME[*N]   Fight only this line-up. Repeat it
  --starter        Fight only the starter's fight
  --tune           Fight the ${TUNING} tuning match-ups instead of the ${HELD_OUT} held-out ones, and fit the bands' cuts
  --ranks NAME     WORX: duel with each rank of the paths whose names hold NAME, or of "all"
  --charms         Second Edition: duel with each Charm that only strengthens an attack
  --powers NAME    Reincarnated: duel with each Power whose name holds NAME, or with "all"
  --fights N       Fights for each match-up (100)
  --seed TEXT      Other dice, and other held-out match-ups`;

function readOptions() {
  const [text, list, flag] = [{ type: "string" }, { type: "string", multiple: true }, { type: "boolean" }];
  const options = {
    game: text,
    party: list,
    foe: list,
    starter: flag,
    tune: flag,
    ranks: text,
    charms: flag,
    powers: text,
    fights: text,
    seed: text,
    help: flag,
  };
  const { values } = parseArgs({ options });
  const fights = Number(values.fights ?? 100);
  if (values.game && !GAMES.includes(values.game)) throw new UsageError(`There is no game "${values.game}".`);
  if (!values.game && (values.party || values.foe)) throw new UsageError("--party and --foe need --game.");
  if (values.ranks && values.game !== "worx") throw new UsageError("--ranks needs --game worx.");
  if (values.charms && values.game !== "second") throw new UsageError("--charms needs --game second.");
  if (values.powers && values.game !== "reincarnated")
    throw new UsageError("--powers needs --game reincarnated.");
  if (!Number.isInteger(fights) || fights < 1)
    throw new UsageError("--fights must be a whole number from 1.");
  return { seed: "1", ...values, fights };
}

async function lineUpOf(stage, names) {
  const foes = [];
  for (const given of names) {
    const [, name, count = 1] = /^(.*?)(?:\s*\*\s*([1-9]\d?))?$/s.exec(given);
    foes.push({ actor: await stage.named(name), count: Number(count) });
  }
  return foes;
}

async function playtest(stage, options) {
  if (options.ranks) return printRanks(stage, options);
  if (options.charms) return printCharms(stage, options);
  if (options.powers) return printPowers(stage, options);
  const { BANDS, FOUGHT_CUTS } = stage.module("common/forecast/rules/bands");
  const named = options.party && (await lineUpOf(stage, options.party));
  const characters =
    named?.flatMap(({ actor, count }) => Array(count).fill(actor)) ?? (await stage.characters());
  const show = async (matchUp) => (await trialsOf(stage, [matchUp], options)).forEach(printTrial);
  if (options.foe) return show({ party: characters, foes: await lineUpOf(stage, options.foe) });
  if (options.starter) return show({ ...(await stage.starter()), ...(named && { party: characters }) });

  const cast = { characters, foes: await stage.foes() };
  const tuning = drawMatchUps(cast, TUNING, "tuning");
  const matchUps = options.tune ? tuning : drawMatchUps(cast, HELD_OUT, `held out ${options.seed}`, tuning);
  const trials = await trialsOf(stage, matchUps, options);
  printAgreement(`${stage.game}, ${options.tune ? "tuning" : "held out"}, simulated`, trials, BANDS);
  if (options.tune) console.log(`Fitted cuts: [${fittedCuts(trials, FOUGHT_CUTS).join(", ")}]`);
}

try {
  const options = readOptions();
  if (options.help) console.log(USAGE);
  for (const game of options.help ? [] : options.game ? [options.game] : GAMES) {
    const stage = await Stage.open(loadBuild(), game);
    await playtest(stage, options).finally(() => stage.close());
  }
} catch (error) {
  if (!(error instanceof UsageError || error.code?.startsWith("ERR_PARSE_ARGS"))) throw error;
  console.error(`${error.message}\n\n${USAGE}`);
  process.exitCode = 1;
}
