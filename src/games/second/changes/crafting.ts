/** Crafting is an extended roll that waits for the calendar and ends in an item. */
import { durationText } from "../../../common/calendar/words.ts";
import { Artifact } from "../../../common/gear/models/artifact.ts";
import { Armour, Weapon } from "../../../common/gear/models/gear.ts";
import { isGear } from "../../../common/gear/models/held.ts";
import { FORMS } from "../../../common/gear/rules/materials.ts";
import { requireInteger } from "../../../dice/limits.ts";
import { factLine, listed, refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { copyOf, type ItemData } from "../../../documents/writes.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import type { Change } from "../../../rolls/change.ts";
import { paragraph } from "../../../ui/rich-text.ts";
import type { Exalt } from "../models/exalt.ts";
import { lastingAmount } from "../models/lasting.ts";
import {
  craftedArmour,
  craftedWeapon,
  craftTerms,
  daysBeforeRoll,
  HIGHEST_WORTH,
  qualityOf,
} from "../rules/crafting.ts";
import { labourState } from "../rules/rolls.ts";
import { exaltChange } from "./exalt-change.ts";
import { isCraft, newLabour, requireLabour, type Labour } from "./labours.ts";

export const beginCraft = exaltChange({
  id: "second.beginCraft",
  args: {
    id: "",
    name: "",
    pattern: "",
    form: oneOfArg(FORMS),
    isArtifact: false,
    worth: countArg(1),
    isLarge: false,
    ingredients: [] as string[],
  },
  describe(design) {
    const { goal, difficulty, days } = craftTerms(design);
    return say("EH.Second.Craft.Begins", { goal, difficulty, time: durationText(days) });
  },
  apply({ labours }, { id, name, pattern, form, ingredients, ...design }) {
    requireInteger(say("EH.Second.Craft.Rating"), design.worth, 1, HIGHEST_WORTH);
    const { goal, difficulty, days } = craftTerms(design);
    const rating = design.isArtifact ? design.worth : 0;
    const craft = { pattern, form, rating, days, daysWorked: 0, ingredients };
    labours[id] = newLabour({ name, roll: "craft", goal, difficulty, craft });
  },
});

export const workOn = exaltChange({
  id: "second.workOn",
  args: { id: "", name: "", days: countArg(1) },
  describe({ id, name, days }, { system }, edits = []) {
    const labour = system.labours[id];
    const daysWorked = Number(
      edits.find(({ path }) => path === `labours.${id}.craft.daysWorked`)?.after ?? 0,
    );
    const isDue = labour && !daysBeforeRoll({ ...labour, craft: { ...labour.craft, daysWorked } });
    return factLine(
      say("EH.Second.Craft.Works", { name, time: durationText(days) }),
      isDue && say("EH.Second.Craft.RollDue"),
    );
  },
  apply: (draft, { id, name, days }) => void (requireLabour(draft, id, name).craft.daysWorked += days),
});

/** Days on the calendar count for every piece that is under way. */
export const craftingDays = (actor: Exalt, days: number): Change[] =>
  Object.entries(actor.system.labours).flatMap(([id, labour]) =>
    isCraft(labour) && labourState(labour, true) === "open" && actor.system.condition.state !== "dead"
      ? workOn.on(actor.uuid, { id, name: labour.name, days: days * (1 + lastingAmount(actor, "crafting")) })
      : [],
  );

const qualityIn = ({ craft, successes, goal }: Labour) =>
  craft.rating ? "plain" : qualityOf(successes - goal);

export const productName = (labour: Labour): string =>
  say(`EH.Second.Craft.Named.${qualityIn(labour)}`, { name: labour.name });

/** A copy of the pattern, or a blank of the crafter's own design. */
async function blankFor({ name, craft: { pattern, form, rating } }: Labour) {
  if (!pattern) {
    const system = new Artifact({ form, rating });
    return { data: { name, type: "artifact" }, system };
  }
  const item = await findItem(pattern);
  if (!isGear(item)) throw refusal("EH.Second.Craft.PatternGone", { name });
  return { data: copyOf(item), system: item.system };
}

async function productOf(labour: Labour, maker: Exalt): Promise<ItemData> {
  const { data, system } = await blankFor(labour);
  const quality = qualityIn(labour);
  const { ingredients } = labour.craft;
  const mark = say(ingredients.length ? "EH.Second.Craft.MadeFrom" : "EH.Second.Craft.MadeBy", {
    maker: maker.name,
    ingredients: listed(ingredients),
  });
  const made = {
    ...system.toObject(),
    description: system.description + paragraph(mark),
    bond: "none",
    equipped: false,
    ...(system instanceof Weapon && {
      weapon: { ...system.toObject().weapon, line: craftedWeapon(system.weapon.line, quality) },
    }),
    ...(system instanceof Armour && {
      armour: { ...system.toObject().armour, line: craftedArmour(system.armour.line, quality) },
    }),
    // Hearthstones are found, not made.
    ...(system instanceof Artifact && { stones: {} }),
  };
  return { ...data, name: productName(labour), system: made };
}

export const finishCraft = exaltChange({
  id: "second.finishCraft",
  args: { id: "", name: "" },
  describe: ({ name }) => say("EH.Second.Craft.Made", { name }),
  grants: async ({ id, name }, actor) => [await productOf(requireLabour(actor.system, id, name), actor)],
  apply(draft, { id, name }) {
    const labour = requireLabour(draft, id, name);
    if (!isCraft(labour) || labourState(labour, true) !== "done")
      throw refusal("EH.Second.Craft.Unfinished", { name: labour.name });
    delete draft.labours[id];
  },
});

export const craftChanges = [beginCraft, workOn, finishCraft];
