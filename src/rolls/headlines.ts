/** A fall, a death or a Curse stands above all else on the card that brought it. */
import { say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { deathHeadlineOf, outburstOf } from "../documents/vitals.ts";
import { broughtBy, type Receipt } from "./receipts.ts";
import { maySeeNumbers } from "./targets.ts";

export const headlinesOf = (actor: GameActor, receipt: Receipt) =>
  broughtBy(receipt).map((status) => {
    const outburst = status === "cursed" ? outburstOf(actor) : undefined;
    const own = status === "dead" ? deathHeadlineOf(actor) : outburst?.headline;
    const isKnown = actor.hasPlayerOwner || maySeeNumbers(actor);
    return {
      text: say(own ?? `EH.Card.Headline.${status}`, { name: nameOf(actor) }),
      note: isKnown && outburst?.note,
    };
  });
