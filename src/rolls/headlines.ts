/** A fall, a death or a Curse stands above all else on the card that brought it. */
import { say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { outburstOf } from "../documents/vitals.ts";
import { broughtBy, type Receipt } from "./receipts.ts";
import { maySeeNumbers } from "./targets.ts";

export const headlinesOf = (actor: GameActor, receipt: Receipt) =>
  broughtBy(receipt).map((status) => {
    const outburst = status === "cursed" ? outburstOf(actor) : undefined;
    const isKnown = actor.hasPlayerOwner || maySeeNumbers(actor);
    return {
      text: say(outburst?.headline ?? `EH.Card.Headline.${status}`, { name: nameOf(actor) }),
      note: isKnown && outburst?.note,
    };
  });
