/** The battle window. It owns the rows, the adding of fighters and the answers; the game's `Order` gives the rest. */
import template from "#templates/common/battle/window.hbs";
import { listed, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { isConcealedFromMe } from "../../documents/secrecy.ts";
import { iconPath, SYSTEM_ID } from "../../documents/system-id.ts";
import type { View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { answersContext, cardAction } from "./answers.ts";
import { actorsIn, battleGameOf } from "./games.ts";
import type { BattlePage, Field, Order, Place } from "./order.ts";
import { recruitActions, recruitsContext } from "./recruits.ts";
import { rowOf } from "./rows.ts";
import { actingIn, mayAct, pickKey, renderTurn, turnActions } from "./turn.ts";
import { verdictActions, verdictOnFight } from "./verdict.ts";

const currentOrder = async (): Promise<Order | undefined> =>
  (await battleGameOf(game.combat)?.order())?.default;

function emptyField(): Field {
  const prompt = say(game.user.isGM ? "EH.Battle.Prompt.Gather" : "EH.Battle.Prompt.Wait");
  return {
    title: say(game.combat ? "EH.Battle.Gathering" : "EH.Battle.Peace"),
    prompt,
    isUnderWay: false,
    places: [],
  };
}

/** Those in the fight who play another game. They get a row and no turn. */
const bystandersIn = (combat: Combat | null | undefined): Place[] => {
  const battle = battleGameOf(combat);
  return actorsIn(combat)
    .filter((actor) => !battle?.fights(actor) && !isConcealedFromMe(actor))
    .map((actor) => ({ actor, isUp: false, isOut: false, cell: "" }));
};

/** The columns beside the rows, in a game whose fighters act one at a time. */
async function stageOf(page: BattlePage, combat: Combat, field: Field, { turns }: Order) {
  if (!turns || !field.isUnderWay) return undefined;
  const acting = actingIn(field, page);
  const up = field.places.filter(({ isUp }) => isUp);
  return {
    acting,
    turn: acting && (await renderTurn(page, field, acting, turns)),
    waitsFor:
      up.length > 0 &&
      say("EH.Battle.Turn.WaitsFor", { names: listed(up.map(({ actor }) => nameOf(actor))) }),
    standIn: up.filter(mayAct)[0]?.actor.uuid,
    ...(await answersContext(page, combat, turns)),
  };
}

/** The page of the window that is open, or that last was. */
let shown: BattlePage | undefined;

async function render(page: BattlePage): Promise<string> {
  shown = page;
  const order = await currentOrder();
  const { combat } = game;
  const { isGM } = game.user;
  const field = (combat?.combatants.size && (await order?.field(combat, page))) || emptyField();
  const stage = combat && order && (await stageOf(page, combat, field, order));
  const rows = await Promise.all([
    ...field.places.map(async (place) => ({
      ...(await rowOf(place, order)),
      mayPick: Boolean(stage) && mayAct(place),
      isActing: place === stage?.acting,
    })),
    ...bystandersIn(combat).map(async (place) => ({
      ...(await rowOf(place, undefined)),
      mayPick: false,
      isActing: false,
    })),
  ]);
  return template({
    ...field,
    isGM,
    rows,
    stage,
    pickKey: pickKey(field),
    img: iconPath("crossed-swords"),
    hasFight: Boolean(combat),
    verdict: isGM && combat && (await verdictOnFight(page, combat)),
    recruits: isGM && recruitsContext(page),
    isAutomatic: game.settings.get(SYSTEM_ID, "automaticApply"),
  });
}

const view: View<undefined> = {
  render,
  actions: {
    ...recruitActions,
    ...turnActions,
    ...verdictActions,
    async automate(page, { value }) {
      await game.settings.set(SYSTEM_ID, "automaticApply", value === "true");
      page.redraw();
    },
  },
  partAction: async (name, { shownCard }) =>
    shownCard ? cardAction(shownCard, name) : (await currentOrder())?.actions[name],
};

// The window shows cards, which no other window follows.
const redrawSoon = foundry.utils.debounce(() => shown?.redraw(), 0);
for (const hook of ["createChatMessage", "updateChatMessage", "deleteChatMessage", "userConnected"] as const)
  Hooks.on(hook, redrawSoon);

export const openBattleWindow = (): Promise<void> =>
  openWindow({
    id: "battle",
    title: say("EH.Battle.Title"),
    // At the left, it leaves the chat in view on a laptop's screen.
    size: { width: 1040, height: 730, left: 8 },
    subject: undefined,
    view,
  });
