/** Things to roll, each with its pool and its exact chance under the tray. For `games/worx/sheets/roll`. */
import { say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { handOdds } from "../rules/dice/hand-odds.ts";
import { sizeOf } from "../rules/dice/pool.ts";
import { joined, weaponText } from "../words.ts";
import { attemptOf, modifiersOfAttempt } from "./attempt.ts";
import { actionsIn, type Action, type Fighter } from "./fighters/fighter.ts";
import { iconOf } from "./fighters/icons.ts";

export function rollRows(fighter: Fighter, tray: Tray) {
  const all = fighter.actions(tray.choice("stat"));
  const row = (action: Action) => {
    const attempt = attemptOf(fighter, action, all, tray);
    const { id, label, weapon } = attempt.actions.find((one) => one.id === action.id) ?? action;
    const dice = sizeOf(attempt.assembly.pool);
    return {
      id,
      label,
      img: iconOf(action),
      pool: say("EH.Worx.Pool.Dice", { dice }),
      note: weapon && weaponText(weapon),
      chance: handOdds(attempt.hand, attempt.goal),
      working: say("EH.Worx.Pool.Working", {
        parts: joined(modifiersOfAttempt(attempt).map((part) => `${part.label} ${part.value}`)),
      }),
      poolName: say("EH.Worx.Pool.Explain", { dice, name: label }),
    };
  };
  return {
    all,
    row,
    list: (name: string) => actionsIn(all, name).map(row),
    byId: (id: string) => all.filter((action) => action.id === id).map(row)[0],
  };
}
