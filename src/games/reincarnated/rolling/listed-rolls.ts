import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { ListedRoll, Tray } from "../../../rolls/roller.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { SOCIAL_ACTS, type Act } from "../rules/acts.ts";
import { isBreaking, STRIFE_MOTES } from "../rules/motes.ts";
import { preview } from "./plans.ts";
import { choiceOfPool, poolsOf, type Pool } from "./pools.ts";
import { powerButtons } from "./power-buttons.ts";
import { shiftRolls } from "./shapes.ts";
import { turnRolls } from "./turns.ts";
import { obstructionRolls } from "./undertakings.ts";
import { countermagicRolls } from "./sorcery.ts";

const named = (name: string, roll: string) => say("EH.Integration.RollOf", { name, roll });

const deed = (action: string): ListedRoll => ({
  action,
  label: say<string>(`EH.Reincarnated.Deed.${action}`),
});

const check = ({ id, name }: Pool): ListedRoll => ({ action: `check:${id}`, label: name });

/** A roll whose name ends with its dice, as its button does: "Strike: Maul 10d". */
function sized(being: GameActor, act: Act, pool: Pool, tray: Tray, label: string, name?: string): ListedRoll {
  const { roll, size, parts } = preview(being, act, pool, tray);
  return { action: roll, label: `${named(label, name ?? parts.join(" + "))} ${size}` };
}

function combatRolls(being: GameActor, pools: Pool[], tray: Tray): ListedRoll[] {
  const acting = (act: "maneuver" | "strike" | "pursue", pool: Pool | undefined, name?: string) =>
    pool ? [sized(being, act, pool, tray, say(`EH.Reincarnated.Act.${act}`), name)] : [];
  const other = choiceOfPool(pools, "", undefined, ({ isSocial }) => !isSocial)?.pool;
  return [
    ...pools
      .filter(({ weapon }) => weapon)
      .flatMap((pool) => [...acting("maneuver", pool, pool.name), ...acting("strike", pool, pool.name)]),
    ...acting("maneuver", other, say("EH.Reincarnated.Combat.OtherPool")),
    ...["dash", "disengage"].map(deed),
    ...turnRolls(being).map(({ action, label }) => ({ action, label })),
    ...acting("pursue", pools.find(({ id }) => id === "athletics") ?? other),
  ];
}

function socialRolls(pools: Pool[]): ListedRoll[] {
  const pool = choiceOfPool(pools, "", undefined, ({ isSocial }) => Boolean(isSocial))?.pool;
  return SOCIAL_ACTS.flatMap((act) =>
    pool ? { action: `${act}:${pool.id}`, label: say(`EH.Reincarnated.Act.${act}`) } : [],
  );
}

function powerRolls(exalt: Exalt, pools: Pool[], tray: Tray): ListedRoll[] {
  const { essence, casteRow, heldMerits } = exalt.system;
  const using = (cost: string) => `${say("EH.Reincarnated.Power.Use")} ${cost}`.trim();
  const isSorcerer = heldMerits.some(({ item }) => item.system.unlocks === "spell");
  const shaping = pools
    .filter(({ id }) => isSorcerer && id === "occult")
    .map((pool) =>
      sized(
        exalt,
        "shape",
        pool,
        tray,
        named(say("EH.Reincarnated.Act.shape"), say("EH.Reincarnated.Power.Shape")),
        say("EH.Reincarnated.Trait.occult"),
      ),
    );
  const price = say("EH.Reincarnated.Cost.motes", { amount: STRIFE_MOTES });
  const anima = (
    essence > 0 ? [...(casteRow?.power && !casteRow.powers.length ? ["castePower"] : []), "strife"] : []
  )
    .map(deed)
    .map(({ action, label }) => ({ action, label: named(label, using(price)) }));
  const counters = countermagicRolls(exalt).map(({ action, label }) => ({
    action,
    label: named(say("EH.Sorcery.Reincarnated.Countermagic"), label),
  }));
  return [...powerButtons(exalt), ...shaping, ...counters, ...anima];
}

function storyRolls(exalt: Exalt, pools: Pool[], tray: Tray): ListedRoll[] {
  const { heldMerits, isTriggered } = exalt.system;
  const merits = heldMerits.flatMap(({ item: { id, name, img } }) =>
    pools
      .filter((pool) => pool.id === `merit-${id}`)
      .map((pool) => ({
        ...sized(exalt, "check", pool, tray, say("EH.Reincarnated.Merit.Roll"), name),
        img,
      })),
  );
  const curse = isBreaking(exalt.system) ? [] : [...(isTriggered ? [] : ["provoke"]), "stress", "breakLimit"];
  return [...merits, ...[...curse, "scene", "rest", "day", "week"].map(deed)];
}

export function listedRolls(being: GameActor, tray: Tray): ListedRoll[] {
  const pools = poolsOf(being);
  const plain = pools.filter(({ weapon }) => !weapon);
  if (!isExalt(being))
    return [
      ...combatRolls(being, pools, tray),
      ...plain.map(check),
      ...socialRolls(pools),
      ...powerButtons(being),
    ];
  return [
    ...plain.filter(({ ability, isFact }) => ability ?? isFact).map(check),
    ...shiftRolls(being),
    ...combatRolls(being, pools, tray),
    ...socialRolls(pools),
    ...powerRolls(being, pools, tray),
    ...obstructionRolls(being),
    ...storyRolls(being, pools, tray),
  ];
}
