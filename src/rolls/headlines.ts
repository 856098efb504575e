/** A fall, a death or a Curse stands above all else on the card that brought it. */
import { say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor } from "../documents/models.ts";
import { GRAVE_STATUSES, outburstOf } from "../documents/vitals.ts";
import type { Receipt } from "./receipts.ts";
import { maySeeNumbers } from "./targets.ts";

export function headlineOf(actor: GameActor, { brings }: Receipt) {
  const status = GRAVE_STATUSES.find((grave) => grave === brings);
  if (!status) return undefined;
  const name = nameOf(actor);
  const outburst = status === "cursed" ? outburstOf(actor) : undefined;
  const isKnown = actor.hasPlayerOwner || maySeeNumbers(actor);
  return {
    text: say(outburst?.headline ?? `EH.Card.Headline.${status}`, { name }),
    note: isKnown && outburst?.note,
  };
}
