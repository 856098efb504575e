import template from "#templates/common/demons/preview.hbs";
import { toFoundry } from "../../../documents/foundry-casts.ts";
import { inform, listed, refusal, say } from "../../../documents/language.ts";
import { openSheet } from "../../../ui/common-actions.ts";
import { openPasteWindow } from "../../text/paste-window.ts";
import { actorDataOf } from "../models/conversion.ts";
import { ATTRIBUTES, type Demon } from "../rules/demon.ts";
import { armLine } from "../rules/export.ts";
import { readDemons } from "../rules/parse.ts";
import { stylesOf } from "../rules/values.ts";
import { Storeroom } from "./belongings.ts";
import { artworkOf } from "./emblems.ts";
import { flagsOf } from "./figures.ts";
import { figuresOf } from "./summary.ts";

const rated = (list: { name: string; rating: number }[]) =>
  list.map(({ name, rating }) => `${name} (${rating})`).join(", ");

const preview = (demon: Demon) =>
  template({
    ...demon,
    attributes: ATTRIBUTES.map((attribute) => ({
      label: say(`EH.Pool.Field.${attribute}`),
      rating: demon[attribute],
      styles: rated(stylesOf(demon, attribute)),
    })),
    arms: demon.arms.map(armLine),
    figures: figuresOf(demon),
    principles: rated(demon.principles),
    held: listed(demon.held.map(({ name }) => name)),
    flags: flagsOf(demon),
  });

export const openImport = (): Promise<void> =>
  openPasteWindow<Demon>({
    id: "paste-demons",
    title: say("EH.Demon.Import.Title"),
    hint: say("EH.Demon.Import.Hint"),
    example: say("EH.Demon.Import.Example"),
    accent: "brass",
    preview,

    read(text) {
      const storeroom = new Storeroom();
      const { demons, problems } = readDemons(text, (name) => storeroom.has(name));
      return {
        entries: demons.map(({ stats, ...demon }) => demon),
        problems: problems.map(({ demon, keep, ...problem }) => ({
          ...problem,
          entry: demon,
          fix: keep && {
            label: say("EH.Demon.Import.Keep"),
            apply: (read) => ({ ...read, overrides: { ...read.overrides, [keep.value]: keep.printed } }),
          },
        })),
      };
    },

    async create(demons) {
      if (!game.user.isGM) throw refusal("EH.Error.NotYours");
      const storeroom = new Storeroom();
      const data = [];
      for (const demon of demons)
        data.push({ ...actorDataOf(demon, await storeroom.copiesOf(demon.held)), ...artworkOf(demon) });
      const created = await Actor.implementation.createDocuments(toFoundry(data));
      if (created.length < demons.length) throw refusal("EH.Demon.Import.Short", { count: created.length });
      inform(say("EH.Demon.Import.Created", { count: created.length }));
      if (created.length === 1) openSheet(created[0]);
    },
  });
