import template from "#templates/games/second/sheets/items/virtue-flaw.hbs";
import { VIRTUES } from "../../../../common/principles/rules/principles.ts";
import { factLine, say, signed } from "../../../../documents/language.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { View } from "../../../../ui/view.ts";
import type { VirtueFlaw } from "../../models/soul-items.ts";
import { BREAK_FIGURES, BREAK_SPANS, underControl, type BreakFigures } from "../../rules/curse.ts";
import { describedContext } from "./context.ts";

const PARTS = ["trigger", "behaviour", "restraint"] as const;

const figuresText = (shiftOf: (figure: keyof BreakFigures) => number): string =>
  factLine(
    ...BREAK_FIGURES.map(
      (id) => shiftOf(id) && `${say(`EH.Second.Curse.Figure.${id}`)} ${signed(shiftOf(id))}`,
    ),
  );

export function flawNotes(flaw: Pick<VirtueFlaw, (typeof PARTS)[number] | "lasts">, figures: BreakFigures) {
  const shifts = {
    trigger: "",
    behaviour: figuresText((id) => figures[id]),
    restraint: figuresText((id) => underControl(figures[id])),
  };
  return [
    ...PARTS.map((part) => ({
      label: say(`EH.Second.Curse.Part.${part}`),
      text: flaw[part],
      figures: shifts[part],
    })),
    { label: say("EH.Second.Curse.Lasts"), text: say(`EH.Second.Curse.Span.${flaw.lasts}`), figures: "" },
  ].filter((note) => note.text || note.figures);
}

export default {
  async render(page) {
    const { system } = page.subject;
    return template({
      ...(await describedContext(page)),
      subtitle: factLine(say("TYPES.Item.virtue-flaw"), say(`EH.Principle.Virtue.${system.virtue}`)),
      notes: flawNotes(system, system.figures),
      virtues: optionsOf(VIRTUES, "EH.Principle.Virtue"),
      spans: optionsOf(BREAK_SPANS, "EH.Second.Curse.Span"),
      parts: PARTS.map((id) => ({
        label: say(`EH.Second.Curse.Part.${id}`),
        field: `system.${id}`,
        value: system[id],
      })),
      figures: BREAK_FIGURES.map((id) => ({
        label: say(`EH.Second.Curse.Figure.${id}`),
        field: `system.figures.${id}`,
        value: system.figures[id],
      })),
    });
  },
} satisfies View<ItemWith<VirtueFlaw>>;
