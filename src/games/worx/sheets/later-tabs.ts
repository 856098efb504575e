/** The tabs after the first, which load when one of them is opened. */
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { ledgerActions, renderLedger } from "../../../common/ledger/sheets/ledger-panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { stacked } from "../../../rolls/panels.ts";
import { pathsPanel } from "../advancement/paths/panel.ts";
import { traitsPanel } from "../advancement/traits-panel.ts";
import type { Panel } from "../rolling/panel.ts";
import { characterPanel } from "./character-panel.ts";
import { combatPanel } from "./combat.ts";
import { magicPanel } from "./magic.ts";
import { shapesPanel } from "./shape-track.ts";

export default {
  combat: combatPanel,
  shapes: shapesPanel,
  magic: stacked([magicPanel, { render: renderSummoning, actions: summoningActions }]),
  paths: pathsPanel,
  character: characterPanel,
  holdings: { render: (page) => renderHoldings(page), actions: holdingActions, drop: holdingDrop },
  traits: traitsPanel,
  ledger: { render: (page) => renderLedger(page), actions: ledgerActions },
} satisfies Record<string, Panel>;
