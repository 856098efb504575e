/** Projects: what one costs, and where it stands. */
import {
  DAYS_PER_MONTH,
  DAYS_PER_SEASON,
  DAYS_PER_WEEK,
  DAYS_PER_YEAR,
} from "../../../common/calendar/rules/days.ts";

/** The days are our ruling. */
export const SCALES = [
  { reach: "hamlet", resources: 1, keystones: 0, ability: 1, rolls: 0, days: 1 },
  { reach: "village", resources: 2, keystones: 0, ability: 1, rolls: 1, days: DAYS_PER_WEEK },
  { reach: "town", resources: 5, keystones: 0, ability: 2, rolls: 1, days: DAYS_PER_MONTH },
  { reach: "city", resources: 10, keystones: 0, ability: 3, rolls: 2, days: DAYS_PER_SEASON },
  { reach: "prefecture", resources: 20, keystones: 1, ability: 4, rolls: 2, days: DAYS_PER_YEAR },
  { reach: "province", resources: 50, keystones: 2, ability: 5, rolls: 3, days: 10 * DAYS_PER_YEAR },
] as const;

export const ALTERATIONS = ["none", "major", "minor"] as const;
export const MAGICS = ["none", "small", "great"] as const;
export const OPPOSITIONS = ["none", "nation", "gods"] as const;

const DISCOUNT = { none: 0, major: 1, minor: 2 };
const MULTIPLIER = { none: 0, small: 2, great: 4, nation: 2, gods: 4 };

export interface Undertaking {
  scale: number;
  alteration: (typeof ALTERATIONS)[number];
  magic: (typeof MAGICS)[number];
  opposition: (typeof OPPOSITIONS)[number];
}

export const scaleAt = (scale: number) => SCALES[Math.min(scale, SCALES.length - 1)] ?? SCALES[0];

/** The discount comes first, and the multipliers add together. */
export function projectTerms({ scale: full, alteration, magic, opposition }: Undertaking) {
  const scale = Math.max(0, full - DISCOUNT[alteration]);
  const terms = scaleAt(scale);
  return { ...terms, scale, resources: terms.resources * (MULTIPLIER[magic] + MULTIPLIER[opposition] || 1) };
}

export type Obstruction = "boon" | "nothing" | "oddity" | "setback" | "collapse";

export function obstructionAt(face: number): Obstruction {
  if (face >= 10) return "boon";
  if (face >= 7) return "nothing";
  if (face >= 4) return "oddity";
  return face >= 2 ? "setback" : "collapse";
}

export interface Project {
  scale: number;
  price: number;
  paid: { resources: number; keystones: number };
  ignoredSetbacks: number;
  /** The stages of work that are done. An obstruction roll follows each but the last. */
  filled: number;
  faces: number[];
  /** The latest obstruction still waits for an answer. */
  isTroubled: boolean;
  isRuined: boolean;
}

/** Our ruling: an ignored setback costs a quarter more. */
export const surchargeOn = ({ price }: Pick<Project, "price">): number => Math.ceil(price / 4);

export const owedOnProject = (project: Project) => ({
  resources: Math.max(
    0,
    project.price + project.ignoredSetbacks * surchargeOn(project) - project.paid.resources,
  ),
  keystones: Math.max(0, scaleAt(project.scale).keystones - project.paid.keystones),
});

/** Work goes on once the first price is paid. A surcharge only holds back its end. */
export const isUnderWay = (project: Project): boolean =>
  !project.isRuined && project.paid.resources >= project.price && !owedOnProject(project).keystones;

export function projectState(project: Project) {
  const { rolls } = scaleAt(project.scale);
  if (project.isRuined) return "ruined";
  if (project.isTroubled)
    return obstructionAt(project.faces.at(-1) ?? 1) === "setback" ? "setback" : "collapse";
  if (!isUnderWay(project)) return "unfunded";
  if (project.faces.length < Math.min(rolls, project.filled)) return "obstructed";
  if (project.filled <= rolls) return "working";
  return owedOnProject(project).resources ? "unfunded" : "done";
}
