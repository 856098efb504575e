/** What the armed chips add to a roll. */
import type { PoolBonus } from "../../../common/pools/rules/effects.ts";
import { say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import {
  ACTS,
  CROWD,
  HINDRANCE,
  leverageOf,
  POINT_BLANK,
  STUNT_DICE,
  TEAMWORK_DICE,
  type Act,
} from "../rules/acts.ts";
import { specialtyPenalty } from "../rules/traits.ts";
import { chipLabel, usableIntimacies } from "./chips.ts";
import type { Pool } from "./pools.ts";

export const featIn = (tray: Tray, act: Act): string => (act === "maneuver" ? tray.choice("feat") : "");

/** The Intimacy chosen in a chip. Only a roll against Resolve can exploit one or be opposed by one. */
export const chosenIntimacy = (tray: Tray, chip: string, act: Act) =>
  ACTS[act].faces === "resolve"
    ? usableIntimacies(tray.targets).find(({ id }) => id === tray.choice(chip))
    : undefined;

export function trayBonuses(act: Act, { ability, weapon }: Pool, tray: Tray): PoolBonus[] {
  const exploited = chosenIntimacy(tray, "exploit", act);
  // A Maneuver's effect needs a Stunt, so choosing one adds the Stunt's dice.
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
    ...Object.entries(effects)
      .filter(([id]) => amountOf(id))
      .map(([id, effect]) => ({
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
