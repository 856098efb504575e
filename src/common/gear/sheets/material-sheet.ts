import template from "#templates/common/gear/material.hbs";
import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import type { Material } from "../models/gear.ts";
import { ARMOUR_FIGURES, WEAPON_FIGURES } from "../rules/lines.ts";
import { TIERS } from "../rules/materials.ts";
import { exaltNames, quirkText } from "../words.ts";
import { effectFields, exaltOptions } from "./effect-fields.ts";
import { changeSummary, figureFields } from "./figures.ts";

const FLAGS = ["refusesArmour", "refusesHeavy", "liftsMobility", "liftsFatigue"] as const;

function notesOf(material: Material) {
  const flagged = (...flags: (typeof FLAGS)[number][]) =>
    flags.filter((flag) => material[flag]).map((flag) => say(`EH.Gear.Material.Flag.${flag}`));
  const bonuses = [
    { label: say("EH.Gear.Material.Kin"), text: exaltNames(material.kin) },
    { label: say("EH.Gear.Material.Use.melee"), text: changeSummary(material.melee).join(", ") },
    { label: say("EH.Gear.Material.Use.ranged"), text: changeSummary(material.ranged).join(", ") },
    {
      label: say("EH.Gear.Material.Use.armour"),
      text: [...changeSummary(material.armour), ...flagged("liftsMobility", "liftsFatigue")].join(", "),
    },
  ];
  return [
    ...bonuses,
    { label: say("EH.Gear.Material.Quirk"), text: quirkText(material.quirk) },
    { label: say("EH.Gear.Resources"), text: material.tier === "lesser" ? material.resources : 0 },
    { label: say("EH.Style.Restrictions"), text: flagged("refusesArmour", "refusesHeavy").join(", ") },
  ].filter(({ text }) => text);
}

export default {
  async render(page) {
    const { system } = page.subject;
    const row = (use: "melee" | "ranged" | "armour") => ({
      label: say(`EH.Gear.Material.Use.${use}`),
      path: `system.${use}`,
      line: system[use],
    });
    return template({
      ...sheetContext(page),
      subtitle: say(`EH.Gear.Material.Tier.${system.tier}`),
      rule: say(`EH.Gear.Material.Rule.${system.tier}`),
      description: await richField(page, "system.description", system.description),
      notes: notesOf(system),
      isMagical: system.tier === "magical",
      tiers: optionsOf(TIERS, "EH.Gear.Material.Tier"),
      exalts: exaltOptions(system.kin),
      flags: FLAGS.map((flag) => ({
        label: say(`EH.Gear.Material.Flag.${flag}`),
        field: `system.${flag}`,
        value: system[flag],
      })),
      quirk: effectFields("system.quirk.effects", system.quirk.effects),
      figures: [
        figureFields(WEAPON_FIGURES, [row("melee"), row("ranged")]),
        figureFields(ARMOUR_FIGURES, [row("armour")]),
      ],
    });
  },
} satisfies View<ItemWith<Material>>;
