/** The rules that macros may call. They touch no Foundry global, so they also run in Node. */
import { damageDice as damage } from "./common/second-combat/rules/damage.ts";
import { requireKeys } from "./dice/limits.ts";
import { poolOdds as pool } from "./dice/pools.ts";
import { oreOdds as ore } from "./dice/set-odds.ts";
import { reincarnatedStatics as statics } from "./games/reincarnated/rules/statics.ts";
import { castingOdds as casting } from "./games/worx/rules/casting-odds.ts";

export { moveOdds } from "./dice/moves.ts";
export { oreSets } from "./dice/sets.ts";
export { patternedCost } from "./games/second/rules/patterning.ts";

/** A rule that takes named values, and refuses any name but these. */
const taking =
  <Input, Result>(name: string, rule: (input: Input) => Result, keys: (keyof Input & string)[]) =>
  (input: Input): Result =>
    rule(requireKeys(name, input, keys));

export const poolOdds = taking("poolOdds", pool, ["dice", "difficulty", "doubleTens"]);

export const oreOdds = taking("oreOdds", ore, [
  "normal",
  "expertFaces",
  "master",
  "curse",
  "difficulty",
  "threshold",
]);

export const castingOdds = taking("castingOdds", casting, [
  "basePool",
  "circleWyld",
  "threshold",
  "rote",
  "intervalsSettingTens",
  "intervalsRemovingWyld",
]);

export const damageDice = taking("damageDice", damage, [
  "strength",
  "weapon",
  "successes",
  "essence",
  "naturalSoak",
  "armourSoak",
  "hardness",
  "piercing",
  "overwhelming",
]);

export const reincarnatedStatics = taking("reincarnatedStatics", statics, [
  "essence",
  "attributes",
  "abilities",
  "armor",
  "bonuses",
]);
