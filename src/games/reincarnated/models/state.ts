/** What Exalts, foes and the faces of demons all keep in play. */
import { count, flag, group, keyedBy, rows, text, whole, type Stored } from "../../../documents/fields.ts";
import type { Bar, Status } from "../../../documents/vitals.ts";
import { BINDS, MOST_ACTIONS } from "../rules/constants.ts";
import { workedEffectFields } from "./power-fields.ts";

export const stateFields = () => ({
  /** Health lost. The loss is stored, so that a higher maximum also raises the Health left. */
  damage: count(),
  impulse: count(),
  isHindered: flag(),
  isHelped: flag(),
  /** For each effect, the UUID of whoever imposed it. */
  binds: keyedBy(BINDS, () => text()),
  isDashing: flag(),
  /** The round of the last Dash. */
  dashedIn: count(),
  isAmbushed: flag(),
  /** The actions in each of its turns. */
  actions: whole(1, { min: 1, max: MOST_ACTIONS }),
  /** How many it took in the last round in which it acted. */
  acted: group({ round: count(), count: count() }),
  /** The last round in which its running Powers did what they do each turn. */
  renewedIn: count(),
  /** An action that waits for its trigger, with the Impulse that was paid for it. */
  held: group({ isHeld: flag(), trigger: text(), stake: count() }),
  order: group({ now: whole(), next: whole(), round: count() }),
  /** A fleeting Intimacy was planted by influence, and ends with the day. */
  intimacies: rows(group({ text: text(), isMinor: flag(), isFleeting: flag() })),
  /** The Intimacies that count as Minor until the day ends. */
  weakened: rows(flag()),
  /** By the id of a Power: those that are running, and those that have had their one use. */
  active: rows(flag()),
  used: rows(flag()),
  /** By the id of a running Power: the last round in which it did what it does once a turn. */
  usedIn: rows(count()),
  /** The effects that Powers have left on this being. `by` is the UUID of the Power's user. */
  imposed: rows(group({ ...workedEffectFields(), by: text(), isHostile: flag() })),
});

export type State = Stored<typeof stateFields>;

export const NO_HOLD: Readonly<State["held"]> = { isHeld: false, trigger: "", stake: 0 };

/** The part of an actor's data, or of a draft of it, that holds its state. */
export const stateIn = (data: object): State =>
  "faces" in data ? (data.faces as { reincarnated: State }).reincarnated : (data as State);

export function vitalsOf(data: object, max: number): { bars: { health: Bar<object> }; statuses: Status[] } {
  const value = Math.max(0, max - stateIn(data).damage);
  const set = (draft: object, left: number) => void (stateIn(draft).damage = max - left);
  return { bars: { health: { value, max, set } }, statuses: value ? [] : ["incapacitated"] };
}
