/** The gear that an actor carries, as any game's sheet and rolls read it. */
import { itemsOf, type GameActor, type GameItem } from "../../../documents/models.ts";
import { rememberedList } from "../../../documents/prepared.ts";
import { bearerOf, isHolder } from "../../holder/models/state.ts";
import { virtueOf } from "../../principles/models/held.ts";
import { totals } from "../rules/attunement.ts";
import { needsAttunement } from "../rules/gear.ts";
import { amountOf, inForce, type PoolKind, type PowerEffect, type Trait } from "../rules/powers.ts";
import { Artifact } from "./artifact.ts";
import { armourStats, attunementOf, gearOf, isGear, powersIn, weaponStats } from "./held.ts";

export const traitOf = (actor: GameActor, trait: Trait): number =>
  trait === "essence" ? (bearerOf(actor)?.essence ?? 0) : virtueOf(actor, trait);

/** An amount that may scale with one of its bearer's traits, worked out. */
export const amountFor = (bearer: GameActor, amount: Pick<PowerEffect, "value" | "per">): number =>
  amountOf(amount, (trait) => traitOf(bearer, trait));

export const gearHeldBy = rememberedList((actor: GameActor) =>
  (actor.items.contents as GameItem[]).filter(isGear).sort((a, b) => a.sort - b.sort),
);

const equippedBy = (actor: GameActor) => gearHeldBy(actor).filter(({ system }) => system.equipped);

/** The weapons that an actor has ready, with their finished lines. */
export const weaponsOf = (actor: GameActor) =>
  equippedBy(actor).flatMap((item) => weaponStats(item, bearerOf(actor)?.exalt) ?? []);

/** The armour that an actor wears, with its finished line. A second suit adds nothing. */
export const armourOf = (actor: GameActor) =>
  equippedBy(actor).flatMap((item) => armourStats(item, bearerOf(actor)?.exalt) ?? [])[0];

export const attunablesOf = (actor: GameActor) =>
  gearHeldBy(actor).filter((item) => needsAttunement(gearOf(item)));

export const committedMotes = (actor: GameActor): number =>
  isHolder(actor) ? totals(attunablesOf(actor).map(attunementOf), actor.system.bearer).motes : 0;

/** The powers of every equipped artifact, including those that cannot be used now. */
export const powersOf = (actor: GameActor) =>
  itemsOf(actor, Artifact)
    .filter(({ system }) => system.equipped)
    .flatMap((item) =>
      powersIn(item.system).map((power) => ({ item, power, attuned: item.system.bond !== "none" })),
    );

export const powersInForce = (actor: GameActor) =>
  powersOf(actor).filter(({ power, attuned }) => inForce(power, attuned));

/** What powers in force add to their bearer's own motes, or to the motes that return each hour. */
export const poolBonus = (actor: GameActor, wanted: PoolKind): number =>
  powersInForce(actor)
    .flatMap(({ power }) => power.effects)
    .filter(({ kind, who }) => kind === wanted && who === "bearer")
    .reduce((sum, effect) => sum + amountFor(actor, effect), 0);
