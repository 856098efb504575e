export const PC_CAPACITY = 5;
const GRIEVOUS_HARM = 2;

export interface Being {
  isAwakened: boolean;
  capacity: number;
}

/** For a mortal, Grievous Harm is enough to kill from unhurt, so undoing earlier Harm does not revive it. */
export const grievousHarm = ({ isAwakened, capacity }: Being): number =>
  isAwakened ? GRIEVOUS_HARM : capacity + 1;

/** Filling the last box is not lethal: only Harm beyond it is. */
export const isLethal = (harm: number, capacity: number): boolean => harm > capacity;

export const demonCapacity = (physical: number): number =>
  Math.min(4, Math.max(2, Math.floor(physical / 2) + 1));
