import type { NightRules } from "../../../common/night/index.ts";
import { has } from "../../../documents/models.ts";
import { SecondExalt } from "../models/exalt.ts";

/** The scale of the Exalted Past campaign. */
export default {
  scale: [
    { id: "length", steps: [4, 5, 6] },
    { id: "story", steps: [0, 1, 2, 3, 4] },
    { id: "season", steps: [0, 2] },
    { id: "roleplay", isPersonal: true, steps: [0, 1, 2], usual: 1 },
    { id: "stunt", isPersonal: true, steps: [0, 1, 2, 3] },
  ],
  takesPart: (actor) => has(actor, SecondExalt),
} satisfies NightRules;
