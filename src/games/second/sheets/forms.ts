/** A Lunar's three forms, and which of their first Charms are native. */
import template from "#templates/games/second/sheets/forms.hbs";
import { say, signed } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import type { Exalt, SecondExalt } from "../models/exalt.ts";
import { charmsOf } from "../models/items.ts";
import { ORIGINS } from "../rules/charms.ts";
import { FORMS, PHYSICAL, ratingIn, transcendence, type Form, type Physical } from "../rules/forms.ts";
import { traitName } from "../words.ts";
import type { Panel } from "./panel.ts";
import { tokenOf, wear } from "./shapeshifting.ts";

/** Without the knack there is no war form, unless it is already worn. */
const formsOf = ({ forms, shapes }: SecondExalt) =>
  FORMS.filter((form) => form !== "war" || shapes.war.knack > 0 || forms.worn === form);

/** For the buttons in the masthead. */
export const formButtons = ({ system }: Exalt) =>
  system.kind === "lunar" &&
  formsOf(system).map((id) => ({ id, label: say(`EH.Second.Form.Name.${id}`), isWorn: system.form === id }));

function why({ attributes, forms, shapes }: SecondExalt, form: Form, attribute: Physical): string[] {
  const human = attributes[attribute];
  const term = (name: string, amount: number) => (amount ? [`${name} ${signed(amount)}`] : []);
  if (form === "human") return [say("EH.Second.Form.Why.Own", { rating: human })];
  if (form === "spirit") {
    return [
      say("EH.Second.Form.Why.Animal", { rating: forms.spirit.attributes[attribute] }),
      ...term(say("EH.Second.Form.Why.PastFive"), transcendence(human)),
    ];
  }
  return [
    say("EH.Second.Form.Why.Better", { human, spirit: ratingIn("spirit", attribute, human, forms) }),
    ...term(say("EH.Second.Form.Knack"), shapes.war.knack),
    ...Object.values(forms.war.mutations).flatMap((each) => term(each.name, each.attributes[attribute])),
    ...term(say("EH.Second.Form.Size"), forms.war.size[attribute]),
  ];
}

const physiqueFields = (path: string, values: Record<Physical, number>) =>
  PHYSICAL.map((key) => ({
    label: traitName(key),
    field: `system.forms.${path}.${key}`,
    value: values[key],
  }));

export function renderForms(page: Page<Exalt>, { picksImages = true } = {}): string {
  const { subject, editing } = page;
  const { system } = subject;
  const { forms } = editing ? system.toObject() : system;
  const charms = charmsOf(subject);
  const origins = optionsOf(ORIGINS, "EH.Second.Form.Origin");
  return template({
    editing,
    forms,
    hasWarForm: system.shapes.war.knack > 0,
    cards: formsOf(system).map((id) => ({
      label: say(`EH.Second.Form.Name.${id}`),
      name: forms[id].name,
      token: tokenOf(subject, id),
      imageField: editing && picksImages && id !== "human" && `system.forms.${id}.token`,
      isWorn: system.form === id,
      figures: PHYSICAL.map((key) => ({
        label: traitName(key),
        value: ratingIn(id, key, system.attributes[key], system.shapes),
        why: why(system, id, key),
      })),
      mutations: id === "war" && Object.values(forms.war.mutations).flatMap(({ name }) => name || []),
    })),
    animal: physiqueFields("spirit.attributes", forms.spirit.attributes),
    size: game.user.isGM && physiqueFields("war.size", forms.war.size),
    mutations: Object.entries(forms.war.mutations).map(([id, { name, attributes }]) => ({
      id,
      name,
      path: `system.forms.war.mutations.${id}`,
      fields: physiqueFields(`war.mutations.${id}.attributes`, attributes),
    })),
    charms: charms.map(({ id, name, system: { origin } }) => ({ id, name, value: origin, options: origins })),
    notes: origins.flatMap(({ id, label }) => {
      const names = charms.filter(({ system: { origin } }) => origin === id).map(({ name }) => name);
      return names.length ? { label, text: names.join(", ") } : [];
    }),
  });
}

export const formsPanel: Panel = {
  render: (page) => renderForms(page),
  actions: {
    wearForm: ({ subject }, data) => wear(subject, FORMS.find((form) => form === data.form) ?? "human"),
  },
};
