import { refusal } from "../documents/language.ts";
import type { GameActor } from "../documents/models.ts";
import type { Page } from "../ui/view.ts";
import { rollers } from "./registries.ts";
import type { ArmedChip, Chip, ChipValues, Roller, Tray } from "./roller.ts";
import { targetsOf } from "./targets.ts";

/** The chips that this user has set away from their defaults, by actor UUID. */
const overrides = new Map<string, ChipValues>();

export function arm(actor: GameActor, values: ChipValues): void {
  overrides.set(actor.uuid, { ...overrides.get(actor.uuid), ...values });
}

/** Counts from the last override, so that clicks quicker than the redraw all count. */
export function stepBy(
  actor: GameActor,
  id: string,
  by: number,
  shown: { value: number; min: number; max: number },
): void {
  const current = Number(overrides.get(actor.uuid)?.[id] ?? shown.value);
  const fit = (value: number) => Math.min(shown.max, Math.max(shown.min, value));
  arm(actor, { [id]: fit(fit(current) + by) });
}

/** Returns the overrides and clears them. */
export function takeOverrides(actor: GameActor): ChipValues {
  const taken = overrides.get(actor.uuid) ?? {};
  overrides.delete(actor.uuid);
  return taken;
}

export async function rollerOf(actor: GameActor): Promise<Roller> {
  const load = rollers.get(actor.type);
  if (!load) throw refusal("EH.Error.NoRolls", { name: actor.name });
  return (await load()).default;
}

/** Fits a stored value to the chip as it is now, since a Style that it names may have been deleted, for example. */
function fitted(chip: Chip, value: Chip["value"] | undefined): Chip["value"] {
  if (typeof value !== typeof chip.value || value === undefined) return chip.value;
  if ("min" in chip) return Math.min(chip.max, Math.max(chip.min, Number(value)));
  return "options" in chip && !chip.options.some(({ id }) => id === value) ? chip.value : value;
}

export async function trayOf(
  actor: GameActor,
  values: ChipValues = overrides.get(actor.uuid) ?? {},
  targets: GameActor[] = targetsOf(actor),
): Promise<Tray> {
  return armedTray(await (await rollerOf(actor)).chips(actor, targets), values, targets);
}

const shownTrays = new WeakMap<Page<GameActor>, Tray>();

/** The tray for a drawing of an actor's sheet. All that could change it redraws the sheet, so a local redraw keeps it. */
export async function trayOn(page: Page<GameActor>): Promise<Tray> {
  const kept = page.isLocalRedraw && shownTrays.get(page);
  page.isLocalRedraw = false;
  const tray = kept || (await trayOf(page.subject));
  shownTrays.set(page, tray);
  return tray;
}

/** A chip with all its details. A stepper's `max` is then the most that is of use. */
export function explained({ explain, ...listed }: ArmedChip, tray: Tray): ArmedChip {
  const { most = Infinity, ...chip } = { ...listed, ...explain?.(tray) };
  return "max" in chip ? { ...chip, max: Math.max(chip.min, Math.min(chip.max, most)) } : chip;
}

/** It will change the next roll, whether the user armed it or it starts that way. */
export function isArmed(chip: ArmedChip): boolean {
  if ("options" in chip) return chip.isChanged || (chip.value !== "" && chip.options[0]?.id === "");
  return "min" in chip ? chip.isChanged || (chip.min === 0 && chip.value > 0) : chip.value;
}

/** A tray from chips that are already listed, to try one arming after another. */
export function armedTray(defaults: Chip[], values: ChipValues, targets: GameActor[]): Tray {
  const chips = defaults.map((chip) => {
    const value = fitted(chip, values[chip.id]);
    return { ...chip, value, isChanged: value !== chip.value } as ArmedChip;
  });
  const armed = new Map(chips.map(({ id, value }) => [id, value]));
  return {
    chips,
    targets,
    on: (id) => Boolean(armed.get(id)),
    amount: (id) => Number(armed.get(id) ?? 0),
    choice: (id) => String(armed.get(id) ?? ""),
  };
}
