/** The Powers that a being holds, its caste's among them, and the effects that are in force on it. */
import type { Stored } from "../../../documents/fields.ts";
import { has, type GameActor, type GameItem } from "../../../documents/models.ts";
import { rememberedList } from "../../../documents/prepared.ts";
import { amountOf, isInForce, isStanding, type EffectKind } from "../rules/effects.ts";
import { STRIFE_MOTES } from "../rules/motes.ts";
import { ExaltationItem, PowerItem } from "./items.ts";
import type { useFields, workedEffectFields } from "./power-fields.ts";
import { stateIn } from "./state.ts";

export type WorkedEffect = Stored<typeof workedEffectFields>;

export interface HeldPower {
  id: string;
  name: string;
  img: string;
  system: Stored<typeof useFields> &
    Pick<PowerItem, "cost" | "description"> &
    Partial<Pick<PowerItem, "source" | "style" | "tier" | "minimums" | "summons" | "banishes">>;
}

/** Each use of a caste's power is a Strife. */
export const CASTE_COST = { motes: STRIFE_MOTES, impulse: 0, sorcerous: 0 };

function castePowersAmong(items: GameItem[], caste: string | undefined): HeldPower[] {
  const exaltation = items.find((item) => has(item, ExaltationItem));
  const row = exaltation?.system.castes.find(({ name }) => name === caste);
  if (!exaltation || !row) return [];
  return row.powers.map(({ name, text, ...use }, index) => ({
    id: `caste${index}`,
    name: name || row.name,
    img: exaltation.img,
    system: { ...use, cost: CASTE_COST, description: text || row.power },
  }));
}

export const powersAmong = (items: GameItem[], caste: string | undefined): HeldPower[] => [
  ...items.filter((item) => has(item, PowerItem)).sort((a, b) => a.sort - b.sort),
  ...castePowersAmong(items, caste),
];

export const powersOf = rememberedList((being: GameActor): HeldPower[] =>
  powersAmong(being.items.contents as GameItem[], (being.system as { caste?: string }).caste),
);

/** A foe without an Essence of its own counts as having 1. */
export const essenceOfBeing = (being: GameActor): number =>
  (being.system as { essence?: number }).essence ?? 1;

export const isRunning = (being: GameActor, { id, system }: HeldPower): boolean =>
  isInForce(system, stateIn(being.system).active[id]);

/** The effects that running Powers give their own user. */
export const standingEffects = (powers: HeldPower[], active: Record<string, boolean>, essence: number) =>
  powers
    .filter(({ id, system }) => isInForce(system, active[id]))
    .flatMap(({ id, name, img, system }) =>
      system.effects
        .filter(isStanding)
        .map((effect) => ({ ...effect, id, name, img, amount: amountOf(effect, essence) })),
    );

/** The name of the Power that has a being under this effect, whether its own or another's. */
export function sourceOfEffect(being: GameActor, kind: EffectKind): string | undefined {
  const { imposed, active } = stateIn(being.system);
  // These are meant for targets unless they say otherwise.
  const isForSelf = (on: string) => Boolean(on) || (kind !== "peace" && kind !== "sealed");
  const own = standingEffects(powersOf(being), active, 0).filter(({ on }) => isForSelf(on));
  return [...Object.values(imposed), ...own].find((effect) => effect.kind === kind)?.name;
}
