export interface Declarer {
  sense: number;
  awareness: number;
  isCharacter: boolean;
}

/** The lowest Sense declares first. Ties go to NPCs first, and then to the lower Awareness. */
export const declarationOrder = (a: Declarer, b: Declarer): number =>
  a.sense - b.sense || Number(a.isCharacter) - Number(b.isCharacter) || a.awareness - b.awareness;
