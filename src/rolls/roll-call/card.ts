import template from "#templates/rolls/roll-call.hbs";
import { refusal } from "../../documents/language.ts";
import { findActor, nameOf } from "../../documents/lookup.ts";
import { imageOf } from "../../documents/secrecy.ts";
import { isHiddenOn } from "../card-secrets.ts";
import type { Card, CardKind } from "../card.ts";
import { fire } from "../fire.ts";
import { answerTo, followKey } from "../followers.ts";
import { isTooOld } from "../receipts.ts";
import type { ChipValues } from "../roller.ts";
import { trayOf } from "../tray.ts";
import type { RollCall } from "./model.ts";

/** An answer is a card that follows this one, so a GM who deletes it lets the actor roll again. */
function rowOf(card: Card<RollCall>, index: number) {
  const { actor: uuid = "", action = "" } = card.data.asked[index] ?? {};
  const actor = findActor(uuid);
  const isAnswered = Boolean(actor && answerTo(actor, followKey(card.id, String(index))));
  const isOpen = actor?.isOwner && !isAnswered && !isTooOld(actor, card.message);
  const mayRoll = Boolean(isOpen && card.message.author?.isGM);
  return {
    uuid,
    actor,
    action,
    index,
    isAnswered,
    mayRoll,
    name: actor && nameOf(actor),
    img: actor && imageOf(actor),
  };
}

export default {
  outcome: () => "",

  details(card) {
    const rows = card.data.asked
      .map((_, index) => rowOf(card, index))
      .filter(({ uuid }) => !isHiddenOn(card, uuid));
    const answered = rows.filter(({ isAnswered }) => isAnswered).length;
    return template({ rows, answered, isBlind: card.data.isBlind });
  },

  actions: {
    async answerCall({ subject: card }, { index }) {
      const { actor, action, mayRoll } = rowOf(card, Number(index));
      if (!actor || !mayRoll) throw refusal("EH.Error.CardChanged");
      const delays = (await trayOf(actor)).chips.filter(({ postpones }) => postpones);
      return fire(actor, action, {
        chips: {
          ...Object.fromEntries(delays.map(({ id }) => [id, false])),
          ...(card.data.chips as ChipValues),
        },
        follows: { message: card.message, change: index },
        messageMode: card.data.isBlind ? "blind" : game.settings.get("core", "messageMode"),
      });
    },
  },
} satisfies CardKind<RollCall>;
