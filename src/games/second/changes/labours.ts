/** Extended rolls. */
import { requireCount, requireInteger } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { exaltChange } from "./exalt-change.ts";

export const beginLabour = exaltChange({
  id: "second.beginLabour",
  args: {
    id: "",
    name: "",
    roll: "",
    difficulty: 1,
    goal: 1,
    interval: "",
    cannotBotch: false,
    addsEssence: false,
    patron: "",
    charm: "",
  },
  describe: ({ goal, difficulty }) => say("EH.Second.Play.Labour.Begins", { goal, difficulty }),
  apply({ labours }, { id, ...terms }) {
    requireInteger(say("EH.Second.Play.Labour.Goal"), terms.goal, 1);
    requireInteger(say("EH.Pool.Chip.difficulty"), terms.difficulty, 1);
    labours[id] = { ...terms, successes: 0, rolls: 0, isBotched: false };
  },
});

export const advanceLabour = exaltChange({
  id: "second.advanceLabour",
  args: { id: "", name: "", before: 0, goal: 1, successes: 0, isBotched: false },
  describe({ before, goal, successes, isBotched }) {
    const total = before + successes;
    if (isBotched) return say("EH.Second.Play.Labour.Ruined");
    return say(total < goal ? "EH.Second.Play.Labour.Advances" : "EH.Second.Play.Labour.Finishes", {
      total,
      goal,
    });
  },
  apply({ labours }, { id, name, successes, isBotched }) {
    const labour = labours[id];
    if (!labour) throw refusal("EH.Second.Play.Error.LabourOver", { name });
    labour.successes += requireCount("successes", successes);
    labour.rolls += 1;
    labour.isBotched ||= isBotched;
  },
});

export const dropLabour = exaltChange({
  id: "second.dropLabour",
  args: { id: "" },
  describe: () => say("EH.Second.Play.Labour.Dropped"),
  apply: ({ labours }, { id }) => void delete labours[id],
});

export const labourChanges = [beginLabour, advanceLabour, dropLabour];
