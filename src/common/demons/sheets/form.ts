import template from "#templates/common/demons/form.hbs";
import { say } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import { VIRTUES } from "../../principles/rules/principles.ts";
import type { DemonActor } from "../models/demon.ts";
import {
  ATTRIBUTES,
  blankCharm,
  blankWeapon,
  DAMAGE_KINDS,
  MAX_RATING,
  NATURES,
  SCOPES,
  USES,
  type Attribute,
} from "../rules/demon.ts";
import { useLabel } from "./summary.ts";

/** The stat block in edit mode. `figures` is the HTML that the demon's face adds to it. */
export function renderForm(demon: DemonActor, figures: string): string {
  const source = demon.system.toObject();
  const styles = source.styles.map((style, index) => ({ ...style, index }));
  return template({
    source,
    figures,
    hasFigures: demon.system.hasFigures,
    limit: MAX_RATING,
    floor: -MAX_RATING,
    natures: optionsOf(NATURES, "EH.Demon.Nature"),
    uses: [...new Set([...USES, ...source.uses])].map((id) => ({ id, label: useLabel(id) })),
    kinds: optionsOf(DAMAGE_KINDS, "EH.Pool.Kind"),
    scopes: optionsOf(SCOPES, "EH.Pool.Scope"),
    attributes: optionsOf(ATTRIBUTES, "EH.Pool.Field").map((option) => ({
      ...option,
      rating: source[option.id as Attribute],
      styles: styles.filter((style) => style.attribute === option.id),
    })),
    traits: [...VIRTUES, ...ATTRIBUTES].map((trait) => trait.charAt(0).toUpperCase() + trait.slice(1)),
    traitList: `traits-${demon.uuid}`,
    newWeapon: JSON.stringify(blankWeapon()),
    newCharm: JSON.stringify(blankCharm(say("EH.Demon.NewCharm"))),
  });
}
