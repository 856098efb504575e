/** The weapons that a Charm can conjure. These figures are ours, and the effect's amount is the damage. */

const CLOSE = { ranged: false, harm: "lethal", tags: {} } as const;
const FAR = { ...CLOSE, ranged: true } as const;

export const CONJURED = {
  blade: { ...CLOSE, line: { speed: 5, accuracy: 2, defence: 2, rate: 3 } },
  hammer: {
    ...CLOSE,
    harm: "bashing",
    tags: { piercing: true },
    line: { speed: 5, accuracy: 1, defence: 0, rate: 2 },
  },
  claws: { ...CLOSE, tags: { natural: true }, line: { speed: 4, accuracy: 2, defence: 1, rate: 3 } },
  bow: { ...FAR, line: { speed: 5, accuracy: 2, defence: 0, rate: 2, range: 200 } },
  darts: { ...FAR, tags: { thrown: true }, line: { speed: 4, accuracy: 1, defence: 0, rate: 3, range: 30 } },
} as const;

export const CONJURED_FORMS = ["blade", "hammer", "claws", "bow", "darts"] as const;
