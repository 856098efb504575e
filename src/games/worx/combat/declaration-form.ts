/** The board's form for declaring, and what this user has picked in it. */
import { spreadTarget } from "../../../common/battle/targets.ts";
import { listed } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { targetsOf } from "../../../rolls/targets.ts";
import { trayOf } from "../../../rolls/tray.ts";
import type { Page } from "../../../ui/view.ts";
import { combinable, EXTRA_ACTIONS } from "../rolling/chips.ts";
import { fighterOf } from "../rolling/fighters/fighter-of.ts";
import { FIGHT, TREAT } from "../rolling/fighters/fighter.ts";
import { mayBePatient } from "../rolling/patients.ts";
import { rollRows } from "../rolling/rows.ts";
import { defenceAgainst } from "./gobbling.ts";
import type { Seat } from "./round-state.ts";

const [SECOND_ACTION = ""] = EXTRA_ACTIONS;

/** The option that stands for the several tokens that the user has targeted. */
const SEVERAL = "several";

/** The tray's targets, or else a foe who is still standing. Allies are spread over the foes. */
function likelyTargets(actor: GameActor, seats: Seat[]): GameActor[] {
  const targets = targetsOf(actor).filter((target) => target !== actor);
  if (targets.length) return targets;
  const standing = seats.filter(({ isOut }) => !isOut).map((seat) => seat.actor);
  return [spreadTarget(actor, standing) ?? []].flat();
}

/** What a fighter's form would declare. The picks stay for the next round, which often repeats them. */
export function declarationOf({ state }: Page<undefined>, actor: GameActor, seats: Seat[]) {
  const fighter = fighterOf(actor);
  // The weapons stand for Fight here.
  const options = combinable(fighter.actions()).filter(({ id }) => id !== FIGHT);
  const picked = (part: string) => options.find(({ id }) => id === state[`${part} ${actor.uuid}`])?.id;
  const action = picked("action") ?? options[0]?.id ?? "";
  const aim = state[`target ${actor.uuid}`] ?? SEVERAL;
  const aimed = aim === SEVERAL ? likelyTargets(actor, seats) : [findActor(aim) ?? []].flat();
  const onlyTreats = action === TREAT && !picked("second")?.startsWith("attack:");
  const targets = onlyTreats
    ? [aimed.find((other) => mayBePatient(actor, other)) ?? actor]
    : aimed.filter((other) => other !== actor);
  // Until it is picked here, the second action is the tray's.
  const second = state[`second ${actor.uuid}`] === undefined ? undefined : (picked("second") ?? "");
  const chips = { declare: true, ...(second !== undefined && { [SECOND_ACTION]: second }) };
  return { fighter, options, action, onlyTreats, second, targets, chips };
}

export async function formOf(page: Page<undefined>, actor: GameActor, seats: Seat[]) {
  const { fighter, options, action, onlyTreats, second, targets, chips } = declarationOf(page, actor, seats);
  const armed = Object.fromEntries((await trayOf(actor)).chips.map(({ id, value }) => [id, value]));
  const isAimable = (other: GameActor) => (onlyTreats ? mayBePatient(actor, other) : other !== actor);
  const others = new Set([...seats.map((seat) => seat.actor).filter(isAimable), ...targets]);
  const aims = [...others].map((other) => ({ id: other.uuid, label: nameOf(other) }));
  const several = targets.length > 1 ? [{ id: SEVERAL, label: listed(targets.map(nameOf)) }] : [];
  const tray = await trayOf(actor, { ...armed, ...chips }, targets);
  const row = rollRows(fighter, tray, defenceAgainst(actor, tray)).byId(action);
  return {
    action: { options: options.filter(({ id }) => !id.startsWith("shape:")), value: action },
    second: !fighter.mobCap && { options, value: second ?? armed[SECOND_ACTION] },
    target: { options: [...several, ...aims], value: several[0]?.id ?? targets[0]?.uuid },
    chance: row?.chance,
    gobbling: row?.gobbling,
  };
}
