/** Anima powers, and the oaths that one of them seals. */
import { factLine, refusal, say } from "../../../documents/language.ts";
import { countArg } from "../../../rolls/args.ts";
import type { ExaltData } from "../models/exalt.ts";
import { powerById, OWN } from "../rules/anima.ts";
import { exaltChange } from "./exalt-change.ts";

export function powerName(id: string): string {
  const power = powerById(id);
  return power ? say(`EH.Second.Anima.Power.${power.id}.Name`) : say("EH.Second.Anima.Label");
}

export const lightAnima = exaltChange({
  id: "second.lightAnima",
  args: { key: OWN, power: "", essence: countArg(1), motes: countArg() },
  describe: ({ power }) =>
    say(powerById(power)?.lastsADay ? "EH.Second.Anima.LitForDay" : "EH.Second.Anima.LitForScene", {
      name: powerName(power),
    }),
  apply: ({ animas }, { key, ...lit }) => void (animas[key] = lit),
});

export const quenchAnima = exaltChange({
  id: "second.putOutAnimaPower",
  args: { key: OWN, power: "" },
  describe: ({ power }) => say("EH.Second.Anima.Ends", { name: powerName(power) }),
  apply: ({ animas }, { key }) => void delete animas[key],
});

export const sealOath = exaltChange({
  id: "second.sealOath",
  args: { id: "", name: "", botches: countArg(1) },
  describe: (oath) => say("EH.Second.Oath.Sealed", oath),
  apply: ({ oaths }, { id, ...oath }) => void (oaths[id] = { ...oath, isBroken: false }),
});

function requireOath({ oaths }: ExaltData, id: string) {
  const oath = Object.hasOwn(oaths, id) ? oaths[id] : undefined;
  if (!oath) throw refusal("EH.Second.Oath.Gone");
  return oath;
}

/** The first botch marks the oath as broken, and the last ends it. */
export const sufferBotch = exaltChange({
  id: "second.sufferBotch",
  args: { id: "", left: countArg() },
  describe: ({ left }) =>
    factLine(say("EH.Second.Oath.Botches"), say("EH.Second.Oath.ToCome", { botches: left })),
  apply(draft, { id }) {
    const oath = requireOath(draft, id);
    oath.isBroken = true;
    if (--oath.botches < 1) delete draft.oaths[id];
  },
});

export const liftOath = exaltChange({
  id: "second.liftOath",
  args: { id: "" },
  isForGM: true,
  describe: () => say("EH.Second.Oath.Lifted"),
  apply(draft, { id }) {
    requireOath(draft, id);
    delete draft.oaths[id];
  },
});

export const animaChanges = [lightAnima, quenchAnima, sealOath, sufferBotch, liftOath];
