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
import {
  CROWD,
  FEATS,
  HINDRANCE,
  leverageOf,
  POINT_BLANK,
  PURPOSES,
  STUNT_DICE,
  TEAMWORK_DICE,
} from "../rules/acts.ts";
import { ATTRIBUTES } from "../rules/constants.ts";
import { rangeChips } from "./range.ts";
import { powerChips } from "./roll-powers.ts";
import { shapeChips } from "./shapes.ts";
import { spellChips } from "./sorcery.ts";

const TYPICAL_DIFFICULTY = 3;

export const chipLabel = (id: string): string => say(`EH.Reincarnated.Chip.${id}`);

type Placing = Pick<Chip, "group" | "serves" | "folded" | "cost" | "termKey">;

const worded = (id: string, amount = 0) => ({
  id,
  label: chipLabel(id),
  does: say(`EH.Reincarnated.ChipDoes.${id}`, { amount: signed(amount) }),
  hint: say(`EH.Reincarnated.ChipHint.${id}`),
});

const toggle = (id: string, placing: Placing = {}, amount = 0) => ({
  ...worded(id, amount),
  value: false,
  ...placing,
});

const effect = (id: string, dice: number): Chip => ({
  ...toggle(id, { group: "effects" }, dice),
  value: true,
});

const stepper = (id: string, value: number, min: number, placing: Placing = {}): Chip => ({
  ...worded(id),
  value,
  min,
  max: 20,
  ...placing,
});

const choice = (id: string, blank: string, options: Option[], placing: Placing): Chip => ({
  ...worded(id),
  value: "",
  options: [{ id: "", label: blank }, ...options],
  ...placing,
});

const CHECK: Placing = { group: "other", serves: ["check"] };
const ATTACK: Placing = { group: "attack", serves: ["attack"] };
const INFLUENCE: Placing = { group: "influence", serves: ["influence"] };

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
  return [
    choice("exploit", none, options("dice"), INFLUENCE),
    choice("oppose", none, options("resolve"), INFLUENCE),
  ];
}

function exaltChips(exalt: Exalt): Chip[] {
  const { hasStunt, essence } = exalt.system;
  const usual = say("EH.Reincarnated.Roll.Usual");
  return [
    ...(hasStunt ? [toggle("banked", {}, STUNT_DICE)] : []),
    ...(essence
      ? [
          toggle("excellency", {
            cost: say("EH.Reincarnated.ChipCost.excellency"),
            termKey: "EH.Term.reincarnated.excellency",
          }),
        ]
      : []),
    choice("attribute", usual, optionsOf(ATTRIBUTES, "EH.Reincarnated.Trait"), { folded: true }),
    toggle("outside", { serves: ["check"] }),
  ];
}

export function chipsOf(being: GameActor, targets: GameActor[]): Chip[] {
  const { isHindered, isHelped } = stateIn(being.system);
  return [
    stepper("difficulty", TYPICAL_DIFFICULTY, 1, { serves: ["check"] }),
    stepper("dice", 0, -20),
    toggle("stunt", {}, STUNT_DICE),
    ...(isHelped ? [effect("helped", TEAMWORK_DICE)] : []),
    ...(isHindered ? [effect("hindered", -HINDRANCE)] : []),
    ...(isExalt(being) ? exaltChips(being) : []),
    ...(being.hasPlayerOwner ? [] : [toggle("average", { folded: isExalt(being) })]),
    choice(
      "purpose",
      say("EH.Reincarnated.Purpose.task"),
      optionsOf(PURPOSES, "EH.Reincarnated.Purpose"),
      CHECK,
    ),
    choice("feat", say("EH.Holdings.None"), optionsOf(Object.keys(FEATS), "EH.Reincarnated.Feat"), {
      ...ATTACK,
      cost: say("EH.Reincarnated.ChipCost.feat"),
    }),
    ...rangeChips(being, targets, toggle("pointBlank", ATTACK, -POINT_BLANK)),
    ...intimacyChips(targets),
    ...powerChips(being),
    ...shapeChips(being),
    ...spellChips(being),
    toggle("crowd", { ...INFLUENCE, folded: true }, CROWD),
    stepper("defence", 0, -20, { folded: true }),
    stepper("successes", 0, -20, { folded: true }),
    ...(hasPrinciplesOrStyles(being) ? poolHoldingChips(being) : []),
  ];
}
