/** How a Power is used, and what using it costs. */
import { circleOf } from "../../../common/demons/rules/service.ts";
import { banishments, isBanishable } from "../../../common/demons/service.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import { invoke, moteCosts, sorcery } from "../changes/essence.ts";
import { heal, impulse, wound } from "../changes/state.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import { fallenRefusal } from "../models/conditions.ts";
import type { Exalt } from "../models/exalt.ts";
import { PowerItem } from "../models/items.ts";
import { ROLL_EFFECTS } from "../rules/constants.ts";
import { amountOf, isInForce } from "../rules/effects.ts";
import { drawMotes, STRIFE_MOTES } from "../rules/motes.ts";
import { circleOfTier } from "../rules/sorcery.ts";
import { powerFacts } from "../words.ts";

export type HeldPower = ItemWith<PowerItem>;

export const powersOf = (being: GameActor): HeldPower[] => (isExalt(being) ? itemsOf(being, PowerItem) : []);

export const chipOf = ({ id }: HeldPower): string => `power-${id}`;

export const isInstant = ({ system }: HeldPower): boolean =>
  system.duration === "instant" && system.activation !== "permanent";

export const isRunning = (exalt: Exalt, power: HeldPower): boolean =>
  isInForce(power.system, exalt.system.active[power.id]);

export const helpsRolls = ({ system }: HeldPower): boolean =>
  system.effects.some(({ kind }) => ROLL_EFFECTS.some((known) => known === kind));

/** How much of one kind of effect a Power has. */
export const strengthOf = ({ system }: HeldPower, kind: string, exalt: Exalt): number =>
  system.effects
    .filter((effect) => effect.kind === kind)
    .reduce((sum, effect) => sum + amountOf(effect, effect.addsEssence ? exalt.system.essence : 0), 0);

/** A Power that is limited to once a scene or day costs Strife's motes on top to use again. */
export const motesFor = (exalt: Exalt, { id, system }: HeldPower): number =>
  system.cost.motes + (exalt.system.used[id] ? STRIFE_MOTES : 0);

function invocation(exalt: Exalt, power: HeldPower): Change[] {
  const { id, name, system } = power;
  const [isLasting, isLimited] = [!isInstant(power), Boolean(system.oncePer)];
  const isRival = ({ system: { style } }: HeldPower) =>
    system.style && style && plainWord(style) !== plainWord(system.style);
  const ends = powersOf(exalt).flatMap((other) =>
    isRival(other) && exalt.system.active[other.id] ? other.id : [],
  );
  const isFirstUse = isLimited && !exalt.system.used[id];
  return isLasting || isLimited || ends.length
    ? [invoke.on(exalt.uuid, { id, name, isLasting, isLimited, isFirstUse, ends })]
    : [];
}

/** The sorcerous motes that a Spell can use. */
export const shapedFor = ({ system }: Exalt, id: string): number =>
  !system.shapedFor || system.shapedFor === id ? system.sorcerous : 0;

/** The price of everything used in one action. `shortfall` is why the Exalt cannot pay it. */
export function priceOf(exalt: Exalt, powers: HeldPower[], extraMotes = 0) {
  const { uuid, system } = exalt;
  const name = nameOf(exalt);
  const sum = (of: (power: HeldPower) => number) => powers.reduce((total, power) => total + of(power), 0);
  const motes = extraMotes + sum((power) => motesFor(exalt, power));
  const [drive, shaped] = [
    sum(({ system }) => system.cost.impulse),
    sum(({ system }) => system.cost.sorcerous),
  ];
  const gained = sum((power) => strengthOf(power, "impulse", exalt)) - drive;
  const held = system.motes;
  const paid = drawMotes(motes, held);
  const usable = Math.min(
    system.sorcerous,
    ...powers.filter((power) => power.system.cost.sorcerous).map(({ id }) => shapedFor(exalt, id)),
  );
  const lacks = [
    motes > held.personal + held.peripheral &&
      refusal("EH.Reincarnated.Error.Motes", { name, motes, held: held.personal + held.peripheral }),
    drive > system.impulse &&
      refusal("EH.Reincarnated.Error.Impulse", { name, amount: drive, held: system.impulse }),
    shaped > usable && refusal("EH.Reincarnated.Error.Sorcerous", { name, amount: shaped, held: usable }),
  ];
  return {
    shortfall: lacks.find((lack) => lack !== false),
    impulseGained: gained,
    motesLeft: { personal: held.personal - paid.personal, peripheral: held.peripheral - paid.peripheral },
    changes: [
      ...moteCosts(uuid, paid),
      ...(gained ? [impulse.on(uuid, { amount: gained })] : []),
      ...(shaped ? [sorcery.on(uuid, { amount: -shaped })] : []),
      ...powers.flatMap((power) => invocation(exalt, power)),
    ],
  };
}

/** The targets that a Power can banish: spirits of its circle or a lower one. */
const banishedBy = ({ system }: HeldPower, targets: GameActor[]): string[] =>
  targets.flatMap((target) =>
    system.banishes &&
    isBanishable(target) &&
    circleOf(target.system.enlightenment) <= circleOfTier(system.tier)
      ? target.uuid
      : [],
  );

/** Healing goes to the targets, or without any to the Exalt. Harm needs a target. */
export function effectsOn(exalt: Exalt, power: HeldPower, targets: GameActor[]): Change[] {
  const [healed, harmed] = [strengthOf(power, "heal", exalt), strengthOf(power, "harm", exalt)];
  const beings = targets.filter(isBeing);
  const patients = beings.length && !harmed ? beings : [exalt];
  const timing = (being: GameActor) => ({ timing: being === exalt ? "cost" : "click" }) as const;
  return [
    ...(harmed > 0 ? beings.map(({ uuid }) => wound.on(uuid, { amount: harmed }, { timing: "click" })) : []),
    ...banishments(banishedBy(power, targets)),
    ...(healed > 0 ? patients.map((being) => heal.on(being.uuid, { amount: healed }, timing(being))) : []),
  ];
}

/** Our ruling: the only thing that a fallen Exalt can do is heal by a reflexive Power. */
export const obstacleToPower = (exalt: Exalt, power: HeldPower) =>
  power.system.activation === "reflexive" && strengthOf(power, "heal", exalt) > 0
    ? undefined
    : fallenRefusal(exalt);

export function powerPlan(exalt: Exalt, power: HeldPower, targets: GameActor[]) {
  const { name: title, img, system } = power;
  const notice = {
    title,
    img,
    description: system.description,
    describes: power,
    lines: [powerFacts(system)],
  };
  if (isRunning(exalt, power)) return noticePlan(exalt, notice);
  const { shortfall, changes } = priceOf(exalt, [power]);
  const obstacle = obstacleToPower(exalt, power) ?? shortfall;
  if (obstacle) throw obstacle;
  if (strengthOf(power, "harm", exalt) > 0 && !targets.length)
    throw refusal("EH.Reincarnated.Error.NoTarget", { name: title });
  if (system.banishes && !banishedBy(power, targets).length)
    throw refusal("EH.Sorcery.Reincarnated.NoSpirit", { spell: title });
  if (exalt.system.used[power.id]) notice.lines.push(say("EH.Reincarnated.Power.ByStrife"));
  return noticePlan(exalt, { ...notice, changes: [...changes, ...effectsOn(exalt, power, targets)] });
}
