import template from "#templates/rolls/tray.hbs";
import { listed, say, signed } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { mayListActors } from "../ui/long-lists.ts";
import { redrawOpenPages } from "../ui/pages.ts";
import type { Actions, Option, Page } from "../ui/view.ts";
import { fire } from "./fire.ts";
import { CHIP_GROUPS, type ArmedChip, type ChipGroup, type Tray } from "./roller.ts";
import { maySeeNumbers, nameTarget, targetOption, targetOptions } from "./targets.ts";
import { barOf, type TrayFocus } from "./tray-bar.ts";
import type { Seat } from "./tray-seats.ts";
import { arm, explained, isArmed, stepBy, takeOverrides } from "./tray.ts";

function byFolder(all: Option[]) {
  const groups = Map.groupBy(all, ({ group }) => group);
  const folders = [...groups].flatMap(([name, options]) => (name ? { name, options } : []));
  return { options: groups.get(undefined) ?? [], folders };
}

/** For `rolls/target-select`. */
export const targetSelect = (targets: GameActor[], aimer?: GameActor, isWhole = true) => ({
  ...byFolder(isWhole ? targetOptions(targets, aimer) : targets.map(targetOption)),
  value: targets.length === 1 ? targets[0]?.uuid : "",
  several: targets.length > 1 && listed(targets.map(nameOf)),
});

const areaOf = ({ row, column, span }: Seat) => `${row} / ${column} / auto / span ${span}`;

function chipContext(listedChip: ArmedChip, tray: Tray, seat?: Seat) {
  const chip = explained(listedChip, tray);
  const pick = "options" in chip && chip.value && chip.options.find(({ id }) => id === chip.value);
  const chosen = pick ? pick.label : "";
  const brief = [chip.cost, chip.does].filter(Boolean).join(" · ");
  const told = (...parts: (string | undefined)[]) => parts.filter(Boolean).join(" — ");
  const shared = {
    isArmed: isArmed(chip),
    area: seat && areaOf(seat),
    description: told(brief, chip.hint),
    tooltip: told(chosen ? `${chip.label}: ${chosen}` : chip.label, brief, chip.hint),
  };
  if ("options" in chip) return { ...chip, ...shared, isChoice: true, chosen };
  if (!("min" in chip)) return { ...chip, ...shared };
  return { ...chip, ...shared, isStepper: true, shown: chip.min < 0 ? signed(chip.value) : chip.value };
}

/** These can run to dozens of chips, so they are listed by name. */
const LONG_GROUPS: ChipGroup[] = ["moves", "charms", "paths", "powers"];

function groupsOf(chips: ArmedChip[], tray: Tray) {
  const groups = Map.groupBy(chips, ({ group }) => group ?? "plain");
  for (const id of LONG_GROUPS) groups.get(id)?.sort((a, b) => a.label.localeCompare(b.label));
  return (["plain", ...CHIP_GROUPS] as const)
    .filter((id) => groups.has(id))
    .map((id) => ({
      id,
      heading: say(`EH.Tray.Group.${id}`),
      chips: (groups.get(id) ?? []).map((chip) => chipContext(chip, tray)),
    }));
}

interface TrayOptions extends TrayFocus {
  /** False in a game whose odds do not depend on the target's numbers. */
  hidesOdds?: boolean;
  /** False in a view that has its own list of targets. */
  choosesTarget?: boolean;
}

export function renderTray(page: Page<GameActor>, tray: Tray, options: TrayOptions = {}): string {
  const { hidesOdds = true, choosesTarget = true, ...focus } = options;
  const bar = page.editable && barOf(page, tray, focus, choosesTarget);
  if (!bar) return "";
  const { columns, seats, rest, unseen } = bar;
  const isOpen = Boolean(page.state.tray) && rest.length > 0;
  const targetSeat = seats.find(({ chip }) => !chip);
  const veiled = hidesOdds ? tray.targets.filter((target) => !maySeeNumbers(target)).map(nameOf) : [];
  return template({
    columns,
    isOpen,
    isNarrow: Boolean(focus.width),
    chips: seats.flatMap((seat) => (seat.chip ? chipContext(seat.chip, tray, seat) : [])),
    groups: isOpen ? groupsOf(rest, tray) : [],
    fold: rest.length > 0 && say(isOpen ? "EH.Tray.Fold" : "EH.Tray.Unfold", { count: rest.length }),
    unseen: isOpen ? [] : unseen.map(({ label }) => label),
    isChanged: tray.chips.some((chip) => chip.isChanged),
    target: targetSeat && targetSelect(tray.targets, page.subject, mayListActors(page, "target")),
    targetArea: targetSeat && areaOf(targetSeat),
    veiled: veiled.length > 0 && say("EH.Tray.Veiled", { names: listed(veiled) }),
  });
}

/** For a list of targets, in the tray or outside it. */
export const targetActions: Actions<GameActor> = {
  target(page, { value = "" }) {
    nameTarget(page.subject, value);
    redrawOpenPages();
  },
};

/** The tray's controls, and `roll`, which fires the action named in `data-roll`. */
export const trayActions: Actions<GameActor> = {
  roll: (page, { roll = "" }) => fire(page.subject, roll),

  armChip(page, { chip = "", value = "null" }) {
    arm(page.subject, { [chip]: JSON.parse(value) as boolean | number });
    redrawOpenPages();
  },

  stepChip(page, { chip = "", by, value, min, max }) {
    stepBy(page.subject, chip, Number(by), { value: Number(value), min: Number(min), max: Number(max) });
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

  ...targetActions,
};
