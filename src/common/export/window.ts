import template from "#templates/common/export/window.hbs";
import { inform, say } from "../../documents/language.ts";
import { accentOf, tabsOf } from "../../ui/context.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { pageOf, print } from "./print.ts";
import { FORMATS } from "./rules/formats.ts";
import { sharedOf, sheetName, textOf, type Shareable } from "./exporting.ts";

const formatOf = ({ state }: Page<unknown>) => FORMATS.find((format) => format === state.tab);

async function printable(subject: Shareable): Promise<string> {
  const shared = await sharedOf(subject);
  return subject instanceof Actor && typeof shared !== "string" ? pageOf(subject, shared) : "";
}

const copyable = async (page: Page<Shareable>): Promise<string> =>
  textOf(await sharedOf(page.subject), formatOf(page) ?? "text");

const view: View<Shareable> = {
  async render(page) {
    const { subject } = page;
    const isActor = subject instanceof Actor;
    const { tab = "page", tabs } = tabsOf(page, ["page", ...FORMATS], "EH.Export.Format");
    const isPage = isActor && tab === "page";
    return template({
      tab,
      tabs: isActor ? tabs : [],
      accent: accentOf(subject),
      page: isPage && (await printable(subject)),
      text: !isPage && (await copyable(page)),
      hint: say(`EH.Export.Hint.${isActor ? tab : "item"}`),
    });
  },

  actions: {
    async copy(page) {
      await game.clipboard.copyPlainText(await copyable(page));
      inform(say("EH.Export.Copied"));
    },

    print: async ({ subject }) => print(sheetName(subject), await printable(subject)),
  },
};

export const openSharing = (subject: Shareable): Promise<void> =>
  openWindow({
    id: `share-${subject.uuid}`,
    title: say("EH.Export.Title", { name: sheetName(subject) }),
    size: subject instanceof Actor ? { width: 800, height: 760 } : { width: 620, height: 520 },
    subject,
    view,
  });
