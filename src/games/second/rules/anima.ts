/** Each caste's anima power. All last for the scene unless they say otherwise. */
import type { Peril } from "../../../common/gear/rules/powers.ts";
import type { Scope } from "../../../common/pools/rules/effects.ts";
import type { HazardKind } from "../../../common/second-combat/rules/hazards.ts";
import { castesOf } from "./castes.ts";
import { animaLevel } from "./spending.ts";
import { isExaltKind, type Kind } from "./traits.ts";

/** "feat" is Strength + Athletics. The Essence is that of whoever lit the power. */
export type Amount = number | "essence" | "halfEssence" | "feat";

/** `missileDv` counts only against attacks at range. */
export type Guard = "dv" | "missileDv" | "mdv" | "soak";

export interface AnimaPower {
  motes: number;
  willpower?: number;
  /** It does one thing to its targets, and does not last. */
  deed?: "oath" | "smite";
  /** It lights by itself, for nothing, once the anima is a bonfire. */
  isKindled?: boolean;
  /** It covers allies nearby too, and costs less under a bright anima. */
  isShared?: boolean;
  lastsADay?: boolean;
  guards?: Partial<Record<Guard, Amount>>;
  /** What it adds to rolls. One that `isSituational` is a chip, and any other applies by itself. */
  rolls?: {
    effect: "dice" | "success" | "damage" | "targetMdv";
    amount: Amount;
    scope?: Scope;
    ability?: string;
    isSituational?: boolean;
  }[];
  wards?: Peril[];
  /** Unnatural influence from a being of lower Essence fails. */
  overawes?: boolean;
  proof?: HazardKind;
  /** What a touch of the bare skin does, either way. */
  touch?: "fire" | "poison";
  /** Multiplies the yards moved in a tick. */
  pace?: number;
  /** Against creatures of darkness, a hit rolls one more die of minimum damage. */
  isHoly?: boolean;
  /** All of Stamina soaks lethal damage. */
  isStony?: boolean;
  /** Its owner may pay a mote more to keep Peripheral motes out of the anima, whether or not it is lit. */
  mutes?: boolean;
  /** Its owner chooses the motes, and each spell costs that many fewer. */
  cheapensSpells?: boolean;
  freesShapes?: boolean;
}

const situational = (effect: "dice" | "success", amount: Amount) => ({ effect, amount, isSituational: true });
const kindled = (motes: number) => ({ motes, isKindled: true });
const SHARED = { motes: 10, isShared: true };

const POWERS = {
  // Two points of DV, and one more for the success that attackers lose.
  terror: { ...kindled(5), guards: { dv: 3 }, wards: ["fear"] },
  purity: { ...kindled(10), guards: { soak: "essence" }, isHoly: true },
  insight: { ...kindled(5), rolls: [situational("success", "essence")] },
  shadow: { ...kindled(10), rolls: [situational("success", "halfEssence")], mutes: true },
  oath: { motes: 10, willpower: 1, deed: "oath" },
  grave: { motes: 5, deed: "smite" },
  glory: {
    ...kindled(5),
    guards: { mdv: 1 },
    rolls: [{ effect: "targetMdv", amount: -1 }, situational("success", 1)],
  },
  silence: { ...kindled(5), rolls: [situational("success", "essence")] },
  fullMoon: { ...kindled(5), rolls: [situational("dice", "feat")], pace: 2 },
  changingMoon: { motes: 10, rolls: [{ effect: "dice", amount: "essence", scope: "social" }] },
  noMoon: { motes: 1, guards: { dv: 1 }, cheapensSpells: true },
  casteless: { ...kindled(5), freesShapes: true },
  air: { motes: 5, guards: { missileDv: "essence" }, rolls: [situational("success", 2)], proof: "fall" },
  earth: { motes: 5, isStony: true, rolls: [situational("dice", "essence")] },
  fire: { motes: 5, touch: "fire", proof: "fire" },
  water: { motes: 5, lastsADay: true, rolls: [situational("success", "essence")] },
  wood: { motes: 5, guards: { missileDv: "essence" }, touch: "poison" },
  journeys: { ...SHARED, rolls: [situational("success", "essence")], pace: 3 },
  serenity: { ...SHARED, rolls: [{ effect: "success", amount: "essence", ability: "performance" }] },
  battles: { ...SHARED, guards: { soak: "essence" } },
  secrets: { ...SHARED, guards: { mdv: "essence" }, overawes: true },
  endings: { ...SHARED, rolls: [{ effect: "damage", amount: "essence" }] },
} satisfies Record<string, AnimaPower>;

export type PowerId = keyof typeof POWERS;
export const POWER_IDS = Object.keys(POWERS) as PowerId[];

/** Any other caste has the power of its own name. */
const SHARED_BY: Partial<Record<PowerId, string[]>> = {
  terror: ["dawn", "dusk", "slayer"],
  purity: ["zenith"],
  insight: ["twilight", "daybreak", "defiler"],
  shadow: ["night", "day"],
  oath: ["eclipse", "moonshadow", "fiend"],
  grave: ["midnight"],
  glory: ["malefactor"],
  silence: ["scourge"],
};

export type Power = AnimaPower & { id: PowerId };

export function powerById(wanted: string): Power | undefined {
  const id = POWER_IDS.find((known) => known === wanted);
  return id && { ...POWERS[id], id };
}

export interface Casted {
  kind: Kind;
  caste: string;
  /** For a caste of the group's own. */
  animaPower: string;
}

export function powerOf({ kind, caste, animaPower }: Casted): Power | undefined {
  if (!isExaltKind(kind) || !caste) return undefined;
  if (!castesOf(kind).includes(caste)) return powerById(animaPower);
  return powerById(POWER_IDS.find((id) => SHARED_BY[id]?.includes(caste)) ?? caste);
}

/** The key, among a character's lit powers, of their own. The others' are their givers' ids. */
export const OWN = "own";
export const SHARED_YARDS_PER_ESSENCE = 10;
export const SPELL_MOTES_PER_ESSENCE = 2;

export interface Lit {
  power: Power;
  essence: number;
  motes: number;
}

interface Bearer extends Casted {
  essence: number;
  anima: number;
  animas: Record<string, { power: string; essence: number; motes: number }>;
}

const isBlazing = (anima: number) => ["bonfire", "totemic"].includes(animaLevel(anima));

export const isKindled = (bearer: Bearer): boolean =>
  isBlazing(bearer.anima) && Boolean(powerOf(bearer)?.isKindled);

/** The powers at work on a character. Of two of one sort, only the stronger counts. */
export function litPowers(bearer: Bearer): Lit[] {
  const own = isKindled(bearer)
    ? [{ power: powerOf(bearer)?.id ?? "", essence: bearer.essence, motes: 0 }]
    : [];
  const weakestFirst = [...own, ...Object.values(bearer.animas)].sort((a, b) => a.essence - b.essence);
  return [...new Map(weakestFirst.map((lit) => [lit.power, lit])).values()].flatMap((lit) => {
    const power = powerById(lit.power);
    return power ? { ...lit, power } : [];
  });
}

/** `chosen` is for a power whose owner picks its price. */
export function motesFor(
  power: AnimaPower,
  { anima, essence }: Pick<Bearer, "anima" | "essence">,
  chosen = Infinity,
): number {
  if (power.cheapensSpells) return Math.max(1, Math.min(chosen, SPELL_MOTES_PER_ESSENCE * essence));
  if (!power.isShared || !isBlazing(anima)) return power.motes;
  return animaLevel(anima) === "totemic" ? 1 : power.motes / 2;
}

export function amountOf(amount: Amount, ratings: { essence: number; feat: number }): number {
  if (typeof amount === "number") return amount;
  return amount === "halfEssence" ? Math.ceil(ratings.essence / 2) : ratings[amount];
}

/** The motes that a lit power takes off a spell's price. At least half is always paid. */
export function spellDiscount(bearer: Bearer, price: number): number {
  const motes = litPowers(bearer).find(({ power }) => power.cheapensSpells)?.motes ?? 0;
  return Math.min(motes, Math.floor(price / 2));
}
