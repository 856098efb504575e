/** How a test can tell that each kind of Charm effect has worked. */

const actOf = ({ costs }) => costs.find(({ kind }) => kind === "pools.act").args;

/** A figure of a roll's card that the effect must raise. */
export const ON_ROLL = {
  dice: ({ dice }) => dice,
  ignoreWounds: ({ dice }) => dice,
  ignorePenalties: ({ dice }) => dice,
  success: ({ automatic }) => automatic,
  farShot: ({ automatic }) => automatic,
  ease: ({ difficulty }) => -difficulty,
  reroll: ({ reroll }) => reroll.label.length,
  noBotch: ({ cannotBotch }) => Number(cannotBotch),
  speed: (card) => -actOf(card).speed,
  poise: (card) => -actOf(card).dvPenalty,
  damage: ({ weapon }) => weapon.damage,
  doubling: ({ weapon }) => weapon.doubling,
  unsoakable: ({ weapon }) => weapon.unsoakable,
  piercing: ({ weapon }) => Number(weapon.piercing),
  certain: ({ weapon }) => weapon.certain,
  touch: ({ weapon }) => Number(weapon.isTouch),
  sunder: ({ weapon }) => weapon.sunder,
  aggravated: ({ weapon }) => Number(weapon.kind === "aggravated"),
  minimum: ({ weapon }) => weapon.overwhelming,
  venom: ({ weapon }) => weapon.venom.damage,
  targetDv: ({ dvShift }) => -dvShift,
  attacks: ({ step }) => step.size,
  unexpected: ({ isUnexpected }) => Number(isUnexpected),
  sweep: ({ blows }) => blows.length,
  targetMdv: ({ mdvShift }) => -mdvShift,
  resistCost: ({ willpower }) => willpower,
  crowd: ({ appeals }) => appeals.length,
};

/** A figure of an answer to an attack or an influence that the effect must raise. */
export const ON_ANSWER = {
  dodge: ({ guard }) => guard.dv,
  parry: ({ guard }) => guard.dv,
  mdv: ({ guard }) => guard.dv,
  noOnslaught: ({ guard }) => guard.dv,
  soak: ({ guard }) => guard.naturalSoak,
  hardness: ({ guard }) => guard.hardness,
  counter: ({ counters }) => Number(Boolean(counters)),
  alert: ({ isAlert }) => Number(Boolean(isAlert)),
  ...Object.fromEntries(
    ["perfectDodge", "perfectParry", "perfectSoak", "perfectResolve"].map((kind) => [
      kind,
      ({ perfection }) => Number(Boolean(perfection)),
    ]),
  ),
};

const [RISES, FALLS] = [1, -1];

/** Where in its recipient's data a deed must make an edit, and which way if it is a number. */
export const EDITS = {
  heal: [/^wounds/, FALLS],
  harm: [/^wounds/, RISES],
  motes: [/^motes/, FALLS],
  drainMotes: [/^motes/, RISES],
  willpower: [/^willpower/, FALLS],
  drainWillpower: [/^willpower/, RISES],
  easeLimit: [/^limit/, FALLS],
  dimAnima: [/^anima/, FALLS],
  hasten: [/^stance.speed/, FALLS],
  delay: [/^stance.speed/, RISES],
  aim: [/^stance.aim/, RISES],
  recoverDv: [/^stance.dvPenalty/, FALLS],
  hinder: [/^afflictions/],
  cleanse: [/^afflictions/],
  inflict: [/^plights/],
  relieve: [/^(plights|poisons)/],
  cover: [/^cover/],
  dispel: [/^sustained/],
  channels: [/^holdings.channels/, FALLS],
  work: [/daysWorked$/, RISES],
  tutor: [/^ledger.goal.days/, FALLS],
  progress: [/^labours.well.successes/, RISES],
  recoup: [/^wealth.strain/, FALLS],
};

export const BOON_EDIT = [/^boons/];
