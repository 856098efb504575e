/** What a fighter can do with an action besides rolling: hold it, or as a Lesser Foe aid an ally. */
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import type { ListedRoll, Plan, Tray } from "../../../rolls/roller.ts";
import { ask } from "../../../ui/dialogs.ts";
import { impulse } from "../changes/state.ts";
import { actionCosts, holdAction, useHeldAction } from "../changes/turns.ts";
import { isBeing } from "../models/beings.ts";
import { fallenRefusal } from "../models/conditions.ts";
import { Foe } from "../models/foe.ts";
import { stateIn } from "../models/state.ts";
import { aidFrom } from "../rules/groups.ts";
import { HOLD_IMPULSE } from "../rules/turns.ts";
import { diceIn, poolsOf } from "./pools.ts";

/** The Impulse that a being's aid gives. It is 0 for any but a Lesser Foe. */
export function aidOf(being: GameActor): number {
  if (!has(being, Foe) || !being.system.isLesser) return 0;
  return aidFrom(
    Math.max(0, ...poolsOf(being).flatMap(({ weapon, parts }) => (weapon ? diceIn(parts) : []))),
  );
}

const isFighting = ({ uuid }: GameActor): boolean =>
  Boolean(game.combat?.started && game.combat.combatants.some(({ actor }) => actor?.uuid === uuid));

/** Those that are open now, each with a `hint` for its button. */
export function turnRolls(being: GameActor): (ListedRoll & { hint: string })[] {
  const { isHeld, trigger } = stateIn(being.system).held;
  const amount = aidOf(being);
  const open = [...(isFighting(being) ? [isHeld ? "actNow" : "holdAction"] : []), ...(amount ? ["aid"] : [])];
  return open.map((action) => ({
    action,
    label: say<string>(`EH.Reincarnated.Turn.Action.${action}`),
    hint: say<string>(`EH.Reincarnated.Turn.Hint.${action}`, { amount, trigger }),
  }));
}

async function holdPlan(being: GameActor): Promise<Plan | undefined> {
  const { impulse: held, held: hold } = stateIn(being.system);
  const name = nameOf(being);
  if (!isFighting(being)) throw refusal("EH.Reincarnated.Turn.NoFight", { name });
  if (hold.isHeld) throw refusal("EH.Reincarnated.Turn.AlreadyHolds", { name });
  if (game.combat?.combatant?.actor?.uuid !== being.uuid)
    throw refusal("EH.Reincarnated.Turn.NotOwnTurn", { name });
  if (held < HOLD_IMPULSE)
    throw refusal("EH.Reincarnated.Error.Impulse", { name, held, amount: HOLD_IMPULSE });
  const title = say("EH.Reincarnated.Turn.Action.holdAction");
  const trigger = await ask(title, say("EH.Reincarnated.Turn.AskTrigger"));
  if (!trigger) return undefined;
  const changes = [
    ...actionCosts(being),
    impulse.on(being.uuid, { amount: -HOLD_IMPULSE }),
    holdAction.on(being.uuid, { trigger, stake: HOLD_IMPULSE }),
  ];
  return noticePlan(being, { title, img: iconPath("hourglass"), changes });
}

const actNowPlan = (being: GameActor): Plan =>
  noticePlan(being, {
    title: say("EH.Reincarnated.Turn.Action.actNow"),
    img: iconPath("hourglass"),
    changes: [useHeldAction.on(being.uuid)],
  });

function aidPlan(foe: GameActor, { targets }: Tray): Plan {
  const [amount, name] = [aidOf(foe), nameOf(foe)];
  const [ally, ...others] = targets.filter((target) => target !== foe && isBeing(target));
  if (!amount) throw refusal("EH.Reincarnated.Turn.CannotAid", { name });
  if (!ally || others.length) throw refusal("EH.Reincarnated.Turn.NoAlly", { name });
  const changes = [...actionCosts(foe), impulse.on(ally.uuid, { amount })];
  return noticePlan(foe, { title: say("EH.Reincarnated.Turn.Action.aid"), img: foe.img, changes });
}

const PLANS = { holdAction: holdPlan, actNow: actNowPlan, aid: aidPlan };

export const isTurnAction = (action: string): action is keyof typeof PLANS => Object.hasOwn(PLANS, action);

export function turnPlan(being: GameActor, action: keyof typeof PLANS, tray: Tray) {
  const fallen = fallenRefusal(being);
  if (fallen) throw fallen;
  return PLANS[action](being, tray);
}
