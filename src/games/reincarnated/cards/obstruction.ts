import template from "#templates/common/pools/outcome.hbs";
import { say } from "../../../documents/language.ts";
import type { Card, CardKind } from "../../../rolls/card.ts";
import { meetObstruction } from "../changes/projects.ts";
import type { ObstructionCard } from "../models/cards.ts";
import { obstructionAt } from "../rules/projects.ts";

const MOODS = { boon: "good", nothing: "good", oddity: "mixed", setback: "bad", collapse: "bad" };

const faceOn = ({ faces }: Card<ObstructionCard>): number => faces[0]?.[0] ?? 1;

export default {
  outcome(card) {
    const face = faceOn(card);
    const met = obstructionAt(face);
    return template({
      text: say(`EH.Reincarnated.Project.Met.${met}`),
      mood: MOODS[met],
      note: say(`EH.Reincarnated.Project.MetHint.${met}`),
      dice: [{ face, mood: MOODS[met] === "bad" ? "ill" : "hit" }],
    });
  },

  changes: (card) => [
    meetObstruction.on(card.data.actor, {
      id: card.data.project,
      index: card.data.index,
      face: faceOn(card),
    }),
  ],
} satisfies CardKind<ObstructionCard>;
