import template from "#templates/games/second/sheets/traits.hbs";
import { VIRTUES } from "../../../common/principles/rules/principles.ts";
import { setAt, valueAt } from "../../../documents/edits.ts";
import { say } from "../../../documents/language.ts";
import { optionsOf, richField } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { ceilingViolations } from "../advancement/violations.ts";
import type { Exalt } from "../models/exalt.ts";
import { POOLS } from "../rules/motes.ts";
import { ATTRIBUTE_GROUPS, isAttribute, MAX_RATING } from "../rules/traits.ts";
import { byLabel, traitName } from "../words.ts";
import { natureActions, natureOf, reviseNature } from "./nature.ts";
import { reviseExalt, type Panel } from "./panel.ts";

const USUAL_DOTS = 5;

/** For `games/second/sheets/trait`. Dots past five are offered as far as Essence allows them. */
function dotsRow({ editing, subject }: Page<Exalt>, label: string, path: string, boosted: number, min = 1) {
  // A click stores what it sees, so edit mode leaves out what Active Effects add.
  const value = editing ? Number(valueAt(subject.system.toObject(), path) ?? 0) : boosted;
  const max = Math.max(USUAL_DOTS, value, editing ? subject.system.essence : 0);
  return { label, value, min, max, field: editing && `system.${path}`, dotAction: editing && "rate" };
}

function traitRow(page: Page<Exalt>, key: string) {
  const { system } = page.subject;
  const isCaste = system.casteTraits.includes(key);
  const isFavoured = system.favoured.includes(key);
  const dots = system.dotsIn(key);
  const worn = isAttribute(key) ? system.attribute(key) : dots;
  const [path, min] = isAttribute(key) ? [`attributes.${key}`, 1] : [`abilities.${key}`, 0];
  return {
    ...dotsRow(page, traitName(key), path, dots, min),
    key,
    termKey: `EH.Term.second.trait.${key}`,
    hasMark: !isAttribute(key) || system.kind === "lunar",
    isCaste,
    isFavoured,
    mayFavour: page.editing && !isCaste,
    worn: worn !== dots && say("EH.Second.Form.Now", { rating: worn }),
  };
}

export const attributeGroups = (page: Page<Exalt>) =>
  Object.entries(ATTRIBUTE_GROUPS).map(([id, keys]) => ({
    id,
    label: say(`EH.Second.Group.${id}`),
    rows: keys.map((key) => traitRow(page, key)),
  }));

export const abilityRows = (page: Page<Exalt>) =>
  page.subject.system.abilityKeys.map((key) => traitRow(page, key)).sort(byLabel);

export function soulRows(page: Page<Exalt>) {
  const { essence, willpower } = page.subject.system;
  return [
    {
      ...dotsRow(page, say("EH.Second.Sheet.Essence"), "essence", essence),
      termKey: "EH.Term.second.essence",
    },
    {
      ...dotsRow(page, say("EH.Second.Sheet.Willpower"), "willpower.rating", willpower.rating),
      termKey: "EH.Term.second.willpower",
    },
  ].map((row) => ({ ...row, max: MAX_RATING }));
}

export function virtueRows(page: Page<Exalt>) {
  const { keepsVirtues, virtues } = page.subject.system;
  return (keepsVirtues ? VIRTUES : []).map((virtue) => ({
    ...dotsRow(page, say(`EH.Principle.Virtue.${virtue}`), `virtues.${virtue}`, virtues[virtue]),
    termKey: "EH.Term.second.virtue",
  }));
}

export const traitsPanel: Panel = {
  async render(page) {
    const { system } = page.subject;
    const notes = (["motivation", "banner"] as const).flatMap((field) =>
      system[field] ? { label: say(`EH.Second.Sheet.Note.${field}`), text: system[field] } : [],
    );
    return template({
      ...natureOf(page.subject),
      editing: page.editing,
      editable: page.editable,
      groups: attributeGroups(page),
      abilities: abilityRows(page),
      soul: [...soulRows(page), ...virtueRows(page)],
      breaches: system.kind === "mortal" && ceilingViolations(system, system.abilityKeys),
      notes,
      pools: optionsOf(POOLS, "EH.Second.Motes.Pool"),
      adjustments: Object.entries(system.toObject().adjust).map(([id, value]) => ({
        value,
        field: `system.adjust.${id}`,
        label: say(`EH.Second.Sheet.Adds.${id}`),
      })),
      description: await richField(page, "system.description", system.description),
    });
  },

  actions: {
    ...natureActions,

    rate: ({ subject }, { field = "", value }) =>
      reviseNature(subject, (draft) => setAt(draft, field.replace("system.", ""), Number(value))),

    favour: ({ subject }, { trait = "" }) =>
      reviseExalt(subject, (draft) => {
        const others = draft.favoured.filter((other) => other !== trait);
        draft.favoured = others.length < draft.favoured.length ? others : [...others, trait];
      }),
  },
};
