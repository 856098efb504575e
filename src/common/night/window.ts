import template from "#templates/common/night/window.hbs";
import { gameOfType, isGameOn } from "../../documents/games.ts";
import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { openSheet } from "../../ui/common-actions.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { party } from "../gm-screen/roster.ts";
import { byTopic, endNight, titleOf, xpOf, type Share } from "./ending.ts";
import { nightRules, type NightRules } from "./index.ts";
import { recapSince } from "./recap.ts";
import { worthOf, type Merit } from "./rules/scale.ts";
import { tonight } from "./tonight.ts";

type State = Page<null>["state"];

/** A box is ticked until the GM clears it. */
const isTicked = (state: State, key: string): boolean => state[key] !== "";

const meritName = ({ id }: Merit) => say<string>(`EH.Night.Merit.${id}`);

const keyOf = (merit: Merit, actor?: GameActor) =>
  `merit.${merit.id}.${(merit.isPersonal && actor?.id) || ""}`;

/** The party by game. Where a game that is on is played, one that is off is left out. */
async function tables() {
  const playing = party().filter(({ type }) => isGameOn(gameOfType.get(type)));
  const byGame = Map.groupBy(playing.length ? playing : party(), ({ type }) => gameOfType.get(type) ?? "");
  const all = await Promise.all(
    [...byGame].map(async ([id, actors]) => {
      const rules = (await nightRules.get(id)?.())?.default;
      return rules ? [{ id, rules, actors: actors.filter((actor) => rules.takesPart(actor)) }] : [];
    }),
  );
  return all.flat().filter(({ actors }) => actors.length);
}

const shareOf = (state: State, rules: NightRules, actor: GameActor): Share => ({
  actor,
  rules,
  earned: rules.scale.map((merit) => ({
    label: meritName(merit),
    xp: worthOf(merit, state[keyOf(merit, actor)]),
  })),
});

const choiceOf = (state: State, merit: Merit, actor?: GameActor) => ({
  key: keyOf(merit, actor),
  label: factLine(meritName(merit), actor?.name),
  value: String(worthOf(merit, state[keyOf(merit, actor)])),
  options: merit.steps.map((xp) => {
    const key = `EH.Night.Step.${merit.id}${xp}`;
    const amount = xp ? say("EH.Ledger.Xp", { amount: xp }) : say("EH.Holdings.None");
    return { id: String(xp), label: factLine(game.i18n.has(key) && say(key), amount) };
  }),
});

function tableContext(state: State, { id, rules, actors }: Awaited<ReturnType<typeof tables>>[number]) {
  const personal = rules.scale.filter(({ isPersonal }) => isPersonal);
  return {
    id,
    hint: say(`EH.Night.Hint.${id}`),
    shared: rules.scale.filter(({ isPersonal }) => !isPersonal).map((merit) => choiceOf(state, merit)),
    columns: personal.map(meritName),
    rows: actors.map((actor) => {
      const xp = xpOf(shareOf(state, rules, actor));
      return {
        id: actor.id,
        name: actor.name,
        isPresent: isTicked(state, `played.${actor.id}`),
        choices: personal.map((merit) => choiceOf(state, merit, actor)),
        total: factLine(xp && say("EH.Ledger.Xp", { amount: xp }), rules.note?.(actor)),
      };
    }),
  };
}

async function end(page: Page<null>): Promise<void> {
  const { state } = page;
  const night = tonight();
  const shares = (await tables()).flatMap(({ rules, actors }) =>
    actors.filter(({ id }) => isTicked(state, `played.${id}`)).map((actor) => shareOf(state, rules, actor)),
  );
  const lines = (await recapSince(night.began)).filter(({ id }) => isTicked(state, id));
  const recap = await endNight(night, shares, isTicked(state, "recap") ? lines : undefined);
  page.close();
  await openSheet(recap);
}

const view: View<null> = {
  async render({ state }) {
    const night = tonight();
    const lines = await recapSince(night.began);
    return template({
      title: titleOf(night),
      tables: (await tables()).map((table) => tableContext(state, table)),
      writesRecap: isTicked(state, "recap"),
      topics: byTopic(lines.map((line) => ({ ...line, isKept: isTicked(state, line.id) }))),
    });
  },

  actions: {
    /** A second click must not end the next night too. */
    async endNight(page) {
      if (page.state.isEnding) return;
      page.state.isEnding = "on";
      await end(page).catch((error: unknown) => {
        page.state.isEnding = "";
        throw error;
      });
    },
  },
};

export const openNightsEnd = () =>
  openWindow({
    id: "end-the-night",
    title: say("EH.Night.Title"),
    size: { width: 700, height: 640 },
    subject: null,
    view,
  });
