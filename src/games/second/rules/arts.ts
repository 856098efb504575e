/** The closed lists that models store. They stand apart, so that start-up need not load the rules that use them. */

export const ARTS = ["sorcery", "necromancy"] as const;

/** What a spell does when it lands, besides any lasting effects. Blank leaves that to its text. */
export const SPELL_USES = ["", "attack", "trial", "counter"] as const;
