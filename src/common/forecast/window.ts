/** The window that shows a fight both ways: each foe against each member of the party, and back. */
import template from "#templates/common/forecast/window.hbs";
import { listed, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { digestOf } from "../../documents/digest.ts";
import type { View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import type { Forecaster } from "./index.ts";
import { bestAttack, mostBy, plainAttacks, type Attack, type Contender } from "./rules/contender.ts";
import { effortToFell } from "./rules/effort.ts";
import { meanOf, oddsOf, type Outcome } from "./rules/outcome.ts";
import { sidesAgainst, type Foe } from "./sides.ts";
import { verdictOn } from "./verdict.ts";
import { tenths } from "./words.ts";

interface Fight {
  foes: readonly Foe[];
  party: readonly GameActor[];
}

const ALARMING = 0.25;

function cellsOf(outcome: Outcome) {
  const { hit, wounds, fells } = oddsOf(outcome);
  return { hit, wounds: tenths(wounds), fells, isAlarming: fells >= ALARMING };
}

/** The attacker arms what wounds most, and the defender then buys what wounds least. */
async function spendingFreely(rules: Forecaster, attacker: Contender, attack: Attack, defender: Contender) {
  const outcomeOf = (each: Attack) => rules.outcomeOf(attacker, each, defender);
  const armable = attacker.attacks.filter(({ action }) => action === attack.action);
  const armed = bestAttack(armable, outcomeOf) ?? attack;
  const free = { label: "", outcome: outcomeOf(armed) };
  const bought = (await rules.boughtDefences?.(attacker, armed, defender)) ?? [];
  const { label, outcome } = mostBy([free, ...bought], (each) => -meanOf(each.outcome.losses)) ?? free;
  return { ...cellsOf(outcome), spent: listed([armed.armed ?? "", label].filter(Boolean), "unit") };
}

/** The attack that wounds most, or with `showsAll` each of them. */
function rowsOf(rules: Forecaster, attacker: Contender, defender: Contender, who: string, showsAll: boolean) {
  const outcomeOf = (attack: Attack) => rules.outcomeOf(attacker, attack, defender);
  const attacks = plainAttacks(attacker);
  const best = bestAttack(attacks, outcomeOf);
  return attacks
    .filter((attack) => showsAll || attack === best)
    .map(async (attack) => {
      const outcome = outcomeOf(attack);
      const effort = outcome.backlash && effortToFell(outcome);
      return {
        who,
        attack: attack.label,
        plain: cellsOf(outcome),
        spending: rules.foesNeverRoll ? undefined : await spendingFreely(rules, attacker, attack, defender),
        effort: effort && {
          hits: tenths(effort.hits),
          rolls: tenths(effort.rolls),
          harm: tenths(effort.harm),
        },
      };
    });
}

const view: View<Fight> = {
  async render({ subject, state }) {
    const sides = await sidesAgainst(subject.party)(subject.foes);
    const showsAll = state.attacks === "all";
    const foes = [...Map.groupBy(sides?.foes ?? [], (foe) => foe)].map(async ([foe, { length: count }]) => {
      const table = async (way: "theirs" | "ours") => {
        const rows = sides?.party.flatMap((member) =>
          way === "theirs"
            ? rowsOf(sides.rules, foe, member, member.name, showsAll)
            : rowsOf(sides.rules, member, foe, member.name, showsAll),
        );
        return {
          way,
          caption: say(
            `EH.Forecast.Way.${way === "theirs" && sides?.rules.foesNeverRoll ? "threats" : way}`,
            { name: foe.name },
          ),
          heading: say(`EH.Forecast.Who.${way}`),
          rows: await Promise.all(rows ?? []),
          hasSpending: !sides?.rules.foesNeverRoll,
          hasEffort: Boolean(sides?.rules.foesNeverRoll) && way === "ours",
        };
      };
      return {
        name: foe.name,
        count,
        health: foe.health,
        tables: [await table("theirs"), await table("ours")],
      };
    });
    return template({ verdict: sides && verdictOn(sides), foes: await Promise.all(foes), showsAll });
  },
};

const idOf = (member: Foe): string =>
  "count" in member ? `${member.actor.uuid} ${member.count}` : member.uuid;

/** It follows the actors as they change. Each line-up has a window of its own, so that two can be compared. */
export const openForecast = (foes: readonly Foe[], party: readonly GameActor[]): Promise<void> =>
  openWindow({
    id: `forecast-${digestOf([...foes, ...party].map(idOf).join())}`,
    title: say("EH.Forecast.Title"),
    size: { width: 800, height: 660 },
    subject: { foes, party },
    view,
  });
