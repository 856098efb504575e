/** The Charms that a character can call on, their own and their artifacts', in one shape. */
import type { Artifact } from "../../../common/gear/models/artifact.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { rememberedFor } from "../../../documents/prepared.ts";
import type { Exalt } from "../models/exalt.ts";
import { artifactsOf, charmsOf, type Spell, type CharmItem, spellsOf } from "../models/items.ts";
import { isCarriedOut, ownAmounts, ratedEffects, type RatedEffect } from "../rules/charm-deeds.ts";
import {
  amountsOf,
  EXCELLENCIES,
  type Amounts,
  type CharmEffectKind,
  type Excellency,
} from "../rules/charm-effects.ts";
import { lastsOneAction, mostSteps, type CharmType, type Cost } from "../rules/charms.ts";
import { SIMPLE_CHARM } from "../rules/rolls.ts";
import { isAttribute, keysFor } from "../rules/traits.ts";
import { periodAt } from "./periods.ts";
import { readyWeapons } from "./weapons.ts";

export interface UsableCharm {
  readonly id: string;
  readonly name: string;
  readonly type: CharmType;
  /** The Attribute or Ability whose rolls it serves; blank for all. */
  readonly trait: string;
  readonly cost: Pick<Cost, "motes" | "willpower" | "health" | "healthKind"> & Partial<Cost>;
  readonly minEssence: number;
  /** What it does to its user's own rolls and defences. */
  readonly amounts: Amounts;
  /** All its effects, and those among them that must be carried out. */
  readonly effects?: RatedEffect[];
  readonly deeds?: RatedEffect[];
  /** It has no effects, as when it was pasted, so it is paid for and the table does the rest. */
  readonly isPlain?: boolean;
  readonly item?: CharmItem;
  readonly excellency?: Excellency;
  /** Its motes and effects are multiplied by the steps taken. */
  readonly isStepped: boolean;
  /** It is permanent or being sustained, so it works without being paid for again. */
  readonly isStanding: boolean;
  readonly sustains: boolean;
  readonly lastsOneAction?: boolean;
  readonly isPerfect: boolean;
  /** For a simple Charm. */
  readonly timing?: { speed: number; dvPenalty: number };
  /** For an artifact's Charm: the id of the weapon that it needs, and the ticks that its parry lasts. */
  readonly weapon?: string;
  readonly ticks?: number;
}

const PERFECT: CharmEffectKind[] = [
  "certain",
  "perfectDodge",
  "perfectParry",
  "perfectSoak",
  "perfectResolve",
];

export const hasAny = (
  { amounts }: Pick<UsableCharm, "amounts">,
  kinds: readonly CharmEffectKind[],
): boolean => kinds.some((kind) => amounts[kind]);

export const ratingOf = ({ system }: Exalt, trait: string): number =>
  isAttribute(trait) ? system.attribute(trait) : system.ability(trait);

function stands(actor: Exalt, { id, system: { type } }: CharmItem): boolean {
  const { sustained, charmUse } = actor.system;
  return (
    type === "permanent" || id in sustained || (id in charmUse.lasting && charmUse.period === periodAt(actor))
  );
}

export function usableOf(actor: Exalt, item: CharmItem): UsableCharm {
  const { id, name, system } = item;
  const { type, trait, cost, minEssence, speed, dvPenalty } = system;
  const effects = ratedEffects(system.effects, {
    essence: actor.system.essence,
    trait: ratingOf(actor, trait),
  });
  const amounts = ownAmounts(effects);
  const isPlain = !effects.length && !system.ritual.goal;
  const excellency = EXCELLENCIES.find((kind) => kind in amounts);
  const isStanding = !excellency && stands(actor, item);
  const timing = {
    speed: speed ?? SIMPLE_CHARM.speed,
    dvPenalty: Math.abs(dvPenalty ?? SIMPLE_CHARM.dvPenalty),
  };
  return {
    id,
    name,
    type,
    trait: isPlain || system.serves === "any" ? "" : system.serves || trait,
    cost,
    minEssence,
    amounts,
    effects,
    deeds: effects.filter(isCarriedOut),
    isPlain,
    item,
    excellency,
    isStanding,
    isStepped: excellency ? excellency !== "thirdExcellency" : mostSteps(cost) > 1 && !isStanding,
    sustains: !excellency && system.isSustained,
    lastsOneAction: !excellency && !system.isForm && lastsOneAction(system),
    isPerfect: system.hasKeyword("perfect") || hasAny({ amounts }, PERFECT),
    timing: type === "simple" ? timing : undefined,
  };
}

/** A weapon's Charms need it in hand. */
function artifactCharms(actor: Exalt): UsableCharm[] {
  const isInHand = ({ id, system }: ItemWith<Artifact>) =>
    system.form !== "weapon" || readyWeapons(actor).some((weapon) => weapon.id === id);
  return artifactsOf(actor)
    .filter(isInHand)
    .flatMap((item) =>
      Object.entries(item.system.charms).flatMap(([key, charm]): UsableCharm[] => {
        const { name, motes, willpower, minEssence, perfect, amount } = charm;
        if (!perfect || !charm.learned || charm.withheld) return [];
        const isParry = perfect === "parry";
        return [
          {
            id: `${item.id}-${key}`,
            name,
            trait: "",
            minEssence,
            weapon: item.id,
            isStepped: false,
            isStanding: false,
            sustains: false,
            isPerfect: true,
            type: isParry ? "reflexive" : "supplemental",
            cost: { motes, willpower, health: 0, healthKind: "lethal" },
            amounts: isParry ? { perfectParry: 1 } : { certain: amount },
            ticks: isParry ? amount : 0,
          },
        ];
      }),
    );
}

/** To a spell's effects, "trait" is Occult. */
export const spellAmounts = ({ system }: Exalt, { effects }: Spell): Amounts =>
  amountsOf(effects, { essence: system.essence, trait: system.ability("occult") });

/** A lasting spell works as a sustained Charm does, on rolls of any trait. */
const lastingSpells = (actor: Exalt): UsableCharm[] =>
  spellsOf(actor)
    .filter(({ id, system }) => system.lasts && id in actor.system.sustained)
    .map(({ id, name, system }) => ({
      ...{ id, name, type: "simple", trait: "", cost: system.cost, minEssence: 1 },
      ...{ isStepped: false, isStanding: true, sustains: true, isPerfect: false },
      amounts: spellAmounts(actor, system),
    }));

const FREE = { motes: 0, willpower: 0, health: 0, healthKind: "lethal" } as const;

/** So does a boon. */
const boonCharms = ({ system }: Exalt): UsableCharm[] =>
  Object.entries(system.boons).map(([id, { name, trait, kind, amount, detail }]) => ({
    ...{ id, name, type: "simple", trait, cost: FREE, minEssence: 1 },
    ...{ isStepped: false, isStanding: true, sustains: true, isPerfect: false },
    amounts: { [kind]: amount },
    effects: [{ kind, amount, detail, who: "", when: "" }],
  }));

/** Only the period, in which a Charm may still stand, comes from outside the actor. */
export const usablesOf = (actor: Exalt): UsableCharm[] => [
  ...rememberedFor(actor, `usables:${periodAt(actor)}`, () => [
    ...charmsOf(actor).map((item) => usableOf(actor, item)),
    ...artifactCharms(actor),
    ...lastingSpells(actor),
    ...boonCharms(actor),
  ]),
];

export const standingCharms = (actor: Exalt): UsableCharm[] => [
  ...rememberedFor(actor, `standing:${periodAt(actor)}`, () =>
    charmsOf(actor)
      .filter((item) => stands(actor, item))
      .map((item) => usableOf(actor, item))
      .filter(({ isStanding }) => isStanding)
      .concat(lastingSpells(actor), boonCharms(actor)),
  ),
];

/** The wound penalty, less what lasting Charms ignore on every roll. */
export function feltWounds(actor: Exalt): number {
  const { penalty } = actor.system.condition;
  const numbing = penalty ? standingCharms(actor).filter(({ trait }) => !trait) : [];
  return numbing.reduce((left, { amounts }) => Math.max(0, left - (amounts.ignoreWounds ?? 0)), penalty);
}

/** What a roll or a defence is made with. */
export interface RollTraits {
  readonly attribute?: string;
  readonly ability?: string;
  readonly weapon?: { id: string };
}

export function serves({ system }: Exalt, { trait, weapon }: UsableCharm, means: RollTraits): boolean {
  if (weapon) return weapon === means.weapon?.id;
  return (
    !trait || trait === means.attribute || keysFor(trait, system.isClassic).includes(means.ability ?? "")
  );
}
