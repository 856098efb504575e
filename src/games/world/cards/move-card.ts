import detailsTemplate from "#templates/games/world/cards/move-details.hbs";
import outcomeTemplate from "#templates/games/world/cards/move-outcome.hbs";
import { requireInteger } from "../../../dice/limits.ts";
import { say } from "../../../documents/language.ts";
import type { CardKind } from "../../../rolls/card.ts";
import { owns } from "../../../rolls/rights.ts";
import type { MoveCard } from "../models/cards.ts";
import { shiftRange, usesTarget } from "../rules/moves.ts";
import { hardMoveActions, renderHardMoves } from "./hard-moves.ts";
import { changesOfMove, readCard } from "./move-changes.ts";

const MOODS = { strong: "good", weak: "mixed", miss: "bad" };
const MAX_NOTE = 300;

export default {
  outcome(card) {
    const { faces, total, tier, isRescued } = readCard(card);
    if (!faces.length) return "";
    const { shift, bonus } = card.data;
    const { min, max } = shiftRange(total);
    return outcomeTemplate({
      faces,
      total,
      bonus,
      isRescued,
      shift,
      label: say(`EH.World.Tier.${tier}`),
      mood: MOODS[tier],
      shifts: game.user.isGM && {
        down: shift - 1,
        up: shift + 1,
        isLowest: shift <= min,
        isHighest: shift >= max,
      },
    });
  },

  details(card, page) {
    const { text, taken, tier, isMiss, isDone, effects } = readCard(card);
    const { prompt, note, options, record } = card.data;
    const isWorthNaming = tier !== "miss" || !isDone || effects.length > 0;
    return detailsTemplate({
      text,
      prompt,
      note,
      sequels: taken.map((index) => options[index]?.sequel).filter(Boolean),
      mayName: prompt && !record && owns(game.user, card.roller) && isWorthNaming,
      maxNote: MAX_NOTE,
      hardMoves: isMiss && game.user.isGM && renderHardMoves(card, page),
      lacksBlow: !card.data.incoming && effects.some(({ kind }) => kind === "avert" || kind === "defer"),
      lacksTarget: !card.data.targets.length && effects.some(({ who }) => who === "target"),
    });
  },

  isSetback: (card) => readCard(card).isMiss,

  isTargeted: ({ data }) => usesTarget(data),

  questions: (card) =>
    readCard(card).steps.map(({ id, chooser, mode, count, offered, picked }) => ({
      id,
      count,
      prompt: mode === "take" ? "" : say(`EH.World.PickPrompt.${mode}`),
      chooser: chooser === "storyteller" ? "gm" : card.data.actor,
      options: offered.map((index) => ({
        id: String(index),
        label: card.data.options[index]?.label || say("EH.World.Field.Option", { number: index + 1 }),
      })),
      picked: picked.map(String),
      bars: mode === "bar",
    })),

  changes: changesOfMove,

  actions: hardMoveActions,

  othersFields: ["shift"],

  amendments: {
    shift: {
      allows: (_card, user) => user.isGM,
      revise(draft, value, card) {
        const { min, max } = shiftRange(readCard(card).total);
        draft.shift = requireInteger("shift", Number(value), min, max);
      },
    },
    note: {
      allows: (card, user) => owns(user, card.roller),
      revise: (draft, value) => void (draft.note = value.slice(0, MAX_NOTE)),
    },
  },
} satisfies CardKind<MoveCard>;
