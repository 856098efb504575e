import template from "#templates/games/second/sheets/items/background.hbs";
import { say } from "../../../../documents/language.ts";
import type { ItemWith } from "../../../../documents/models.ts";
import type { View } from "../../../../ui/view.ts";
import type { Background } from "../../models/items.ts";
import { scaleOf } from "../../words.ts";
import { describedContext } from "./context.ts";

export default {
  render: async (page) =>
    template({
      ...(await describedContext(page)),
      scale: scaleOf(page.subject.system),
      subtitle: page.subject.system.detail || say("TYPES.Item.background"),
    }),
} satisfies View<ItemWith<Background>>;
