import { poolHoldingChips } from "../../../common/holdings/chips.ts";
import { say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Chip } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Option } from "../../../ui/view.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import { hasPrinciplesOrStyles, intimaciesOf, type Intimacy } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { CROWD, FEATS, HINDRANCE, leverageOf, PURPOSES, STUNT_DICE, TEAMWORK_DICE } from "../rules/acts.ts";
import { ATTRIBUTES } from "../rules/constants.ts";
import { rangeChips } from "./range.ts";
import { powerChips } from "./roll-powers.ts";
import { shapeChips } from "./shapes.ts";
import { spellChips } from "./sorcery.ts";

const TYPICAL_DIFFICULTY = 3;

export const chipLabel = (id: string): string => say(`EH.Reincarnated.Chip.${id}`);
const hintOf = (id: string) => say(`EH.Reincarnated.ChipHint.${id}`);

const toggle = (id: string, more: { badge?: string; folded?: boolean; value?: boolean } = {}) => ({
  id,
  label: chipLabel(id),
  hint: hintOf(id),
  value: false,
  ...more,
});

const stunt = (id: string): Chip => ({ id, label: chipLabel(id), badge: signed(STUNT_DICE), value: false });

const stepper = (id: string, value: number, min: number, folded: boolean): Chip => ({
  id,
  label: chipLabel(id),
  hint: hintOf(id),
  value,
  min,
  max: 20,
  folded,
});

const choice = (id: string, blank: string, options: Option[]): Chip => ({
  id,
  label: chipLabel(id),
  hint: hintOf(id),
  value: "",
  folded: true,
  options: [{ id: "", label: blank }, ...options],
});

/** The target's Intimacies, if this user may see them, followed by an unnamed full one and an unnamed Minor one. */
export function usableIntimacies(targets: GameActor[]): Intimacy[] {
  const known =
    targets.length === 1 ? targets.filter((target) => isBeing(target) && maySeeNumbers(target)) : [];
  return [
    ...known.flatMap(intimaciesOf),
    { id: "full", text: say("EH.Reincarnated.Intimacy.Full"), isMinor: false },
    { id: "minor", text: say("EH.Reincarnated.Intimacy.AMinor"), isMinor: true },
  ];
}

function intimacyChips(targets: GameActor[]): Chip[] {
  const levers = usableIntimacies(targets);
  const options = (gain: "dice" | "resolve") =>
    levers.map((lever) => ({ id: lever.id, label: `${signed(leverageOf(lever)[gain])} ${lever.text}` }));
  const none = say("EH.Holdings.None");
  return [choice("exploit", none, options("dice")), choice("oppose", none, options("resolve"))];
}

function exaltChips(exalt: Exalt): Chip[] {
  const { hasStunt, essence } = exalt.system;
  const usual = say("EH.Reincarnated.Roll.Usual");
  return [
    ...(hasStunt ? [stunt("banked")] : []),
    ...(essence ? [toggle("excellency")] : []),
    choice("attribute", usual, optionsOf(ATTRIBUTES, "EH.Reincarnated.Trait")),
    toggle("outside", { folded: true }),
  ];
}

export function chipsOf(being: GameActor, targets: GameActor[]): Chip[] {
  const { isHindered, isHelped } = stateIn(being.system);
  return [
    stepper("difficulty", TYPICAL_DIFFICULTY, 1, false),
    stepper("dice", 0, -20, false),
    stunt("stunt"),
    ...(isHelped ? [toggle("helped", { badge: signed(TEAMWORK_DICE), value: true })] : []),
    ...(isHindered ? [toggle("hindered", { badge: signed(-HINDRANCE), value: true })] : []),
    ...(isExalt(being) ? exaltChips(being) : []),
    ...(being.hasPlayerOwner ? [] : [toggle("average", { folded: isExalt(being) })]),
    choice("purpose", say("EH.Reincarnated.Purpose.task"), optionsOf(PURPOSES, "EH.Reincarnated.Purpose")),
    choice("feat", say("EH.Holdings.None"), optionsOf(Object.keys(FEATS), "EH.Reincarnated.Feat")),
    ...rangeChips(being, targets, toggle("pointBlank", { folded: true })),
    ...intimacyChips(targets),
    ...powerChips(being),
    ...shapeChips(being),
    ...spellChips(being),
    toggle("crowd", { badge: signed(CROWD), folded: true }),
    stepper("defence", 0, -20, true),
    stepper("successes", 0, -20, true),
    ...(hasPrinciplesOrStyles(being) ? poolHoldingChips(being) : []),
  ];
}
