import template from "#templates/common/demons/bestiary.hbs";
import { toFoundry } from "../../../documents/foundry-casts.ts";
import { say } from "../../../documents/language.ts";
import { actorsOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { openSheet } from "../../../ui/common-actions.ts";
import type { Page, View } from "../../../ui/view.ts";
import { openWindow } from "../../../ui/window.ts";
import { Demon, type DemonActor } from "../models/demon.ts";
import { filterBreeds } from "../rules/bestiary.ts";
import { USES } from "../rules/demon.ts";
import { useLabel } from "./summary.ts";

async function packedDemons(): Promise<DemonActor[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const actors: unknown[][] = await Promise.all(packs.map((pack) => pack.getDocuments({ type: "demon" })));
  return (actors.flat() as GameActor[]).filter((actor) => has(actor, Demon));
}

/** The packs' demons and the world's own, leaving out the copies that dragging and summoning make. */
function breedsOf({ subject: packed }: Page<DemonActor[]>) {
  const own = actorsOf(Demon).filter(
    (demon) => demon.visible && !demon._stats.compendiumSource && !demon.system.summoner,
  );
  return [...packed, ...own].map((demon) => {
    const { epithet, enlightenment, uses, urge, drawback, charms, styles } = demon.system;
    const words = [epithet, urge, drawback, ...[...charms, ...styles].map(({ name }) => name)].join(" ");
    return { demon, name: demon.name, enlightenment, uses, words };
  });
}

const view: View<DemonActor[]> = {
  render(page) {
    const breeds = breedsOf(page);
    const shown = filterBreeds(breeds, page.state);
    const ratings = [...new Set(breeds.map((breed) => breed.enlightenment))].sort((a, b) => a - b);
    const uses = [...new Set([...USES, ...breeds.flatMap((breed) => breed.uses)])];
    const choices = (local: string, options: [id: string, label: string][]) =>
      options.map(([id, label]) => ({ local, label, isOn: page.state[local] === id, id }));
    return template({
      search: page.state.search,
      ratings: choices(
        "enlightenment",
        ratings.map((rating) => [`${rating}`, `${rating}`]),
      ),
      uses: choices(
        "use",
        uses.map((use) => [use, useLabel(use)]),
      ),
      count: say("EH.Demon.Bestiary.Count", { shown: shown.length, total: breeds.length }),
      breeds: shown.map(({ demon: { uuid, img, name, pack, system } }) => {
        const { epithet, enlightenment, drawback } = system;
        return { uuid, img, name, pack, epithet, enlightenment, drawback, uses: system.uses.map(useLabel) };
      }),
    });
  },

  actions: {
    async summon({ subject: packed }, { uuid }) {
      const demon = packed.find((each) => each.uuid === uuid);
      if (demon)
        openSheet(
          await Actor.implementation.create(
            game.actors.fromCompendium(demon, { clearFolder: true }) as Actor.CreateData,
          ),
        );
    },
    create: async () =>
      openSheet(
        await Actor.implementation.create(toFoundry({ name: say("EH.Demon.NewDemon"), type: "demon" })),
      ),
    paste: async () => (await import("./import.ts")).openImport(),
    async exportShown(page) {
      const demons = filterBreeds(breedsOf(page), page.state).map(({ demon }) => demon);
      await (await import("./export.ts")).openExport(demons);
    },
  },
};

export const openBestiary = async (): Promise<void> =>
  openWindow({
    id: "bestiary",
    title: say("EH.Demon.Bestiary.Title"),
    size: { width: 720, height: 640 },
    subject: await packedDemons(),
    view,
  });
