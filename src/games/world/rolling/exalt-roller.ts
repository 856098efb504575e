import { callableBy, summoningPlan } from "../../../common/summoning/calling.ts";
import { requireCount } from "../../../dice/limits.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { noticePlan } from "../../../rolls/notice.ts";
import { MoveRoll } from "../../../rolls/roll-classes.ts";
import type { ListedRoll, Plan, Roller, Tray } from "../../../rolls/roller.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { die, lastChoices, succumb } from "../changes/harm.ts";
import { curseOf, hasSetting, traitsOf } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Move } from "../models/items.ts";
import { faultsOf } from "../rules/move-faults.ts";
import { hasContent, outcomeOf, usesTarget } from "../rules/moves.ts";
import { STATS, type Stat } from "../rules/stats.ts";
import { slug } from "../rules/traits.ts";
import { statName } from "../words.ts";
import { riteOf } from "./rites.ts";
import { chipsOf, stakesUnder } from "./stakes.ts";

function rollPlan(exalt: Exalt, tray: Tray, baseStat: Stat, move?: ItemWith<Move>, extra: object = {}): Plan {
  const stakes = stakesUnder(exalt, tray);
  const { stat, parts, bonus } = stakes.ofRoll(baseStat, move);
  const rules = move && stakes.rulesOf(move);
  const isAimed = stakes.isAgainstTarget || (rules && usesTarget(rules));
  const { excellency, spent } = stakes;
  return {
    type: "world-move",
    title: move?.name ?? statName(stat),
    img: move?.img ?? exalt.img,
    rolls: [MoveRoll.of(bonus)],
    modifiers: [
      ...parts.map(({ label, amount }) => ({ label, value: signed(amount) })),
      ...(excellency ? [{ label: say("EH.World.Excellency"), value: "" }] : []),
    ],
    ...(isAimed ? {} : { targets: [] }),
    system: {
      ...structuredClone(rules),
      move: move?.system.key,
      prompt: move?.system.prompt,
      bonus,
      excellency,
      spent,
      ...extra,
    },
  };
}

/** A move without a roll that has results of its own. It always comes off, and spends no forward. */
function sureMovePlan(exalt: Exalt, tray: Tray, move: ItemWith<Move>, extra: object = {}): Plan {
  const rules = stakesUnder(exalt, tray).rulesOf(move);
  const { key, prompt } = move.system;
  return {
    type: "world-move",
    title: move.name,
    img: move.img,
    ...(usesTarget(rules) ? {} : { targets: [] }),
    system: { ...structuredClone(rules), move: key, prompt, ...extra },
  };
}

/**
 * The editor lets in no fault, but an import or a macro can. Played as it is, such a move would silently skip a part.
 * An amount of 0 is no obstacle, since doing nothing is what it says.
 */
function requireSound({ name, system }: ItemWith<Move>): void {
  const fault = faultsOf(system, () => undefined).find((each) => each !== "noAmount");
  if (fault) throw refusal("EH.World.Error.Faulty", { name, fault: say(`EH.World.MoveFault.${fault}`) });
}

function movePlan(exalt: Exalt, tray: Tray, move: ItemWith<Move>, extra?: object): Plan | Promise<Plan> {
  requireSound(move);
  const { stat, prompt, trigger, description } = move.system;
  if (stat) return rollPlan(exalt, tray, stat, move, extra);
  const result = outcomeOf(stakesUnder(exalt, tray).rulesOf(move), "strong");
  if (extra || prompt || hasContent(result)) return sureMovePlan(exalt, tray, move, extra);
  const picks = traitsOf(exalt, move).filter(({ answers }) => answers.length);
  const lines = [trigger, ...picks.map(({ label, answers }) => `${label}: ${answers.join("; ")}`)].filter(
    Boolean,
  );
  return noticePlan(exalt, {
    title: move.name,
    img: move.img,
    lines,
    description: trigger ? "" : description,
    describes: move,
  });
}

/** Finds a move: the sheet gives its id, and a macro its identifier or name, in upper or lower case. */
const findMove = ({ system }: Exalt, name: string) =>
  system.moves.find((move) => move.id === name) ??
  system.moves.find((move) => [move.system.key, slug(move.name)].includes(slug(name)));

function recordPlan(exalt: Exalt, tray: Tray, id: string) {
  const entry = exalt.system.records[id];
  const move = entry && findMove(exalt, entry.move);
  if (!move) return undefined;
  if (hasSetting(exalt, move, "recordsRoll"))
    return movePlan(exalt, tray, move, { record: id, note: entry.name });
  return noticePlan(exalt, {
    title: entry.name || move.name,
    img: move.img,
    lines: [entry.detail].filter(Boolean),
  });
}

type Planner = (exalt: Exalt, tray: Tray, argument: string) => Plan | Promise<Plan | undefined> | undefined;

const planners = new Map<string, Planner>(
  Object.entries({
    stat(exalt, tray, name) {
      const stat = STATS.find((known) => known === slug(name));
      return stat && rollPlan(exalt, tray, stat);
    },
    move(exalt, tray, name) {
      const move = findMove(exalt, name);
      const rite = move && riteOf(move);
      // If there is no ready-made spirit to summon, the player invents one, and the move only records it.
      if (rite && callableBy(exalt, rite).length) return summoningPlan(exalt, rite);
      return move && movePlan(exalt, tray, move);
    },
    bind(exalt, tray, name) {
      const move = findMove(exalt, name);
      return move?.system.summons
        ? movePlan(exalt, tray, move, { prompt: "", isSummoning: true })
        : undefined;
    },
    answer(exalt, tray, argument) {
      const [name = "", amount] = argument.split(":");
      const move = findMove(exalt, name);
      const { recoveries } = exalt.system;
      return (
        move && movePlan(exalt, tray, move, { incoming: requireCount("harm", Number(amount)), recoveries })
      );
    },
    record: recordPlan,
    succumb(exalt) {
      const { curse, end } = curseOf(exalt);
      const notice = {
        title: say("EH.World.Curse.Label"),
        img: exalt.img,
        lines: [curse, end].filter(Boolean),
      };
      return noticePlan(exalt, { ...notice, changes: [succumb.on(exalt.uuid)] });
    },
    async die(exalt) {
      const title = say("EH.World.Harm.Death");
      // Ask first: this button appears where Apply was, so a double click could hit it.
      if (!(await confirm(title, say("EH.World.Harm.DieWarning", { name: exalt.name })))) return undefined;
      return noticePlan(exalt, { title, img: exalt.img, changes: [die.on(exalt.uuid)] });
    },
  } satisfies Record<string, Planner>),
);

function listedRolls(exalt: Exalt): ListedRoll[] {
  const { moves, records } = exalt.system;
  const standardFirst = moves.toSorted((a, b) => Number(b.system.isStandard) - Number(a.system.isStandard));
  return [
    ...STATS.map((stat) => ({ action: `stat:${stat}`, label: statName(stat) })),
    ...lastChoices(exalt),
    ...standardFirst.map(({ id, name, img }) => ({ action: `move:${id}`, label: name, img })),
    ...Object.entries(records).flatMap(([id, { name, move }]) =>
      findMove(exalt, move) ? { action: `record:${id}`, label: name } : [],
    ),
  ];
}

export default {
  rolls: listedRolls,
  chips: chipsOf,
  plan(exalt, action, tray) {
    if (exalt.system.isRetired || exalt.system.isDead)
      throw refusal("EH.World.Error.OutOfPlay", { name: exalt.name });
    const [kind = "", ...argument] = action.split(":");
    const plan = planners.get(slug(kind))?.(exalt, tray, argument.join(":").trim());
    if (!plan) throw noSuchRoll(exalt, action);
    return plan;
  },
} satisfies Roller<Exalt>;
