import { factLine } from "../../common/holder/amounts.ts";
import { listed, say, signed } from "../../documents/language.ts";
import type { GearItem, MeritItem, PowerItem } from "./models/items.ts";
import { QUALITIES } from "./rules/constants.ts";
import type { PowerEffect } from "./rules/effects.ts";
import { ARMOR } from "./rules/statics.ts";
import { abilityOf, WEAPON_CLASSES } from "./rules/weapons.ts";

/** As the game prints it: "3m, 1i". */
export const costText = (cost: PowerItem["cost"]): string =>
  Object.entries(cost)
    .filter(([, amount]) => amount)
    .map(([kind, amount]) => say(`EH.Reincarnated.Cost.${kind}`, { amount }))
    .join(", ");

function effectText({ kind, amount, addsEssence }: PowerEffect): string {
  const label = say(`EH.Reincarnated.Effect.${kind}`);
  if (QUALITIES.some((quality) => quality === kind)) return label;
  const essence = addsEssence ? say("EH.Reincarnated.Power.PlusEssence") : "";
  return `${label} ${amount || !essence ? signed(amount) : ""} ${essence}`.replace(/ +/g, " ").trim();
}

const timingOf = ({ activation, duration, oncePer }: PowerItem): string =>
  factLine(
    say(`EH.Reincarnated.Activation.${activation}`),
    duration !== "instant" && activation !== "permanent" && say(`EH.Reincarnated.Duration.${duration}`),
    oncePer && say(`EH.Reincarnated.OncePer.${oncePer}`),
  );

const effectsOf = ({ effects, rolls, abilities }: PowerItem): string =>
  factLine(
    effects.map(effectText).join(", "),
    rolls !== "any" && say(`EH.Reincarnated.Scope.${rolls}`),
    abilities.length && say("EH.Reincarnated.Power.With", { abilities: listed(abilities, "disjunction") }),
  );

export const powerFacts = (power: PowerItem): string =>
  factLine(costText(power.cost), timingOf(power), effectsOf(power));

/** The same as labelled lines, for the Power's own sheet. */
export const powerBlock = (power: PowerItem) =>
  Object.entries({
    cost: costText(power.cost),
    use: timingOf(power),
    effect: effectsOf(power),
    needs: powerNeeds(power),
  })
    .filter(([, text]) => text)
    .map(([id, text]) => ({ label: say(`EH.Reincarnated.Block.${id}`), text }));

export const powerKind = ({ tier, source, style, lineage }: PowerItem): string =>
  factLine(
    `${say(`EH.Reincarnated.Tier.${tier}`)} ${say(`EH.Reincarnated.Source.${source}`)}`,
    lineage,
    style,
  );

export const powerNeeds = ({ minimums, prerequisite }: PowerItem): string =>
  factLine(...minimums.map(({ ability, rating }) => `${ability} ${rating}`), prerequisite);

export const meritRange = ({ lowest, highest }: MeritItem): string =>
  say("EH.Reincarnated.Merit.Range", { range: highest > lowest ? `${lowest}–${highest}` : lowest });

/** What a class of weapon or armour adds. */
export function gearLine({ form, weight }: GearItem): string {
  const [{ soak, evasion }, { accuracy, damage }] = [ARMOR[weight], WEAPON_CLASSES[weight]];
  return form === "armour"
    ? say("EH.Reincarnated.Gear.ArmourLine", { soak: signed(soak), evasion: signed(evasion) })
    : say("EH.Reincarnated.Gear.WeaponLine", { accuracy: signed(accuracy), damage: signed(damage) });
}

export function gearFacts(gear: GearItem): string {
  const { form, weight, bonus } = gear;
  const extra = bonus && say(`EH.Reincarnated.Bonus.${bonus}`);
  if (form === "other") return factLine(say("EH.Reincarnated.Form.other"), extra);
  if (form === "armour") return factLine(say(`EH.Reincarnated.ArmourClass.${weight}`), gearLine(gear), extra);
  const ability = say(`EH.Reincarnated.Trait.${abilityOf(gear)}`);
  return factLine(say(`EH.Reincarnated.WeaponClass.${weight}`), ability, gearLine(gear), extra);
}
