/** What a miss offers the Storyteller: the threats of the foes in play, and plain Harm, all aimed at the roller. */
import template from "#templates/games/world/cards/hard-moves.hbs";
import { opposition } from "../../../common/gm-screen/roster.ts";
import { refusal } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { imageOf, isConcealed } from "../../../documents/secrecy.ts";
import { statusesOf } from "../../../documents/vitals.ts";
import type { CardData } from "../../../rolls/card-model.ts";
import type { Card } from "../../../rolls/card.ts";
import { fire } from "../../../rolls/fire.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { post } from "../../../rolls/post.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { isNpc, threatsOf } from "../models/beings.ts";
import { harmPlan } from "../rolling/npc-roller.ts";
import { harmName } from "../words.ts";

const PLAIN_HARM = [
  { harm: 1, isGrievous: false },
  { harm: 2, isGrievous: false },
  { harm: 0, isGrievous: true },
];

/** Copies of one NPC have the same threats, so only the first one still standing is listed. */
function threateningFoes(): GameActor[] {
  const able = opposition().foes.filter(
    (foe) => isNpc(foe) && threatsOf(foe).length && !isConcealed(foe) && !statusesOf(foe).includes("dead"),
  );
  return [...Map.groupBy(able, (foe) => JSON.stringify(threatsOf(foe))).values()].flatMap(
    ([first]) => first ?? [],
  );
}

/** The titles of the cards that a GM has aimed at the roller from this one. */
const movesMade = ({ id, data }: Card): string[] =>
  cardsUnder(id).flatMap(({ author, system }) => {
    const { title = "", targets = [] } = system as Partial<CardData>;
    return author?.isGM && targets.includes(data.actor) ? title : [];
  });

/** The list folds away once a hard move is made, to keep old misses short in the chat log. */
export function renderHardMoves(card: Card, { state }: Page<Card>): string {
  const made = movesMade(card);
  const isOpen = Boolean(card.roller) && (!made.length || state.hardMoves === `${made.length}`);
  return template({
    made,
    isOpen,
    foes: (isOpen ? threateningFoes() : []).map((foe) => ({
      uuid: foe.uuid,
      name: nameOf(foe),
      img: imageOf(foe),
      threats: threatsOf(foe).map((threat) => ({ label: threat.label, brings: harmName(threat) })),
    })),
    plain: PLAIN_HARM.map(harmName),
  });
}

export const hardMoveActions: Actions<Card> = {
  threaten({ subject: { roller, message } }, { foe: uuid, threat }) {
    const foe = findActor(uuid);
    const index = foe ? threatsOf(foe).findIndex(({ label }) => label === threat) : -1;
    if (!foe || !roller || index < 0) throw refusal("EH.Error.CardChanged");
    return fire(foe, `threat:${index}`, { targets: [roller], follows: { message } });
  },

  inflictHarm({ subject: { roller, message } }, { index }) {
    const plain = PLAIN_HARM[Number(index)];
    if (!plain || !roller) throw refusal("EH.Error.CardChanged");
    const plan = { ...harmPlan(plain.harm, plain.isGrievous), targets: [roller.uuid] };
    return post(undefined, plan, { follows: { message } });
  },
};
