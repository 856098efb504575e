/** The panel of whoever acts: a target, their attacks with the odds, their other moves and their tray. */
import template from "#templates/common/battle/turn.hbs";
import { listed, percent, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";
import { fire } from "../../rolls/fire.ts";
import { targetsOf } from "../../rolls/targets.ts";
import { renderTray, trayActions } from "../../rolls/tray-panel.ts";
import { trayOf } from "../../rolls/tray.ts";
import type { Actions, Page } from "../../ui/view.ts";
import { tenths } from "../forecast/words.ts";
import { aimedAt, currentFight, isMineToPlay, ownFighter } from "./control.ts";
import { battleGameOf } from "./games.ts";
import type { BattlePage, Field, Place, Turns } from "./order.ts";
import { identityOf } from "./rows.ts";
import { pickAttack, type Prospect } from "./rules/suggestions.ts";
import { foesOf, prospectsOf, suggestedTarget, type Prospects } from "./targets.ts";

/** A pick lasts until the order moves on. */
export const pickKey = ({ title, places }: Field): string =>
  `acting ${title} ${places.flatMap(({ actor, isUp }) => (isUp ? actor.uuid : [])).join()}`;

export const mayAct = ({ actor, isOut, isWaiting }: Place): boolean => actor.isOwner && !isOut && !isWaiting;

/** The fighter that the user picked, or else theirs who is up. A player who must wait still sees their own. */
export function actingIn(field: Field, { state }: BattlePage): Place | undefined {
  const able = field.places.filter(mayAct);
  const mine = able.filter(({ actor }) => isMineToPlay(actor));
  return (
    able.find(({ actor }) => actor.uuid === state[pickKey(field)]) ??
    mine.find(({ isUp }) => isUp) ??
    (game.user.isGM ? undefined : mine[0])
  );
}

/** The user's own targets, unless they have fallen, and otherwise the suggested one. */
async function aimOf(actor: GameActor, { places }: Field, prospectsOn: Prospects) {
  const standing = places.filter(({ isOut }) => !isOut).map((place) => place.actor);
  const hasFallen = (target: GameActor) => places.some((place) => place.actor === target && place.isOut);
  const chosen = targetsOf(actor).filter((target) => target !== actor && !hasFallen(target));
  const targets = chosen.length
    ? chosen
    : [(await suggestedTarget(actor, standing, prospectsOn)) ?? []].flat();
  const others = new Set([...foesOf(actor, standing), ...standing, ...targets]);
  others.delete(actor);
  const options = [...others].map((other) => ({ id: other.uuid, label: nameOf(other) }));
  const several = targets.length > 1 ? [{ id: "", label: listed(targets.map(nameOf)) }] : [];
  return {
    targets,
    list: { options: [...several, ...options], value: several[0]?.id ?? targets[0]?.uuid },
    isSuggested: !chosen.length && targets.length > 0,
  };
}

function prospectText({ wounds, fells }: Prospect): string {
  const terms = { wounds: tenths(wounds), fells: percent(fells) };
  return say(fells ? "EH.Battle.Turn.WoundsFells" : "EH.Battle.Turn.Wounds", terms);
}

/** The window's page as a sheet of this actor would have it. */
const pageFor = (page: BattlePage, subject: GameActor): Page<GameActor> => ({ ...page, subject });

/** The column of whoever acts, less its padding. */
const TRAY_WIDTH = 288;

export async function renderTurn(page: BattlePage, field: Field, { actor, isUp }: Place, turns: Turns) {
  const prospectsOn = prospectsOf(actor);
  const { targets, list, isSuggested } = await aimOf(actor, field, prospectsOn);
  const tray = await trayOf(actor, undefined, targets);
  const [target] = targets;
  const prospects = target && targets.length === 1 ? await prospectsOn(target) : [];
  const attacks = (await turns.attacks(actor, tray)).map((attack) => ({
    ...attack,
    prospect: prospects.find(({ action }) => action === attack.action),
  }));
  const motes = barsOf(actor)?.motes;
  const best = isUp && pickAttack(attacks);
  // The forecast is for an attack with nothing armed.
  const isPlain = !tray.chips.some(({ isChanged }) => isChanged);
  return template({
    ...identityOf(actor),
    isUp,
    isGM: game.user.isGM,
    motes: motes?.max ? motes : undefined,
    list,
    isSuggested,
    hasTarget: Boolean(target),
    targets: JSON.stringify(targets.map(({ uuid }) => uuid)),
    attacks: attacks.map((attack) => ({
      ...attack,
      isBest: attack === best,
      hasChance: attack.chance !== undefined,
      forecast: isPlain && !attack.obstacle && attack.prospect?.wounds ? prospectText(attack.prospect) : "",
    })),
    moves: await turns.moves(actor, currentFight(), tray),
    tray: renderTray(pageFor(page, actor), tray, {
      choosesTarget: false,
      rolls: ["attack"],
      width: TRAY_WIDTH,
    }),
  });
}

/** Fighters whose attack is on its way. A second press would make it again, out of turn. */
const attacking = new Set<GameActor>();

const fighterTrayActions: Actions<undefined> = Object.fromEntries(
  Object.entries(trayActions).map(([name, action]) => [
    name,
    (page, data) => action(pageFor(page, ownFighter(data)), data),
  ]),
);

export const turnActions: Actions<undefined> = {
  ...fighterTrayActions,

  async attack(_page, data) {
    const [actor, combat] = [ownFighter(data), currentFight()];
    if (attacking.has(actor)) return;
    attacking.add(actor);
    try {
      if (!(await fire(actor, data.attack ?? "", { targets: aimedAt(data) }))) return;
      await (await battleGameOf(combat)?.order())?.default.turns?.afterAttack?.(actor, combat);
    } finally {
      attacking.delete(actor);
    }
  },
};
