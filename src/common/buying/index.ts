import { once } from "../../ui/lazy.ts";
import { sheetFooters } from "../../ui/sheet-content.ts";
import type { Feature } from "../feature.ts";

export const buying: Feature = {
  id: "buying",
  changes: () => import("./changes.ts"),
  init() {
    sheetFooters.push(once(() => import("./leave-notice.ts")));
  },
};

const macros = () => import("./macros.ts");

/** For `game.system.api`. */
export const buyingCalls = {
  offers: async (actor: unknown) => (await macros()).offers(actor),
  buy: async (actor: unknown, offer: unknown) => (await macros()).buy(actor, offer),
  award: async (actors: unknown, options?: object) => (await macros()).award(actors, options),
};
