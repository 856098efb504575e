import { ABILITIES, abilityOf } from "../../../common/styles/rules/abilities.ts";
import { listed, say } from "../../../documents/language.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { SecondExalt, type Exalt, type ExaltData } from "../models/exalt.ts";
import { charmsOf, type Charm, type CharmItem } from "../models/items.ts";
import { isForeignTo, isNativeTo } from "../rules/kinship.ts";
import { unmetBy } from "../rules/learning.ts";
import { dotsIn } from "../rules/traits.ts";
import { kindNames, ownTraitName } from "../words.ts";

/** Foreign Charms come only after creation, and never open a circle of magic or a Lunar's shapes. */
export const isOpenTo = (data: ExaltData, charm: Charm): boolean =>
  isNativeTo(data, charm.kinds) ||
  (data.built && isForeignTo(data, charm.kinds) && !charm.initiation.circle && !charm.hasKeyword("knack"));

/** Something that a Charm needs and its learner lacks. `short` is how many dots are missing, or else 1. */
export interface Need {
  text: string;
  short: number;
}

/** Gives a function that says what someone with these traits and Charms lacks for a Charm, theirs or on offer. */
export function needsOf(data: ExaltData, held: CharmItem[]): (charm: Charm, trait?: string) => Need[] {
  const copies = Map.groupBy(held, ({ name }) => name);
  // An Athletics Excellency is also "Any Dodge Excellency" to one who has the fifteen Abilities.
  const unmet = unmetBy(
    held.map(({ name }) => name),
    held.map(({ system: { trait } }) => {
      const merged = data.isClassic ? undefined : abilityOf(trait);
      return [trait, ...(merged ? [merged, ...ABILITIES[merged]] : [])].join(" ");
    }),
  );
  return (charm, trait = charm.trait) => {
    const { parent: item, stackLimit, prerequisites, kinds } = charm;
    const namesakes = copies.get(item.name) ?? [];
    // Each copy of a Stackable Charm needs a dot more than the one before.
    const copy = namesakes.findIndex(({ system }) => system === charm) + 1 || namesakes.length + 1;
    const minTrait = Math.max(charm.minTrait, stackLimit === "trait" ? copy : 0);
    const minEssence = Math.max(charm.minEssence, stackLimit === "essence" ? copy : 0);
    const [traitShort, essenceShort] = [
      trait ? minTrait - dotsIn(data, trait) : 0,
      minEssence - data.essence,
    ];
    return [
      data.kind === "mortal" && { text: say("EH.Second.Charm.NeedsEssence"), short: 1 },
      !isOpenTo(data, charm) && {
        text: say("EH.Second.Charm.NeedsKind", { kinds: kindNames(kinds) }),
        short: 1,
      },
      traitShort > 0 && { text: `${ownTraitName(data, trait)} ${minTrait}`, short: traitShort },
      essenceShort > 0 && { text: `${say("EH.Second.Sheet.Essence")} ${minEssence}`, short: essenceShort },
      ...unmet(prerequisites, item.name).map((text) => ({ text, short: 1 })),
    ].filter((need) => need !== false);
  };
}

/** The same in words, for a character as they stand. */
export function lacking(actor: Exalt): (charm: Charm, trait?: string) => string[] {
  const needs = needsOf(actor.system, charmsOf(actor));
  return (charm, trait) => needs(charm, trait).map(({ text }) => text);
}

export const lacksText = (needs: string[]): string =>
  needs.length ? say("EH.Second.Charm.Lacks", { needs: listed(needs) }) : "";

/** A Charm or spell that this user adds to a sheet by hand must be bought before it works. A GM's is a gift. */
export const mustBeBought = (actor: GameActor | undefined): boolean =>
  has(actor, SecondExalt) && actor.system.built && !game.user.isGM;
