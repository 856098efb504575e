import template from "#templates/games/worx/sheets/discipline/sheet.hbs";
import { factLine, listed, refusal, say } from "../../../../documents/language.ts";
import { cleaned } from "../../../../documents/writes.ts";
import { optionsOf, richField, sheetContext } from "../../../../ui/context.ts";
import { confirm } from "../../../../ui/dialogs.ts";
import { editChecks, editField } from "../../../../ui/field-edits.ts";
import type { View } from "../../../../ui/view.ts";
import { explainedTags } from "../../advancement/paths/rank-summary.ts";
import { onOffer } from "../../advancement/shop.ts";
import type { PathItem } from "../../changes/purchases.ts";
import { WorxExalt } from "../../models/exalt.ts";
import { stepsOf, type PathStep } from "../../rules/character.ts";
import { WORX } from "../../rules/constants.ts";
import { FAMILIES, GROUPS, type Discipline } from "../../rules/discipline.ts";
import { needsRoll } from "../../rules/effect-forms.ts";
import { kindViolations, unmet } from "../../rules/requirements.ts";
import { motesFor } from "../../rules/techniques.ts";
import { CHARACTER_KINDS, MAGIC_KINDS } from "../../rules/traits.ts";
import { groupName, violationText } from "../../words.ts";
import { renderRankEditor } from "./rank-editor.ts";

/** A rank's requirements in words: the violations of a character who meets none of them. */
function needsOf({ rank }: PathStep, disciplines: Discipline[]): string[] {
  const nobody = { ...new WorxExalt().stored, disciplines, essence: 0 };
  // Even a mortal is of some type, so that requirement is listed without asking.
  return rank.requires
    .flatMap((need) => (need.kind === "kind" ? kindViolations(need.options) : unmet(nobody, need)))
    .map(violationText);
}

function subtitleOf(path: Discipline): string {
  const kinds = listed(path.openTo.map((id) => say(`EH.Worx.Kind.${id}`)));
  return factLine(
    groupName(path),
    path.group === "restricted" && path.family && say(`EH.Worx.Family.${path.family}`),
    kinds,
  );
}

const idleEffectsIn = ({ ranks }: Pick<Discipline, "ranks">): number =>
  ranks.flatMap(({ roll }) => (roll.use === "none" ? roll.effects.filter(needsRoll) : [])).length;

function checkEdit(item: PathItem, draft: object): void {
  if (idleEffectsIn(cleaned(item, draft) as Discipline) > idleEffectsIn(item.system.discipline))
    throw refusal("EH.Worx.Power.KeepsRoll");
}

export default {
  async render(page) {
    editChecks.set(page, (draft) => checkEdit(page.subject, draft));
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
      families: path.group === "restricted" && optionsOf(FAMILIES, "EH.Worx.Family"),
      magics: path.group === "school" && optionsOf(MAGIC_KINDS, "EH.Worx.Magic"),
      kinds: optionsOf(CHARACTER_KINDS, "EH.Worx.Kind"),
      mayRekey: !parent,
      mayAddRank: steps.length < WORX.maximum.ranks,
      ranks: steps.map((step) => ({
        ...step.rank,
        number: step.number,
        isOpen: step === open,
        tags: explainedTags(step, motesFor(step, false)),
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

    /** Each kind of rule has its own inputs, so changing the kind clears the row. */
    setRuleKind: (page, { at, value }) =>
      editField(page, { field: at }, { verb: "set", value: { kind: value } }),
  },
} satisfies View<PathItem>;
