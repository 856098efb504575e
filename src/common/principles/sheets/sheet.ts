import template from "#templates/common/principles/sheet.hbs";
import { factLine, say } from "../../../documents/language.ts";
import type { GameActor, ItemWith } from "../../../documents/models.ts";
import { write } from "../../../documents/writes.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import type { Principle } from "../models/principle.ts";
import { compels, MAX_RATING, mdvShift, VIRTUES } from "../rules/principles.ts";
import { principleFacts } from "./facts.ts";
import { requireOneSurvival } from "./panel.ts";

export default {
  async render(page) {
    const { system } = page.subject;
    const { rating, survival } = system;
    return template({
      ...sheetContext(page),
      subtitle: factLine(say("TYPES.Item.principle"), principleFacts(system)),
      description: await richField(page, "system.description", system.description),
      virtues: optionsOf(VIRTUES, "EH.Principle.Virtue"),
      mayRate: page.editing && !survival,
      rules: [
        say("EH.Principle.Rule.Channel", { rating }),
        say(compels(rating) ? "EH.Principle.Rule.Compels" : "EH.Principle.Rule.Mild", { rating }),
        say("EH.Principle.Rule.Mdv", { shift: mdvShift(rating) }),
        ...(rating === MAX_RATING && !survival ? [say("EH.Principle.Rule.Absolute")] : []),
      ],
    });
  },

  actions: {
    async markSurvival({ subject: item }, { value }) {
      if (!value) return write(item, { "system.survival": false });
      if (item.actor) requireOneSurvival(item.actor as GameActor, item);
      await write(item, { "system.survival": true, "system.rating": MAX_RATING });
    },
  },
} satisfies View<ItemWith<Principle>>;
