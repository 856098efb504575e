import { animaChanges } from "./anima.ts";
import { boonChanges } from "./boons.ts";
import { characterChanges } from "./character.ts";
import { craftChanges } from "./crafting.ts";
import { curseChanges } from "./curse.ts";
import { settleExcellency } from "./excellency.ts";
import { deedChanges } from "./deeds.ts";
import { harmChanges } from "./harm.ts";
import { labourChanges } from "./labours.ts";
import { playChanges } from "./play.ts";
import { purchaseChanges } from "./purchases.ts";
import { shapeChanges } from "./shapes.ts";
import { sorceryChanges } from "./sorcery.ts";
import { soulChanges } from "./soul.ts";
import { trackChanges } from "./tracks.ts";
import { tradeStyle } from "./trades.ts";
import { wealthChanges } from "./wealth.ts";

export default [
  ...characterChanges,
  settleExcellency,
  ...purchaseChanges,
  ...wealthChanges,
  ...playChanges,
  ...harmChanges,
  ...boonChanges,
  ...deedChanges,
  ...labourChanges,
  ...craftChanges,
  ...sorceryChanges,
  ...trackChanges,
  ...animaChanges,
  ...curseChanges,
  ...shapeChanges,
  ...soulChanges,
  tradeStyle,
];
