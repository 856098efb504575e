import { say } from "../../../documents/language.ts";
import { countArg } from "../../../rolls/args.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isWorthy, worthyStateOf } from "../models/actors.ts";
import { trackOf } from "../models/body.ts";
import { convalesced } from "../rules/combat/health.ts";
import { woundsText } from "./wounds.ts";

/** `days` are days of mortal healing, so a faster healer has more of them. */
export const convalesce = changeKind({
  id: "worx.convalesce",
  args: { days: countArg(1) },
  accepts: isWorthy,
  describe: (_args, actor, edits = []) => woundsText(edits, actor) || say("EH.Downtime.Heals"),
  apply(draft: object, { days }, actor) {
    const state = worthyStateOf(actor, draft);
    state.wounds = convalesced(trackOf(actor, draft), state.wounds, days);
  },
});
