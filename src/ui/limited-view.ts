import template from "#templates/ui/limited.hbs";
import type { GameActor, GameItem } from "../documents/models.ts";
import { sheetContext } from "./context.ts";
import { enrich } from "./rich-text.ts";
import type { View } from "./view.ts";

export default {
  async render(page) {
    const { description = "" } = page.subject.system as { description?: string };
    return template({ ...sheetContext(page), description: await enrich(description, page.subject) });
  },
} satisfies View<GameActor | GameItem>;
