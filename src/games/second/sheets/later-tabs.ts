/** The tabs after the first, which load when one of them is opened. */
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { stacked } from "../../../rolls/panels.ts";
import { ledgerPanel } from "../advancement/panel.ts";
import { styleTradesPanel } from "../advancement/style-trades.ts";
import { charmsPanel } from "./charms.ts";
import { combatPanel } from "./combat.ts";
import { footingPanel } from "./footing.ts";
import { formsPanel } from "./forms.ts";
import { meansPanel } from "./means.ts";
import type { Panel } from "./panel.ts";
import { shapingPanel } from "./shaping.ts";
import { soulPanel } from "./soul/panel.ts";
import { traitsPanel } from "./traits.ts";

const summoningPanel: Panel = { render: renderSummoning, actions: summoningActions };

export default {
  combat: stacked([shapingPanel, combatPanel, footingPanel]),
  charms: stacked([shapingPanel, charmsPanel, summoningPanel]),
  soul: soulPanel,
  traits: traitsPanel,
  holdings: { render: (page) => renderHoldings(page), actions: holdingActions, drop: holdingDrop },
  means: meansPanel,
  forms: formsPanel,
  ledger: stacked([ledgerPanel, styleTradesPanel]),
} satisfies Record<string, Panel>;
