/** Applies the tray's chips to a pool. The odds on a sheet and the roll itself both use the result. */
import { poolHoldings } from "../../../common/holdings/chips.ts";
import { outOfRange } from "../../../common/map/range-chip.ts";
import { bearingOn, totalOf } from "../../../common/pools/rules/effects.ts";
import { diceOf, difficultyOf } from "../../../common/pools/rules/outcomes.ts";
import { refusal } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { bank } from "../changes/essence.ts";
import { help, hinder } from "../changes/state.ts";
import { isExalt } from "../models/beings.ts";
import { traitName } from "../models/character.ts";
import { binderOf, fallenRefusal } from "../models/conditions.ts";
import { sourceOfEffect } from "../models/held-powers.ts";
import { showingShape } from "../models/shapes.ts";
import { stateIn } from "../models/state.ts";
import { ACTS, leverageOf, PURPOSES, STRIKE_IMPULSE, type Act } from "../rules/acts.ts";
import { ATTRIBUTES } from "../rules/constants.ts";
import type { EffectKind } from "../rules/effects.ts";
import { defenceFaced, cardTargetsFor, type Aim } from "./aim.ts";
import { featIn, chosenIntimacy, trayBonuses } from "./bonuses.ts";
import { diceIn, type Pool } from "./pools.ts";
import { powersUsedOn } from "./roll-powers.ts";
import { shapeBonuses } from "./shapes.ts";
import { namingOf } from "./sorcery.ts";
import { oncePerTray } from "./tray-cache.ts";

const FEAT_MOTES = 1;

function partsOf(being: GameActor, act: Act, { parts, attribute: usual }: Pool, tray: Tray): Pool["parts"] {
  if (!usual || !isExalt(being)) return parts;
  const attribute = ATTRIBUTES.find((id) => id === tray.choice("attribute")) ?? ACTS[act].attribute ?? usual;
  return [{ label: traitName(attribute), dice: being.system.attributes[attribute] }, ...parts];
}

function obstacleTo(
  being: GameActor,
  act: Act,
  { weapon, name: label }: Pool,
  tray: Tray,
  impulse: number,
  has: (effect: EffectKind) => boolean,
) {
  const name = oncePerTray(tray, "name", () => nameOf(being));
  if (weapon && !weapon.isUnarmed && binderOf(being, "disarm"))
    return refusal("EH.Reincarnated.Error.Disarmed", { name });
  if (weapon?.isRanged && tray.on("tooFar") && !has("anyRange")) return outOfRange(label);
  const peace =
    ACTS[act].kind === "attack" && oncePerTray(tray, "peace", () => sourceOfEffect(being, "peace"));
  if (peace) return refusal("EH.Reincarnated.Use.AtPeace", { name, power: peace });
  if (act === "strike" && impulse < STRIKE_IMPULSE)
    return oncePerTray(tray, `impulse ${impulse}`, () =>
      refusal("EH.Reincarnated.Error.Impulse", { name, amount: STRIKE_IMPULSE, held: impulse }),
    );
  const lever = chosenIntimacy(tray, "exploit", act) ?? (has("lever") && { isMinor: true });
  const lacksLever = (ACTS[act].leverage ?? 0) > (lever ? leverageOf(lever).dice : 0);
  return lacksLever ? refusal<string>(`EH.Reincarnated.Error.Lever.${act}`) : undefined;
}

export function armedRoll(being: GameActor, clicked: Act, pool: Pool, tray: Tray) {
  const purpose = PURPOSES.find((known) => known === tray.choice("purpose"));
  const act = clicked === "check" ? (purpose ?? clicked) : clicked;
  const { kind, shift = 0 } = ACTS[act];
  const feat = featIn(tray, act);
  const powered = powersUsedOn(being, act, pool, tray, feat ? FEAT_MOTES : 0);
  const held = oncePerTray(tray, `holdings ${kind}`, () => poolHoldings(being, tray, { kind }));
  const features = oncePerTray(tray, "shape", () => showingShape(being)?.features ?? []);
  const bonuses = bearingOn(
    [
      ...trayBonuses(act, pool, tray),
      ...shapeBonuses(features, pool, tray),
      ...powered.bonuses,
      ...held.bonuses,
    ],
    kind,
    undefined,
  );
  const totals = totalOf(bonuses);
  const parts = partsOf(being, act, pool, tray);
  const base = diceIn(parts);
  const dice = diceOf(base, totals);
  const average = Math.max(
    0,
    pool.weapon?.accuracy ? pool.weapon.accuracy + Math.floor((dice - base) / 2) : Math.floor(dice / 2),
  );
  const opposing = chosenIntimacy(tray, "oppose", act);
  const aim: Aim = {
    act,
    feat,
    difficulty:
      kind === "check" ? difficultyOf(tray.amount("difficulty"), totals) : tray.amount("difficulty"),
    qualities:
      kind === "attack" ? [...new Set([...(pool.weapon?.qualities ?? []), ...powered.qualities])] : [],
    shift: shift + totals.targetDv + totals.targetMdv,
    opposed: opposing ? leverageOf(opposing).resolve : 0,
  };
  const hasEssence = oncePerTray(tray, "essence", () => isExalt(being) && being.system.essence > 0);
  const excellency = hasEssence ? (pool.ability?.rating ?? 0) : 0;
  const impulse = Math.max(0, stateIn(being.system).impulse + powered.price.impulseGained);
  return {
    parts,
    bonuses,
    average,
    dice: tray.on("average") ? 0 : dice,
    obstacle:
      oncePerTray(tray, "fallen", () => fallenRefusal(being)) ??
      powered.price.shortfall ??
      obstacleTo(being, act, pool, tray, impulse, powered.has),
    costs: [
      ...powered.changes,
      ...held.costs,
      ...(act === "shape" ? namingOf(being, tray) : []),
      ...(tray.on("banked") ? [bank.on(being.uuid, { hasStunt: false })] : []),
      ...(tray.on("helped") ? [help.on(being.uuid, { isHelped: false })] : []),
      ...(tray.on("hindered") ? [hinder.on(being.uuid, { isHindered: false })] : []),
    ],
    fields: {
      ...aim,
      ...powered.fields,
      riderTargets: powered.fields.riders.length ? tray.targets.map(({ uuid }) => uuid) : [],
      excellency,
      isExcellent: excellency > 0 && tray.on("excellency"),
      automatic:
        totals.success - (kind === "check" ? 0 : totals.difficulty) + (tray.on("average") ? average : 0),
      impulse,
      motes: powered.price.motesLeft,
      baseDamage: Math.max(0, (pool.weapon?.damage ?? 0) + totals.damage),
      marks: oncePerTray(tray, `marks ${defenceFaced(aim)} ${aim.qualities.join()}`, () =>
        cardTargetsFor(aim, tray.targets),
      ),
    },
  };
}
