import template from "#templates/games/world/circle.hbs";
import { passTime } from "../../../common/gm-screen/passage.ts";
import { say } from "../../../documents/language.ts";
import type { View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { circle } from "../models/beings.ts";
import { bondOf } from "../rules/intimacy.ts";
import { edgeActions, edgesInPlay } from "./edges.ts";
import { webOf } from "./web.ts";

const MOST_NAMED_COLUMNS = 5;

const view: View<null> = {
  render({ state }) {
    const exalts = circle();
    const rows = exalts.map((holder) => ({
      name: holder.name,
      img: holder.img,
      cells: exalts.map((held) =>
        held === holder ? { isSelf: true } : bondOf(holder.system.heart, held.system.heart),
      ),
    }));
    return template({
      rows,
      hasRoomForNames: exalts.length <= MOST_NAMED_COLUMNS,
      web: webOf(exalts, state.chosen),
      edges: edgesInPlay(),
      isGM: game.user.isGM,
    });
  },

  actions: {
    ...edgeActions,

    rest: () => passTime("rest"),
  },
};

export const openCircle = () =>
  openWindow({
    id: "circle",
    title: say("EH.World.Circle.Title"),
    size: { width: 680, height: "auto" },
    subject: null,
    view,
  });
