/** The Projects tab: the Encounters that are open, an Exalt's own Projects, and those that it could help to fund. */
import template from "#templates/games/reincarnated/sheets/exalt/projects.hbs";
import { durationText } from "../../../common/calendar/words.ts";
import { clockContext } from "../../../common/clocks/drawing.ts";
import { createOffstage } from "../../../common/clocks/threats.ts";
import { requireInteger } from "../../../dice/limits.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findActor, nameOf, playersActors } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import {
  answersTo,
  beginProject,
  dropProject,
  fund,
  invest,
  PROJECT_IMG,
  projectClock,
  requireProject,
  sumText,
  turnProject,
  type StoredProject,
} from "../changes/projects.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { poolsOf } from "../rolling/pools.ts";
import {
  ALTERATIONS,
  isUnderWay,
  MAGICS,
  OPPOSITIONS,
  owedOnProject,
  projectState,
  projectTerms,
  scaleAt,
  SCALES,
} from "../rules/projects.ts";
import { renderEncounters } from "./encounter-panel.ts";

const playedExalts = (): Exalt[] => playersActors().filter(isExalt);

const reachText = (scale: number): string =>
  say("EH.Reincarnated.Project.ScaleOf", {
    scale,
    reach: say(`EH.Reincarnated.Project.Reach.${scaleAt(scale).reach}`),
  });

/** What the form for a new Project has chosen. */
function planOn({ subject: exalt, state }: Page<Exalt>) {
  const undertaking = {
    scale: Number(state.projectScale ?? 1),
    alteration: ALTERATIONS.find((id) => id === state.projectAlteration) ?? "none",
    magic: MAGICS.find((id) => id === state.projectMagic) ?? "none",
    opposition: OPPOSITIONS.find((id) => id === state.projectOpposition) ?? "none",
  };
  const abilities = poolsOf(exalt).flatMap(({ weapon, ability }) => (!weapon && ability) || []);
  const [best] = abilities.toSorted((a, b) => b.rating - a.rating);
  const ability = abilities.find(({ id }) => id === state.projectAbility) ?? best;
  const terms = projectTerms(undertaking);
  const lack =
    (ability?.rating ?? 0) < terms.ability &&
    refusal("EH.Reincarnated.Project.NeedsAbility", { name: ability?.name ?? "", rating: terms.ability });
  return { undertaking, abilities, ability, terms, lack };
}

function formOn(page: Page<Exalt>) {
  const { undertaking, abilities, ability, terms, lack } = planOn(page);
  const list = (field: string, value: string | undefined, options: { id: string; label: string }[]) => ({
    local: `project${field}`,
    label: say(`EH.Reincarnated.Project.${field}`),
    value,
    options,
  });
  return {
    ...terms,
    name: page.state.projectName,
    time: durationText(terms.days),
    lists: [
      list(
        "Ability",
        ability?.id,
        abilities.map(({ id, name, rating }) => ({ id, label: `${name} ${rating}` })),
      ),
      list(
        "Scale",
        `${undertaking.scale}`,
        SCALES.map((_, scale) => ({ id: `${scale}`, label: reachText(scale) })),
      ),
      list("Alteration", undertaking.alteration, optionsOf(ALTERATIONS, "EH.Reincarnated.Project.Alters")),
      list("Magic", undertaking.magic, optionsOf(MAGICS, "EH.Reincarnated.Project.Magics")),
      list("Opposition", undertaking.opposition, optionsOf(OPPOSITIONS, "EH.Reincarnated.Project.Opposers")),
    ],
    lack: lack && lack.message,
    isBarred: Boolean(lack) && !game.user.isGM,
  };
}

/** What this Exalt could give now, and the Resources that its form holds. */
function giftFor({ subject: { system }, state }: Page<Exalt>, id: string, project: StoredProject) {
  const owed = project.isRuined ? { resources: 0, keystones: 0 } : owedOnProject(project);
  const most = Math.max(0, Math.min(owed.resources, system.resources));
  return {
    owed: sumText(owed),
    most,
    amount: Math.min(most, Number(state[`gift.${id}`] ?? most)),
    hasKeystone: owed.keystones > 0 && system.keystones > 0,
  };
}

function rowOf(page: Page<Exalt>, leader: Exalt, [id, project]: [string, StoredProject]) {
  const isOwn = leader === page.subject;
  const state = projectState(project);
  const mayTurn = isOwn && page.editable && isUnderWay(project) && state !== "done";
  return {
    ...clockContext(projectClock(project), { mayTurn }),
    id,
    leader: leader.uuid,
    isOwn,
    facts: isOwn ? reachText(project.scale) : say("EH.Reincarnated.Project.LedBy", { name: nameOf(leader) }),
    status: say(`EH.Reincarnated.Project.State.${state}`),
    isAlarming: ["ruined", "setback", "collapse"].includes(state),
    gift: giftFor(page, id, project),
    isObstructed: isOwn && state === "obstructed",
    answers: isOwn ? answersTo(id, project) : [],
  };
}

export function renderProjects(page: Page<Exalt>, tray: Tray): string {
  const { subject: exalt, state, editable } = page;
  const rowsOf = (leader: Exalt) =>
    Object.entries(leader.system.projects).map((entry) => rowOf(page, leader, entry));
  const others = playedExalts().filter((other) => other !== exalt && !exalt.pack);
  return template({
    editable,
    isGM: game.user.isGM,
    funds: sumText(exalt.system),
    encounters: renderEncounters(page, tray),
    projects: [...rowsOf(exalt), ...others.flatMap(rowsOf).filter(({ gift }) => gift.owed)],
    form: Boolean(state.project) && formOn(page),
  });
}

const tell = (exalt: Exalt, title: string, changes: Change[], lines: string[] = []) =>
  announce(exalt, { title, img: PROJECT_IMG, changes, lines });

export const projectActions: Actions<Exalt> = {
  async beginProject(page) {
    const { subject: exalt, state } = page;
    const { undertaking, ability, lack } = planOn(page);
    const name = state.projectName?.trim();
    if (!name) throw refusal("EH.Error.Blank", { field: say("EH.Sheet.Name") });
    if (lack && !game.user.isGM) throw lack;
    // One id for the form, so that a double click begins one Project.
    const id = (state.projectId ??= foundry.utils.randomID());
    const line = say("EH.Reincarnated.Project.With", { ability: ability?.name ?? "" });
    await tell(exalt, name, [beginProject.on(exalt.uuid, { ...undertaking, id, name })], [line]);
    Object.assign(state, { project: "", projectName: "", projectId: undefined });
    page.redraw();
  },

  async fundProject(page, { leader: uuid = "", project: id = "", keystone }) {
    const { subject: giver } = page;
    const leader = findActor(uuid);
    if (!isExalt(leader)) throw refusal("EH.Reincarnated.Project.Gone");
    const project = requireProject(leader.system, id);
    const { amount } = giftFor(page, id, project);
    const given = keystone
      ? { keystones: 1 }
      : {
          resources: requireInteger(say("EH.Reincarnated.Project.Amount", { name: project.name }), amount, 1),
        };
    await tell(giver, project.name, [
      invest.on(giver.uuid, given),
      fund.on(uuid, { ...given, id, giver: giver.uuid }),
    ]);
  },

  turnClock: ({ subject }, { project: id = "", by }) =>
    tell(subject, requireProject(subject.system, id).name, [
      turnProject.on(subject.uuid, { id, by: Number(by) }),
    ]),

  dropProject: ({ subject }, { project: id = "" }) =>
    tell(subject, requireProject(subject.system, id).name, [dropProject.on(subject.uuid, { id })]),

  newEncounter() {
    const issue = (number: number) => ({ name: say("EH.Reincarnated.Encounter.IssueNumber", { number }) });
    return createOffstage("reincarnated-encounter", say("EH.Reincarnated.Encounter.NamePrompt"), {
      ownership: { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.OBSERVER },
      system: { players: playedExalts().length, issues: { first: issue(1), second: issue(2) } },
    });
  },
};
