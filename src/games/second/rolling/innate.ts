/** What a character's own nature adds to rolls and defences: anima powers, an animal's body, and a Limit Break. */
import type { Peril } from "../../../common/gear/rules/powers.ts";
import { FIELDS, type PoolBonus } from "../../../common/pools/rules/effects.ts";
import { bonusText } from "../../../common/pools/words.ts";
import type { Proof } from "../../../common/second-combat/defenders.ts";
import { strongest } from "../../../common/second-combat/handling.ts";
import type { PoolAction } from "../../../common/second-combat/plans.ts";
import { NO_HAZARD, type Hazard } from "../../../common/second-combat/rules/hazards.ts";
import { factLine, say } from "../../../documents/language.ts";
import type { Chip, Tray } from "../../../rolls/roller.ts";
import { powerName } from "../changes/anima.ts";
import type { Exalt } from "../models/exalt.ts";
import { breakShift } from "../models/flaw.ts";
import {
  amountOf,
  litPowers,
  powerOf,
  SPELL_MOTES_PER_ESSENCE,
  type Amount,
  type Guard,
  type Lit,
} from "../rules/anima.ts";
import { keysFor } from "../rules/traits.ts";
import { perTray } from "./per-tray.ts";

export const ANIMA_MOTES_CHIP = "animaMotes";
const HOLY_CHIP = "darkness";

/** One with a `chip` counts only while that is armed, and one with an `ability` only on rolls of it. */
type Edge = PoolBonus & { ability?: string; chip?: { id: string; hint: string } };

const worth = ({ system }: Exalt, { essence }: Lit, amount: Amount) =>
  amountOf(amount, { essence, feat: system.attribute("strength") + system.ability("athletics") });

function edgesOf(actor: Exalt): Edge[] {
  const anima = litPowers(actor.system).flatMap((lit) => {
    const { id, rolls = [] } = lit.power;
    return rolls.map(({ effect, amount, scope, ability, isSituational }) => ({
      ...{ label: powerName(id), scope, ability, effect: { [effect]: worth(actor, lit, amount) } },
      chip: isSituational
        ? { id: `anima-${id}`, hint: say<string>(`EH.Second.Anima.Power.${id}.When`) }
        : undefined,
    }));
  });
  const shape = actor.system.wornShape;
  const gifts = (shape?.system.gifts ?? []).map(({ when, successes }, index) => ({
    label: say("EH.Second.Shape.Gift", { name: shape?.name ?? "", when }),
    effect: { success: successes },
    chip: { id: `gift-${index}`, hint: say("EH.Second.Shape.GiftHint") },
  }));
  const curse = FIELDS.map((scope) => ({
    label: say("EH.Second.Sheet.LimitBreak"),
    scope,
    effect: { dice: breakShift(actor, scope) },
  }));
  return [...anima, ...gifts, ...curse.filter(({ effect }) => effect.dice)];
}

export function innateChips(actor: Exalt): Chip[] {
  const chips = edgesOf(actor).flatMap(({ chip, label, effect }): Chip[] =>
    chip
      ? [{ id: chip.id, label, does: factLine(bonusText(effect), chip.hint), group: "effects", value: false }]
      : [],
  );
  const words = (id: "Darkness" | "Motes") => ({
    label: say(`EH.Second.Anima.${id}`),
    does: say(`EH.Second.Anima.${id}Does`),
    hint: say(`EH.Second.Anima.${id}Hint`),
    group: "effects" as const,
  });
  if (litPowers(actor.system).some(({ power }) => power.isHoly))
    chips.push({ id: HOLY_CHIP, ...words("Darkness"), serves: ["attack"], value: false });
  const max = SPELL_MOTES_PER_ESSENCE * Math.max(1, actor.system.essence);
  if (powerOf(actor.system)?.cheapensSpells)
    chips.push({ id: ANIMA_MOTES_CHIP, ...words("Motes"), value: max, min: 1, max, folded: true });
  return chips;
}

/** What the character's skin does to whoever it meets, while a Fire or Wood anima is lit. */
export function touchHazard(actor: Exalt): Hazard | undefined {
  const lit = litPowers(actor.system).find(({ power }) => power.touch);
  if (!lit?.power.touch) return undefined;
  const { id, touch: kind } = lit.power;
  const poison = kind === "poison" && { difficulty: lit.essence, penalty: 1 };
  return { ...NO_HAZARD, name: powerName(id), kind, damage: lit.essence, ...poison };
}

/** Those that need no chip and no one Ability, for a roll that is made on someone else's card. */
export const constantEdges = (actor: Exalt): PoolBonus[] =>
  edgesOf(actor).filter(({ chip, ability }) => !chip && !ability);

const armedEdges = perTray((actor, tray) => edgesOf(actor).filter(({ chip }) => !chip || tray.on(chip.id)));

/** A roll with all of that added. */
export function withInnate(
  actor: Exalt,
  action: PoolAction,
  { ability = "", weapon: wielded }: { ability?: string; weapon?: { tags: { natural?: boolean } } },
  tray: Tray,
): PoolAction {
  const edges = armedEdges(actor, tray).filter(
    (edge) => !edge.ability || keysFor(edge.ability, actor.system.isClassic).includes(ability),
  );
  const bonuses = [...action.bonuses, ...edges];
  if (action.kind !== "attack") return { ...action, bonuses };
  const { essence, overwhelming } = action.weapon;
  const venom = wielded?.tags.natural && strongest(action.weapon.venom, touchHazard(actor));
  const holy = tray.on(HOLY_CHIP) && { overwhelming: Math.max(essence, overwhelming) + 1 };
  return { ...action, bonuses, weapon: { ...action.weapon, ...holy, ...(venom && { venom }) } };
}

/** The terms that are added to one defence or to soak, past any dice cap. */
export function innateGuards(actor: Exalt, guard: Guard): { name: string; value: number }[] {
  const terms = litPowers(actor.system).flatMap((lit) => {
    const amount = lit.power.guards?.[guard];
    return amount ? { name: powerName(lit.power.id), value: worth(actor, lit, amount) } : [];
  });
  const shape = guard === "soak" && actor.system.wornShape;
  if (shape) terms.push({ name: shape.name, value: shape.system.soak });
  const shift = (guard === "dv" || guard === "mdv") && breakShift(actor, guard);
  if (shift) terms.push({ name: say("EH.Second.Sheet.LimitBreak"), value: shift });
  return terms;
}

/** The half of Stamina that lethal damage usually passes by. */
export const stoneSoak = ({ system }: Exalt) =>
  litPowers(system).flatMap(({ power }) =>
    power.isStony ? { name: powerName(power.id), value: Math.ceil(system.attribute("stamina") / 2) } : [],
  );

export function animaWard(
  { system }: Exalt,
  perils: readonly Peril[],
  theirEssence: number,
): string | undefined {
  const lit = litPowers(system).find(
    ({ power, essence }) =>
      power.wards?.some((peril) => perils.includes(peril)) ||
      (power.overawes && perils.includes("mind") && theirEssence < essence),
  );
  return lit && powerName(lit.power.id);
}

export const animaProofs = ({ system }: Exalt): Proof[] =>
  litPowers(system).flatMap(({ power }) =>
    power.proof ? { name: powerName(power.id), against: power.proof } : [],
  );
