/** The advances that need a choice. Nothing is spent until it is made. */
import enlightenmentTemplate from "#templates/games/world/enlightenment-choice.hbs";
import moveTemplate from "#templates/games/world/move-choice.hbs";
import { buyActions, renderBrowser } from "../../../common/buying/browser.ts";
import { buy, requireOffer } from "../../../common/buying/buy.ts";
import type { Offer } from "../../../common/buying/shop.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has } from "../../../documents/models.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import type { Exalt } from "../models/exalt.ts";
import { Enlightenment } from "../models/items.ts";
import { allTraits } from "../models/legend.ts";
import shop, { type AdvanceOffer } from "./offers.ts";

/** Takes an advance, and turns the sheet to whatever it leaves to pick or name. */
export async function takeOffer(sheet: Page<Exalt>, id: string): Promise<boolean> {
  const exalt = sheet.subject;
  const openPicks = () => allTraits(exalt).filter(({ answers, count }) => answers.length < count).length;
  const before = openPicks();
  const card = await buy(exalt, await requireOffer(exalt, id));
  if (openPicks() > before) sheet.state.tab = "legend";
  sheet.redraw();
  return Boolean(card);
}

/** Opens the browser: on the moves that the advance with this label brings, or else on every advance. */
export function browseAdvances(sheet: Page<Exalt>, label = "") {
  const { subject } = sheet;
  const id = `advances-${plainWord(label)}`;
  const offers = async () =>
    (await shop.offers(subject)).filter(({ category }) => !label || category === label);
  const view: View<Exalt> = {
    render: async (page) =>
      moveTemplate({ accent: subject.system.accent, browser: await renderBrowser(page, { id, offers }) }),
    actions: {
      ...buyActions,
      async buy(page, { offer = "" }) {
        if (await takeOffer(sheet, offer)) page.close();
      },
    },
  };
  const title = label || say("EH.World.Tab.advances");
  return openWindow({ id: `${id}-${subject.uuid}`, title, size: { width: 720, height: 620 }, subject, view });
}

export async function openEnlightenment(exalt: Exalt, uuid: string): Promise<void> {
  const item = await findItem(uuid);
  if (!has(item, Enlightenment)) throw refusal("EH.World.Error.MoveMissing");
  const { slot, prompts, retirement, description } = item.system;
  const answersOn = ({ state }: Page<Exalt>) => prompts.map((_, index) => state[`answer-${index}`] ?? "");
  const view: View<Exalt> = {
    render: async (page) =>
      enlightenmentTemplate({
        accent: exalt.system.accent,
        name: item.name,
        img: item.img,
        description: await enrich(description, item),
        retires: retirement === "must",
        prompts: answersOn(page).map((answer, index) => ({ answer, prompt: prompts[index] })),
        isReady: answersOn(page).every((answer) => answer.trim()),
      }),
    actions: {
      async choose(page) {
        const answers = answersOn(page).map((answer) => answer.trim());
        const offer: Offer & Pick<AdvanceOffer, "answers"> = {
          ...(await requireOffer(exalt, uuid)),
          answers,
        };
        await buy(exalt, offer);
        page.close();
      },
    },
  };
  await openWindow({
    id: `${slot}-${exalt.uuid}`,
    title: item.name,
    size: { width: 500, height: "auto" },
    subject: exalt,
    view,
  });
}
