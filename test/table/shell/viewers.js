import { DocumentSheetV2 } from "../applications/document-sheet.js";
import { h } from "../applications/dom.js";
import { DocumentSheetConfig } from "../applications/sheet-config.js";
import { TextEditor } from "../applications/text-editor.js";
import { ActiveEffect, Adventure, JournalEntry, Macro, RollTable } from "../documents/index.js";
import { confirm, textButton } from "./widgets.js";

/** A plain, read-only window, for the documents whose sheets Foundry itself supplies. */
class Viewer extends DocumentSheetV2 {
  static DEFAULT_OPTIONS = {
    tag: "section",
    classes: ["viewer"],
    viewPermission: 2,
    window: { resizable: true },
    position: { width: 640, height: 660 },
  };

  async richText(html) {
    return h("div", { html: await TextEditor.enrichHTML(html, { secrets: this.document.isOwner }) });
  }

  _replaceHTML(elements, content) {
    content.tabIndex = 0;
    content.replaceChildren(...elements);
  }
}

/** Shows one page at a time: the one that `pageId` last asked for. */
class JournalViewer extends Viewer {
  static DEFAULT_OPTIONS = { classes: ["journal"], position: { width: 860, height: 680 } };

  #pageId;

  async _renderHTML(_context, { pageId }) {
    this.#pageId = pageId ?? this.#pageId;
    const pages = this.document.pages.contents.sort((a, b) => a.sort - b.sort);
    const shown = this.document.pages.get(this.#pageId) ?? pages[0];
    if (!shown) return [];
    const tab = (page) => {
      const onclick = async () => {
        await this.render({ pageId: page.id });
        this.element.querySelector("[aria-current=true]").focus();
      };
      const state = { "aria-current": String(page === shown), "data-level": page.title.level };
      return h("button", { type: "button", onclick, ...state }, page.name);
    };
    const heading = shown.title.show && h("h2", {}, shown.name);
    const article = h(
      "article.journal-entry-page",
      { tabindex: "0" },
      heading,
      await this.richText(shown.text.content),
    );
    return pages.length > 1 ? [h("nav", { "aria-label": "Pages" }, pages.map(tab)), article] : [article];
  }
}

class AdventureViewer extends Viewer {
  static DEFAULT_OPTIONS = { position: { width: 480, height: "auto" } };

  async _renderHTML() {
    const adventure = this.document;
    const importAll = async () => {
      const mayOverwrite = () =>
        confirm("Import again", "This overwrites its documents in the world. Go on?");
      await adventure.import({ mayOverwrite });
      await this.close();
    };
    return [
      await this.richText(adventure.description),
      textButton("download", "Import Adventure", importAll),
    ];
  }
}

class TableViewer extends Viewer {
  async _renderHTML() {
    const table = this.document;
    const row = async ({ range, name, description }) => {
      const result = h("td", {}, h("strong", {}, name), await this.richText(description));
      return h("tr", {}, h("th", { scope: "row" }, [...new Set(range)].join("–")), result);
    };
    const results = table.results.contents.sort((a, b) => a.range[0] - b.range[0]);
    return [
      await this.richText(table.description),
      textButton("dice", `Roll ${table.formula}`, () => table.draw()),
      h("table", {}, h("tbody", {}, await Promise.all(results.map(row)))),
    ];
  }
}

class MacroViewer extends Viewer {
  static DEFAULT_OPTIONS = { position: { width: 420, height: "auto" } };

  _renderHTML() {
    // A link, because a sheet in a locked pack disables its buttons.
    const onclick = (event) => (event.preventDefault(), this.document.execute());
    return [h("pre", {}, this.document.command), h("a", { href: "#", onclick }, "Execute macro")];
  }
}

class EffectViewer extends Viewer {
  static DEFAULT_OPTIONS = { position: { width: 420, height: "auto" } };

  _renderHTML() {
    const row = ({ key, type, value }) => h("li", {}, `${key}: ${type} ${value}`);
    return [h("ul", {}, this.document.system.changes.map(row))];
  }
}

export function registerViewers() {
  DocumentSheetConfig.registerSheet(ActiveEffect, "core", EffectViewer);
  DocumentSheetConfig.registerSheet(Adventure, "core", AdventureViewer);
  DocumentSheetConfig.registerSheet(JournalEntry, "core", JournalViewer);
  DocumentSheetConfig.registerSheet(Macro, "core", MacroViewer);
  DocumentSheetConfig.registerSheet(RollTable, "core", TableViewer);
}
