import template from "#templates/common/bestiary/window.hbs";
import { toFoundry } from "../../documents/foundry-casts.ts";
import { refusal, say } from "../../documents/language.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { openSheet } from "../../ui/common-actions.ts";
import { shortened } from "../../ui/long-lists.ts";
import type { Option, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { demonFaces } from "../demons/faces.ts";
import { Demon, worldFace } from "../demons/models/demon.ts";
import { filterBreeds } from "../demons/rules/bestiary.ts";
import { NATURES, USES } from "../demons/rules/demon.ts";
import { useLabel } from "../demons/sheets/summary.ts";
import { chosenGame, currentGame } from "../settings.ts";
import { appraisalsOf } from "./appraisals.ts";
import { ownBreeds, packedBreeds } from "./breeds.ts";
import { makeCopies } from "./copies.ts";
import { entryOf, OTHER, rowOf, type Entry } from "./entries.ts";
import {
  foeAt,
  gather,
  gatheredCount,
  gatheringActions,
  renderGathering,
  type Bestiary,
} from "./gathering.ts";

/** The games that are switched on, by the names that the world's setting gives them. */
function gameOptions(): Option[] {
  const choices = game.settings.settings.get(`${SYSTEM_ID}.game`)?.choices ?? {};
  const played = [currentGame(), ...game.settings.get(SYSTEM_ID, "moreGames")];
  return Object.entries(choices)
    .filter(([id]) => !chosenGame() || played.includes(id))
    .map(([id, label]) => ({ id, label: say(String(label)) }));
}

/** One game's foes. Demons count as the world's game, whose face they show. */
const entriesOf = ({ subject: packed, state }: Bestiary): Entry[] =>
  [...packed, ...ownBreeds()].map(entryOf).filter((entry) => entry.game === (state.game || currentGame()));

const shownOf = (entries: Entry[], { state }: Bestiary): Entry[] =>
  filterBreeds(entries, state).filter(({ kind }) => !state.kind || kind === state.kind);

function filtersOf(entries: Entry[], { state }: Bestiary) {
  const demons = entries.filter(({ kind }) => kind !== OTHER);
  const isRated = !demonFaces.get(worldFace())?.hidesFigures;
  const ratings = [...new Set(isRated ? demons.map((demon) => demon.enlightenment) : [])].sort(
    (a, b) => a - b,
  );
  const uses = demons.length ? [...new Set([...USES, ...demons.flatMap((demon) => demon.uses)])] : [];
  const kinds = [
    ...NATURES.map((id) => ({ id, label: say(`EH.Demon.Nature.${id}`) })),
    { id: OTHER, label: say("EH.Bestiary.Other") },
  ].filter(({ id }) => entries.some(({ kind }) => kind === id));
  // A filter that is on stays in view, even with nothing to choose between.
  const filter = (local: string, label: string, options: Option[]) =>
    options.length > 1 || state[local]
      ? { label, choices: options.map((option) => ({ ...option, local, isOn: state[local] === option.id })) }
      : [];
  return [
    filter("kind", say("EH.Bestiary.Kind"), kinds),
    filter(
      "use",
      say("EH.Demon.UsesLabel"),
      uses.map((id) => ({ id, label: useLabel(id) })),
    ),
    filter(
      "enlightenment",
      say("EH.Demon.Enlightenment"),
      ratings.map((rating) => ({ id: `${rating}`, label: `${rating}` })),
    ),
  ].flat();
}

const demonsIn = (entries: Entry[]) => entries.map(({ foe }) => foe).filter((foe) => has(foe, Demon));

const view: View<GameActor[]> = {
  async render(page) {
    const entries = entriesOf(page);
    const shown = shownOf(entries, page);
    const games = gameOptions();
    const { rows, more } = shortened(page, "foes", shown, 4);
    const { answers, isBusy } = await appraisalsOf(
      page,
      rows.map(({ foe }) => foe),
    );
    return template({
      search: page.state.search,
      games: games.length > 1 ? games : [],
      game: page.state.game || currentGame(),
      filters: filtersOf(entries, page),
      count: say("EH.Bestiary.Count", { shown: shown.length, total: entries.length }),
      breeds: rows.map((entry, row) => {
        const { figures, verdict } = answers[row] ?? {};
        return { ...rowOf(entry), figures, verdict, gathered: gatheredCount(entry.foe.uuid) };
      }),
      more,
      isBusy,
      hasDemons: demonsIn(shown).length > 0,
      gathering: await renderGathering(page),
    });
  },

  actions: {
    ...gatheringActions,

    // Another game's foes would answer to none of the filters.
    chooseGame(page, { value }) {
      Object.assign(page.state, { game: value, kind: "", use: "", enlightenment: "" });
      page.redraw();
    },

    async addCopy(page, { uuid }) {
      const breed = foeAt(page, uuid);
      if (breed) await openSheet((await makeCopies([breed], { isShown: false }))[0]);
    },

    create: async () =>
      openSheet(
        await Actor.implementation.create(toFoundry({ name: say("EH.Demon.NewDemon"), type: "demon" })),
      ),

    paste: async () => (await import("../demons/sheets/import.ts")).openImport(),

    exportShown: async (page) =>
      (await import("../demons/sheets/export.ts")).openExport(demonsIn(shownOf(entriesOf(page), page))),
  },

  drop(page, dropped) {
    const foe = foeAt(page, dropped.uuid);
    if (!foe || foe.isToken || foe.hasPlayerOwner)
      throw refusal("EH.Bestiary.Error.NoFoe", { name: dropped.name });
    gather(page, foe.uuid);
    return true;
  },
};

export const openBestiary = async (): Promise<void> =>
  openWindow({
    id: "bestiary",
    title: say("EH.Bestiary.Title"),
    size: { width: 1000, height: 680 },
    subject: await packedBreeds(),
    view,
  });
