/** The bestiary's side panel: the foes gathered so far, and the line-ups that have been saved. */
import template from "#templates/common/bestiary/gathering.hbs";
import { inform, refusal, say } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { oneAtATime } from "../../documents/one-at-a-time.ts";
import { confirm } from "../../ui/dialogs.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { answeredAfterDrawing } from "../forecast/after-drawing.ts";
import { verdictOf, type Verdict } from "../forecast/verdict.ts";
import { asItArrives, isIndividual } from "./breeds.ts";
import {
  countIn,
  MOST_COPIES,
  readLineUps,
  summaryOf,
  withLineUp,
  withGroup,
  type LineUp,
  type Group,
} from "./rules/line-up.ts";
import { partyAgainst, startLineUp } from "./start.ts";

/** The bestiary's subject is the foes of the compendia. */
export type Bestiary = Page<GameActor[]>;

/** It outlasts the window, until the page is reloaded. `savedAs` is the saved line-up that it came from. */
let gathered: LineUp & { savedAs?: string } = { name: "", groups: [] };
let isStarting = false;

export const gatheredCount = (uuid: string): number => countIn(gathered.groups, uuid);

const saved = (): LineUp[] => readLineUps(game.settings.get(SYSTEM_ID, "savedEncounters"));

const inTurn = oneAtATime();
const store = (revise: (all: LineUp[]) => LineUp[]) =>
  inTurn("", () => game.settings.set(SYSTEM_ID, "savedEncounters", revise(saved())));

function savedAs(name: string | undefined): LineUp {
  const lineUp = saved().find((each) => each.name === name);
  if (!lineUp) throw refusal("EH.Bestiary.Error.Gone", { name: name ?? "" });
  return lineUp;
}

export const foeAt = ({ subject: packed }: Bestiary, uuid: string | undefined): GameActor | undefined =>
  packed.find((foe) => foe.uuid === uuid) ?? findActor(uuid);

const mostOf = (foe: GameActor | undefined): number => (foe && isIndividual(foe) ? 1 : MOST_COPIES);

/** One entry for each copy. Foes that have gone are left out. */
const foesIn = (page: Bestiary, groups: Group[]): GameActor[] =>
  groups.flatMap(({ uuid, count }) => {
    const foe = foeAt(page, uuid);
    return foe ? Array.from({ length: Math.min(count, mostOf(foe)) }, () => foe) : [];
  });

const lineUpOf = (foes: GameActor[]) =>
  [...Map.groupBy(foes, (foe) => foe)].map(([foe, copies]) => ({
    actor: asItArrives(foe),
    count: copies.length,
  }));

const judged = answeredAfterDrawing<Verdict | undefined>();

export async function renderGathering(page: Bestiary): Promise<string> {
  const foes = foesIn(page, gathered.groups);
  const party = partyAgainst(foes);
  const { answers } = await judged(page, [
    {
      id: foes.map(({ uuid }) => uuid).join(),
      actors: [...foes, ...party],
      isUrgent: true,
      work: () => verdictOf(lineUpOf(foes), party),
    },
  ]);
  return template({
    verdict: answers[0],
    name: gathered.name,
    summary: summaryOf(gathered.groups),
    groups: gathered.groups.map((group) => {
      const foe = foeAt(page, group.uuid);
      const most = mostOf(foe);
      return { ...group, img: foe?.img, isGone: !foe, most, isFull: !foe || group.count >= most };
    }),
    partyNames: party.map(({ name }) => name),
    hasScene: Boolean(game.scenes.current),
    saved: saved().map(({ name, groups }) => ({
      name,
      summary: summaryOf(groups) === name ? "" : summaryOf(groups),
    })),
  });
}

export function gather(page: Bestiary, uuid = "", count = gatheredCount(uuid) + 1): void {
  const foe = foeAt(page, uuid);
  const name = foe?.name ?? gathered.groups.find((group) => group.uuid === uuid)?.name ?? "";
  page.redraw();
  gathered.groups = withGroup(gathered.groups, { uuid, name, count }, mostOf(foe));
}

export const gatheringActions: Actions<GameActor[]> = {
  gatherMore: (page, { uuid }) => gather(page, uuid),
  gatherFewer: (page, { uuid = "" }) => gather(page, uuid, Math.max(0, gatheredCount(uuid) - 1)),
  gatherExactly: (page, { uuid, value }) => gather(page, uuid, Number(value)),

  nameLineUp(page, { value = "" }) {
    gathered.name = value.trim();
    page.redraw();
  },

  async openForecast(page) {
    const foes = foesIn(page, gathered.groups);
    await (await import("../forecast/window.ts")).openForecast(lineUpOf(foes), partyAgainst(foes));
  },

  disband(page) {
    gathered = { name: "", groups: [] };
    page.redraw();
  },

  async saveLineUp() {
    const lineUp = { name: gathered.name || summaryOf(gathered.groups), groups: gathered.groups };
    const { name } = lineUp;
    const isAnother = name !== gathered.savedAs && saved().some((other) => other.name === name);
    if (isAnother && !(await confirm(say("EH.Bestiary.Save"), say("EH.Bestiary.ReplaceQuestion", { name }))))
      return;
    await store((all) => withLineUp(all, lineUp));
    gathered.savedAs = name;
    inform(say("EH.Bestiary.SavedAs", { name }));
  },

  loadLineUp(page, { lineUp }) {
    gathered = { ...savedAs(lineUp), savedAs: lineUp };
    page.redraw();
  },

  async deleteLineUp(_page, { lineUp: name = "" }) {
    if (await confirm(say("EH.Sheet.Delete", { name }), say("EH.Bestiary.DeleteQuestion", { name })))
      await store((all) => all.filter((other) => other.name !== name));
  },

  /** With `lineUp` it starts that saved one, and otherwise the foes that are gathered. */
  async startLineUp(page, { lineUp, map }) {
    const { groups } = lineUp === undefined ? gathered : savedAs(lineUp);
    const gone = groups.find(({ uuid }) => !foeAt(page, uuid));
    if (gone) throw refusal("EH.Bestiary.Error.FoeGone", { name: gone.name });
    if (isStarting || !groups.length) return;
    isStarting = true;
    await startLineUp(foesIn(page, groups), { isOnMap: Boolean(map) }).finally(() => (isStarting = false));
    if (lineUp === undefined) gathered = { name: "", groups: [] };
    page.close();
  },
};
