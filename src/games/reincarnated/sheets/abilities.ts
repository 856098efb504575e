import template from "#templates/games/reincarnated/sheets/exalt/abilities.hbs";
import { factLine, listed, say } from "../../../documents/language.ts";
import { draftOf, revise } from "../../../documents/writes.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { optionsOf } from "../../../ui/context.ts";
import { confirm } from "../../../ui/dialogs.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { characterOf } from "../models/character.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { shapesOf } from "../models/shapes.ts";
import { meaningOf } from "../models/trait-meanings.ts";
import { preview } from "../rolling/plans.ts";
import { poolsOf } from "../rolling/pools.ts";
import { capOf } from "../rules/advancement.ts";
import { attributesOf } from "../rules/character.ts";
import { ABILITY_KINDS } from "../rules/constants.ts";
import { mostShapes } from "../rules/shapes.ts";
import { STATICS } from "../rules/statics.ts";
import { STANDARD_ABILITIES, type Trait } from "../rules/traits.ts";
import { renderShapes } from "./shapes.ts";

export async function renderAbilities(page: Page<Exalt>, tray: Tray): Promise<string> {
  const { subject: exalt, editing } = page;
  const isExplained = Boolean(page.state.explaining);
  const system = editing ? (draftOf(exalt) as ExaltData) : exalt.system;
  const character = characterOf(exalt, system);
  const pools = poolsOf(exalt);
  const row = (trait: Trait) => {
    const { id, kind, rating } = trait;
    const pool = pools.find((each) => each.id === id);
    const check = pool && !editing && preview(exalt, "check", pool, tray);
    const meaning = meaningOf(trait, system);
    return {
      ...trait,
      check,
      meaning,
      hint: factLine(check && check.parts.join(" + "), !isExplained && meaning),
      cap: Math.max(rating, capOf(character.essence)),
      pairing: say(`EH.Reincarnated.Short.${tray.choice("attribute") || trait.attribute}`),
      isArmed: tray.choice("attribute") === id,
      isGranted: id === system.granted,
      hasSpecialties: kind === "trained" && rating > 0,
      specialty: system.specialties[id],
      extras: system.extraSpecialties[id] ?? [],
    };
  };
  // An Exaltation opens up to five Abilities, most of which a character never learns.
  const isListed = ({ id, kind, rating }: Trait) =>
    editing || isExplained || rating > 0 || kind !== "supernatural" || id in STANDARD_ABILITIES;
  const unlearned = character.traits.filter((trait) => !isListed(trait)).map(({ name }) => name);
  const most = mostShapes(character.traits);
  const isShifter = most > 0 || shapesOf(exalt).length > 0;
  return template({
    isExplained,
    facts: pools
      .filter(({ isFact }) => isFact && !editing)
      .map((pool) => ({ name: pool.name, ...preview(exalt, "check", pool, tray) })),
    shapes: isShifter && (await renderShapes(page, most)),
    unlearned: listed(unlearned),
    editing,
    attributes: attributesOf(character).map(row),
    groups: ABILITY_KINDS.map((kind) => ({
      kind,
      label: say(`EH.Reincarnated.Kind.${kind}`),
      abilities: character.traits.filter((trait) => trait.kind === kind && isListed(trait)).map(row),
    })),
    kinds: optionsOf(ABILITY_KINDS, "EH.Reincarnated.Kind"),
    customs: system.customAbilities,
    newAbility: JSON.stringify({ name: say("EH.Reincarnated.Sheet.NewAbility") }),
    fixedEssence: system.fixedEssence,
    adjustments: STATICS.map((id) => ({
      id,
      label: say(`EH.Reincarnated.Value.${id}`),
      value: system.adjustments[id],
    })),
  });
}

export const abilityActions: Actions<Exalt> = {
  learnShape: async ({ subject }, { value }) => (await import("./shapes.ts")).learnByUuid(subject, value),

  async dropAbility({ subject }, { trait: id = "" }) {
    const terms = { name: subject.system.customAbilities[id]?.name ?? "" };
    if (!(await confirm(say("EH.Sheet.Delete", terms), say("EH.Sheet.DeleteWarning", terms)))) return;
    await revise(subject, (draft: ExaltData) => {
      delete draft.customAbilities[id];
      delete draft.abilities[id];
    });
  },
};
