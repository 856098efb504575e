/** Using a rank from the sheet: paying for it, beginning it, and carrying out the results that need no roll. */
import { refusal, say } from "../../../../documents/language.ts";
import type { Change } from "../../../../rolls/change.ts";
import { announce, type Notice } from "../../../../rolls/notice.ts";
import { ifEffective } from "../../../../rolls/rehearse.ts";
import { targetsOf } from "../../../../rolls/targets.ts";
import { choicesIn, shorteningNotes } from "../../cards/results.ts";
import { pay, requireAble } from "../../changes/costs.ts";
import { spend, useInRound } from "../../changes/effects.ts";
import { regainMotes, sustain } from "../../changes/paths.ts";
import { resultChanges } from "../../changes/results.ts";
import { isFighter } from "../../models/actors.ts";
import type { Exalt } from "../../models/exalt.ts";
import { roundOf } from "../../models/rounds.ts";
import { carriedFrom } from "../../rolling/effects.ts";
import { techniqueSource } from "../../rolling/sources.ts";
import { needsSomeoneElse } from "../../rules/effect-forms.ts";
import { canWaiveMotes, holdsNow, techniqueOf, type UsableStep } from "../../rules/techniques.ts";
import { summonsFor } from "./summons.ts";

async function resultsOf(
  actor: Exalt,
  step: UsableStep,
): Promise<Required<Pick<Notice, "changes" | "lines" | "questions">>> {
  const { name, roll } = step.rank;
  if (roll.use !== "none") return { changes: [], lines: [], questions: [] };
  if (!holdsNow(actor.system, roll))
    throw refusal("EH.Worx.Power.NotNow", { name, when: say<string>(`EH.Worx.During.${roll.during}`) });
  const targets = targetsOf(actor).filter(isFighter);
  if (!targets.length && roll.effects.some(needsSomeoneElse))
    throw refusal("EH.Worx.Power.NeedsTarget", { name });

  const source = techniqueSource(techniqueOf(actor.system, step), actor.system.essence);
  const effects = carriedFrom([source], actor, targets, () => true);
  const uuids = targets.map(({ uuid }) => uuid);
  const changes = resultChanges(step.id, effects, actor.uuid, uuids);
  const [lines, questions] = [shorteningNotes(effects), choicesIn(effects)];
  const doesMore = step.rank.duration === "scene" || step.rank.regains > 0;
  if (roll.effects.length && !lines.length && !questions.length && !doesMore) {
    if (!changes.length) throw refusal("EH.Worx.Power.NothingToDo", { name });
    // Trying it on anyone else beforehand would tell the user what is on their sheet.
    const isOwn = changes.every((change) => change.actor === actor.uuid);
    if (isOwn && !(await ifEffective(actor, changes)).length)
      throw refusal("EH.Worx.Power.NoUseNow", { name });
  }
  return { changes, lines, questions };
}

const mendsUser = ({ rank }: UsableStep): boolean =>
  rank.roll.effects.some(({ kind, on }) => kind === "mend" && on === "self");

function limitsOf(actor: Exalt, { id: step, rank: { roll } }: UsableStep): Change[] {
  if (roll.use !== "none") return [];
  if (roll.once) return [spend.on(actor.uuid, { step })];
  const round = roll.effects.length > 0 && roundOf(actor);
  return round ? [useInRound.on(actor.uuid, { step, round })] : [];
}

export async function useRank(
  actor: Exalt,
  step: UsableStep,
  { img, waived, summons }: { img?: string; waived?: string; summons?: string },
): Promise<void> {
  requireAble(actor, actor.system, mendsUser(step));
  const { uuid } = actor;
  const { name, text, regains, duration } = step.rank;
  const summoned = summonsFor(actor, step).find(({ id }) => id === summons);
  const isWaived = Boolean(waived) && canWaiveMotes(actor.system);
  const motes = isWaived ? 0 : (summoned ?? step).motes;
  const tics = step.curseTics + Number(isWaived);
  const results = await resultsOf(actor, step);
  const changes = [
    ...(motes || tics ? [pay.on(uuid, { motes, tics })] : []),
    ...limitsOf(actor, step),
    ...(regains ? [regainMotes.on(uuid, { amount: regains })] : []),
    ...(duration === "scene" ? [sustain.on(uuid, { step: step.id, name })] : []),
    ...results.changes,
  ];
  const lines = [...(summoned ? [summoned.name] : []), text, ...results.lines];
  await announce(actor, { title: name, img, lines, changes, questions: results.questions });
}
