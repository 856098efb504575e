/** The notice at the foot of a sheet with which a player asks the GM's leave for what they were just refused. */
import template from "#templates/common/buying/leave-notice.hbs";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { accentOf } from "../../ui/context.ts";
import type { View } from "../../ui/view.ts";
import { refusedTo, setRefused } from "./refused.ts";

export default {
  render({ subject, editable }) {
    const offer = editable && refusedTo(subject);
    return offer ? template({ accent: accentOf(subject), name: offer.label }) : "";
  },

  actions: {
    async askForRefused({ subject }) {
      const offer = refusedTo(subject);
      if (!offer || !(subject instanceof Actor)) return;
      setRefused(subject, undefined);
      await (await import("./buy.ts")).askToBuy(subject, offer);
    },

    forgetRefused({ subject }) {
      if (subject instanceof Actor) setRefused(subject, undefined);
    },
  },
} satisfies View<GameActor | GameItem>;
