/**
 * An influence that raises, lowers or calls on a Principle. The speaker says aloud which one they mean, and the
 * target's owner finds it on the card, since the speaker cannot see the target's sheet.
 */
import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { owns } from "../../../rolls/rights.ts";
import { isHolder } from "../../holder/models/state.ts";
import { targetChoice, type Select } from "../../pools/cards/rows.ts";
import { sway, swayable } from "../../principles/sway.ts";
import type { InfluenceCard } from "../models/cards.ts";
import { byTarget, type Appeal } from "./appeals.ts";

const candidates = ({ purpose, isUnnatural }: InfluenceCard, target: GameActor) =>
  isHolder(target) ? swayable(target, purpose, isUnnatural) : [];

export function subjectLists(data: InfluenceCard, { subject }: Appeal, target: GameActor): Select[] {
  if (!data.purpose || !owns(game.user, target)) return [];
  const valueOf = (choice: string) => targetChoice.pack({ uuid: target.uuid, choice });
  const others = candidates(data, target).filter(({ id }) => id !== subject.id);
  const options = [...(subject.id ? [subject] : []), ...others].map(({ id, name, rating }) => ({
    id: valueOf(id),
    label: `${name} (${rating})`,
  }));
  return [
    {
      label: say(`EH.Pool.Purpose.List.${data.purpose}`),
      amendment: "subject",
      value: valueOf(subject.id),
      options: [{ id: valueOf(""), label: say("EH.Pool.Influence.Nothing") }, ...options],
    },
  ];
}

/** The MDV follows: weakening a Principle goes against it, and the other purposes play on it. */
export const chooseSubject = byTarget((reply, target, choice, draft) => {
  if (choice === reply.subject.id) return;
  const held = candidates(draft, target).find(({ id }) => id === choice);
  if (choice && !held) throw refusal("EH.Error.CardChanged");
  const { id = "", name = "", rating = 0 } = held ?? {};
  reply.subject = { id, name, rating };
  if (reply.objection) return;
  if (draft.purpose === "lower") Object.assign(reply, { principle: id, rating, principleName: name });
  else Object.assign(reply, { lever: id, leverRating: rating, leverName: name });
}, "either");

/** For a target who has given way. */
export function swayOf({ purpose, isUnnatural }: InfluenceCard, appeal: Appeal, index: number): Change[] {
  const { target, subject, hasWill } = appeal;
  if (!purpose || !subject.id) return [];
  const undoneBy = {
    amendment: hasWill ? "decide" : "object",
    value: targetChoice.pack({ uuid: target, choice: "" }),
  };
  return [
    sway.on(
      target,
      { ...subject, purpose, isMagic: isUnnatural },
      { id: `sway-${index}`, timing: "click", undoneBy },
    ),
  ];
}
