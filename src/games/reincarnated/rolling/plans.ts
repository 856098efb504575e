/** The odds that a sheet shows for a pool, and the card that rolling it posts. */
import { stored } from "../../../common/pools/cards/costs.ts";
import { chanceOf } from "../../../common/pools/rules/outcomes.ts";
import { typicalOdds } from "../../../common/pools/typical-odds.ts";
import { effectText } from "../../../common/pools/words.ts";
import { say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { Plan, Tray } from "../../../rolls/roller.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { actionCosts } from "../changes/turns.ts";
import { isBeing } from "../models/beings.ts";
import { FEATS, takesAction, type Act } from "../rules/acts.ts";
import { actOf, defenceFaced, defenceOf, isAimed, neededFor, type Aim } from "./aim.ts";
import { armedRoll } from "./armed.ts";
import { chipLabel } from "./chips.ts";
import { withCertainty } from "./facts.ts";
import { partText, type Pool } from "./pools.ts";

/** Those of a bandit, an Exalt and a champion. */
const TYPICAL_DEFENCES = [2, 4, 6];

/** A Maneuver cannot fail. */
function hasOdds({ act, feat, marks }: ReturnType<typeof armedRoll>["fields"]): boolean {
  if (act === "check" || act === "assist") return true;
  const isAutomatic = act === "maneuver" && !FEATS[feat];
  return !isAutomatic && marks.length > 0;
}

/** `needed` is for a contest whose other scores are in. */
export function preview(being: GameActor, act: Act, pool: Pool, tray: Tray, needed?: number) {
  const armed = withCertainty(armedRoll(being, act, pool, tray), pool, tray);
  const { dice, parts, fields, obstacle, average, isCertain } = armed;
  const size = tray.on("average") ? `=${average}` : say("EH.Reincarnated.Roll.Dice", { dice });
  const { marks, automatic, isExcellent, excellency } = fields;
  const isOpen = !obstacle && (needed !== undefined || hasOdds(fields));
  // Typical odds stand in for those against a defence that this user may not see.
  const veiled = needed === undefined && !tray.targets.every(maySeeNumbers) && defenceFaced(fields);
  const hasChance = isOpen && !veiled;
  const bonus = automatic + (isExcellent ? excellency : 0);
  return {
    roll: `${act}:${pool.id}`,
    size: isCertain ? say("EH.Reincarnated.Facts.Sure") : size,
    parts: parts.map(({ label }) => label),
    obstacle: obstacle?.message ?? "",
    hasChance,
    typical:
      isOpen &&
      veiled &&
      typicalOdds(say(`EH.Reincarnated.Value.${veiled}`), TYPICAL_DEFENCES, (defence) =>
        chanceOf(dice, bonus, defenceOf(fields, undefined, defence)),
      ),
    chance: hasChance ? chanceOf(dice, bonus, needed ?? neededFor(fields, marks)) : 0,
  };
}

/** One roll helps one ally, and nobody contests with themselves. */
function targetsFor(being: GameActor, aim: Aim, { targets }: Tray): GameActor[] {
  if (defenceFaced(aim)) return targets;
  const others = isAimed(aim) ? targets.filter((target) => target !== being && isBeing(target)) : [];
  return aim.act === "assist" ? others.slice(0, 1) : others;
}

export function rollPlan(being: GameActor, act: Act, pool: Pool, tray: Tray): Plan {
  const armed = withCertainty(armedRoll(being, act, pool, tray), pool, tray);
  const { dice, parts, bonuses, costs, fields, obstacle, average, isCertain } = armed;
  if (obstacle) throw obstacle;
  const { opposed, qualities } = fields;
  return {
    type: "reincarnated-roll",
    title: say(`EH.Reincarnated.Title.${fields.act}`, { name: pool.name }),
    img: being.img,
    rolls: [PoolRoll.of(dice)],
    modifiers: [
      ...parts.map(partText),
      ...bonuses.map(({ label, effect }) => ({ label, value: effectText(effect) })),
      ...[...qualities, ...fields.tricks].map((quality) => ({
        label: say(`EH.Reincarnated.Effect.${quality}`),
        value: "",
      })),
      ...(isCertain ? [{ label: say("EH.Reincarnated.Facts.Certain"), value: "" }] : []),
      ...(opposed ? [{ label: say("EH.Reincarnated.Intimacy.Opposing"), value: signed(opposed) }] : []),
      ...(tray.on("average") ? [{ label: chipLabel("average"), value: `${average}` }] : []),
    ],
    targets: targetsFor(being, fields, tray).map(({ uuid }) => uuid),
    system: {
      ...fields,
      costs: stored([...costs, ...(takesAction(actOf(fields)) ? actionCosts(being) : [])]),
    },
  };
}
