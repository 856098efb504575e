import type { NightRules } from "../../../common/night/index.ts";
import { say } from "../../../documents/language.ts";
import { duesOf, endNight } from "../changes/intimacy.ts";
import { circle, isExalt } from "../models/beings.ts";

export default {
  scale: [],
  takesPart: (actor) => isExalt(actor) && circle().includes(actor),
  changes: ({ uuid }) => [endNight.on(uuid)],
  note: (actor) => say(isExalt(actor) && duesOf(actor).isOwed ? "EH.Night.Owes" : "EH.Night.Settled"),
} satisfies NightRules;
