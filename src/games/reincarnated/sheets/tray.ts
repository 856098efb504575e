import { CHANNEL_CHIP } from "../../../common/principles/chips.ts";
import { STYLE_CHIP } from "../../../common/styles/chips.ts";
import type { Chip } from "../../../rolls/roller.ts";
import type { TrayFocus } from "../../../rolls/tray-bar.ts";
import type { Exalt } from "../models/exalt.ts";
import { poolsOf, type Pool } from "../rolling/pools.ts";
import { chipOf, powersOf } from "../rolling/powers.ts";
import { helpsRoll } from "../rolling/roll-powers.ts";
import { ACTS, type Act } from "../rules/acts.ts";

/** What each tab rolls. */
const TABS: Record<string, { acts: Act[]; offers: (pool: Pool) => unknown }> = {
  abilities: { acts: ["check"], offers: ({ weapon }) => !weapon },
  combat: { acts: ["maneuver", "strike"], offers: ({ weapon }) => weapon },
  social: { acts: ["task"], offers: ({ isSocial }) => isSocial },
  powers: { acts: ["shape"], offers: ({ ability }) => ability?.id === "occult" },
  projects: { acts: ["check"], offers: ({ weapon }) => !weapon },
  merits: { acts: ["check"], offers: ({ ability }) => !ability },
};

/** Principles and Styles are armed from the Story tab. */
const STORY: TrayFocus = {
  only: ({ id }) => id === STYLE_CHIP || id === CHANNEL_CHIP,
  suits: () => true,
  waits: true,
};

/** Whether each Power helps a roll of the tab, by its chip. */
function verdictsOn(exalt: Exalt, { acts, offers }: (typeof TABS)[string]): Map<string, boolean> {
  // Whether a Power helps depends only on the Ability, so one pool for each is enough.
  const pools = [
    ...new Map(
      poolsOf(exalt)
        .filter(offers)
        .map((pool) => [pool.ability?.id, pool]),
    ).values(),
  ];
  return new Map(
    powersOf(exalt).map((power) => [
      chipOf(power),
      acts.some((act) => pools.some((pool) => helpsRoll(power, exalt, act, pool))),
    ]),
  );
}

/** What a tab asks of the tray, or nothing if it has none. */
export function trayFocusOf(exalt: Exalt, tab: string): TrayFocus | undefined {
  const rolled = TABS[tab];
  if (!rolled) return tab === "story" ? STORY : undefined;
  let verdicts: Map<string, boolean> | undefined;
  return {
    rolls: rolled.acts.map((act) => ACTS[act].kind),
    suits: ({ id }: Chip) => (verdicts ??= verdictsOn(exalt, rolled)).get(id),
  };
}
