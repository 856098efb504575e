/** For each kind of effect, how to see that it happened. */

const rose =
  (field) =>
  ({ was, is, amount }) =>
    is[field] >= was[field] + amount;
const fell =
  (field) =>
  ({ was, is, amount }) =>
    is[field] <= Math.max(0, was[field] - amount);
const became =
  (field) =>
  ({ was, is }) =>
    !was[field] && Boolean(is[field]);
const onCard =
  (pattern) =>
  ({ cardText }) =>
    pattern.test(cardText);
const hasQuality = ({ roll, effect }) => roll.qualities.includes(effect.kind);
const hasTrick = ({ roll, effect }) => roll.tricks.includes(effect.kind);
const isLeft = ({ is, effect }) => is.effects.includes(effect.kind);
const hasPool =
  (isRanged) =>
  ({ is, effect }) =>
    is.pools.some(({ name, weapon }) => name === effect.text && weapon?.isRanged === isRanged);

/** A defence is raised on the sheet, or for one roll on that roll's card. */
const defends = (field) => (seen) => rose(field)(seen) || seen.boost?.amount >= seen.amount;

/** What changes a roll is either in the user's roll, or waits in the tray of whoever it was left on. */
const adds =
  (field, sign = 1) =>
  (seen) =>
    seen.isOwn
      ? sign * (seen.roll[field] - seen.plain[field]) >= seen.amount
      : seen.is.chips.includes(seen.name);

export const SIGHTINGS = {
  dice: adds("dice"),
  success: adds("automatic"),
  damage: adds("baseDamage"),
  fewerDice: adds("dice", -1),
  fewerSuccesses: adds("automatic", -1),
  piercing: hasQuality,
  undodgeable: hasQuality,
  sweep: hasTrick,
  wounding: hasTrick,
  swap: adds("dice"),
  anySpecialty: ({ roll, plain }) => roll.dice >= plain.dice + 2,
  anyRange: ({ roll, plain }) => roll.automatic === plain.automatic + 2,
  lever: ({ roll }) => roll.act === "seriousTask",
  reroll: ({ rerolled, amount }) => rerolled === amount,
  soften: ({ boost, amount }) => boost.softens === amount,
  exposed: (seen) => fell("evasion")(seen) && fell("soak")(seen),
  shaken: (seen) => fell("resolve")(seen) && fell("guile")(seen),
  ...Object.fromEntries(["evasion", "soak", "resolve", "guile"].map((field) => [field, defends(field)])),
  initiative: rose("initiative"),
  health: rose("health"),
  personalMotes: rose("personalMotes"),
  unbound: ({ was, is }) => was.isFollowed && !is.isFollowed,
  veil: ({ was, is }) => Boolean(was.flare) && !is.flare,
  ...Object.fromEntries(["grip", "swift", "sureFooted", "peace", "sealed"].map((kind) => [kind, isLeft])),
  closeWeapon: hasPool(false),
  rangedWeapon: hasPool(true),
  fact: ({ was, is }) =>
    is.pools.filter((pool) => pool.isFact).length > was.pools.filter((pool) => pool.isFact).length,
  heal: fell("damage"),
  harm: rose("damage"),
  impulse: ({ was, is, amount, impulseBesides }) => is.impulse >= was.impulse + impulseBesides + amount,
  loseImpulse: ({ was, is, amount, impulseBesides }) => is.impulse <= was.impulse + impulseBesides - amount,
  motes: fell("spentPeripheral"),
  drain: rose("spentPeripheral"),
  calm: fell("limit"),
  strain: rose("limit"),
  dim: fell("anima"),
  sorcery: rose("sorcerous"),
  stunt: became("hasStunt"),
  help: became("isHelped"),
  hinder: became("isHindered"),
  hold: became("hold"),
  disarm: became("disarm"),
  pace: ({ was, is }) => is.pace !== was.pace && Boolean(is.pace),
  guard: became("guard"),
  free: ({ was, is }) => Boolean(was.pace) && !is.pace,
  move: onCard(/moved \d range band/),
  act: became("isHolding"),
  hasten: rose("order"),
  restore: ({ was, is }) => was.weakened.includes("old") && !is.weakened.includes("old"),
  plant: ({ was, is }) => is.intimacies.length > was.intimacies.length && is.intimacies.at(-1).isFleeting,
  oath: ({ was, is }) => is.intimacies.length > was.intimacies.length && !is.intimacies.at(-1).isMinor,
  weaken: ({ is }) => is.weakened.includes("home"),
  reveal: onCard(/lets slip: My home/),
  ask: onCard(/The true answer/),
  project: ({ was, is }) => is.projects.dam.daysPassed > was.projects.dam.daysPassed,
  fund: ({ is, amount }) => is.projects.road.paid.resources === amount,
  issue: ({ was, is }) => is.issue.party === was.issue.party + 1,
  thwart: ({ was, is }) => is.issue.rivals === was.issue.rivals - 1,
  merit: ({ was, is }) => was.isExhausted && !is.isExhausted,
  renew: ({ was, is }) => was.isSpent && !is.isSpent,
  shape: ({ was, is }) => is.shape !== was.shape,
};
