import template from "#templates/rolls/tray.hbs";
import { listed, signed } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { redrawOpenPages } from "../ui/pages.ts";
import type { Actions, Option, Page } from "../ui/view.ts";
import { fire } from "./fire.ts";
import type { Tray } from "./roller.ts";
import { maySeeNumbers, nameTarget, targetOptions } from "./targets.ts";
import { arm, step, takeOverrides } from "./tray.ts";

function byFolder(all: Option[]) {
  const groups = Map.groupBy(all, ({ group }) => group);
  const folders = [...groups].flatMap(([name, options]) => (name ? { name, options } : []));
  return { options: groups.get(undefined) ?? [], folders };
}

/** For `rolls/target-select`. */
export const targetSelect = (targets: GameActor[], aimer?: GameActor) => ({
  ...byFolder(targetOptions(targets, aimer)),
  value: targets.length === 1 ? targets[0]?.uuid : "",
  several: targets.length > 1 && listed(targets.map(nameOf)),
});

function chipContext(chip: Tray["chips"][number]) {
  if ("options" in chip) return { ...chip, isChoice: true };
  if (!("min" in chip)) return chip;
  const figure = chip.min < 0 ? signed(chip.value) : chip.value;
  return { ...chip, isStepper: true, shown: (chip.value === chip.max && chip.maxLabel) || figure };
}

/**
 * `hidesOdds` is false in a game whose odds do not depend on the target's numbers, and `choosesTarget` in a view that
 * has its own list of targets.
 */
export function renderTray(
  page: Page<GameActor>,
  tray: Tray,
  { hidesOdds = true, choosesTarget = true } = {},
): string {
  if (!page.editable) return "";
  const isUnfolded = Boolean(page.state.tray);
  const shown = tray.chips.filter(
    (chip) => isUnfolded || !chip.folded || chip.isChanged || chip.value === true,
  );
  return template({
    chips: shown.map(chipContext),
    isUnfolded,
    foldedCount: tray.chips.length - shown.length,
    isChanged: tray.chips.some((chip) => chip.isChanged),
    target: choosesTarget && targetSelect(tray.targets, page.subject),
    veiled: hidesOdds && listed(tray.targets.filter((target) => !maySeeNumbers(target)).map(nameOf)),
  });
}

/** The tray's controls, and `roll`, which fires the action named in `data-roll`. */
export const trayActions: Actions<GameActor> = {
  roll: (page, { roll = "" }) => fire(page.subject, roll),

  armChip(page, { chip = "", value = "null" }) {
    arm(page.subject, { [chip]: JSON.parse(value) as boolean | number });
    redrawOpenPages();
  },

  stepChip(page, { chip = "", by, value, min, max }) {
    step(page.subject, chip, Number(by), { value: Number(value), min: Number(min), max: Number(max) });
    redrawOpenPages();
  },

  chooseChip(page, { chip = "", value = "" }) {
    arm(page.subject, { [chip]: value });
    redrawOpenPages();
  },

  resetTray(page) {
    takeOverrides(page.subject);
    redrawOpenPages();
  },

  target(page, { value = "" }) {
    nameTarget(page.subject, value);
    redrawOpenPages();
  },
};
