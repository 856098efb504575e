/** The purchase that this user was last refused for each actor, kept so that they can ask the GM's leave for it. */
import type { GameActor } from "../../documents/models.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Offer } from "./shop.ts";

const refused = new Map<string, Offer>();

// Its price and the reasons against it may no longer hold.
Hooks.on("updateActor", ({ uuid }) => void refused.delete(uuid));

export const refusedTo = ({ uuid }: { uuid: string }): Offer | undefined => refused.get(uuid);

export function setRefused({ uuid }: GameActor, offer: Offer | undefined): void {
  if (offer) refused.set(uuid, offer);
  else refused.delete(uuid);
  redrawOpenPages();
}
