import { factLine, listed, say, signed } from "../../documents/language.ts";
import type { HeldPower, WorkedEffect } from "./models/held-powers.ts";
import type { GearItem, MeritItem, PowerItem } from "./models/items.ts";
import {
  changesRolls,
  hasWords,
  isCarriedOut,
  isInstant,
  isOwn,
  isWeapon,
  lingers,
  namesAbility,
  recipientOf,
  spanOf,
} from "./rules/effect-kinds.ts";
import {
  amountOf,
  type Amount,
  type EffectKind,
  type PowerEffect,
  type PowerUse,
  type Span,
} from "./rules/effects.ts";
import { ARMOR } from "./rules/statics.ts";
import { abilityOf, WEAPON_CLASSES } from "./rules/weapons.ts";

/** As the game prints it: "3m, 1i". */
export const costText = (cost: PowerItem["cost"]): string =>
  Object.entries(cost)
    .filter(([, amount]) => amount)
    .map(([kind, amount]) => say(`EH.Reincarnated.Cost.${kind}`, { amount }))
    .join(", ");

/** With `essence` it is a number, and otherwise a formula. */
function amountText(effect: Amount, essence?: number): string {
  const { amount, addsEssence, halvesEssence } = effect;
  if (essence !== undefined || !addsEssence) return `${amountOf(effect, essence ?? 0)}`;
  const share = say(halvesEssence ? "EH.Reincarnated.Use.HalfEssence" : "EH.Reincarnated.Value.essence");
  return amount ? `(${amount} + ${share})` : share;
}

function doesText(kind: EffectKind, amount: string, text: string): string {
  const words = text.replaceAll("{name}", say("EH.Reincarnated.Use.OwnName"));
  const terms = {
    amount,
    text: words,
    signed: amount.startsWith("-") ? `−${amount.slice(1)}` : `+${amount}`,
  };
  if (text && (hasWords({ kind }) || isWeapon({ kind })))
    return say<string>(`EH.Reincarnated.Says.${kind}`, terms);
  const isOne = amount === "1" && game.i18n.has(`EH.Reincarnated.DoesOne.${kind}`);
  const does = isOne
    ? say<string>(`EH.Reincarnated.DoesOne.${kind}`)
    : say(`EH.Reincarnated.Does.${kind}`, terms);
  return text && kind !== "swap" && namesAbility({ kind })
    ? `${does} ${say("EH.Reincarnated.Power.With", { abilities: text })}`
    : does;
}

const limitsText = ({ rolls, abilities }: Pick<PowerUse, "rolls" | "abilities">): string =>
  factLine(
    rolls !== "any" && say(`EH.Reincarnated.Scope.${rolls}`),
    abilities.length && say("EH.Reincarnated.Power.With", { abilities: listed(abilities, "disjunction") }),
  );

const lasting = (does: string, lasts: Span): string =>
  lasts ? say(`EH.Reincarnated.Lasting.${lasts}`, { does }) : does;

/** An effect that has been left on someone. */
export const workedText = ({ kind, amount, text, lasts, ...limits }: Omit<WorkedEffect, "name">): string =>
  factLine(lasting(doesText(kind, `${amount}`, text), lasts), limitsText(limits));

function targetsText(use: PowerUse, essence?: number): string {
  const { mostTargets: amount, targetsAddEssence: addsEssence, resistedBy } = use;
  const most = amountText({ amount, addsEssence, halvesEssence: false }, essence);
  return factLine(
    most !== "0" &&
      say(most === "1" ? "EH.Reincarnated.Use.OneTarget" : "EH.Reincarnated.Use.Targets", { most }),
    resistedBy && say(`EH.Reincarnated.Resistance.${resistedBy}`),
  );
}

/** When an effect happens and to whom, unless that is at once and to the user. */
function leadOf(effect: PowerEffect, place: Place): string {
  const [on, isAnswer] = [recipientOf(effect), effect.when === "struck"];
  const isTimely = effect.when === "use" || (isAnswer && place === "card");
  const when = isTimely ? "" : say(`EH.Reincarnated.Occasion.${effect.when}`);
  if (on === "self" && !(isAnswer && isTimely)) return when;
  const who = say(`EH.Reincarnated.Recipient.${isAnswer && on === "targets" ? "attacker" : on}`);
  return when ? `${when}, ${who.toLocaleLowerCase(game.i18n.lang)}` : who;
}

/** A chip in the tray keeps to what a roll will do, and one on a card need not say that it answers a roll. */
type Place = "sheet" | "tray" | "card";

/** Effects that share an occasion and a recipient are told together. */
export function effectsText(use: PowerUse, essence?: number, place: Place = "sheet"): string {
  const isForChip = place === "tray";
  const isOfRoll = (effect: PowerEffect) =>
    effect.when === "success" ||
    effect.when === "failure" ||
    (effect.when === "use" && (isInstant(use) || (isOwn(effect) && changesRolls(effect))));
  const clauses = new Map<string, string[]>();
  for (const effect of isForChip ? use.effects.filter(isOfRoll) : use.effects) {
    const { kind, text } = effect;
    const lead = leadOf(effect, place);
    const span = lingers(effect) && isCarriedOut(effect) ? spanOf(effect, use) : "";
    const does = lasting(
      doesText(kind, amountText(effect, essence), text),
      span === use.duration ? "" : span,
    );
    clauses.set(lead, [...(clauses.get(lead) ?? []), does]);
  }
  const told = [...clauses].map(([given, parts], index) => {
    // After another clause, the user has to be named.
    const lead = given || (index ? say("EH.Reincarnated.Recipient.self") : "");
    const all = parts.join(", ");
    return lead ? `${lead}: ${all}` : all.charAt(0).toLocaleUpperCase(game.i18n.lang) + all.slice(1);
  });
  return factLine(
    ...told,
    limitsText(use),
    !isForChip && targetsText(use, essence),
    use.needsShape && say("EH.Reincarnated.Editor.NeedsShape"),
  );
}

const timingOf = ({ activation, duration, oncePer }: HeldPower["system"]): string =>
  factLine(
    say(`EH.Reincarnated.Activation.${activation}`),
    duration !== "instant" && activation !== "permanent" && say(`EH.Reincarnated.Duration.${duration}`),
    oncePer && say(`EH.Reincarnated.OncePer.${oncePer}`),
  );

const riteText = ({ summons, banishes }: HeldPower["system"]): string =>
  factLine(
    summons && say(`EH.Reincarnated.Use.Summons.${summons}`),
    banishes && say("EH.Reincarnated.Use.Banishes"),
  );

export const powerFacts = (power: HeldPower["system"], essence?: number): string =>
  factLine(costText(power.cost), timingOf(power), riteText(power), effectsText(power, essence));

/** The same as labelled lines, for the Power's own sheet. */
export const powerBlock = (power: PowerItem) =>
  Object.entries({
    cost: costText(power.cost),
    use: timingOf(power),
    effect: factLine(riteText(power), effectsText(power)),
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
