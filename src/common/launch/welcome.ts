import template from "#templates/common/launch/welcome.hbs";
import { say } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { accentOf } from "../../ui/context.ts";
import { rulebooks } from "../../ui/rulebook.ts";
import type { ActionData, Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import type { Feature } from "../feature.ts";
import { entranceActions, entranceOf } from "../gm-screen/entrances.ts";
import { chosenGame } from "../settings.ts";
import { deal, handOver, pairsToDeal, playerOf } from "./dealing.ts";
import { moreGames, playedGames } from "./played.ts";
import * as starters from "./starters.ts";

const tileOf = ({ id, label = id, tile }: Feature) => ({
  ...tile,
  id,
  name: say(label),
  dice: say(`EH.Game.${id}.Dice`),
  pitch: say(`EH.Game.${id}.Pitch`),
  isChosen: id === chosenGame(),
  isOn: moreGames().includes(id),
});

async function starterContext({ id, label = id, tile }: Feature) {
  const starter = await starters.starterOf(id);
  if (!starter) return [];
  const characters = starters.castOf(starter, "characters").map((actor) => ({
    uuid: actor.uuid,
    name: actor.name,
    img: actor.img,
    accent: accentOf(actor),
    player: playerOf(actor)?.id,
  }));
  const opening = starters.openingOf(starter)?.uuid;
  return {
    id,
    game: say(label),
    accent: tile?.accent,
    name: starter.name,
    img: starter.img,
    caption: starter.caption,
    characters,
    foes: starters.castOf(starter, "foes").map(entranceOf),
    opening,
    lacksScene: starters.lacksScene(starter),
    mayShowScene: starters.sceneOf(starter)?.active === false,
    isImported: Boolean(opening) || characters.length > 0,
    isWhole: starters.isWhole(starter),
    mayDeal: pairsToDeal(starter).length > 0,
  };
}

async function stepsContext(games: Feature[]) {
  const played = playedGames(games);
  const books = await rulebooks([...played.map(({ id }) => `${id}-rules`), "rules"]);
  return {
    starters: (await Promise.all(played.map(starterContext))).flat(),
    players: game.users.players.map(({ id, name }) => ({ id, label: name })),
    books: books.map(({ uuid, name }) => ({ uuid, name })),
  };
}

const withStarter =
  (act: (starter: Adventure) => Promise<unknown>) => async (page: Page<unknown>, data: ActionData) => {
    const starter = await starters.starterOf(data.game ?? "");
    if (starter) await act(starter);
    page.redraw();
  };

const view: View<Feature[]> = {
  render: async ({ subject: games }) =>
    template({ tiles: games.map(tileOf), steps: chosenGame() && (await stepsContext(games)) }),
  actions: {
    ...entranceActions,
    choose: (_page, { game: id = "" }) => game.settings.set(SYSTEM_ID, "game", id),
    switchGame(_page, { game: id = "", value }) {
      const others = moreGames().filter((other) => other !== id);
      return game.settings.set(SYSTEM_ID, "moreGames", value ? [...others, id] : others);
    },
    importStarter: withStarter(starters.importStarter),
    showScene: withStarter(async (starter) => starters.sceneOf(starter)?.activate()),
    deal: withStarter(deal),
    async handOver(_page, { uuid, value = "" }) {
      const actor = findActor(uuid);
      if (actor) await handOver(actor, game.users.get(value));
    },
    openBestiary: async () => (await import("../bestiary/window.ts")).openBestiary(),
    openScreen: async () => (await import("../gm-screen/window.ts")).openScreen(),
    createActor: () => Actor.implementation.createDialog(),
  },
};

export const openWelcome = (games: Feature[]) =>
  openWindow({
    id: "welcome",
    title: say("EH.Launch.Title"),
    size: { width: 880, height: 680 },
    subject: games,
    view,
  });
