/** What each kind of effect needs, whom it falls on, and by which control a Power is therefore used. */
import { DEEDS, PENALTIES, ROLL_EFFECTS, SHEET_DEEDS, STANCES } from "./constants.ts";
import { isStanding, type EffectKind, type PowerEffect, type PowerUse, type Span } from "./effects.ts";
import { DEFENCES, STATICS } from "./statics.ts";

const among = (...kinds: EffectKind[]) => {
  const known = new Set<string>(kinds);
  return ({ kind }: { kind: string }): boolean => known.has(kind);
};

export const changesRolls = among(...ROLL_EFFECTS, "fewerDice", "fewerSuccesses");
export const needsSheet = among(...SHEET_DEEDS);
const isDeed = among(...DEEDS, ...SHEET_DEEDS, "fact");

/** It can stay on someone for a time. */
export const lingers = among(...ROLL_EFFECTS, ...PENALTIES, ...DEFENCES, ...STANCES, "fact");

export const hasAmount = among(
  ...STATICS,
  ...PENALTIES,
  ...(["dice", "success", "damage", "reroll", "soften", "closeWeapon", "rangedWeapon"] as const),
  ...(["heal", "harm", "impulse", "loseImpulse", "motes", "drain", "calm", "strain", "dim"] as const),
  ...(["move", "hasten", "sorcery", "ask", "project", "fund"] as const),
);

/** Their text names an Ability. */
export const namesAbility = among("dice", "success", "fewerDice", "fewerSuccesses", "swap");
/** Their text is spoken in play. Left blank, the user is asked for it. */
export const hasWords = among("ask", "fact", "plant", "oath");
export const isWeapon = among("closeWeapon", "rangedWeapon");

export const isHostile = among(
  ...PENALTIES,
  ...(["harm", "loseImpulse", "drain", "hinder", "hold", "disarm", "pace", "move", "peace"] as const),
  ...(["sealed", "plant", "oath", "reveal", "weaken"] as const),
);
const isForOthers = among("help", "guard");
const isRemedy = among("heal", "free", "restore");

/** These concern nobody but the Power's user. */
export const isPersonal = among(
  ...(["reroll", "soften", "closeWeapon", "rangedWeapon", "sorcery", "renew", "merit"] as const),
  ...(["ask", "project", "fund", "issue", "thwart", "shape"] as const),
  ...STATICS.filter((kind) => !lingers({ kind })),
);

/** "either" is the targets if there are any, and otherwise the user. */
export function recipientOf(effect: PowerEffect): Exclude<PowerEffect["on"], ""> {
  if (isPersonal(effect)) return "self";
  if (effect.on) return effect.on;
  if (isHostile(effect) || isForOthers(effect)) return "targets";
  return isRemedy(effect) ? "either" : "self";
}

export const isInstant = ({ duration, activation }: PowerUse): boolean =>
  duration === "instant" && activation !== "permanent";

/** It is simply true of the user: for one roll if the Power is instant, and otherwise while the Power lasts. */
export const isOwn = (effect: PowerEffect): boolean =>
  !isDeed(effect) && isStanding(effect) && recipientOf(effect) !== "targets";

/** It happens to someone, by a change on a card. */
export const isCarriedOut = (effect: PowerEffect): boolean =>
  isDeed(effect) || (lingers(effect) && !isOwn(effect));

/** Impulse that the user gains at once is set against the price. */
export const isInPrice = (effect: PowerEffect): boolean =>
  effect.kind === "impulse" && effect.when === "use" && recipientOf(effect) === "self";

const followsRoll = ({ when }: PowerEffect) => when === "success" || when === "failure";

/** It is a chip in the tray. */
export const helpsRolls = ({ effects }: PowerUse): boolean =>
  effects.some((effect) => followsRoll(effect) || (isOwn(effect) && changesRolls(effect)));

export const isDefence = among(...DEFENCES, "soften");

/** It is offered on the card of a roll against its holder. */
export const answersRolls = (use: PowerUse): boolean =>
  use.effects.some(
    (effect) =>
      effect.when === "struck" ||
      effect.kind === "soften" ||
      (isInstant(use) && isOwn(effect) && isDefence(effect)),
  );

export const rerolls = ({ effects }: PowerUse): boolean => effects.some(({ kind }) => kind === "reroll");

/** The one control that an instant Power is paid for by. A lasting Power is always begun from the sheet. */
export function controlOf(use: PowerUse): "sheet" | "chip" | "defence" | "reroll" {
  if (!isInstant(use)) return "sheet";
  if (helpsRolls(use)) return "chip";
  if (rerolls(use)) return "reroll";
  return answersRolls(use) ? "defence" : "sheet";
}

/** It happens when the user of a running Power chooses. */
export const isByChoice = ({ when }: PowerEffect): boolean => when === "will" || when === "ownTurn";

export const isUsedAtWill = ({ effects }: PowerUse): boolean => effects.some(isByChoice);

export const isAggressive = (effects: PowerEffect[]): boolean =>
  effects.some((effect) => isHostile(effect) && recipientOf(effect) === "targets");

export function spanOf(effect: PowerEffect, { duration, activation }: PowerUse): Exclude<Span, ""> {
  if (effect.lasts) return effect.lasts;
  if (effect.when === "use" && duration !== "instant" && activation !== "permanent") return duration;
  if (effect.kind === "fact") return "scene";
  return changesRolls(effect) ? "roll" : "turn";
}

export const mostTargetsOf = ({ mostTargets, targetsAddEssence }: PowerUse, essence: number): number =>
  mostTargets + (targetsAddEssence ? essence : 0) || Infinity;

/** Why an effect would never happen, for the editor to say. */
export function faultOf(effect: PowerEffect, use: PowerUse) {
  const { when, kind, lasts, text } = effect;
  const isFromSheet =
    isByChoice(effect) || (when === "use" && controlOf(use) === "sheet" && use.activation !== "permanent");
  if (isInstant(use) && (when === "turn" || isByChoice(effect))) return "needsDuration";
  if (!isCarriedOut(effect) && !isOwn(effect)) return "cannotLinger";
  if (use.activation === "permanent" && when === "use" && isCarriedOut(effect)) return "neverUsed";
  if (!isFromSheet && (needsSheet(effect) || (hasWords(effect) && !text))) return "needsSheet";
  if (when === "turn" && recipientOf(effect) === "targets") return "noTargets";
  if (lasts === "roll" && !changesRolls(effect)) return "notForRoll";
  if (kind === "swap" && !text) return "needsAbility";
  const isMomentary = changesRolls(effect) || isDefence(effect) || kind === "reroll";
  return isInstant(use) && isOwn(effect) && !isMomentary ? "needsDuration" : undefined;
}
