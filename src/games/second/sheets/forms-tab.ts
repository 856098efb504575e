/** A Lunar's three forms, the shapes that they have hunted, and which of their first Charms are native. */
import template from "#templates/games/second/sheets/forms.hbs";
import { rowOf } from "../../../common/holder/rows.ts";
import { factLine, say, signed } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type ItemWith } from "../../../documents/models.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Page } from "../../../ui/view.ts";
import { totemProblems } from "../advancement/shapes.ts";
import type { Exalt, SecondExalt } from "../models/exalt.ts";
import { charmsOf } from "../models/items.ts";
import { AnimalShape } from "../models/soul-items.ts";
import { ORIGINS } from "../rules/charms.ts";
import {
  FORM_MOTES,
  PHYSICAL,
  ratingIn,
  SHAPE_CATEGORIES,
  transcendence,
  type Form,
  type Physical,
} from "../rules/forms.ts";
import { priceText, traitName } from "../words.ts";
import { formsOf } from "./forms.ts";
import { physiqueText, shapeNotes } from "./items/animal-shape.ts";
import { tokenOf } from "./shapeshifting.ts";

function why({ attributes, forms, shapes }: SecondExalt, form: Form, attribute: Physical): string[] {
  const human = attributes[attribute];
  const term = (name: string, amount: number) => (amount ? [`${name} ${signed(amount)}`] : []);
  if (form === "human") return [say("EH.Second.Form.Why.Own", { rating: human })];
  if (form === "spirit") {
    return [
      say("EH.Second.Form.Why.Animal", { rating: shapes.spirit.attributes[attribute] }),
      ...term(say("EH.Second.Form.Why.PastFive"), transcendence(human)),
    ];
  }
  return [
    say("EH.Second.Form.Why.Better", { human, spirit: ratingIn("spirit", attribute, human, shapes) }),
    ...term(say("EH.Second.Form.Knack"), shapes.war.knack),
    ...Object.values(forms.war.mutations).flatMap((each) => term(each.name, each.attributes[attribute])),
    ...term(say("EH.Second.Form.Size"), forms.war.size[attribute]),
  ];
}

async function shapeRow(page: Page<Exalt>, item: ItemWith<AnimalShape>) {
  const { system } = page.subject;
  const { isTotem, gifts } = item.system;
  const [best] = gifts.filter(({ when }) => when).toSorted((a, b) => b.successes - a.successes);
  const form = isTotem ? "spirit" : "animal";
  return {
    ...(await rowOf(page, item)),
    form,
    facts: factLine(
      isTotem && say("EH.Second.Form.Name.spirit"),
      physiqueText(item.system),
      best && say("EH.Second.Shape.Good", { when: best.when }),
    ),
    notes: shapeNotes(item.system),
    price: priceText({ motes: FORM_MOTES[form], willpower: 0 }),
    isWorn: system.wornShape === item,
  };
}

const physiqueFields = (path: string, values: Record<Physical, number>) =>
  PHYSICAL.map((key) => ({
    label: traitName(key),
    field: `system.forms.${path}.${key}`,
    value: values[key],
  }));

export async function renderForms(page: Page<Exalt>, { picksImages = true } = {}): Promise<string> {
  const { subject, editing } = page;
  const { system } = subject;
  const { forms } = editing ? system.toObject() : system;
  const charms = charmsOf(subject);
  const shapes = itemsOf(subject, AnimalShape).toSorted((a, b) => a.name.localeCompare(b.name));
  const held = new Set(shapes.map(({ name }) => name));
  const quarry = (await catalogue("animal-shape", AnimalShape)).filter(({ name }) => !held.has(name));
  const origins = optionsOf(ORIGINS, "EH.Second.Form.Origin");
  return template({
    editing,
    forms,
    hasWarForm: system.shapes.war.knack > 0,
    cards: formsOf(system).map((id) => ({
      label: say(`EH.Second.Form.Name.${id}`),
      name: factLine(
        id === "spirit" ? system.shapes.spirit.name : forms[id].name,
        priceText({ motes: FORM_MOTES[id], willpower: 0 }),
      ),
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
    problems: totemProblems(subject),
    totems: {
      value: shapes.find(({ system: { isTotem } }) => isTotem)?.uuid ?? "",
      options: [...shapes, ...quarry].map(({ uuid, name }) => ({ id: uuid, label: name })),
    },
    categories: optionsOf(SHAPE_CATEGORIES, "EH.Second.Shape.Category"),
    shapes: await Promise.all(shapes.map((shape) => shapeRow(page, shape))),
    quarry:
      page.editable &&
      quarry.map(({ uuid, name, system: shape }) => ({
        id: uuid,
        label: factLine(name, physiqueText(shape)),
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
