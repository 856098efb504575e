import type { NightRules } from "../../../common/night/index.ts";
import { isExaltActor } from "../models/actors.ts";

/** Our own scale: the game gives prices, but no awards. */
export default {
  scale: [
    { id: "worxNight", steps: [0, 30], usual: 30 },
    { id: "worxStory", steps: [0, 50] },
    { id: "passion", isPersonal: true, steps: [0, 10, 20, 30] },
  ],
  takesPart: isExaltActor,
} satisfies NightRules;
