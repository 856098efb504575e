import { advance, earn, enlighten, retire, unmark } from "./advances.ts";
import { avert, curse, die, endDeferral, harm, rest, succumb } from "./harm.ts";
import { answer, breakLimit, closeNight, endNight, gift, hold } from "./intimacy.ts";
import { endModifier, modifier, resist, spendEdge, spendOpening } from "./modifiers.ts";
import { changeExaltation, changePlaybook } from "./nature.ts";
import { record, release } from "./records.ts";
import { fillTrait, pickTrait } from "./traits.ts";

export default [
  ...[harm, avert, endDeferral, rest, curse, succumb, die],
  ...[modifier, endModifier, resist, spendEdge, spendOpening],
  ...[hold, gift, answer, breakLimit, endNight, closeNight],
  ...[record, release, advance, earn, enlighten, retire, unmark],
  ...[changePlaybook, changeExaltation, pickTrait, fillTrait],
];
