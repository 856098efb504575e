/** The effects that fall on one of the user's Projects, merits, shapes or Powers, or on a Key Issue. The user picks which. */
import { DAYS_PER_WEEK } from "../../../common/calendar/rules/days.ts";
import { refusal, say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { choose } from "../../../ui/dialogs.ts";
import { sideOf, workIssue } from "../changes/encounters.ts";
import { renew } from "../changes/powers.ts";
import { fund, waitOnProject } from "../changes/projects.ts";
import { exhaust } from "../changes/purchases.ts";
import { takeShape } from "../changes/shapes.ts";
import { isExalt } from "../models/beings.ts";
import { powersOf, type WorkedEffect } from "../models/held-powers.ts";
import { shapesOf, wornShape } from "../models/shapes.ts";
import { stateIn } from "../models/state.ts";
import { mayAct } from "../rules/encounters.ts";
import { owedOnProject, projectState } from "../rules/projects.ts";
import { openEncounters } from "./undertakings.ts";

interface Pick {
  label: string;
  change: Change;
}

const projectsOf = (user: GameActor) => (isExalt(user) ? Object.entries(user.system.projects) : []);

const issuePicks = (user: GameActor, isAgainst: boolean): Pick[] =>
  openEncounters().flatMap(({ uuid, system }) =>
    Object.entries(system.issues).flatMap(([id, issue]) => {
      const step = { by: user.uuid, id, side: sideOf(user), isAgainst };
      return mayAct(issue, step.side, isAgainst)
        ? { label: issue.name, change: workIssue.on(uuid, step) }
        : [];
    }),
  );

const PICKS = {
  project: (user, { amount }) =>
    projectsOf(user)
      .filter(([, project]) => projectState(project) === "working")
      .map(([id, { name }]) => ({
        label: name,
        change: waitOnProject.on(user.uuid, { id, days: amount * DAYS_PER_WEEK }),
      })),
  fund: (user, { amount }) =>
    projectsOf(user).flatMap(([id, project]) => {
      const resources = project.isRuined ? 0 : Math.min(amount, owedOnProject(project).resources);
      const gift = { id, resources, giver: user.uuid };
      return resources > 0 ? { label: project.name, change: fund.on(user.uuid, gift) } : [];
    }),
  issue: (user) => issuePicks(user, false),
  thwart: (user) => issuePicks(user, true),
  merit: (user) =>
    (isExalt(user) ? user.system.heldMerits : [])
      .filter(({ isExhausted }) => isExhausted)
      .map(({ item: { id, name } }) => ({
        label: name,
        change: exhaust.on(user.uuid, { id, name, isExhausted: false }),
      })),
  shape: (user) =>
    shapesOf(user)
      .filter((shape) => shape !== wornShape(user))
      .map(({ id, name }) => ({ label: name, change: takeShape.on(user.uuid, { id, name }) })),
  // No Power renews one that renews, or two would feed each other for ever.
  renew: (user) =>
    powersOf(user)
      .filter(({ id }) => stateIn(user.system).used[id])
      .filter(({ system }) => !system.effects.some(({ kind }) => kind === "renew"))
      .map(({ id, name }) => ({ label: name, change: renew.on(user.uuid, { id, name }) })),
} satisfies Record<string, (user: GameActor, effect: WorkedEffect) => Pick[]>;

const isChosen = (kind: string): kind is keyof typeof PICKS => Object.hasOwn(PICKS, kind);

/** A Power that leads with such an effect is refused if neither that nor any other has something to fall on. */
export function requirePick(user: GameActor, effects: WorkedEffect[]): void {
  const [first] = effects;
  const hasPick = (effect: WorkedEffect) =>
    isChosen(effect.kind) && PICKS[effect.kind](user, effect).length > 0;
  if (first && isChosen(first.kind) && !effects.some(hasPick))
    throw refusal(`EH.Reincarnated.Use.Nothing.${first.kind}`, { name: first.name });
}

/** Asks only if there are several to pick from. Undefined means that the user backed out. */
export async function chosenChanges(user: GameActor, effect: WorkedEffect) {
  const { kind, name } = effect;
  if (!isChosen(kind)) return [];
  const picks = PICKS[kind](user, effect);
  if (picks.length < 2) return picks.map(({ change }) => change);
  const options = picks.map(({ label }, index) => ({ id: `${index}`, label }));
  const picked = picks[Number((await choose(name, say("EH.Reincarnated.Use.Which"), options)) ?? -1)];
  return picked && [picked.change];
}
