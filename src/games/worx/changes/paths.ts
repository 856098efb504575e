/** What paths, rest and the Great Curse do to their own character. */
import { gainAt } from "../../../documents/edits.ts";
import { factLine, listed, refusal, say } from "../../../documents/language.ts";
import type { ArgSchema } from "../../../rolls/args.ts";
import { changeKind, type ChangeKind } from "../../../rolls/change.ts";
import { isExaltActor, type Exalt } from "../models/actors.ts";
import { characterIn } from "../models/body.ts";
import type { CharacterData } from "../rules/character.ts";
import * as curse from "../rules/curse.ts";
import * as motes from "../rules/motes.ts";
import { vitalsOf } from "../rules/vitals.ts";
import { curseRankText } from "./costs.ts";

export const exaltChange = <Schema extends ArgSchema>(
  kind: Omit<ChangeKind<Schema, CharacterData, Exalt>, "accepts">,
) => changeKind({ ...kind, accepts: isExaltActor });

const maxMotesIn = (draft: CharacterData, actor: Exalt) => vitalsOf(characterIn(actor, draft)).maxMotes;

export const regainMotes = exaltChange({
  id: "worx.regainMotes",
  args: { amount: 0 },
  describe: ({ amount }, _actor, edits) =>
    say("EH.Worx.Path.Change.Regain", { amount: edits ? gainAt(edits, "motes.value") : amount }),
  apply: (draft, { amount }, actor) => motes.regain(draft, amount, maxMotesIn(draft, actor)),
});

export const sustain = exaltChange({
  id: "worx.sustain",
  args: { step: "", name: "", on: true },
  describe: ({ name, on }) => say(on ? "EH.Worx.Path.Change.Begin" : "EH.Worx.Path.Change.End", { name }),
  apply(draft, { step, name, on }) {
    if (on && draft.sustained[step]) throw refusal("EH.Worx.Path.AlreadyRunning", { name });
    if (on) draft.sustained[step] = true;
    else delete draft.sustained[step];
  },
});

export const markTic = exaltChange({
  id: "worx.markTic",
  args: {},
  describe: (_args, _actor, edits = []) => factLine(say("EH.Worx.Curse.Change.Tic"), curseRankText(edits)),
  apply: (draft) => curse.markTics(draft, 1),
});

export const endBreak = exaltChange({
  id: "worx.endBreak",
  args: {},
  describe: () => say("EH.Worx.Curse.Change.End"),
  apply: (draft) => curse.endBreak(draft),
});

export const passRound = exaltChange({
  id: "worx.passRound",
  args: {},
  describe: () => say("EH.Worx.Path.Change.Round"),
  apply: (draft, _args, actor) => motes.passRound(draft, maxMotesIn(draft, actor)),
});

export const endScene = exaltChange({
  id: "worx.endScene",
  args: { names: [] },
  describe: ({ names }) => say("EH.Worx.Path.Change.Scene", { names: listed(names) }),
  apply: (draft, _args, actor) => motes.endScene(draft, maxMotesIn(draft, actor)),
});
