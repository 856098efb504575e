import { factLine, say } from "../../documents/language.ts";
import type { Profile } from "./rules/profile.ts";
import { gauge, holdingSections, storySection } from "./sections.ts";
import type { DemonActor } from "../demons/models/demon.ts";
import { ATTRIBUTES } from "../demons/rules/demon.ts";
import { armLine } from "../demons/rules/export.ts";
import { figuresOf } from "../demons/sheets/summary.ts";

export default function profileOf(demon: DemonActor): Profile {
  const { system } = demon;
  const { epithet, enlightenment, styles, arms, charms, threats, hasFigures } = system;
  const health = gauge(say("EH.Screen.Bar.health"), system.bars?.health);
  const statBlock = [
    {
      heading: say("EH.Export.Figures"),
      figures: [{ label: say("EH.Demon.Enlightenment"), value: enlightenment }, ...figuresOf(system), health],
    },
    {
      heading: say("EH.Export.Pools"),
      notes: ATTRIBUTES.map((attribute) => ({
        label: say(`EH.Pool.Field.${attribute}`),
        text: factLine(
          String(system[attribute]),
          ...styles
            .filter((style) => style.attribute === attribute)
            .map(({ name, rating }) => `${name} ${rating}`),
        ),
      })),
    },
    { heading: say("EH.Demon.Arms"), paragraphs: arms.map(armLine) },
  ];
  const dangers = [
    { heading: say("EH.Export.Figures"), figures: [health] },
    { heading: say("EH.Export.Threats"), paragraphs: threats.map(({ label }) => label) },
  ];
  return {
    subtitle: epithet,
    sections: [
      ...(hasFigures ? statBlock : dangers),
      {
        heading: say("EH.Demon.Charms"),
        entries: charms.map(({ name, keywords, text }) => ({
          name,
          facts: keywords,
          paragraphs: text.split("\n"),
        })),
      },
      ...holdingSections(demon),
      storySection(system.description, [
        { label: say("EH.Demon.Urge"), text: system.urge },
        { label: say("EH.Export.Purpose"), text: system.purpose },
        { label: say("EH.Demon.Drawback"), text: system.drawback },
      ]),
    ],
  };
}
