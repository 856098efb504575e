import template from "#templates/common/gear/hearthstone.hbs";
import { factLine, say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import type { Hearthstone } from "../models/gear.ts";
import { stoneRespiration } from "../rules/powers.ts";
import { effectText } from "../words.ts";
import { effectFields, modeOptions } from "./effect-fields.ts";

export default {
  async render(page) {
    const { system } = page.subject;
    return template({
      ...sheetContext(page),
      subtitle: factLine(say("TYPES.Item.hearthstone"), system.aspect),
      description: await richField(page, "system.description", system.description),
      lines: [
        ...system.effects.map((effect) => effectText(effect)),
        say("EH.Gear.Respiration", { motes: stoneRespiration([system]) }),
      ],
      modes: modeOptions(),
      effectFields: effectFields("system.effects", system.effects),
    });
  },
} satisfies View<ItemWith<Hearthstone>>;
