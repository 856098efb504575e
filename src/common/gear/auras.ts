/** What other people's artifacts do to an actor's rolls: a banner's bonus, a drawn blade's dread. */
import { factLine, say } from "../../documents/language.ts";
import { nameOf, playersActors, tokenOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import { amountText } from "../holder/amounts.ts";
import { isWithin } from "../map/distance.ts";
import type { PoolBonus } from "../pools/rules/effects.ts";
import { amountFor, powersInForce } from "./models/carried.ts";
import { isRollKind, reaches, type PowerEffect, type RollFacts } from "./rules/powers.ts";

/** Everyone in this actor's fight, or else on the scene. The players' characters count even without a map. */
export function actorsAround({ uuid }: GameActor): GameActor[] {
  const fighters = game.combat?.combatants.contents ?? [];
  const isFighting = fighters.some(({ actor }) => actor?.uuid === uuid);
  const placed = isFighting ? fighters : [...(game.scenes.current?.tokens ?? []), ...fighters];
  const shown = placed.flatMap(({ actor, hidden }) =>
    actor && !hidden && !tokenOf(actor as GameActor)?.hidden ? (actor as GameActor) : [],
  );
  const party = isFighting ? [] : playersActors();
  return [...new Set([...shown, ...party])];
}

/** Players' actors are always on the friendly side. Anyone else is where their token's disposition puts them. */
function sideOf(actor: GameActor): number {
  if (actor.hasPlayerOwner) return CONST.TOKEN_DISPOSITIONS.FRIENDLY;
  return (tokenOf(actor) ?? actor.prototypeToken).disposition;
}

/** A neutral bystander is neither. */
export function relationOf(actor: GameActor, other: GameActor): "allies" | "foes" | undefined {
  const [ours, theirs] = [sideOf(actor), sideOf(other)];
  if ([ours, theirs].includes(CONST.TOKEN_DISPOSITIONS.NEUTRAL)) return undefined;
  return ours === theirs ? "allies" : "foes";
}

/** How far a power reaches, in yards. 0 is no limit. */
export const radiusOf = (
  bearer: GameActor,
  { yards, per }: { yards: number; per: PowerEffect["per"] },
): number => amountFor(bearer, { value: yards, per });

function aurasOn(actor: GameActor) {
  const bearers = actorsAround(actor).filter(({ uuid }) => uuid !== actor.uuid);
  return bearers.flatMap((bearer) =>
    powersInForce(bearer).flatMap(({ item, power }) => {
      const effects = power.effects
        .filter(({ who, kind }) => who === relationOf(actor, bearer) && isRollKind(kind))
        .map((effect) => ({ ...effect, value: amountFor(bearer, effect) }));
      const id = `aura-${(bearer.token ?? bearer).id}-${item.id}-${power.id}`;
      if (!effects.length) return [];
      const isNear = isWithin("test" in power ? radiusOf(bearer, power.test) : 0, bearer, actor);
      return { id, name: power.name, bearer, effects, isNear };
    }),
  );
}

/** They start armed, unless the map shows the bearer to be too far away. */
export const auraChips = (actor: GameActor): Chip[] =>
  aurasOn(actor).map(({ id, name, bearer, isNear, effects }) => ({
    id,
    label: name,
    does: factLine(
      effects.map(({ kind, value }) => amountText(kind, value)).join(", "),
      say(isNear ? "EH.Pool.AuraOf" : "EH.Map.AuraOutside", { name: nameOf(bearer) }),
    ),
    group: "effects",
    value: isNear,
    folded: !isNear,
  }));

/**
 * A shortcut for speed: if the tray has no aura chip, there is no need to search the scene for each roll on a sheet.
 */
const mayHaveAura = (tray?: Tray) => tray?.chips.some(({ id }) => id.startsWith("aura-")) ?? true;

/** Without a tray, every aura in reach counts. */
export const aurasOver = (actor: GameActor, roll: RollFacts, tray?: Tray): PoolBonus[] =>
  (mayHaveAura(tray) ? aurasOn(actor) : [])
    .filter(({ id, isNear }) => tray?.on(id) ?? isNear)
    .flatMap(({ name, effects }) =>
      effects
        .filter(({ rolls }) => reaches(rolls, roll))
        .map(({ kind, value }) => ({ label: name, effect: { [kind]: value } })),
    );
