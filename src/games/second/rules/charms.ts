import type { DamageKind } from "../../../common/second-combat/rules/damage.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";

export const CHARM_TYPES = ["supplemental", "reflexive", "simple", "extraAction", "permanent"] as const;
export type CharmType = (typeof CHARM_TYPES)[number];

/** Which half of a Lunar's starting Charms one belongs to. */
export const ORIGINS = ["", "native", "discovery"] as const;

/** The rating that sets how many times a Stackable Charm can be learnt. Blank sets no limit. */
export const STACK_LIMITS = ["", "trait", "essence"] as const;

/** How many targets a Charm's effects can fall on. Blank sets no limit. */
export const TARGET_LIMITS = ["", "one", "essence"] as const;

export interface Cost {
  motes: number;
  /** What the motes are paid for each of, such as "die". Blank for a flat price. */
  per: string;
  /** Motes that are paid once, beside a price for each unit. */
  base?: number;
  /** The other prices in motes that its user may choose. */
  options?: number[];
  willpower: number;
  health: number;
  healthKind: DamageKind;
  xp: number;
  /** Whatever of a price is not one of these numbers. */
  text: string;
}

export const COMBO_WILLPOWER = 1;

const MOST_UNITS = 20;

/** How many units can be bought, or how many prices there are to choose from. */
export const mostSteps = ({ per, options = [] }: Partial<Cost>): number =>
  per ? MOST_UNITS : options.length + 1;

export const motesFor = ({ motes = 0, per, base = 0, options = [] }: Partial<Cost>, steps: number): number =>
  per ? base + motes * steps : (options[steps - 2] ?? motes);

export const lastsOneAction = ({ duration }: { duration: string }): boolean =>
  /^((one|1|this|asingle)(action|attack|flurry|turn|round)(?!s$|per)|until.*(nextaction|dvrefresh))/.test(
    plainWord(duration),
  );

/** It outlasts a scene, but not the day. */
export const lastsOneDay = ({ duration }: { duration: string }): boolean =>
  /^((one|1|a)(full)?day|until(the)?(next)?(dawn|sunrise|sunset|morning))$/.test(plainWord(duration));

/** Anything that outlasts its user's action keeps its motes committed. */
export const isSustained = ({ type, duration }: { type: CharmType; duration: string }): boolean =>
  type !== "permanent" &&
  !lastsOneAction({ duration }) &&
  !/^(inst.*|(one|1)tick|permanent|none|na|)$/.test(plainWord(duration));
