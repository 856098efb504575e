/** Conditions: fortunes that a rank leaves on someone, for a roll, a round, a scene or until they are lifted. */
import { sizeOfTrack, wounded, eased, type Track, type Wounds } from "./combat/health.ts";

export interface Condition {
  /** One of `CONDITIONS`. Blank on a plain fortune. */
  does: string;
  amount: number;
  /** A kind of roll or a stat. Blank and "any" mean every roll. */
  rolls: string;
}

interface Fortune extends Condition {
  curse: number;
  hinder: number;
  difficulty: number;
  isOwn?: boolean;
}

const HARMFUL = ["penalty", "cursed", "difficulty", "bar", "bleed", "exposed"];

/** A Passion is harmful only if someone else gave it. */
export const isHarmful = ({ does, curse, hinder, difficulty, isOwn }: Fortune): boolean =>
  curse + hinder + difficulty > 0 || HARMFUL.includes(does) || (does === "passion" && !isOwn);

export const coversRoll = (
  { rolls }: Pick<Condition, "rolls">,
  { use, role, stat }: { use?: string; role?: string; stat?: string },
): boolean => !rolls || rolls === "any" || [use, role, stat].includes(rolls);

const totalIn = (fortunes: Record<string, Condition>, wanted: string): number =>
  Object.values(fortunes).reduce((sum, { does, amount }) => sum + (does === wanted ? amount : 0), 0);

export const armourFrom = (fortunes: Record<string, Condition>): number =>
  totalIn(fortunes, "armour") - totalIn(fortunes, "exposed");

/** A round of bleeding and regrowth. Bleeding only fills empty boxes, so it can fell but never kill. */
export function woundsAfterRound(track: Track, wounds: Wounds, fortunes: Record<string, Condition>): Wounds {
  const gain = totalIn(fortunes, "bleed") - totalIn(fortunes, "regrow");
  const shock = Math.min(gain, Math.max(0, sizeOfTrack(track) - wounds.killing - wounds.shock));
  return gain > 0 ? wounded(track, wounds, { shock, killing: 0 }) : eased(wounds, -gain);
}
