import { say } from "../../documents/language.ts";
import { changeKind } from "../../rolls/change.ts";

/** The games' stored data names this flag in two ways. */
const FLAGS = ["built", "isBuilt"];

export const finishCreation = changeKind({
  id: "buying.finish",
  args: {},
  accepts: ({ system }) => FLAGS.some((flag) => flag in system),
  describe: () => say("EH.Buy.Finishes"),
  apply(draft: Record<string, unknown>) {
    for (const flag of FLAGS) if (flag in draft) draft[flag] = true;
  },
});

export default [finishCreation];
