import template from "#templates/common/gear/sheet.hbs";
import { richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { artifactIn, type GearItem } from "../models/held.ts";
import { gearActions } from "./actions.ts";
import { controlsOf } from "./controls.ts";
import { materialError, workInto } from "./crafting.ts";
import { detailsOf, gearFacts } from "./details.ts";
import { editorOf } from "./editor.ts";

export default {
  async render(page) {
    const item = page.subject;
    return template({
      ...sheetContext(page),
      ...(page.editing
        ? await editorOf(page)
        : { controls: controlsOf(item), details: await detailsOf(item) }),
      subtitle: gearFacts(item),
      description: await richField(page, "system.description", item.system.description),
      rating: artifactIn(item)?.rating,
      misfit: materialError(item, item.system.material)?.message,
    });
  },
  actions: gearActions,
  drop: (page, dropped) => workInto(page.subject, dropped),
} satisfies View<GearItem>;
