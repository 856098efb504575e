import { say, signed } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { poolHoldingChips } from "../holdings/chips.ts";
import type { EffectKind, PoolBonus } from "../pools/rules/effects.ts";
import { effectText } from "../pools/words.ts";
import { PURPOSES } from "../principles/rules/influence.ts";
import { liveStance, openFlurry } from "./battle.ts";
import { SHOT_CHIP } from "./handling.ts";
import { isExtra } from "./models/stance.ts";
import { SHOTS } from "./rules/manoeuvres.ts";
import { AIM_DICE, MAX_FLURRY } from "./rules/ticks.ts";

const label = (id: string) => say(`EH.Pool.Chip.${id}`);
const stepper = (id: string, value: number, min: number, max: number, folded = false): Chip => ({
  id,
  label: label(id),
  hint: say(`EH.Pool.ChipHint.${id}`),
  value,
  min,
  max,
  folded,
});

const foldedSwitch = (id: string): Chip => ({
  id,
  label: label(id),
  hint: say(`EH.Pool.ChipHint.${id}`),
  value: false,
  folded: true,
});

/** What an influence roll is for. */
const purposeChip = (): Chip => ({
  ...foldedSwitch("purpose"),
  value: "",
  options: PURPOSES.map((id) => ({ id, label: say(`EH.Pool.Purpose.Option.${id || "persuade"}`) })),
});

const shotChip = (isInBattle: boolean): Chip => ({
  id: SHOT_CHIP,
  label: say("EH.Fight.ShotLabel"),
  hint: say("EH.Fight.ShotHint"),
  value: "",
  folded: !isInBattle,
  options: SHOTS.map((id) => ({ id, label: say(`EH.Fight.Shot.${id || "none"}`) })),
});

/** The chips for timing. A flurry in progress shows as a switch, and turning that off starts a new action. */
function stanceChips(actor: GameActor): Chip[] {
  const stance = liveStance(actor);
  const open = openFlurry(actor);
  const flurry = open
    ? {
        id: "continues",
        label: say("EH.Pool.Flurry.Place", { place: open.made + 1, size: open.size }),
        value: true,
      }
    : stepper("flurry", 1, 1, MAX_FLURRY, !stance?.battle);
  return [
    flurry,
    stepper("aim", stance?.aim ?? 0, 0, AIM_DICE, !stance?.aim),
    shotChip(Boolean(stance?.battle)),
  ];
}

/** A switch for each of an actor's own bonuses or penalties. */
export const bonusChips = (bonuses: Map<string, PoolBonus>, isArmed: boolean): Chip[] =>
  [...bonuses].map(([id, { label, effect, scope = "all" }]) => {
    const { dice, ...others } = effect;
    const hint = [scope !== "all" && say(`EH.Pool.Scope.${scope}`), effectText(others)]
      .filter(Boolean)
      .join(", ");
    return { id, label, value: isArmed, hint, badge: dice ? signed(dice) : undefined };
  });

/** The tray of anyone who rolls success pools, with their own chips in it. */
export const poolChips = (actor: GameActor, own: Chip[]): Chip[] => [
  stepper("difficulty", 1, 1, 20),
  stepper("dice", 0, -20, 20),
  stepper("stunt", 0, 0, isExtra(actor) ? 0 : 3, isExtra(actor)),
  ...stanceChips(actor),
  ...own,
  ...poolHoldingChips(actor),
  stepper("successes", 0, -20, 20, true),
  stepper("defence", 0, -20, 20, true),
  ...["unexpected", "touch", "reflexive", "unnatural"].map(foldedSwitch),
  stepper("willpower", 1, 1, 10, true),
  purposeChip(),
];

const EFFECTS: Record<string, EffectKind[]> = {
  dice: ["dice"],
  stunt: ["dice"],
  aim: ["accuracy"],
  successes: ["success"],
  defence: ["targetDv", "targetMdv"],
};

export const trayBonuses = (tray: Tray, stunt: number): PoolBonus[] =>
  Object.entries(EFFECTS).map(([id, kinds]) => ({
    label: label(id),
    effect: Object.fromEntries(kinds.map((kind) => [kind, id === "stunt" ? stunt : tray.amount(id)])),
  }));
