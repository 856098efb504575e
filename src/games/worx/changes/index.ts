import { beginCasting, channel, endCasting, seeThrough, shaped } from "./castings.ts";
import { convalesce } from "./convalescence.ts";
import { pay, stuntReward } from "./costs.ts";
import { drained } from "./draining.ts";
import { effectKinds } from "./effects.ts";
import { endFortune, fortune } from "./fortunes.ts";
import { endBreak, endScene, markTic, passRound, regainMotes, sustain } from "./paths.ts";
import {
  addTopic,
  allowRank,
  changeType,
  chooseAspect,
  endRetrofits,
  finish,
  forceLearn,
  forgetPath,
  initiate,
  makePrimary,
  retrofit,
  takePath,
  trade,
} from "./purchases.ts";
import { declare, setPlight, standDown } from "./rounds.ts";
import { learnShape, takeShape } from "./shapes.ts";
import { bleed, catchBreath, guard, heal, hit, lowerGuard, markBox, markKilling, treat } from "./wounds.ts";

export default [
  ...effectKinds,
  ...[beginCasting, channel, endCasting, seeThrough, shaped],
  ...[pay, stuntReward, fortune, endFortune],
  ...[regainMotes, sustain, markTic, endBreak, passRound, endScene],
  ...[learnShape, takeShape, drained],
  ...[declare, setPlight, standDown],
  ...[hit, guard, lowerGuard, markBox, markKilling, heal, treat, bleed, catchBreath, convalesce],
  ...[trade, addTopic, takePath, forgetPath, initiate, allowRank, changeType, finish],
  ...[chooseAspect, forceLearn, makePrimary, retrofit, endRetrofits],
];
