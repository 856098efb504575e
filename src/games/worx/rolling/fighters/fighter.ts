/** What the roller needs to know of an Exalt, a demon or a mob. */
import { say } from "../../../../documents/language.ts";
import type { GameActor } from "../../../../documents/models.ts";
import type { Modifier } from "../../../../rolls/roller.ts";
import type { Deed } from "../../models/cards.ts";
import type { WeaponDamage } from "../../rules/combat/attack.ts";
import { MANEUVERS, type ManeuverKey } from "../../rules/combat/maneuvers.ts";
import type { MissileBand } from "../../rules/combat/range.ts";
import { PLAY } from "../../rules/constants.ts";
import type { RollUse, Technique } from "../../rules/roll-effect.ts";

/** A rating that goes into a pool. */
export interface Part {
  label: string;
  dice: number;
}

/** Something that can be rolled, alone or as one of several actions. */
export interface Action extends Partial<Pick<Deed, "role" | "maneuver" | "task" | "casting" | "shape">> {
  /** Such as "skill:fight". What comes before the colon says which list it belongs in. */
  id: string;
  label: string;
  img?: string;
  parts: Part[];
  use?: RollUse;
  skill?: string;
  stat?: string;
  /** Excellency dice bought for its skill, by type. */
  excellency?: Record<string, number>;
  weapon?: WeaponDamage;
  /** Only a missile has one. */
  range?: MissileBand;
  /** The weapon is one that a disarmed fighter has lost. */
  isHeld?: boolean;
  penalty?: number;
  /** What the action itself costs. */
  motes?: number;
  /** Bonus dice from the shape being worn. */
  knack?: Part;
}

/** The id of the bare Fight skill, which has no weapon. */
export const FIGHT = "skill:fight";

export const TREAT = "task:treat";

export interface Fighter {
  actor: GameActor;
  essence: number;
  /** Set for a mob, which has a cap of its own and takes no special dice. */
  mobCap?: number;
  lotus: number;
  woundPenalty: number;
  techniques: Technique[];
  extraStuntDice: number;
  /** Everything that it can roll. `stat` stands in for each skill's usual one. */
  actions(stat?: string): Action[];
}

export const diceOfAction = ({ parts }: Pick<Action, "parts">): number =>
  parts.reduce((sum, part) => sum + part.dice, 0);

export const partModifiers = (parts: Part[]): Modifier[] =>
  parts.map(({ label, dice }) => ({ label, value: String(dice) }));

/** The two ways to resist a shaping: at once, or after having gone along with it. */
export const resisting = (basis: Omit<Action, "id" | "label">): Action[] => [
  { ...basis, id: "resist:now", label: say("EH.Worx.Task.resist"), task: "resist" },
  {
    ...basis,
    id: "resist:late",
    label: say("EH.Worx.Task.resistLate"),
    task: "resist",
    penalty: PLAY.credencePenalty,
  },
];

/** A maneuver that is rolled by itself, with no weapon. */
export function loneManeuver(maneuver: ManeuverKey, basis: Omit<Action, "id" | "label">): Action {
  const { role } = MANEUVERS[maneuver];
  const label = say(`EH.Worx.Maneuver.${maneuver}`);
  return {
    ...basis,
    id: `maneuver:${maneuver}`,
    label,
    role,
    maneuver,
    use: role === "defence" ? role : "any",
  };
}

export const actionsIn = (actions: Action[], list: string): Action[] =>
  actions.filter(({ id }) => id.startsWith(`${list}:`));
