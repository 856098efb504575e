/** Lines of figures, as tables to read and tables to edit. */
import { factLine, say, signed } from "../../../documents/language.ts";
import { armourStats, gearOf, weaponStats, type GearItem } from "../models/held.ts";
import type { Bond } from "../rules/attunement.ts";
import { needsAttunement, type Improvement } from "../rules/gear.ts";
import { ARMOUR_FIGURES, WEAPON_FIGURES, WEAPON_TAGS } from "../rules/lines.ts";

type Line = Record<string, number>;

const SIGNED = ["accuracy", "defence", "mobility"];
const ALWAYS_SHOWN = [
  "speed",
  "accuracy",
  "damage",
  "defence",
  "rate",
  "lethal",
  "bashing",
  "mobility",
  "fatigue",
];

const columnOf = (figure: string) => ({
  label: say(`EH.Gear.Figure.${figure}`),
  short: say(`EH.Gear.Short.${figure}`),
  termKey: `EH.Term.pools.${figure}`,
});

function statsOf(item: GearItem, exalt: string | undefined, bond: Bond) {
  const gear = { ...gearOf(item), bond };
  const weapon = weaponStats(item, exalt, gear);
  const stats: { base: Line; line: Line; steps: Improvement<Line>[] } | undefined =
    weapon ?? armourStats(item, exalt, gear);
  if (!stats) return undefined;
  const show = (figure: string): string => {
    const value = stats.line[figure] ?? 0;
    if (weapon && figure === "damage") return say(`EH.Gear.Damage.${weapon.harm}`, { value });
    return SIGNED.includes(figure) && value ? signed(value) : String(value);
  };
  const figures: readonly string[] = weapon ? WEAPON_FIGURES : ARMOUR_FIGURES;
  return { ...stats, show, figures: figures.filter((figure) => !(weapon?.ranged && figure === "defence")) };
}

/** A thing's line with and without attunement. Without a bearer, it is shown in the hands of its material's kin. */
export function lineTable(item: GearItem, bearerExalt: string | undefined) {
  const { bond, material } = item.system;
  const exalt = bearerExalt ?? material.kin[0];
  const isAttunable = needsAttunement(gearOf(item));
  const bonds: Bond[] = isAttunable ? ["none", bond === "none" ? "attuned" : bond] : ["none"];
  const lines = bonds.flatMap((each) => {
    const stats = statsOf(item, exalt, each);
    return stats ? { ...stats, bond: each } : [];
  });
  const isWorthShowing = (figure: string) =>
    ALWAYS_SHOWN.includes(figure) || lines.some(({ line }) => line[figure]);
  const figures = lines[0]?.figures.filter(isWorthShowing);
  if (!figures) return undefined;
  return {
    isAttunable,
    columns: figures.map(columnOf),
    lines: lines.map(({ base, steps, show, bond: each }) => ({
      label: say(each === "none" ? "EH.Gear.Unattuned" : "EH.Gear.Attuned"),
      isCurrent: isAttunable && bearerExalt !== undefined && each === bond,
      cells: figures.map((figure) => ({
        value: show(figure),
        why: [
          say("EH.Gear.Step.base", { value: base[figure] ?? 0 }),
          ...steps.flatMap(({ source, change }) =>
            change[figure]
              ? say(`EH.Gear.Step.${source}`, { value: signed(change[figure]), material: material.name })
              : [],
          ),
        ],
      })),
    })),
  };
}

/** The main figures of a thing as it is now, on one line. */
export function lineSummary(item: GearItem, exalt: string | undefined): string {
  const stats = statsOf(item, exalt, item.system.bond);
  if (!stats) return "";
  const main = stats.figures.filter((figure) => ALWAYS_SHOWN.includes(figure));
  return factLine(...main.map((figure) => `${columnOf(figure).short}\u00a0${stats.show(figure)}`));
}

export function weaponTags(item: GearItem): string[] {
  const weapon = weaponStats(item, undefined);
  if (!weapon) return [];
  const tags = WEAPON_TAGS.filter((tag) => weapon.tags[tag]).map((tag) => say(`EH.Gear.Tag.${tag}`));
  const { charging, bulk, venom } = weapon;
  return [
    ...tags,
    ...(charging ? [say("EH.Gear.ChargeTag", { damage: charging })] : []),
    ...(bulk ? [say("EH.Gear.BulkTag", { bulk })] : []),
    ...(venom.damage ? [say("EH.Gear.VenomTag", venom)] : []),
  ];
}

/** The figures that a change moves: "+1 Accuracy". */
export const changeSummary = (change: Line): string[] =>
  Object.entries(change).flatMap(([figure, value]) =>
    value ? `${signed(value)} ${columnOf(figure).label}` : [],
  );

/** For `common/gear/figure-fields`. */
export function figureFields(
  figures: readonly string[],
  rows: { label: string; path: string; line: Line }[],
) {
  return {
    columns: figures.map(columnOf),
    lines: rows.map(({ label, path, line }) => ({
      label,
      cells: figures.map((figure) => ({
        field: `${path}.${figure}`,
        value: line[figure],
        label: `${label}: ${columnOf(figure).label}`,
      })),
    })),
  };
}
