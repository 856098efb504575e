import template from "#templates/common/integration/ask.hbs";
import { say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { rollers } from "../../rolls/registries.ts";
import { callForRoll } from "../../rolls/roll-call/post.ts";
import { findRollable, rollablesOf } from "../../rolls/rollables.ts";
import { trayOf } from "../../rolls/tray.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { characters, playsWorldsGame } from "../gm-screen/roster.ts";
import { chipValues } from "./rules/commands.ts";

/** The chips that the GM may set for everyone, if all the asked actors have them. Players set the rest. */
const SETTABLE = ["attribute", "stat", "difficulty", "modifier"];

export const askable = (): GameActor[] => characters().filter(({ type }) => rollers.has(type));

async function choicesOn({ state }: Page<null>) {
  const owned = askable().filter((actor) => actor.hasPlayerOwner);
  // Characters of different games share no roll.
  const usual = owned.some(playsWorldsGame) ? owned.filter(playsWorldsGame) : owned;
  const asked = askable().filter((actor) => state[actor.uuid] ?? usual.includes(actor));
  const [first = [], ...others] = await Promise.all(asked.map(rollablesOf));
  const shared = first.filter(({ label }) => others.every((rolls) => findRollable(rolls, label)));
  const names = [...new Set(shared.map(({ label }) => label))];
  const trays = await Promise.all(asked.map((actor) => trayOf(actor)));
  const settable = SETTABLE.flatMap((id) => {
    const chips = trays.map((tray) => tray.chips.find((chip) => chip.id === id));
    return (chips.every(Boolean) && chips[0]) || [];
  });
  return {
    asked,
    names,
    roll: names.find((name) => name === state.roll) ?? names[0] ?? "",
    settable,
  };
}

const view: View<null> = {
  async render(page) {
    const { asked, names, roll, settable } = await choicesOn(page);
    return template({
      actors: askable().map((actor) => ({
        uuid: actor.uuid,
        name: nameOf(actor),
        img: actor.img,
        isAsked: asked.includes(actor),
      })),
      isAnyAsked: asked.length > 0,
      options: names.map((label) => ({ id: label, label })),
      value: roll,
      chips: settable.map((chip) => ({ ...chip, entered: page.state[chip.id] })),
      isBlind: page.state.blind,
    });
  },
  actions: {
    async send(page) {
      const { asked, roll, settable } = await choicesOn(page);
      const entered = settable
        .map(({ id }) => [id, page.state[id] ?? ""] as const)
        .filter(([, text]) => text);
      await callForRoll(
        asked,
        roll,
        chipValues(Object.fromEntries(entered), settable),
        Boolean(page.state.blind),
      );
      page.close();
    },
  },
};

export const openAskWindow = () =>
  openWindow({
    id: "ask",
    title: say("EH.Integration.Ask.Title"),
    size: { width: 480, height: "auto" },
    subject: null,
    view,
  });
