import type { Tray } from "../../../rolls/roller.ts";
import type { Exalt } from "../models/exalt.ts";
import { poolsOf, type Pool } from "../rolling/pools.ts";
import { chipOf, powersOf } from "../rolling/powers.ts";
import { helpsRoll } from "../rolling/roll-powers.ts";
import type { Act } from "../rules/acts.ts";

/** What each tab rolls, and the chips that only it needs. */
const TABS: Record<string, { chips: string[]; acts: Act[]; offers: (pool: Pool) => unknown }> = {
  abilities: {
    chips: ["difficulty", "purpose", "outside"],
    acts: ["check"],
    offers: ({ weapon }) => !weapon,
  },
  combat: { chips: ["feat", "pointBlank"], acts: ["maneuver", "strike"], offers: ({ weapon }) => weapon },
  social: { chips: ["exploit", "oppose"], acts: ["task"], offers: ({ isSocial }) => isSocial },
  projects: { chips: ["difficulty", "outside"], acts: ["check"], offers: ({ weapon }) => !weapon },
  merits: { chips: ["difficulty"], acts: ["check"], offers: ({ ability }) => !ability },
};

/** Shows the chips and Powers that serve the open tab, and folds those of other tabs under "more". */
export function trayFor(exalt: Exalt, tab: string, tray: Tray): Tray {
  const { chips = [], acts = [], offers = () => false } = TABS[tab] ?? {};
  // Whether a Power helps depends only on the Ability, so one pool for each is enough.
  const pools = [
    ...new Map(
      poolsOf(exalt)
        .filter(offers)
        .map((pool) => [pool.ability?.id, pool]),
    ).values(),
  ];
  const powers = powersOf(exalt);
  const helpful = powers.filter((power) =>
    acts.some((act) => pools.some((pool) => helpsRoll(power, exalt, act, pool))),
  );
  const shown = new Set([...chips, ...helpful.map(chipOf)]);
  const tabbed = new Set([...Object.values(TABS).flatMap((each) => each.chips), ...powers.map(chipOf)]);
  return {
    ...tray,
    chips: tray.chips.map((chip) => (tabbed.has(chip.id) ? { ...chip, folded: !shown.has(chip.id) } : chip)),
  };
}
