/** One track of boxes, filled from the left with killing damage first. */

export interface Track {
  /** Boxes that cost no dice, one die and two dice. */
  boxes: readonly number[];
  dyingBoxes: number;
}

export interface Wounds {
  shock: number;
  killing: number;
  /** Dying boxes marked. */
  dying: number;
  /** A healer has stopped the dying. */
  stable: boolean;
}

export interface Damage {
  shock: number;
  killing: number;
}

export type Condition = "standing" | "unconscious" | "dying" | "stable" | "dead";

export interface Health {
  size: number;
  left: number;
  penalty: number;
  condition: Condition;
  boxes: { penalty: number; mark: "killing" | "shock" | "none" }[];
}

export const sizeOfTrack = (track: Track): number => track.boxes.reduce((sum, boxes) => sum + boxes, 0);

function conditionOf(track: Track, wounds: Wounds): Condition {
  const size = sizeOfTrack(track);
  if (wounds.killing < size) return wounds.killing + wounds.shock < size ? "standing" : "unconscious";
  if (wounds.dying >= track.dyingBoxes) return "dead";
  return wounds.stable ? "stable" : "dying";
}

export function healthOf(track: Track, wounds: Wounds): Health {
  const penalties = track.boxes.flatMap((boxes, penalty) => Array<number>(boxes).fill(penalty));
  const marked = Math.min(penalties.length, wounds.killing + wounds.shock);
  return {
    size: penalties.length,
    left: penalties.length - marked,
    penalty: penalties[marked - 1] ?? 0,
    condition: conditionOf(track, wounds),
    boxes: penalties.map((penalty, at) => ({
      penalty,
      mark: at < wounds.killing ? "killing" : at < marked ? "shock" : "none",
    })),
  };
}

/** Damage fills empty boxes, then turns shock into killing, then marks dying boxes. */
export function wounded(track: Track, wounds: Wounds, damage: Damage): Wounds {
  const empty = Math.max(0, sizeOfTrack(track) - wounds.killing - wounds.shock);
  const killing = Math.min(empty, damage.killing);
  const shock = Math.min(empty - killing, damage.shock);
  const overflow = damage.killing + damage.shock - killing - shock;
  const upgraded = Math.min(overflow, wounds.shock + shock);
  return {
    killing: wounds.killing + killing + upgraded,
    shock: wounds.shock + shock - upgraded,
    dying: Math.min(track.dyingBoxes, wounds.dying + overflow - upgraded),
    stable: wounds.stable && damage.killing + damage.shock === 0,
  };
}

/** The dying lose a box each round. */
export const afterRound = (track: Track, wounds: Wounds): Wounds =>
  conditionOf(track, wounds) === "dying" ? { ...wounds, dying: wounds.dying + 1 } : wounds;

export const eased = (wounds: Wounds, shock: number): Wounds => ({
  ...wounds,
  shock: Math.max(0, wounds.shock - shock),
});

export const afterFight = (wounds: Wounds): Wounds => eased(wounds, Math.ceil(wounds.shock / 2));

/** A healer's set stops the dying. For anyone else alive it turns one killing into shock. */
export function treated(track: Track, wounds: Wounds): Wounds {
  const condition = conditionOf(track, wounds);
  if (condition === "dying") return { ...wounds, stable: true };
  if (condition === "dead" || !wounds.killing) return wounds;
  return { killing: wounds.killing - 1, shock: wounds.shock + 1, dying: 0, stable: false };
}

const SHOCK_A_DAY = 2;
const DAYS_A_KILLING = 7;

/** Our ruling for downtime, in place of a roll each day. The dying need a healer first. */
export function convalesced(track: Track, wounds: Wounds, days: number): Wounds {
  if (["dying", "dead"].includes(conditionOf(track, wounds))) return wounds;
  let now = wounds;
  for (let day = 1; day <= days && now.shock + now.killing > 0; day++) {
    now = eased(now, SHOCK_A_DAY);
    if (day % DAYS_A_KILLING === 0) now = treated(track, now);
  }
  return now;
}

/** A click on an empty box marks shock up to it. A click on a marked box clears one box of that kind. */
export function afterClick(wounds: Wounds, box: number, mark: string): Wounds {
  if (mark === "shock") return eased(wounds, 1);
  if (mark === "killing")
    return { ...wounds, killing: Math.max(0, wounds.killing - 1), dying: 0, stable: false };
  return { ...wounds, shock: Math.max(wounds.shock, box + 1 - wounds.killing) };
}

/** Marks or clears boxes until so many are left, as when someone edits a token's bar. Shock goes first. */
export function withBoxesLeft(track: Track, wounds: Wounds, left: number): Wounds {
  const marked = Math.min(sizeOfTrack(track), Math.max(0, sizeOfTrack(track) - left));
  if (marked >= wounds.killing) return { ...wounds, shock: marked - wounds.killing };
  return { killing: marked, shock: 0, dying: 0, stable: false };
}
