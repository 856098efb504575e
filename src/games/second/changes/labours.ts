/** Extended rolls. Each is a clock whose steps are successes. */
import { durationText } from "../../../common/calendar/words.ts";
import { clockRecap, dialAfter, turnKind, type Keeper } from "../../../common/clocks/keeper.ts";
import { newClock, type Clock } from "../../../common/clocks/rules/clock.ts";
import { requireCount, requireInteger } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { SecondExalt, type Exalt, type ExaltData } from "../models/exalt.ts";
import { daysBeforeRoll } from "../rules/crafting.ts";
import { labourState } from "../rules/rolls.ts";
import { exaltChange } from "./exalt-change.ts";

export type Labour = ExaltData["labours"][string];

export const CRAFT_IMG = iconPath("anvil-impact");

export const newLabour = (
  terms: Partial<Labour> & Pick<Labour, "name" | "roll" | "goal" | "difficulty">,
): Labour => ({
  ...{ successes: 0, rolls: 0, interval: "", cannotBotch: false, addsEssence: false, isBotched: false },
  ...{ patron: "", charm: "", awakens: "" },
  craft: { pattern: "", form: "", rating: 0, days: 0, daysWorked: 0, ingredients: [] },
  ...terms,
});

export const isCraft = ({ craft }: Labour): boolean => craft.days > 0;

export function requireLabour({ labours }: ExaltData, id: string, name: string): Labour {
  const labour = Object.hasOwn(labours, id) ? labours[id] : undefined;
  if (!labour) throw refusal("EH.Second.Play.Error.LabourOver", { name });
  return labour;
}

/** Whoever sustains the Charm behind a ritual, unless they have since let go, or begun it anew for another. */
export function patronOf({ uuid }: Exalt, { patron, charm }: Labour): Exalt | undefined {
  const leader = findActor(patron);
  if (!has(leader, SecondExalt) || !(charm in leader.system.sustained)) return undefined;
  return (leader.system.pupils[charm] || uuid) === uuid ? leader : undefined;
}

/** Why a piece of craft cannot be rolled for yet, if it cannot. */
export function prematurity(labour: Labour) {
  const days = daysBeforeRoll(labour);
  return days
    ? refusal("EH.Second.Craft.NotYet", { name: labour.name, time: durationText(days) })
    : undefined;
}

export const labourClock = ({ name, goal, successes }: Labour): Clock =>
  newClock({ name, size: goal, filled: successes });

const keeper: Keeper<ExaltData> = {
  accepts: (actor) => has(actor, SecondExalt),
  clocksIn: ({ labours }) =>
    Object.fromEntries(Object.entries(labours).map(([id, labour]) => [id, labourClock(labour)])),
  pathOf: (id) => `labours.${id}`,
  filledKey: "successes",
};

export const turnLabour = turnKind("second.turnLabour", keeper);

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
    awakens: "",
  },
  describe: ({ goal, difficulty }) => say("EH.Second.Play.Labour.Begins", { goal, difficulty }),
  apply({ labours }, { id, ...terms }) {
    requireInteger(say("EH.Second.Play.Labour.Goal"), terms.goal, 1);
    requireInteger(say("EH.Pool.Chip.difficulty"), terms.difficulty, 1);
    labours[id] = newLabour(terms);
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
  figure: dialAfter(keeper),
  recap: clockRecap(keeper),
  offers({ id, name }, { system }, { isApplied }) {
    const labour = system.labours[id];
    const isMade = isApplied && labour && isCraft(labour) && labourState(labour, true) === "done";
    return isMade ? [{ label: say("EH.Second.Craft.Take", { name }), action: `crafted:${id}` }] : [];
  },
  apply(draft, { id, name, successes, isBotched }) {
    const labour = requireLabour(draft, id, name);
    const tooSoon = prematurity(labour);
    if (tooSoon) throw tooSoon;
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

export const labourChanges = [beginLabour, advanceLabour, turnLabour, dropLabour];
