import { say } from "../../documents/language.ts";
import { barsOf } from "../../documents/vitals.ts";
import { changeKind } from "../../rolls/change.ts";
import { isScratch } from "./scratch.ts";

/** A change that every type with a health bar can take. It means nothing to a real actor. */
export const scrape = changeKind({
  id: "stored.scrape",
  args: {},
  accepts: isScratch,
  describe: () => say("EH.Check.Scrape"),
  apply(draft: object, _args, actor) {
    const health = barsOf(actor)?.health;
    health?.set(draft, health.value - 1);
  },
});

export default [scrape];
