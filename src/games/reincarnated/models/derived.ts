/** What follows from an Exalt's data and items, whether those are the stored ones or a draft. */
import { has, type ClassOf, type GameItem, type ItemWith } from "../../../documents/models.ts";
import { rememberedFor } from "../../../documents/prepared.ts";
import { SYSTEM_ID } from "../../../documents/system-id.ts";
import { HIGHEST_RATING } from "../rules/constants.ts";
import { essenceAt, evenProgress, UNEVEN_PROGRESS, xpEarned, type Progress } from "../rules/essence.ts";
import { reincarnatedStatics, STATICS, type StaticValues } from "../rules/statics.ts";
import type { ExaltData } from "./exalt.ts";
import { powersAmong, standingEffects } from "./held-powers.ts";
import { ExaltationItem, GearItem, MeritItem } from "./items.ts";

export const itemsAmong = <Model>(items: GameItem[], model: ClassOf<Model>): ItemWith<Model>[] => [
  ...rememberedFor(items, model, () =>
    items.filter((item) => has(item, model)).sort((a, b) => a.sort - b.sort),
  ),
];

export function progressOf(items: GameItem[]): Progress {
  const pace = itemsAmong(items, ExaltationItem)[0]?.system.pace;
  if (pace && game.settings.get(SYSTEM_ID, "reincarnatedDifferences")) return UNEVEN_PROGRESS[pace];
  return evenProgress(Number(game.settings.get(SYSTEM_ID, "reincarnatedSixth")));
}

export function essenceOf({ fixedEssence, ledger }: ExaltData, items: GameItem[]): number {
  const essence = fixedEssence ?? essenceAt(xpEarned(Object.values(ledger)), progressOf(items)).essence;
  return Math.min(HIGHEST_RATING, Math.max(0, essence));
}

export const wornAmong = (items: GameItem[]) =>
  itemsAmong(items, GearItem).find(({ system }) => system.form === "armour" && system.isEquipped);

export const meritsOf = ({ merits }: ExaltData, items: GameItem[]) =>
  itemsAmong(items, MeritItem).map((item) => {
    const { start, lowest } = item.system;
    return { item, ...(merits[item.id] ?? { ...start, rating: Math.max(start.rating, lowest) }) };
  });

/** Everything but traits and armour class that changes a static value. */
export function bonusesOf(
  data: ExaltData,
  items: GameItem[],
): { name: string; kind: string; amount: number }[] {
  const [essence, armour] = [essenceOf(data, items), wornAmong(items)];
  const gear = itemsAmong(items, GearItem).filter((item) =>
    item.system.form === "armour" ? item === armour : item.system.isEquipped,
  );
  return [
    ...standingEffects(powersAmong(items, data.caste), data.active, essence),
    ...gear.map(({ name, system }) => ({ name, kind: system.bonus, amount: 1 })),
    ...meritsOf(data, items).map(({ item, rating, isExhausted }) => ({
      name: item.name,
      kind: "peripheralMotes",
      amount: isExhausted ? 0 : rating * item.system.motesPerDot,
    })),
    ...STATICS.map((kind) => ({ name: "", kind, amount: data.adjustments[kind] })),
  ];
}

export const staticsFrom = (data: ExaltData, items: GameItem[]): StaticValues =>
  reincarnatedStatics({
    essence: essenceOf(data, items),
    attributes: data.attributes,
    abilities: data.abilities,
    bonuses: bonusesOf(data, items),
    armor: wornAmong(items)?.system.weight,
  });
