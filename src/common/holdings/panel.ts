/** The panel in which any actor's sheet lists and uses its Principles, Styles and gear. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { has, itemById, type GameActor, type GameItem } from "../../documents/models.ts";
import { announce } from "../../rolls/notice.ts";
import { gainItem } from "../../ui/item-edits.ts";
import type { ActionData, Actions, Page } from "../../ui/view.ts";
import { copyFor } from "../gear/giving.ts";
import { Hearthstone, Material } from "../gear/models/gear.ts";
import { artifactIn, isGear } from "../gear/models/held.ts";
import { gearActions } from "../gear/sheets/actions.ts";
import { workInto } from "../gear/sheets/crafting.ts";
import { gearFacts } from "../gear/sheets/details.ts";
import { lineSummary } from "../gear/sheets/figures.ts";
import { renderGear } from "../gear/sheets/panel.ts";
import { Principle } from "../principles/models/principle.ts";
import { principleActions, renderPrinciples, requireOneSurvival } from "../principles/sheets/panel.ts";
import { stylesOf } from "../styles/models/held.ts";
import { Style } from "../styles/models/style.ts";
import { unlocked } from "../styles/rules/style.ts";
import { renderStyles, styleActions } from "../styles/sheets/panel.ts";
import { bonusText } from "../styles/words.ts";
import { composureOf, degenerationActions } from "./degeneration.ts";
import { endFor } from "./endings.ts";
import { isHolder, type HoldingActor } from "../holder/models/state.ts";
import type { HolderPage } from "../holder/rows.ts";

async function principles(page: HolderPage): Promise<string> {
  const { rollsPrinciples } = page.subject.system.bearer.treatment;
  return renderPrinciples(page, rollsPrinciples ? (await composureOf(page.subject)).dice : 0);
}

const SECTIONS = { principles, styles: renderStyles, gear: renderGear };
type Section = keyof typeof SECTIONS;

/** Sections with nothing in them are left out, except in edit mode. Asked for all, an empty panel says what it takes. */
export async function renderHoldings(page: Page<GameActor>, sections?: Section[]): Promise<string> {
  if (!isHolder(page.subject)) return "";
  const drawn = (sections ?? (Object.keys(SECTIONS) as Section[])).map((id) =>
    SECTIONS[id](page as HolderPage),
  );
  const html = (await Promise.all(drawn)).join("").trim();
  return html || sections ? html : `<p class="eh-empty">${say("EH.Holdings.Empty")}</p>`;
}

/** What a card says of an item above its description. */
function linesOf(item: GameItem, { system: { bearer } }: HoldingActor): string[] {
  const { usesStyleBonuses, usesGearFigures } = bearer.treatment;
  if (has(item, Principle)) return [say("EH.Principle.Rated", { rating: item.system.rating })];
  if (has(item, Style))
    return usesStyleBonuses ? unlocked(item.system.bonusList, item.system.rank).map(bonusText) : [];
  if (!isGear(item)) return [];
  const particulars = usesGearFigures
    ? [lineSummary(item, bearer.exalt)]
    : (artifactIn(item)?.qualities ?? []);
  return [gearFacts(item), ...particulars].filter(Boolean);
}

const ownActions: Actions<HoldingActor> = {
  async postHolding({ subject }, { itemId }) {
    const item = itemById(subject, itemId);
    if (!item) return;
    const { description } = item.system as { description?: string };
    await announce(subject, {
      title: item.name,
      img: item.img,
      description,
      describes: item,
      lines: linesOf(item, subject),
    });
  },
  endSpan: ({ subject }, { span }) => endFor(subject, span === "story" ? "story" : "scene"),
};

/** They run only from the panel, which is drawn only for holders. */
export const holdingActions = {
  ...ownActions,
  ...principleActions,
  ...degenerationActions,
  ...styleActions,
  ...gearActions,
} as Actions<GameActor>;

/** A sheet's `drop`. What it leaves alone, the sheet copies or sorts as usual. */
export async function holdingDrop(
  page: Page<GameActor>,
  dropped: GameItem | GameActor,
  { itemId }: ActionData,
) {
  if (!(dropped instanceof Item)) return false;
  const actor = page.subject;
  const under = itemById(actor, itemId);
  const item: GameItem = dropped;
  const isPart = has(item, Material) || has(item, Hearthstone);
  if (isPart && isGear(under)) return workInto(under, item);
  if (item.actor === actor) return false;
  if (has(item, Material)) throw refusal("EH.Gear.Error.DropOnGear", { material: item.name });
  if (has(item, Principle) && item.system.survival) requireOneSurvival(actor, item);
  if (has(item, Style) && stylesOf(actor).some(({ name }) => name === item.name)) {
    throw refusal("EH.Style.Error.Known", { name: item.name, actor: nameOf(actor) });
  }
  if (!isGear(item)) return false;
  await gainItem(page, copyFor(actor, item));
  return true;
}
