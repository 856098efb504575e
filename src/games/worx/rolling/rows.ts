/** Things to roll, each with its pool and its exact chance under the tray. For `games/worx/sheets/roll`. */
import { percent, say } from "../../../documents/language.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { handOdds } from "../rules/dice/hand-odds.ts";
import { sizeOf } from "../rules/dice/pool.ts";
import { joined, weaponText } from "../words.ts";
import { attemptOf, modifiersOfAttempt, type Attempt } from "./attempt.ts";
import { actionsIn, type Action, type Fighter } from "./fighters/fighter.ts";
import { iconOf } from "./fighters/icons.ts";

/** A target's dodge or parry, whose dice this user knows. */
export interface KnownDefence {
  label: string;
  /** The target has not chosen it yet, so it is told in words and does not count. */
  isOpen?: boolean;
  chancePast(attack: Attempt): number;
}

/**
 * A lone attack's chance counts the defence. Beside other actions, the chance is that of a set for each, and the attack's
 * own is told in words.
 */
function oddsOf({ mobCap }: Fighter, attempt: Attempt, defence: KnownDefence | undefined) {
  const chance = handOdds(attempt.hand, attempt.goal);
  if (!defence) return { chance, gobbling: "" };
  const past = defence.chancePast(attempt);
  const terms = { defence: defence.label, chance: percent(chance), past: percent(past) };
  // A mob shares its attacks among its targets, and only the first one's defence is known.
  if (mobCap && attempt.targets.length > 1) return { chance, gobbling: say("EH.Worx.Odds.Spread", terms) };
  if (defence.isOpen) return { chance, gobbling: say("EH.Worx.Odds.If", terms) };
  return attempt.actions.length > 1
    ? { chance, gobbling: say("EH.Worx.Odds.Beside", terms) }
    : { chance: past, gobbling: say("EH.Worx.Odds.Counts", terms) };
}

export function rollRows(fighter: Fighter, tray: Tray, defence?: KnownDefence) {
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
      termKey: weapon && "EH.Term.worx.width",
      ...oddsOf(fighter, attempt, action.role === "attack" ? defence : undefined),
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
