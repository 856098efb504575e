import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Chip, RollSort, Tray } from "../../rolls/roller.ts";
import { poolHoldingChips } from "../holdings/chips.ts";
import type { EffectKind, PoolBonus } from "../pools/rules/effects.ts";
import { bonusText } from "../pools/words.ts";
import { PURPOSES } from "../principles/rules/influence.ts";
import { liveStance, openFlurry } from "./battle.ts";
import { SHOT_CHIP } from "./handling.ts";
import { isExtra } from "./models/stance.ts";
import { SHOTS } from "./rules/manoeuvres.ts";
import { AIM_DICE, MAX_FLURRY } from "./rules/ticks.ts";

const label = (id: string) => say(`EH.Pool.Chip.${id}`);
const worded = (id: string) => ({
  id,
  label: label(id),
  does: say(`EH.Pool.ChipDoes.${id}`),
  hint: say(`EH.Pool.ChipHint.${id}`),
});
const stepper = (id: string, value: number, min: number, max: number) => ({ ...worded(id), value, min, max });
const toggle = (id: string) => ({ ...worded(id), value: false });

const TIMED: RollSort[] = ["attack", "influence"];
const ATTACK: Pick<Chip, "group" | "serves" | "folded"> = {
  group: "attack",
  serves: ["attack"],
  folded: true,
};
const INFLUENCE: typeof ATTACK = { group: "influence", serves: ["influence"], folded: true };

/** What an influence roll is for. */
const purposeChip = (): Chip => ({
  ...worded("purpose"),
  ...INFLUENCE,
  value: "",
  options: PURPOSES.map((id) => ({ id, label: say(`EH.Pool.Purpose.Option.${id || "persuade"}`) })),
});

const shotChip = (isInBattle: boolean): Chip => ({
  ...ATTACK,
  id: SHOT_CHIP,
  label: say("EH.Fight.ShotLabel"),
  does: say("EH.Fight.ShotDoes"),
  hint: say("EH.Fight.ShotHint"),
  value: "",
  folded: !isInBattle,
  options: SHOTS.map((id) => ({ id, label: say(`EH.Fight.Shot.${id || "none"}`) })),
});

/** The chips for timing. A flurry in progress shows as a switch, and turning that off starts a new action. */
function stanceChips(actor: GameActor): Chip[] {
  const stance = liveStance(actor);
  const open = openFlurry(actor);
  const flurry: Chip = open
    ? {
        id: "continues",
        label: say("EH.Pool.Flurry.Place", { place: open.made + 1, size: open.size }),
        does: say("EH.Pool.ChipDoes.continues"),
        hint: say("EH.Pool.ChipHint.continues"),
        value: true,
      }
    : {
        ...stepper("flurry", 1, 1, MAX_FLURRY),
        serves: TIMED,
        ...(!stance?.battle && { group: "timing", folded: true }),
      };
  return [
    flurry,
    { ...stepper("aim", stance?.aim ?? 0, 0, AIM_DICE), ...(stance?.aim ? { serves: ["attack"] } : ATTACK) },
  ];
}

/** A switch for each of an actor's own bonuses or penalties. */
export const bonusChips = (bonuses: Map<string, PoolBonus>, isArmed: boolean): Chip[] =>
  [...bonuses].map(([id, { label, effect, scope = "all" }]) => {
    const does = factLine(bonusText(effect), scope !== "all" && say(`EH.Pool.Scope.${scope}`));
    return { id, label, does, value: isArmed, group: isArmed ? "effects" : "charms" };
  });

/** The tray of anyone who rolls success pools, with their own chips in it. */
export const poolChips = (actor: GameActor, own: Chip[]): Chip[] => [
  { ...stepper("difficulty", 1, 1, 20), serves: ["check"] },
  stepper("dice", 0, -20, 20),
  { ...stepper("stunt", 0, 0, isExtra(actor) ? 0 : 3), folded: isExtra(actor) },
  ...stanceChips(actor),
  ...own,
  ...poolHoldingChips(actor),
  shotChip(Boolean(liveStance(actor)?.battle)),
  { ...stepper("successes", 0, -20, 20), folded: true },
  { ...stepper("defence", 0, -20, 20), ...ATTACK, serves: TIMED },
  { ...toggle("unexpected"), ...ATTACK },
  { ...toggle("touch"), ...ATTACK },
  { ...toggle("several"), ...ATTACK, serves: TIMED },
  { ...toggle("reflexive"), group: "timing", folded: true },
  { ...toggle("unnatural"), ...INFLUENCE },
  { ...stepper("willpower", 1, 1, 10), ...INFLUENCE },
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
