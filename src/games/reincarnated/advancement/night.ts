import type { NightRules } from "../../../common/night/index.ts";
import { say } from "../../../documents/language.ts";
import { reward } from "../changes/purchases.ts";
import { isExalt } from "../models/beings.ts";
import { GAME_NIGHT, MOMENT_XP } from "../rules/advancement.ts";

const { xp, resources } = GAME_NIGHT;

export default {
  scale: [
    { id: "gameNight", steps: [0, xp], usual: xp },
    { id: "moments", steps: [0, 1, 2, 3].map((moments) => moments * MOMENT_XP) },
  ],
  takesPart: isExalt,
  changes: ({ uuid }) => [reward.on(uuid, { resources })],
  note: () => say("EH.Reincarnated.Merit.Resources", { resources }),
} satisfies NightRules;
