/** What the armed chips and Powers add to a roll. */
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { isExalt } from "../models/beings.ts";
import {
  ACTS,
  CROWD,
  helps,
  HINDRANCE,
  leverageOf,
  POINT_BLANK,
  STUNT_DICE,
  TEAMWORK_DICE,
  type Act,
} from "../rules/acts.ts";
import { QUALITIES } from "../rules/constants.ts";
import { isNamed, specialtyPenalty } from "../rules/traits.ts";
import { chipLabel, leversOn } from "./chips.ts";
import type { Pool } from "./pools.ts";
import { chipOf, effectsOn, isInstant, powersOf, priceOf, strengthOf, type HeldPower } from "./powers.ts";
import { once } from "./tray-cache.ts";

export const featIn = (tray: Tray, act: Act): string => (act === "maneuver" ? tray.choice("feat") : "");

/** Only what faces Resolve can lean on an Intimacy, or run into one. */
export const leverIn = (tray: Tray, chip: string, act: Act) =>
  ACTS[act].faces === "resolve"
    ? leversOn(tray.targets).find(({ id }) => id === tray.choice(chip))
    : undefined;

export function trayBonuses(act: Act, { ability, weapon }: Pool, tray: Tray): PoolBonus[] {
  const exploited = leverIn(tray, "exploit", act);
  // An effect takes a Stunt, which gives its dice as any other does.
  const isStunt = tray.on("stunt") || (featIn(tray, act) !== "" && !tray.on("banked"));
  const amountOf = (id: string) => (id === "stunt" ? Number(isStunt) : tray.amount(id));
  const effects: Record<string, PoolBonus["effect"]> = {
    dice: { dice: 1 },
    stunt: { dice: STUNT_DICE },
    banked: { dice: STUNT_DICE },
    helped: { dice: TEAMWORK_DICE },
    hindered: { dice: -HINDRANCE },
    outside: { dice: ability && !weapon ? -specialtyPenalty(ability) : 0 },
    pointBlank: { success: weapon?.isRanged ? -POINT_BLANK : 0 },
    crowd: { targetMdv: CROWD },
    successes: { success: 1 },
    defence: { targetDv: 1, targetMdv: 1 },
  };
  return [
    ...Object.entries(effects).map(([id, effect]) => ({
      label: chipLabel(id),
      effect: Object.fromEntries(Object.entries(effect).map(([kind, each]) => [kind, each * amountOf(id)])),
    })),
    // Cards are public, so they name the Intimacy's strength and not its words.
    {
      label: say("EH.Reincarnated.Intimacy.Exploited"),
      effect: { dice: exploited ? leverageOf(exploited).dice : 0 },
    },
  ];
}

export const bears = ({ system }: HeldPower, act: Act, { ability }: Pool): boolean =>
  helps(system.rolls, act) &&
  (!system.abilities.length || system.abilities.some((name) => ability && isNamed(ability, name)));

export function empowering(being: GameActor, act: Act, pool: Pool, tray: Tray, extraMotes: number) {
  if (!isExalt(being)) return { bonuses: [], qualities: [], changes: [] };
  const armedPowers = once(tray, "powers", () => powersOf(being).filter((power) => tray.on(chipOf(power))));
  const powers = armedPowers.filter((power) => bears(power, act, pool));
  const paidFor = powers.filter(isInstant);
  const price = once(tray, `price ${extraMotes} ${paidFor.map(chipOf).join()}`, () =>
    priceOf(being, paidFor, extraMotes),
  );
  return {
    price,
    changes: [...price.changes, ...paidFor.flatMap((power) => effectsOn(being, power, []))],
    qualities: QUALITIES.filter((quality) =>
      powers.some(({ system }) => system.effects.some(({ kind }) => kind === quality)),
    ),
    bonuses: powers.map((power) => ({
      label: power.name,
      effect: Object.fromEntries(
        ["dice", "success", "damage"].map((kind) => [kind, strengthOf(power, kind, being)]),
      ),
    })),
  };
}
