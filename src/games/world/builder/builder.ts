/** The builder edits the Exalt itself, so it can be left at any point and resumed. */
import { finishBuilder } from "../../../common/buying/finish.ts";
import { wearEmblem } from "../../../common/emblems.ts";
import { isCopyOf } from "../../../common/sources/find.ts";
import { offerUpdate } from "../../../common/sources/offer.ts";
import { inform, listed, refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, type GameActor, type GameItem } from "../../../documents/models.ts";
import { tokenPath } from "../../../documents/system-id.ts";
import { oneAtATime } from "../../../documents/one-at-a-time.ts";
import { addItems, copyOf, removeItems, revise } from "../../../documents/writes.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { renderBuilder } from "../../../ui/builder.ts";
import type { View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { answer } from "../changes/intimacy.ts";
import type { Exalt } from "../models/exalt.ts";
import { Exaltation, Playbook } from "../models/items.ts";
import { adoptExaltation, adoptPlaybook, startingMovesOf } from "../advancement/playbooks.ts";
import { replaceable } from "../rules/starting-moves.ts";
import { assign, STATS, suggestedArray } from "../rules/stats.ts";
import { traitActions } from "./traits.ts";
import { renderSummary, stepsOf } from "./steps.ts";

const EMBLEMS = [
  tokenPath("crested-helmet", "red"),
  tokenPath("bugle-call", "blue"),
  tokenPath("imperial-crown", "violet"),
  tokenPath("wisdom", "green"),
  tokenPath("warlock-eye", "silver"),
];

// A builder writes directly. Quick clicks would otherwise each add their items before either removed the old ones.
const inTurn = oneAtATime();

/** Takes a playbook or an Exaltation. The result is false for anything else. */
export const adopt = (exalt: Exalt, item: GameItem | GameActor | undefined): Promise<boolean> =>
  inTurn(exalt.uuid, async () => {
    if (!(item instanceof Item)) return false;
    if (has(item, Playbook)) {
      const { playbook } = exalt.system;
      await (playbook && isCopyOf(playbook, item) ? offerUpdate(playbook, item) : adoptPlaybook(exalt, item));
      return true;
    }
    if (!has(item, Exaltation)) return false;
    const { exaltation } = exalt.system;
    await (exaltation && isCopyOf(exaltation, item)
      ? offerUpdate(exaltation, item)
      : adoptExaltation(exalt, item));
    return true;
  });

async function toggleMove(exalt: Exalt, uuid: string | undefined): Promise<void> {
  const { playbook } = exalt.system;
  const offered = playbook ? await startingMovesOf(exalt, playbook) : [];
  const wanted = offered.find(({ move }) => move.uuid === uuid);
  if (!playbook || !wanted) return;
  if (wanted.copy) return removeItems(exalt, [wanted.copy.id]);
  const inTheWay = wanted.role === "starting" ? [] : replaceable(offered, playbook.system.extraMoves, wanted);
  const terms = {
    move: wanted.move.name,
    held: listed(
      inTheWay.map(({ move }) => move.name),
      "disjunction",
    ),
  };
  if (inTheWay.length > 1) throw refusal("EH.World.Builder.NoPickLeft", terms);
  await addItems(exalt, [copyOf(wanted.move)]);
  const dropped = inTheWay[0]?.copy;
  if (!dropped) return;
  await removeItems(exalt, [dropped.id]);
  inform(say("EH.World.Builder.Replaced", terms));
}

const view: View<Exalt> = {
  async render(page) {
    const exalt = page.subject;
    return renderBuilder(page, {
      steps: await stepsOf(page),
      isBuilt: exalt.system.isBuilt,
      accent: exalt.system.accent,
      summary: renderSummary(exalt),
    });
  },

  drop: ({ subject }, dropped) => adopt(subject, dropped),

  actions: {
    ...traitActions,
    adopt: async ({ subject }, { uuid }) => adopt(subject, await findItem(uuid)),
    take: ({ subject }, { offer }) => inTurn(subject.uuid, () => toggleMove(subject, offer)),
    toggleMove: ({ subject }, { uuid }) => inTurn(subject.uuid, () => toggleMove(subject, uuid)),

    assignStat({ subject }, data) {
      const stat = STATS.find((known) => known === data.stat);
      return (
        stat && revise(subject, (draft) => void (draft.stats = assign(draft.stats, stat, Number(data.value))))
      );
    },

    suggestStats: ({ subject }) =>
      revise(
        subject,
        (draft) => void (draft.stats = suggestedArray(subject.system.playbook?.system.signature ?? [])),
      ),

    // This goes through the writer, because it affects another PC, who may already be in play.
    nameNow({ subject }, { question = "", other = "" }) {
      const named = subject.system.named[question] === other ? "" : other;
      return makeChanges(say("EH.World.Intimacy.Label"), [
        answer.on(subject.uuid, { question, other: named }),
      ]);
    },

    async finish(page, data) {
      await wearEmblem(page.subject, page.subject.system.playbook, EMBLEMS);
      await finishBuilder(page, data, await stepsOf(page));
    },
  },
};

export const openBuilder = (exalt: Exalt) =>
  openWindow({
    id: `builder-${exalt.uuid}`,
    title: say("EH.World.Builder.Title"),
    size: { width: 800, height: 640 },
    subject: exalt,
    view,
  });
