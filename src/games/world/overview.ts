import type { Fact, Note, Overview } from "../../common/overview.ts";
import { factLine, say } from "../../documents/language.ts";
import { has } from "../../documents/models.ts";
import { beingOf, isExalt, peersOf, threatsOf } from "./models/beings.ts";
import { curse, rest } from "./changes/harm.ts";
import type { Exalt } from "./models/exalt.ts";
import { stateIn, WorldNpc } from "./models/npc.ts";
import { bondOf } from "./rules/intimacy.ts";
import { edgesOf } from "./sheets/edges.ts";
import { harmName, modifierName, withCause } from "./words.ts";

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

/** The Exaltation's two blanks, such as a Solar's Ambition and Failing, and the Intimacy with each other PC. */
function notesOf(exalt: Exalt): Note[] {
  const { exaltation, gift, flaw, heart } = exalt.system;
  const bonds = peersOf(exalt).map((peer) => {
    const { mine, theirs } = bondOf(heart, peer.system.heart);
    return mine + theirs && say("EH.Screen.Bond", { name: peer.name, mine, theirs });
  });
  return [
    ...(exaltation
      ? [
          { label: exaltation.system.gift.label, text: gift },
          { label: exaltation.system.flaw.label, text: flaw },
        ]
      : []),
    { label: say("EH.World.Intimacy.Bonds"), text: factLine(...bonds) },
  ];
}

/** For Exalts, NPCs and demons alike. */
export default {
  defences: (actor) =>
    isExalt(actor) ? "" : say(beingOf(actor).isAwakened ? "EH.World.Npc.Awakened" : "EH.World.Npc.Mortal"),

  attack(actor) {
    const [worst] = threatsOf(actor).toSorted(
      (a, b) => Number(b.isGrievous) - Number(a.isGrievous) || b.harm - a.harm,
    );
    const harm = worst && harmName(worst);
    return harm ? say("EH.Screen.Figures.Threat", { harm }) : "";
  },

  wounds: (actor) => ({
    label: say("EH.World.Harm.Label"),
    value: stateIn(actor.system).harm,
    max: beingOf(actor).capacity,
  }),

  notes(actor) {
    if (isExalt(actor)) return notesOf(actor);
    return has(actor, WorldNpc) ? [{ label: say("EH.World.Npc.Wants"), text: actor.system.wants }] : [];
  },

  glance: (actor) => (isExalt(actor) ? factsOf(actor) : edgesOf(actor).map(({ label }) => ({ text: label }))),

  passTime(actor, passage) {
    const isHurt =
      isExalt(actor) && !actor.system.isDead && actor.system.harm + actor.system.deferredHarm > 0;
    return isHurt && passage !== "scene" ? [rest.on(actor.uuid)] : [];
  },

  setStatus: (actor, status, isRunning) =>
    status === "cursed" && isExalt(actor) ? curse.on(actor.uuid, { isRunning }) : undefined,
} satisfies Overview;
