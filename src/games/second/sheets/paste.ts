import template from "#templates/games/second/sheets/paste.hbs";
import { createPasted } from "../../../common/text/create-pasted.ts";
import { openPasteWindow, type Paste } from "../../../common/text/paste-window.ts";
import { toHtml } from "../../../common/text/rules/prose.ts";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { mustBeBought } from "../advancement/eligibility.ts";
import { parseCharms, type PastedCharm } from "../rules/paste/parse-charms.ts";
import { charmNotes } from "../words.ts";

const nameOf = ({ name }: { name: string }) => name || say("EH.Second.Paste.Unnamed");

const read: Paste<PastedCharm>["read"] = (text) => {
  const { charms, problems } = parseCharms(text);
  return {
    entries: charms,
    problems: problems.map(({ line, kind, detail, entry }) => ({
      line,
      entry,
      key: `EH.Second.Paste.Problem.${kind}`,
      data: { detail: kind === "missing" ? say(`EH.Second.Charm.Field.${detail}`) : detail },
    })),
  };
};

/** The Charms go to an actor, or without one into the world's items. */
export const openCharmPaste = (actor?: GameActor): Promise<void> =>
  openPasteWindow<PastedCharm>({
    id: `paste-charms.${actor?.uuid ?? "world"}`,
    title: say("EH.Second.Paste.Title"),
    hint: say("EH.Second.Paste.Hint"),
    read,
    preview: (charm) =>
      template({ name: nameOf(charm), notes: charmNotes(charm), description: toHtml(charm.description) }),
    mayShare: !actor,
    async create(charms, isShared) {
      const data = charms.map(({ name, description, ...system }) => ({
        name: nameOf({ name }),
        type: "charm",
        system: { ...system, description: toHtml(description), isUnlearnt: mustBeBought(actor) },
      }));
      await createPasted(data, actor, isShared);
    },
  });
