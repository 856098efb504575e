import type { Fact, Overview } from "../../common/overview.ts";
import { say } from "../../documents/language.ts";
import { isExalt, peersOf } from "./models/beings.ts";
import { curse, rest } from "./changes/harm.ts";
import type { Exalt } from "./models/exalt.ts";
import { bondOf } from "./rules/intimacy.ts";
import { edgesOf } from "./sheets/edges.ts";
import { modifierName, withCause } from "./words.ts";

function factsOf(exalt: Exalt): Fact[] {
  const { heart, modifiers, deferredHarm, isRetired, unspentAdvances: count } = exalt.system;
  const atLimit = peersOf(exalt).filter((peer) => bondOf(heart, peer.system.heart).isAtLimit);
  return [
    ...(isRetired ? [{ text: say("EH.World.Advance.IsRetired") }] : []),
    ...(deferredHarm
      ? [{ text: say("EH.World.Harm.PutOff", { amount: deferredHarm }), isAlarming: true }]
      : []),
    ...atLimit.map(({ name }) => ({ text: say("EH.World.Intimacy.LimitWith", { name }), isAlarming: true })),
    ...Object.values(modifiers).map((modifier) => ({
      text: withCause(modifierName(modifier), modifier.source),
    })),
    ...(count ? [{ text: say("EH.World.Advance.ToSpend", { count }) }] : []),
  ];
}

/** For Exalts, NPCs and demons alike. */
export default {
  glance: (actor) => (isExalt(actor) ? factsOf(actor) : edgesOf(actor).map(({ label }) => ({ text: label }))),

  passTime(actor, passage) {
    const isHurt =
      isExalt(actor) && !actor.system.isDead && actor.system.harm + actor.system.deferredHarm > 0;
    return isHurt && passage !== "scene" ? [rest.on(actor.uuid)] : [];
  },

  setStatus: (actor, status, isRunning) =>
    status === "cursed" && isExalt(actor) ? curse.on(actor.uuid, { isRunning }) : undefined,
} satisfies Overview;
