import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { COMBO_WILLPOWER, type CharmType, type Cost } from "./charms.ts";

interface Member {
  type: CharmType;
  keywords: readonly string[];
  cost: Cost;
  isForm?: boolean;
}

/** The least that a Combo costs. Reflexive Charms, which may go unused, and prices by the die come on top. */
export function comboCost(charms: readonly Member[]) {
  const fixed = charms.filter(({ type, cost }) => type !== "reflexive" && !cost.per);
  const total = (of: (cost: Cost) => number) => fixed.reduce((sum, { cost }) => sum + of(cost), 0);
  return {
    motes: total(({ motes }) => motes),
    willpower: COMBO_WILLPOWER + total(({ willpower }) => willpower),
    isOpenEnded: fixed.length < charms.length,
  };
}

const mayCombine = ({ type, keywords }: Member): boolean =>
  type !== "permanent" && keywords.some((keyword) => plainWord(keyword).startsWith("combo"));

export function comboFaults(charms: readonly Member[]): string[] {
  const countOf = (type: CharmType) => charms.filter((charm) => charm.type === type).length;
  const faults = {
    tooFew: charms.length < 2,
    closed: !charms.every(mayCombine),
    twoSimple: countOf("simple") > 1,
    twoFlurries: countOf("extraAction") > 1,
    formWithOthers: charms.some(({ isForm }) => isForm) && charms.length - countOf("reflexive") > 1,
  };
  return Object.entries(faults).flatMap(([fault, isFound]) => (isFound ? fault : []));
}
