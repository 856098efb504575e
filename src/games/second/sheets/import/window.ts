/** The GM's one window for characters from elsewhere: choose a file or paste, check the preview, create. */
import template from "#templates/games/second/sheets/import.hbs";
import { openPasteWindow } from "../../../../common/text/paste-window.ts";
import { inform, say } from "../../../../documents/language.ts";
import { openSheet } from "../../../../ui/common-actions.ts";
import type { Exalt } from "../../models/exalt.ts";
import { ATTRIBUTES } from "../../rules/traits.ts";
import { titleOf, traitName } from "../../words.ts";
import { figuresOf } from "../figures.ts";
import { previewPasted } from "../paste.ts";
import { create, prepare, type Imported } from "./importing.ts";
import { readFiles, readText } from "./sources.ts";

function previewCharacter(actor: Exalt): string {
  const { system } = actor;
  const rated = (keys: readonly string[]) =>
    keys.flatMap((key) => (system.dotsIn(key) ? `${traitName(key)} ${system.dotsIn(key)}` : [])).join(", ");
  const figures = [
    { label: say("EH.Second.Sheet.Essence"), value: system.essence },
    { label: say("EH.Second.Sheet.Willpower"), value: system.willpower.rating },
    { label: say("EH.Second.Health.Label"), value: system.condition.size },
    { label: say("EH.Second.Import.Motes"), value: system.capacity.personal + system.capacity.peripheral },
    ...figuresOf(actor),
  ];
  const notes = [
    { label: say("EH.Export.Attributes"), text: rated(ATTRIBUTES) },
    { label: say("EH.Second.Sheet.Abilities"), text: rated(system.abilityKeys) },
    ...[...Map.groupBy(actor.items.contents, ({ type }) => type as string)].map(([type, items]) => ({
      label: say(`TYPES.Item.${type}`),
      text: items.map(({ name }) => name).join(", "),
    })),
  ];
  return template({
    name: actor.name,
    title: titleOf(system),
    figures: figures.filter(({ value }) => value),
    notes: notes.filter(({ text }) => text),
  });
}

export const openCharacterImport = (): Promise<void> =>
  openPasteWindow<Imported>({
    id: "import-character",
    title: say("EH.Second.Import.Title"),
    hint: say("EH.Second.Import.Hint"),
    example: say("EH.Second.Import.Example"),
    read: (text) => prepare(readText(text)),
    files: { accept: ".ecg,.xml,.json,.txt,.md", read: async (files) => prepare(await readFiles(files)) },
    preview: (entry) => ("item" in entry ? previewPasted(entry.item) : previewCharacter(entry.actor)),
    isPreviewFirst: true,
    async create(entries) {
      const actors = await create(entries);
      if (actors.length) inform(say("EH.Second.Import.Created", { count: actors.length }));
      if (actors.length === 1) openSheet(actors[0]);
    },
  });
