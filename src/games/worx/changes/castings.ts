/** The life of a casting: begun, channelled, and ended by its roll or given up. */
import { refusal, say } from "../../../documents/language.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExaltActor, isWorthy, worthyStateOf } from "../models/actors.ts";
import type { Casting } from "../models/play-fields.ts";
import { PLAY } from "../rules/constants.ts";
import { requireAble } from "./costs.ts";

interface Caster {
  castings: Record<string, Casting>;
}

export const beginCasting = changeKind({
  id: "worx.beginCasting",
  args: {
    key: "",
    name: "",
    spell: "",
    rote: false,
    magic: "",
    circle: "",
    rank: 1,
    interval: "",
    threshold: 2,
    wyld: 0,
    skill: "",
  },
  accepts: isExaltActor,
  describe: ({ circle, interval }) =>
    say("EH.Worx.Change.BeginCasting", { circle, interval: say(`EH.Worx.Casting.Per.${interval}`) }),
  apply(draft: Caster, { key, ...casting }, actor) {
    requireAble(actor, draft);
    draft.castings[key] = { ...casting, tens: 0, calmed: 0 } as Casting;
  },
});

export const channel = changeKind({
  id: "worx.channel",
  args: { casting: "", setsTen: true },
  accepts: isExaltActor,
  describe: ({ setsTen }) => say(setsTen ? "EH.Worx.Change.SetsTen" : "EH.Worx.Change.CalmsWyld"),
  apply(draft: Caster, { casting, setsTen }) {
    const row = draft.castings[casting];
    if (!row) throw refusal("EH.Worx.Error.CastingGone");
    row[setsTen ? "tens" : "calmed"] += 1;
  },
});

export const endCasting = changeKind({
  id: "worx.endCasting",
  args: { casting: "" },
  accepts: isExaltActor,
  describe: () => say("EH.Worx.Change.EndCasting"),
  apply: (draft: Caster, { casting }) => void delete draft.castings[casting],
});

/** Changes nothing by itself. It records who a shaping has reached, and offers them the roll to see through it. */
export const shaped = changeKind({
  id: "worx.shaped",
  isNote: true,
  args: { width: 2 },
  accepts: isWorthy,
  describe: ({ width }) => say("EH.Worx.Change.Shaped", { width }),
  offers({ width }) {
    const chips = { threshold: Math.min(width, PLAY.mostThreshold) };
    return [
      { label: say("EH.Worx.Task.resist"), action: "resist:now", chips },
      { label: say("EH.Worx.Task.resistLate"), action: "resist:late", chips },
    ];
  },
});

/** Lifts what a shaping has laid on its target. `marks` are the keys of those conditions and guards. */
export const seeThrough = changeKind({
  id: "worx.seeThrough",
  isNote: true,
  args: { marks: [] },
  accepts: isWorthy,
  describe: () => say("EH.Worx.Change.SeesThrough"),
  apply(draft: object, { marks }, actor) {
    const { fortunes, guards } = worthyStateOf(actor, draft);
    for (const key of marks) for (const held of [fortunes, guards]) delete held[key];
  },
});
