/** What paths, rest and the Great Curse do to their own character. */
import { listed, refusal, say } from "../../../documents/language.ts";
import { changeKind, type Args, type ChangeKind } from "../../../rolls/change.ts";
import { isExaltActor, type Exalt } from "../fighters/kinds.ts";
import type { CharacterData } from "../rules/character.ts";
import * as curse from "../rules/curse.ts";
import * as motes from "../rules/motes.ts";

const exaltChange = <A extends Args>(kind: Omit<ChangeKind<A, CharacterData, Exalt>, "accepts">) =>
  changeKind({ ...kind, accepts: isExaltActor });

export const regainMotes = exaltChange({
  id: "worx.regainMotes",
  args: { amount: 0 },
  describe: (args) => say("EH.Worx.Path.Change.Regain", args),
  apply: (draft, { amount }, { system }) => motes.regain(draft, amount, system.vitals.maxMotes),
});

export const sustain = exaltChange({
  id: "worx.sustain",
  args: { step: "", name: "", on: true as boolean },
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
  describe: () => say("EH.Worx.Curse.Change.Tic"),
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
  apply: (draft, _args, { system }) => motes.passRound(draft, system.vitals.maxMotes),
});

export const endScene = exaltChange({
  id: "worx.endScene",
  args: { names: [] as string[] },
  describe: ({ names }) => say("EH.Worx.Path.Change.Scene", { names: listed(names) }),
  apply: (draft, _args, { system }) => motes.endScene(draft, system.vitals.maxMotes),
});
