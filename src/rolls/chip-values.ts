/** Values from a macro or a command are refused rather than fitted, in words that say what would do. */
import { requireBoolean, requireInteger } from "../dice/limits.ts";
import { holdsId, listed, refusal, say } from "../documents/language.ts";
import type { Option } from "../ui/view.ts";
import type { Chip, ChipValues, Tray } from "./roller.ts";

/** A label, with the word to type for it where that differs. */
const withKey = ({ id, label }: Option): string =>
  holdsId(id) || id.toLowerCase() === label.toLowerCase()
    ? label
    : say("EH.Error.Chip.Named", { label, key: id });

/** What belongs to one item has that item's id for a key, which nobody should be asked to read. */
function offered(options: Option[]): string {
  const typable = options.filter(({ id }) => id && !holdsId(id));
  const known = typable.length
    ? [say("EH.Error.Chip.Known", { known: listed(typable.map(withKey), "disjunction") })]
    : [];
  const rest = options.some(({ id }) => holdsId(id)) ? [say("EH.Error.Chip.Others")] : [];
  return [...known, ...rest].join(" ") || say("EH.Error.Chip.None");
}

function checkValue(chip: Chip, value: unknown): void {
  const name = withKey(chip);
  if ("min" in chip) requireInteger(name, value, chip.min, chip.max);
  else if (!("options" in chip)) requireBoolean(name, value);
  else if (!chip.options.some(({ id }) => id === value)) {
    const typed = String(value);
    if (holdsId(typed)) throw refusal("EH.Error.Chip.ChoiceGone", { name });
    throw refusal("EH.Error.Chip.NoChoice", { name, typed, advice: offered(chip.options) });
  }
}

export function checkValues({ chips }: Tray, values: ChipValues): void {
  for (const [typed, value] of Object.entries(values)) {
    const chip = chips.find(({ id }) => id === typed);
    if (chip) checkValue(chip, value);
    else if (holdsId(typed)) throw refusal("EH.Error.Chip.Gone");
    else throw refusal("EH.Error.Chip.Unknown", { typed, advice: offered(chips) });
  }
}
