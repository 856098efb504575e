/** The tabs after the first, which load when one of them is opened. */
import storyTemplate from "#templates/games/world/exalt/story.hbs";
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { stacked, type Panel } from "../../../rolls/panels.ts";
import { richField } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { advanceActions, renderAdvances } from "../advancement/advances-tab.ts";
import { intimacyActions, renderIntimacy } from "./intimacy-tab.ts";
import { legendActions, renderLegend } from "./legend-tab.ts";
import { traitActions } from "../builder/traits.ts";

const renderStory = async (page: Page<Exalt>) =>
  storyTemplate({
    editing: page.editing,
    holdings: await renderHoldings(page),
    story: await richField(page, "system.description", page.subject.system.description),
  });

export default {
  legend: stacked([
    { render: renderLegend, actions: { ...legendActions, ...traitActions } },
    { render: renderSummoning, actions: summoningActions },
  ]),
  intimacy: { render: renderIntimacy, actions: intimacyActions },
  advances: { render: renderAdvances, actions: advanceActions },
  story: { render: renderStory, actions: holdingActions, drop: holdingDrop },
} satisfies Record<string, Panel<Exalt>>;
