/** Actions are "<act>:<pool>", such as "check:athletics" or "strike:weapon-<id>", "power:<id>", those of `undertakings.ts`, and the diceless ones below. */
import { endingOf } from "../../../common/holdings/endings.ts";
import type { Passage } from "../../../common/overview.ts";
import { summoningPlan } from "../../../common/summoning/calling.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan, type Notice } from "../../../rolls/notice.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { Plan, Roller } from "../../../rolls/roller.ts";
import { breakLimit, calm, provoke } from "../changes/essence.ts";
import { dash, impulse } from "../changes/state.ts";
import { refresh } from "../changes/time.ts";
import { isExalt } from "../models/beings.ts";
import { binderOf, bindsOn, fallenRefusal } from "../models/conditions.ts";
import type { Exalt } from "../models/exalt.ts";
import { sourceOfEffect } from "../models/held-powers.ts";
import { stateIn } from "../models/state.ts";
import { isAct, MOVE_IMPULSE } from "../rules/acts.ts";
import { STRIFE_MOTES } from "../rules/motes.ts";
import { chipsOf } from "./chips.ts";
import { listedRolls } from "./listed-rolls.ts";
import { rollPlan } from "./plans.ts";
import { poolsOf } from "./pools.ts";
import { powersOf, priceOf, sealRefusal } from "./powers.ts";
import { shiftPlan } from "./shapes.ts";
import { countermagicPlan, riteOf } from "./sorcery.ts";
import { isTurnAction, turnPlan } from "./turns.ts";
import { issuePlan, projectPlan } from "./undertakings.ts";

type DicelessAction = Omit<Notice, "title">;

function requireStanding(being: GameActor): void {
  const fallen = fallenRefusal(being);
  if (fallen) throw fallen;
}

function moving(being: GameActor, line: string, ...more: Change[]): DicelessAction {
  requireStanding(being);
  if (binderOf(being, "hold")) throw refusal("EH.Reincarnated.Error.Held", { name: nameOf(being) });
  const amount = sourceOfEffect(being, "swift") ? 0 : MOVE_IMPULSE;
  const terms = { name: nameOf(being), amount, held: stateIn(being.system).impulse };
  if (terms.held < amount) throw refusal("EH.Reincarnated.Error.Impulse", terms);
  const changes = [...(amount ? [impulse.on(being.uuid, { amount: -amount })] : []), ...more];
  const pursuit = bindsOn(being).filter(({ feat }) => feat === "pace");
  return { img: iconPath("sprint"), lines: [say(line), ...pursuit.map(({ hint }) => hint)], changes };
}

const DICELESS: Record<string, (being: GameActor) => DicelessAction> = {
  dash: (being) =>
    moving(being, "EH.Reincarnated.Combat.DashHint", dash.on(being.uuid, { round: game.combat?.round ?? 0 })),
  disengage: (being) => moving(being, "EH.Reincarnated.Combat.DisengageHint"),
};

const cursed = (line: string, change: Change): DicelessAction => ({
  img: iconPath("broken-heart", "blood"),
  lines: [line],
  changes: [change],
});

/** Any passing of time ends the scene, and with it a Style held in guard and a suppressed Principle. */
const resting = async (exalt: Exalt, passage: Passage, ...more: Change[]): Promise<DicelessAction> => ({
  img: iconPath("sunset"),
  changes: [...(await endingOf(exalt, "scene")), refresh.on(exalt.uuid, { passage }), ...more],
});

function strife(exalt: Exalt, line: string): DicelessAction {
  requireStanding(exalt);
  const { shortfall, changes } = priceOf(exalt, [], STRIFE_MOTES);
  const obstacle = sealRefusal(exalt) ?? shortfall;
  if (obstacle) throw obstacle;
  return { img: iconPath("magic-swirl"), lines: [line], changes };
}

const EXALT_DICELESS: Record<string, (exalt: Exalt) => DicelessAction | Promise<DicelessAction>> = {
  provoke: ({ uuid, system }) => cursed(system.curse.trigger, provoke.on(uuid)),
  breakLimit: ({ uuid, system }) => cursed(system.curse.outburst, breakLimit.on(uuid)),
  scene: (exalt) => resting(exalt, "scene"),
  day: (exalt) => resting(exalt, "day"),
  rest: (exalt) => resting(exalt, "rest"),
  week: (exalt) => resting(exalt, "day", calm.on(exalt.uuid)),
  strife: (exalt) => strife(exalt, say("EH.Reincarnated.Power.StrifeHint")),
  castePower: (exalt) => strife(exalt, exalt.system.casteRow?.power ?? ""),
};

const stressPlan = ({ system: { limit } }: Exalt): Plan => ({
  type: "reincarnated-stress",
  title: say("EH.Reincarnated.Deed.stress"),
  img: iconPath("broken-heart", "blood"),
  rolls: [PoolRoll.of(1)],
  targets: [],
  system: { limit },
});

function dicelessActionOf(being: GameActor, action: string) {
  if (Object.hasOwn(DICELESS, action)) return DICELESS[action]?.(being);
  return isExalt(being) && Object.hasOwn(EXALT_DICELESS, action)
    ? EXALT_DICELESS[action]?.(being)
    : undefined;
}

export default {
  rolls: listedRolls,
  chips: chipsOf,

  async plan(being, action, tray) {
    const [, verb = "", id = ""] = /^(\w+):(.+)$/.exec(action) ?? [];
    const pool = poolsOf(being).find((each) => each.id === id);
    if (pool && isAct(verb) && (verb !== "shape" || isExalt(being))) return rollPlan(being, verb, pool, tray);
    const powerId = action === "castePower" ? "caste0" : verb === "power" && id;
    const power = powerId && powersOf(being).find((each) => each.id === powerId);
    if (power) {
      const rite = isExalt(being) && riteOf(power);
      if (rite) return summoningPlan(being, rite);
      return (await import("./use-power.ts")).powerPlan(being, power, tray.targets);
    }
    if (verb === "countermagic" && isExalt(being)) {
      requireStanding(being);
      return countermagicPlan(being, Number(id));
    }
    const undertaking =
      (verb === "shift" && isExalt(being) && shiftPlan(being, id)) ||
      (verb === "project" && isExalt(being) && projectPlan(being, id)) ||
      ((verb === "issue" || verb === "thwart") && issuePlan(being, id, verb === "thwart", tray));
    if (undertaking) return undertaking;
    if (isTurnAction(action)) return turnPlan(being, action, tray);
    if (action === "stress" && isExalt(being)) return stressPlan(being);
    const deed = await dicelessActionOf(being, action);
    if (!deed) throw noSuchRoll(being, action);
    return noticePlan(being, { title: say(`EH.Reincarnated.Deed.${action}`), ...deed });
  },
} satisfies Roller;
