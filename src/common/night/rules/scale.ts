/** A game's scale of awards for one night of play. */

export interface Merit {
  /** The end of its language key, under `EH.Night.Merit`. */
  id: string;
  /** Each character is judged for it alone. Otherwise all who played get the same. */
  isPersonal?: boolean;
  /** The XP that it can be worth. */
  steps: readonly number[];
  /** What is proposed, if not the first step. */
  usual?: number;
}

/** The step that was chosen, or else the one that the scale proposes. */
export const worthOf = ({ steps, usual }: Merit, chosen?: string): number =>
  steps.find((step) => String(step) === chosen) ?? usual ?? steps[0] ?? 0;
