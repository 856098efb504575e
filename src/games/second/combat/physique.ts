/** A character's body in a fight: the figures behind clinches, knockdown and hazards, and what can be bought for them. */
import type { Field, PoolBonus } from "../../../common/pools/rules/effects.ts";
import type { Boost, Effort, Physique } from "../../../common/second-combat/defenders.ts";
import { stylesOf } from "../../../common/styles/models/held.ts";
import { sharesAbility } from "../../../common/styles/rules/abilities.ts";
import { say, signed } from "../../../documents/language.ts";
import { buySuccess } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmCosts } from "../rolling/charm-costs.ts";
import { feltWounds, ratingOf, serves, standingCharms, usablesOf } from "../rolling/charms.ts";
import { conditionsOf } from "../rolling/chips.ts";
import { constantEdges } from "../rolling/innate.ts";
import { periodAt } from "../rolling/periods.ts";
import { abilityKey, grapplingAttribute, readyWeapons } from "../rolling/weapons.ts";
import { DICE_PER_SUCCESS, diceCap } from "../rules/dice-cap.ts";
import { sum } from "../rules/motes.ts";
import type { Attribute } from "../rules/traits.ts";
import { priceText } from "../words.ts";

export const physiqueOf = ({ system }: Exalt): Physique => ({
  strength: system.attribute("strength"),
  dexterity: system.attribute("dexterity"),
  stamina: system.attribute("stamina"),
  poise: system.attribute("stamina") + system.ability("resistance"),
  isMortal: system.healsAsMortal,
});

/** The first ready weapon that could be knocked from the hand. */
export const wieldedBy = (actor: Exalt) =>
  readyWeapons(actor).find(({ tags }) => !tags.natural && !tags.shield && !tags.siege);

/** A group of Attributes stands for the roll that withstands a Charm which names only that. */
function meansOf(actor: Exalt, effort: Effort | Field): { attribute: Attribute; ability: string } {
  const { system } = actor;
  const paired = (attribute: Attribute, ability: string) => ({
    attribute,
    ability: abilityKey(actor, ability),
  });
  if (effort === "toughness" || effort === "physical") return paired("stamina", "resistance");
  if (effort === "social") return paired("charisma", "integrity");
  if (effort === "mental") return paired("wits", "integrity");
  if (effort === "flight") return paired("dexterity", "athletics");
  if (effort === "clinch") return paired(grapplingAttribute(actor), "martialArts");
  if (effort === "grip") return paired("wits", wieldedBy(actor)?.ability ?? "melee");
  return paired(
    system.attribute("stamina") > system.attribute("dexterity") ? "stamina" : "dexterity",
    system.ability("resistance") > system.ability("athletics") ? "resistance" : "athletics",
  );
}

/** The traits of such a roll, and the dice that lasting Charms add within the cap. */
function poolOf(actor: Exalt, effort: Effort | Field) {
  const { kind, essence } = actor.system;
  const means = meansOf(actor, effort);
  const [attribute, ability] = [ratingOf(actor, means.attribute), ratingOf(actor, means.ability)];
  const cap = diceCap({ kind, essence, attribute, ability, style: 0 });
  const helping = standingCharms(actor).filter((charm) => serves(actor, charm, means));
  const added = Math.min(cap, sum(helping.map(({ amounts }) => amounts.dice ?? 0)));
  return { means, dice: attribute + ability + added, room: cap - Math.max(0, added) };
}

export const effortOf = (actor: Exalt, effort: Effort | Field): number => poolOf(actor, effort).dice;

/** What weighs on such a roll, less the wounds that lasting Charms ignore, and with the successes that they add. */
export function burdensOf(actor: Exalt): PoolBonus[] {
  const numbed = actor.system.condition.penalty - feltWounds(actor);
  return [
    ...conditionsOf(actor, []).values(),
    ...constantEdges(actor),
    { label: say("EH.Second.Effects.Ignored"), effect: { dice: numbed } },
    ...standingCharms(actor).flatMap(({ name, trait, amounts: { success } }) =>
      success && !trait ? { label: name, effect: { success } } : [],
    ),
  ];
}

/** A fitting Style, Willpower, and the first two Excellencies. Those are priced as defences, so they can follow another Charm. */
export function boostsOf(actor: Exalt, effort: Effort | Field | "virtue"): Boost[] {
  const { system } = actor;
  if (system.isDown || system.isExtra) return [];
  const will = {
    id: "will",
    label: say("EH.Fight.BuySuccess"),
    successes: 1,
    costs: [buySuccess.on(actor.uuid)],
  };
  const willed = system.willpowerLeft ? [will] : [];
  if (effort === "virtue") return willed;
  const { means, room: cap } = poolOf(actor, effort);
  const occasion = { period: periodAt(actor), flurry: "", place: 1, size: 1, isDefence: true };
  const excellencies = usablesOf(actor)
    .filter((charm) => charm.excellency && charm.isStepped && serves(actor, charm, means))
    .flatMap((charm) => {
      const isSecond = charm.excellency === "secondExcellency";
      return Array.from({ length: isSecond ? Math.floor(cap / DICE_PER_SUCCESS) : cap }, (_, index) => {
        const steps = index + 1;
        const payment = charmCosts(actor, [{ charm, steps }], occasion);
        const label = `${charm.name} ${signed(steps)} · ${priceText(payment)}`;
        const boost = { id: `${charm.id}:${steps}`, label, costs: payment.changes };
        return payment.fault ? [] : [{ ...boost, [isSecond ? "successes" : "dice"]: steps }];
      }).flat();
    });
  const styles = stylesOf(actor)
    .filter(({ system: { rank, abilities } }) => rank > 0 && sharesAbility(abilities, [means.ability]))
    .map(({ id, name, system: { rank } }) => ({
      id,
      label: `${name} ${signed(rank)}`,
      dice: rank,
      costs: [],
    }));
  return [...styles, ...willed, ...excellencies];
}
