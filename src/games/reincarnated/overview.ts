import { DAYS_PER_WEEK } from "../../common/calendar/rules/days.ts";
import type { Fact, Overview, Passage } from "../../common/overview.ts";
import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { rememberedFor } from "../../documents/prepared.ts";
import { ifEffective } from "../../rolls/rehearse.ts";
import { waitOnProject } from "./changes/projects.ts";
import { isFresh, refresh, unwind } from "./changes/time.ts";
import { isExalt } from "./models/beings.ts";
import { conditionsOf } from "./models/conditions.ts";
import { valuesOf } from "./models/current-values.ts";
import type { Exalt } from "./models/exalt.ts";
import { stateIn } from "./models/state.ts";
import { diceIn, poolsOf } from "./rolling/pools.ts";
import { ANIMA } from "./rules/constants.ts";
import { isBreaking } from "./rules/motes.ts";

const NEAR_BREAKING = 8;

function exaltFacts({ system }: Exalt): Fact[] {
  const { limit, anima, essence } = system;
  const debt = system.heldMerits.reduce((sum, merit) => sum + merit.debt, 0);
  const stress = isBreaking(system)
    ? { text: say("EH.Reincarnated.Curse.Break"), isAlarming: true }
    : { text: say("EH.Reincarnated.Fact.Limit", { limit }), isAlarming: limit >= NEAR_BREAKING };
  return [
    ...(essence ? [{ text: say("EH.Reincarnated.Fact.Essence", { essence }) }, stress] : []),
    ...(anima ? [{ text: say(`EH.Reincarnated.Anima.${ANIMA[anima] ?? "bonfire"}`) }] : []),
    ...(debt ? [{ text: say("EH.Reincarnated.Merit.Debt", { debt }) }] : []),
  ];
}

function passTime(being: GameActor, passage: Passage) {
  const isSpared = rememberedFor(being, `fresh ${passage}`, () => isFresh(being, passage));
  return isSpared ? [] : ifEffective(being, [refresh.on(being.uuid, { passage })]);
}

/** For Exalts, foes and demons alike. */
export default {
  defences: (being) => say("EH.Reincarnated.Fact.Defences", valuesOf(being)),

  attack(being) {
    const attacks = poolsOf(being).flatMap(({ parts, weapon }) =>
      weapon ? { dice: diceIn(parts), damage: weapon.damage } : [],
    );
    const [best] = attacks.sort((a, b) => b.dice + b.damage - a.dice - a.damage);
    return best ? say("EH.Screen.Figures.Attack", best) : "";
  },

  notes(being) {
    const major = Object.values(stateIn(being.system).intimacies).filter(({ isMinor }) => !isMinor);
    return [{ label: say("EH.Screen.Intimacies"), text: factLine(...major.map(({ text }) => text)) }];
  },

  glance(being) {
    const { impulse: amount } = stateIn(being.system);
    return [
      ...(amount ? [{ text: say("EH.Reincarnated.Fact.Impulse", { amount }) }] : []),
      ...conditionsOf(being).map((text) => ({ text })),
      ...(isExalt(being) ? exaltFacts(being) : []),
    ];
  },

  passTime,

  passDays: (being, days) => (isExalt(being) ? waitOnProject.forAll(being, days) : []),

  async recover(being, days) {
    const weeks = Math.floor(days / DAYS_PER_WEEK);
    // A Break ends with the first night, and takes all the Limit with it.
    const isStrained = isExalt(being) && being.system.limit > 0 && !isBreaking(being.system);
    return [
      ...(await passTime(being, "day")),
      ...(weeks && isStrained ? [unwind.on(being.uuid, { weeks })] : []),
    ];
  },
} satisfies Overview;
