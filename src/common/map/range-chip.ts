import { refusal, say } from "../../documents/language.ts";
import type { Chip } from "../../rolls/roller.ts";
import type { Option } from "../../ui/view.ts";

export const RANGE_CHIP = "range";

/**
 * The range chip. It is folded unless the map measured a distance, and its first option is "In range".
 */
export const rangeChip = (bands: Option[], measured?: { band: string; yards: number }): Chip => ({
  id: RANGE_CHIP,
  label: say("EH.Map.Range"),
  hint: measured ? say("EH.Map.Measured", { yards: Math.ceil(measured.yards) }) : say("EH.Map.RangeHint"),
  does: say("EH.Map.InRange"),
  group: "attack",
  serves: ["attack"],
  value: measured?.band ?? "",
  options: [{ id: "", label: say("EH.Map.InRange") }, ...bands],
  folded: !measured,
});

export const outOfRange = (weapon: string) => refusal("EH.Map.OutOfRange", { weapon });
