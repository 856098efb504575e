/** Which Charms a card offers as a defence, beyond those that raise a figure. */
import type { Proof, Threat } from "../../../common/second-combat/defenders.ts";
import { abilityOf } from "../../../common/styles/rules/abilities.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Charm } from "../models/items.ts";
import { isAmong, isAttackersStep } from "../rules/charm-deeds.ts";
import { DEFENCE_EFFECTS, RESOLVE_EFFECTS } from "../rules/charm-effects.ts";
import { detailOf } from "../rules/effect-shapes.ts";
import { standingCharms, type UsableCharm } from "./charms.ts";

const DEFENDS_BODY = ["", "melee", "athletics", "survival", "strength", "dexterity", "stamina"];
const DEFENDS_MIND = ["presence", "politics", "expression", "charisma", "manipulation", "appearance", "wits"];

/** What a reflexive Charm without effects seems to be a defence against, by its step, keywords and trait. */
export function plainDefenceOf(charm: Charm): "attack" | "influence" | undefined {
  const { type, step, isSustained, effects } = charm;
  if (effects.length || type !== "reflexive" || isSustained || isAttackersStep(step)) return undefined;
  const trait = abilityOf(charm.trait) ?? charm.trait;
  if (charm.hasKeyword("social") || DEFENDS_MIND.includes(trait)) return "influence";
  return step || DEFENDS_BODY.includes(trait) ? "attack" : undefined;
}

/** Whether a card offers it as a defence, so that using it at any other time would buy nothing. */
export function isDefence(charm: Charm): boolean {
  const guards = ({ kind, who, when }: Charm["effects"][number]) =>
    when === "defence" || (!who && isAmong([...DEFENCE_EFFECTS, ...RESOLVE_EFFECTS], kind));
  return charm.type === "reflexive" && !charm.isSustained && charm.effects.some(guards);
}

/** The plights and hazards that lasting Charms and boons keep away, or help to resist. */
export const charmProofs = (actor: Exalt): Proof[] =>
  standingCharms(actor).flatMap(({ name, effects = [] }) =>
    effects.flatMap((effect) => {
      if (effect.who || (effect.kind !== "immunity" && effect.kind !== "resistance")) return [];
      const against = detailOf(effect) as Proof["against"];
      return effect.kind === "immunity" ? { name, against } : { name, against, successes: effect.amount };
    }),
  );

export const rewardsDefence = ({ deeds }: UsableCharm): boolean =>
  Boolean(deeds?.some(({ when }) => when === "defence"));

/** Whether a Charm is worth offering even if it raises nothing. */
export function isWorthOffering(charm: UsableCharm, { kind, isUnexpected, onslaught }: Threat): boolean {
  const { amounts, item } = charm;
  if (charm.isPlain) return Boolean(item && plainDefenceOf(item.system) === (kind ? "attack" : "influence"));
  if (!kind) return false;
  return Boolean(isUnexpected ? amounts.alert : rewardsDefence(charm) || (onslaught && amounts.noOnslaught));
}
