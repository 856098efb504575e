/** A broken rule. It is declared here so that pure rules can name it. */
export interface Violation {
  /** Identifies this violation across a step, such as "prerequisite:<item id>". */
  id: string;
  /** The language key of a sentence that names the violation. `terms` fills it in. */
  key: string;
  terms?: Record<string, string | number>;
  /** How far the rule is broken, such as the XP owed. A step may not make it greater. */
  size?: number;
}
