/** The tabs after the first, which load when one of them is opened. */
import advanceTemplate from "#templates/games/reincarnated/sheets/exalt/advance.hbs";
import storyTemplate from "#templates/games/reincarnated/sheets/exalt/story.hbs";
import { buyActions } from "../../../common/buying/browser.ts";
import { buy } from "../../../common/buying/buy.ts";
import { Hearthstone } from "../../../common/gear/models/gear.ts";
import { isGear } from "../../../common/gear/models/held.ts";
import { holdingActions, holdingDrop, renderHoldings } from "../../../common/holdings/panel.ts";
import { balanceOf } from "../../../common/ledger/rules/ledger.ts";
import { ledgerActions, renderLedger } from "../../../common/ledger/sheets/ledger-panel.ts";
import { renderSummoning, summoningActions } from "../../../common/summoning/panel.ts";
import { factLine, refusal } from "../../../documents/language.ts";
import { has, type GameActor, type GameItem } from "../../../documents/models.ts";
import { stacked, type Panel } from "../../../rolls/panels.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { addGear, gearActions, renderGear } from "../advancement/gear.ts";
import { meritActions, renderMerits } from "../advancement/merits.ts";
import { meritOffer, powerOffer, requireNew } from "../advancement/offers.ts";
import { renderPowerShop, renderTraitShop } from "../advancement/shop.ts";
import { hasPrinciplesOrStyles } from "../models/character.ts";
import { essenceWhy } from "../models/current-values.ts";
import type { Exalt } from "../models/exalt.ts";
import { ExaltationItem, GearItem, MeritItem, PowerItem } from "../models/items.ts";
import { ShapeItem } from "../models/shape.ts";
import { isBreaking } from "../rules/motes.ts";
import { playActions, renderCombat, renderSocial } from "./play.ts";
import { powerActions, renderPowers } from "./powers.ts";
import { projectActions, renderProjects } from "./projects.ts";

async function renderStory(page: Page<Exalt>): Promise<string> {
  const { system } = page.subject;
  return storyTemplate({
    ...sheetContext(page),
    languages: factLine(system.languages.local, system.languages.shared),
    hasCurse: system.essence > 0,
    isCalm: !isBreaking(system),
    exaltation: system.exaltation && { id: system.exaltation.id, name: system.exaltation.name },
    holdings: await renderHoldings(
      page,
      page.editing || hasPrinciplesOrStyles(page.subject) ? ["principles", "styles"] : [],
    ),
    about: await richField(page, "system.description", system.description),
  });
}

const SHOPS: Record<string, (page: Page<Exalt>) => string | Promise<string>> = {
  traits: renderTraitShop,
  powers: (page) => renderPowerShop(page),
  ledger: (page) => renderLedger(page),
};

async function renderAdvance(page: Page<Exalt>): Promise<string> {
  const { ledger, isBuilt } = page.subject.system;
  const shop = isBuilt && page.editable ? (page.state.shop ?? "traits") : "ledger";
  return advanceTemplate({
    shop,
    shops: isBuilt && page.editable && optionsOf(Object.keys(SHOPS), "EH.Reincarnated.Shop.Part"),
    balance: balanceOf(ledger),
    progress: essenceWhy(page.subject),
    isGM: game.user.isGM,
    body: await SHOPS[shop]?.(page),
  });
}

/** A player pays for a dropped Power or merit. The GM's drop is a gift, as is any before creation ends. */
async function receive(exalt: Exalt, item: GameItem): Promise<boolean> {
  const mustPay = exalt.system.isBuilt && !game.user.isGM;
  if (has(item, Hearthstone)) throw refusal("EH.Reincarnated.Error.NoUse", { name: item.name });
  if (has(item, PowerItem)) requireNew(exalt, item);
  if (has(item, ExaltationItem)) await (await import("../builder/choices.ts")).adopt(exalt, item);
  else if (has(item, ShapeItem)) await (await import("./shapes.ts")).learn(exalt, item);
  else if (has(item, GearItem) || isGear(item)) await addGear(exalt, item);
  else if (mustPay && has(item, PowerItem)) await buy(exalt, powerOffer(exalt, item));
  else if (mustPay && has(item, MeritItem)) await buy(exalt, meritOffer(exalt, item));
  else return false;
  return true;
}

export default {
  combat: stacked<Exalt>([
    { render: renderCombat, actions: playActions },
    { render: (page) => renderGear(page, page.editing), actions: gearActions },
  ]),
  social: { render: renderSocial },
  powers: stacked<Exalt>([
    { render: renderPowers, actions: powerActions },
    { render: renderSummoning, actions: summoningActions },
  ]),
  merits: { render: renderMerits, actions: meritActions },
  projects: { render: renderProjects, actions: projectActions },
  story: {
    render: renderStory,
    actions: holdingActions,
    drop: async (page, dropped: GameItem | GameActor, data) =>
      (dropped instanceof Item &&
        dropped.parent !== page.subject &&
        (await receive(page.subject, dropped))) ||
      holdingDrop(page, dropped, data),
  },
  advance: { render: renderAdvance, actions: { ...ledgerActions, ...buyActions } },
} satisfies Record<string, Panel<Exalt>>;
