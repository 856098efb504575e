import template from "#templates/games/worx/discipline/sheet.hbs";
import { factLine } from "../../../../common/holdings/amounts.ts";
import { listed, say } from "../../../../documents/language.ts";
import { optionsOf, richField, sheetContext } from "../../../../ui/context.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import { editField } from "../../../../ui/field-edits.ts";
import type { View } from "../../../../ui/view.ts";
import type { PathItem } from "../../changes/purchases.ts";
import { WorxExalt } from "../../models/exalt.ts";
import { stepsOf, type Character, type Step } from "../../rules/character.ts";
import { WORX } from "../../rules/constants.ts";
import { GROUPS, type Discipline } from "../../rules/discipline.ts";
import { unmet } from "../../rules/requirements.ts";
import { motesFor } from "../../rules/techniques.ts";
import { CHARACTER_KINDS, MAGIC_KINDS } from "../../rules/traits.ts";
import { tagsOf } from "../paths/rank-summary.ts";
import { onOffer } from "../shop.ts";
import { groupName, lockText } from "../words.ts";
import { renderRankEditor } from "./rank-editor.ts";

/** A rank's requirements are the locks that it would show to someone who has nothing. */
function needsOf({ rank }: Step, disciplines: Discipline[]): string[] {
  const nobody = { ...new WorxExalt().toObject(), disciplines, essence: 0, kind: "" } as unknown as Character;
  return rank.requires.flatMap((requirement) => unmet(nobody, requirement)).map(lockText);
}

function subtitleOf(path: Discipline): string {
  const kinds = listed(path.openTo.map((id) => say(`EH.Worx.Kind.${id}`)));
  return factLine(groupName(path), kinds);
}

export default {
  async render(page) {
    const { system, parent } = page.subject;
    const path = system.discipline;
    const paths = [...(await onOffer()).values()].map((item) => item.system.discipline);
    const steps = stepsOf(path);
    const open = steps[Number(page.state.rank) - 1] ?? steps.at(page.state.rank ? -1 : 0);
    return template({
      ...sheetContext(page),
      subtitle: subtitleOf(path),
      description: await richField(page, "system.description", system.description),
      groups: optionsOf(GROUPS, "EH.Worx.Group"),
      magics: path.group === "school" && optionsOf(MAGIC_KINDS, "EH.Worx.Magic"),
      kinds: optionsOf(CHARACTER_KINDS, "EH.Worx.Kind"),
      mayRekey: !parent,
      mayAddRank: steps.length < WORX.maximum.ranks,
      ranks: steps.map((step) => ({
        ...step.rank,
        number: step.number,
        isOpen: step === open,
        tags: tagsOf(step, motesFor(step, false)),
        needs: needsOf(step, paths),
      })),
      rankForm: page.editing && open && renderRankEditor(open, paths),
    });
  },

  actions: {
    async addRank(page) {
      const number = page.subject.system.ranks.length + 1;
      page.state.rank = String(number);
      const rank = { name: say("EH.Worx.Path.Rank", { number }) };
      await editField(page, { field: "system.ranks" }, { verb: "append", value: rank });
    },

    async removeRank(page, { field, name = "" }) {
      if (await confirm(say("EH.Sheet.Delete", { name }), say("EH.Sheet.DeleteWarning", { name })))
        await editField(page, { field }, { verb: "remove" });
    },

    /** What was ticked for one kind means nothing to another, so the row starts afresh. */
    setRuleKind: (page, { at, value }) =>
      editField(page, { field: at }, { verb: "set", value: { kind: value } }),
  },
} satisfies View<PathItem>;
