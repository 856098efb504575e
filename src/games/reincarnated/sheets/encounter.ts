import template from "#templates/games/reincarnated/sheets/encounter.hbs";
import { eyeActions, eyeOf } from "../../../common/clocks/threats.ts";
import { requireChoice } from "../../../dice/limits.ts";
import { listed, refusal, say } from "../../../documents/language.ts";
import { nameOf, worldActors } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { announce } from "../../../rolls/notice.ts";
import { sheetContext } from "../../../ui/context.ts";
import { ask } from "../../../ui/dialogs.ts";
import type { View } from "../../../ui/view.ts";
import { addPersuasion, changeGoal, endRound, markIssue } from "../changes/encounters.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import { valuesOf } from "../models/current-values.ts";
import type { EncounterActor } from "../models/encounter.ts";
import { endingOf, ISSUE_SIZES, MOST_ISSUES, SIDES } from "../rules/encounters.ts";
import { issuesOf } from "./encounter-panel.ts";

const tell = (encounter: EncounterActor, change: Change) =>
  announce(encounter, { title: encounter.name, img: encounter.img, changes: [change] });

const endingIn = ({ system }: EncounterActor) => endingOf(Object.values(system.issues));

export default {
  render(page) {
    const encounter = page.subject;
    const { system } = encounter;
    const mayRun = page.editable && !encounter.pack && !system.isOver;
    const ending = endingIn(encounter);
    const waiting = worldActors().filter(
      (actor) => isExalt(actor) && actor.hasPlayerOwner && system.acted[actor.id] !== system.round,
    );
    const issues = issuesOf(system, mayRun);
    return template({
      ...sheetContext(page),
      takesItems: false,
      subtitle: system.goal || say("TYPES.Actor.reincarnated-encounter"),
      issues,
      sizes: ISSUE_SIZES.map((size) => ({ id: size, label: `${size}` })),
      newIssue:
        issues.length < MOST_ISSUES &&
        JSON.stringify({ name: say("EH.Reincarnated.Encounter.IssueNumber", { number: issues.length + 1 }) }),
      round: system.round,
      waiting: listed(waiting.map(nameOf)),
      verdict: system.isOver && say(`EH.Reincarnated.Encounter.Ending.${ending ?? "split"}`),
      mood: { won: "good", lost: "bad", split: "mixed" }[ending ?? "split"],
      isLastRound: Boolean(ending),
      mayRun,
      eye: game.user.isGM && !encounter.pack && eyeOf(encounter),
    });
  },

  async drop({ subject }, dropped) {
    if (!(dropped instanceof Actor) || !isBeing(dropped))
      throw refusal("EH.Reincarnated.Encounter.OnlyBeings", { name: dropped.name });
    const name = say("EH.Reincarnated.Encounter.Persuade", { name: nameOf(dropped) });
    const issue = { id: foundry.utils.randomID(), name, size: valuesOf(dropped).resolve };
    await makeChanges(subject.name, [addPersuasion.on(subject.uuid, issue)]);
    return true;
  },

  actions: {
    ...eyeActions,

    turnClock: ({ subject }, { issue: id, side, by }) =>
      tell(
        subject,
        markIssue.on(subject.uuid, { id, side: requireChoice("side", side, SIDES), isBack: Number(by) < 0 }),
      ),

    endRound: ({ subject }) =>
      tell(subject, endRound.on(subject.uuid, { round: subject.system.round, ending: endingIn(subject) })),

    async changeGoal({ subject }) {
      const goal = await ask(subject.name, say("EH.Reincarnated.Encounter.GoalPrompt"));
      if (goal) await tell(subject, changeGoal.on(subject.uuid, { goal, id: foundry.utils.randomID() }));
    },
  },
} satisfies View<EncounterActor>;
