import template from "#templates/common/gm-screen/window.hbs";
import { requireChoice } from "../../dice/limits.ts";
import { gamesOf } from "../../documents/games.ts";
import { say } from "../../documents/language.ts";
import { nameOf, tokenOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { barsOf, statusesOf } from "../../documents/vitals.ts";
import { accentOf } from "../../ui/context.ts";
import type { View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { renderThreats } from "../clocks/sheets/screen-panel.ts";
import { threatActions } from "../clocks/threats.ts";
import { overviewOf, PASSAGES } from "../overview.ts";
import { currentGame } from "../settings.ts";
import { opposition, party, spareCopies } from "./roster.ts";
import { entranceActions, entranceOf, showFoe } from "./entrances.ts";
import { DOWNTIME_IMG, PASSING, passTime } from "./passage.ts";

async function rowOf(actor: GameActor) {
  const overview = await overviewOf(actor);
  const bars = barsOf(actor);
  const wounds = await overview?.wounds?.(actor);
  const meters = (["health", "motes"] as const).flatMap((id) => {
    const bar = bars?.[id]?.max ? { ...bars[id], label: say(`EH.Screen.Bar.${id}`) } : undefined;
    const gauge = (id === "health" && wounds) || bar;
    if (!gauge) return [];
    const { label, value, max } = gauge;
    return { id, label, value, max, share: Math.min(1, value / (max || 1)) };
  });
  const statuses = statusesOf(actor).map((status) => ({
    text: say(`EH.Status.${status}`),
    isAlarming: true,
  }));
  return {
    uuid: actor.uuid,
    name: nameOf(actor),
    img: actor.img,
    accent: accentOf(actor),
    meters,
    defences: await overview?.defences?.(actor),
    facts: [...statuses, ...((await overview?.glance(actor)) ?? [])],
    notes: ((await overview?.notes?.(actor)) ?? []).filter(({ text }) => text),
  };
}

/** A token is shown or hidden on the map, so only a foe without one has an eye. */
const foeRow = async (actor: GameActor) => ({
  ...(await rowOf(actor)),
  entrance: !tokenOf(actor) && entranceOf(actor),
});

/** Where some of the party play the world's game, the rest are folded away. */
function ofOtherGames(members: GameActor[]): GameActor[] {
  const others = members.filter((member) => !gamesOf(member).includes(currentGame()));
  return others.length < members.length ? others : [];
}

function byFolder(actors: GameActor[]) {
  const folders = Map.groupBy(actors, (actor) => actor.folder?.name ?? say("EH.Screen.NoFolder"));
  return [...folders].map(([name, members]) => ({
    name,
    options: members.map((actor) => ({ id: actor.uuid, label: actor.name })),
  }));
}

const view: View<null> = {
  async render({ state }) {
    const { foes, waiting } = opposition();
    const elsewhere = ofOtherGames(party());
    const listed = party().filter((member) => state.otherGames || !elsewhere.includes(member));
    return template({
      passages: PASSAGES.map((id) => ({
        id,
        img: PASSING[id].img,
        label: say(`EH.Screen.Passage.${id}`),
        hint: say(`EH.Screen.PassageHint.${id}`),
      })),
      downtimeImg: DOWNTIME_IMG,
      party: await Promise.all(listed.map(rowOf)),
      otherGames: elsewhere.length > 0 && { count: elsewhere.length, isOpen: Boolean(state.otherGames) },
      foes: await Promise.all(foes.map(foeRow)),
      hasSpareCopies: spareCopies().length > 0,
      threats: renderThreats(),
      wings: byFolder(waiting),
      entering: waiting.find(({ uuid }) => uuid === state.entering)?.uuid,
    });
  },
  actions: {
    ...entranceActions,
    ...threatActions,
    openDowntime: async () => (await import("./downtime.ts")).openDowntime(),
    bringIn: ({ state }) => showFoe(state.entering, true),
    openBestiary: async () => (await import("../bestiary/window.ts")).openBestiary(),
    clearCopies: async () => (await import("../bestiary/clearing.ts")).clearSpareCopies(),
    openPrompts: async () => (await import("../prompts/window.ts")).openPrompts(),
    endNight: async () => (await import("../night/window.ts")).openNightsEnd(),
    askForRoll: async () => (await import("../integration/ask-window.ts")).openAskWindow(),
    passTime: (_page, { passage }) => passTime(requireChoice("passage", passage, PASSAGES)),
  },
};

export const openScreen = () =>
  openWindow({
    id: "screen",
    title: say("EH.Screen.Title"),
    size: { width: 800, height: 640 },
    subject: null,
    view,
  });
