/** Fortunes: bonuses and penalties that wait on an actor for its next roll, or for every roll. */
import { say } from "../../../documents/language.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { isFighter, stateOf } from "../models/actors.ts";
import type { Boon } from "../models/cards.ts";
import { NO_FORTUNE } from "../models/play-fields.ts";
import { fortuneText } from "../words.ts";
import { heal } from "./wounds.ts";

export const fortune = changeKind({
  id: "worx.fortune",
  args: { key: "", name: "", curse: 0, hinder: 0, aid: 0, difficulty: 0, lasting: false },
  accepts: isFighter,
  describe: (args) =>
    say(args.lasting ? "EH.Worx.Change.Lasting" : "EH.Worx.Change.NextRoll", {
      name: args.name,
      effect: fortuneText(args),
    }),
  apply(draft: object, { key, ...row }, actor) {
    stateOf(actor, draft).fortunes[key] = { ...NO_FORTUNE, ...row };
  },
});

export const endFortune = changeKind({
  id: "worx.endFortune",
  args: { key: "", name: "" },
  accepts: isFighter,
  describe: ({ name }) => say("EH.Worx.Path.Change.End", { name }),
  apply: (draft: object, { key }, actor) => void delete stateOf(actor, draft).fortunes[key],
});

/** `id` is unique among all cards, since it is also the key of the fortune. */
export const fortuneOn = (actor: string, id: string, args: Parameters<typeof fortune.on>[1]) =>
  fortune.on(actor, { ...args, key: id }, { id });

export const boonChanges = (id: string, boons: Boon[], targets: readonly string[]): Change[] =>
  targets.flatMap((target, targetAt) =>
    boons.flatMap(({ heal: shock, ...boon }, boonAt) => {
      const key = `${id}-${targetAt}-${boonAt}`;
      return [
        ...(boon.curse + boon.hinder + boon.aid ? [fortuneOn(target, key, boon)] : []),
        ...(shock ? [heal.on(target, { shock }, { id: `${key}-heal` })] : []),
      ];
    }),
  );
