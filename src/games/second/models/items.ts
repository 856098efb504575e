import { Artifact } from "../../../common/gear/models/artifact.ts";
import { SCOPES } from "../../../common/pools/rules/effects.ts";
import { DAMAGE_KINDS } from "../../../common/second-combat/rules/damage.ts";
import { riteFields } from "../../../common/summoning/models/fields.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  optionalWhole,
  richText,
  text,
  whole,
} from "../../../documents/fields.ts";
import { sourceOf } from "../../../documents/lookup.ts";
import { itemModel, itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { rememberedList } from "../../../documents/prepared.ts";
import { CHARM_TYPES, isSustained, ORIGINS, STACK_LIMITS, TARGET_LIMITS } from "../rules/charms.ts";
import { TIERS } from "../rules/health.ts";
import { POOLS } from "../rules/motes.ts";
import { ARTS, SPELL_USES } from "../rules/arts.ts";
import { MAX_RATING } from "../rules/traits.ts";
import { charmEffectFields } from "./charm-effect-fields.ts";

const costField = () =>
  group({
    motes: count(),
    per: text(),
    base: count(),
    options: list(count()),
    willpower: count(),
    health: count(),
    healthKind: oneOf(DAMAGE_KINDS),
    xp: count(),
    text: text(),
  });

export class Charm extends itemModel(() => ({
  description: richText(),
  cost: costField(),
  /** The key of an Ability on either list, or of an Attribute. */
  trait: text(),
  minTrait: count(1),
  minEssence: count(1),
  /** The kinds of character that can learn it. An empty list leaves it open to all. */
  kinds: list(text()),
  /** Any further minimums, in words. */
  otherMins: text(),
  type: oneOf(CHARM_TYPES),
  /** The step of an attack in which it is used, or 0. */
  step: count(),
  speed: optionalWhole(),
  dvPenalty: optionalWhole(),
  /** What else the Type line says, such as "Dramatic Action". */
  typeNote: text(),
  keywords: list(text()),
  duration: text(),
  prerequisites: list(text()),
  stackLimit: oneOf(STACK_LIMITS),
  origin: oneOf(ORIGINS),
  /** A player put it on a finished character's sheet. It does nothing until it is bought. */
  isUnlearnt: flag(),
  /** What knowing it adds for good: health levels, motes and a Lunar's war form. */
  adds: keyedBy([...TIERS, ...POOLS, "knack"], () => whole(0, { min: 0, max: 100 })),
  /** The categories of animal shape that it lets a Lunar take. */
  opensShapes: list(text()),
  /** The art that it initiates its holder into, if `circle` is above 0. */
  initiation: group({ art: oneOf(ARTS), circle: whole(0, { min: 0, max: 3 }) }),
  /** The trait whose rolls it helps: blank for its own, or "any". */
  serves: text(),
  isOncePerScene: flag(),
  mostTargets: oneOf(TARGET_LIMITS),
  /** The name of a Charm, such as a Form, that must be sustained while this one is used. */
  needsActive: text(),
  ...charmEffectFields(),
})) {
  get isSustained(): boolean {
    return isSustained(this) || this.isForm;
  }

  /** A martial arts Form lasts the scene, whatever its duration says, and ends any other. */
  get isForm(): boolean {
    return this.type !== "permanent" && this.keywords.some((keyword) => /^form(.?type)?$/i.test(keyword));
  }

  /** It takes minutes or hours, and so cannot be used in a battle. */
  get isDramatic(): boolean {
    return this.type === "simple" && this.speed === null && /^dramatic/i.test(this.typeNote);
  }

  hasKeyword(keyword: string): boolean {
    return this.keywords.some((held) => plainWord(held) === plainWord(keyword));
  }
}

export class Combo extends itemModel(() => ({
  description: richText(),
  /** Its Charms on the same actor: each an id, or in a compendium, the UUID that the Charm was copied from. */
  charms: list(text()),
})) {}

export class Spell extends itemModel(() => ({
  description: richText(),
  circle: whole(1, { min: 1, max: 3 }),
  cost: costField(),
  target: text(),
  /** As a Charm's. */
  isUnlearnt: flag(),
  duration: text(),
  art: oneOf(ARTS),
  use: oneOf(SPELL_USES),
  /** An attack or a trial also falls on everyone within so many yards of its target. */
  radius: count(),
  /** An attack's raw damage, before the caster's Essence is added, or the levels that a failed trial costs. */
  harm: group({ amount: count(), kind: oneOf(DAMAGE_KINDS) }),
  trial: group({ resist: text("Physical"), difficulty: count(3), penalty: count(), scope: oneOf(SCOPES) }),
  /** On an attack they change that roll. On any other spell they stay on the caster while it lasts. */
  effects: charmEffectFields().effects,
  ...riteFields(),
})) {
  get lasts(): boolean {
    return this.use !== "attack" && this.effects.length > 0;
  }
}

export class Background extends itemModel(() => ({
  description: richText(),
  rating: whole(1, { min: 0, max: MAX_RATING }),
  /** Who or what it is: the ally's name, the manse's site. */
  detail: text(),
  /** What each dot means, from the first. */
  scale: list(text()),
  /** Each new day it restores Willpower equal to half its rating, rounded up. */
  isWorship: flag(),
})) {
  static override playerFields = ["rating", "detail"];
}

export type CharmItem = ItemWith<Charm>;

/** The Charms, and below the spells, that work: those that are learnt. */
export const charmsOf = rememberedList((actor: GameActor): CharmItem[] =>
  itemsOf(actor, Charm).filter(({ system }) => !system.isUnlearnt),
);

export const spellsOf = (actor: GameActor): ItemWith<Spell>[] =>
  itemsOf(actor, Spell).filter(({ system }) => !system.isUnlearnt);

export const combosOf = (actor: GameActor): ItemWith<Combo>[] => itemsOf(actor, Combo);

/** The artifacts that are in hand and attuned. */
export const artifactsOf = (actor: GameActor) =>
  itemsOf(actor, Artifact).filter(({ system }) => system.equipped && system.bond !== "none");

export function charmsIn({ actor, system }: ItemWith<Combo>): CharmItem[] {
  const known = actor ? charmsOf(actor as GameActor) : [];
  return system.charms.flatMap(
    (key) => known.find((item) => item.id === key || sourceOf(item) === key) ?? [],
  );
}
