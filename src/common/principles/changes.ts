import { gainAt } from "../../documents/edits.ts";
import { factLine, refusal, say } from "../../documents/language.ts";
import { changeKind } from "../../rolls/change.ts";
import { isHolder, type HoldingActor, type HoldingsData } from "../holder/models/state.ts";
import { plainWord } from "../text/rules/plain-word.ts";
import { principlesOf } from "./models/held.ts";
import { canInstil, instilled, MEANS } from "./rules/influence.ts";
import {
  CHANNEL_COST,
  channelsLeft,
  isEroding,
  suppressionCost,
  virtueId,
  VIRTUES,
  type Principle,
} from "./rules/principles.ts";

/** Actors that track no Willpower pay none, and their cards name none. */
function priced(text: string, { willpower, limit }: typeof CHANNEL_COST, actor: HoldingActor): string {
  if (!actor.system.bearer.pay) return text;
  return factLine(
    text,
    say("EH.Principle.Price.Willpower", { willpower }),
    limit && say("EH.Principle.Price.Limit", { limit }),
  );
}

function requirePrinciple(actor: HoldingActor, id: string, name: string) {
  const principle = principlesOf(actor).find((held) => held.id === id);
  if (!principle) throw refusal("EH.Principle.Error.Gone", { name });
  return principle;
}

export const channel = changeKind({
  id: "holdings.channel",
  args: { id: "", name: "" },
  accepts: isHolder,
  describe: ({ name }, actor: HoldingActor) =>
    priced(say("EH.Principle.Channels", { name }), CHANNEL_COST, actor),
  apply(draft: HoldingsData, { id, name }, actor) {
    const { rating } = requirePrinciple(actor, id, name);
    const used = draft.holdings.channels[id] ?? 0;
    if (!channelsLeft(rating, used)) throw refusal("EH.Principle.Error.NoChannels", { name });
    draft.holdings.channels[id] = used + 1;
    actor.system.bearer.pay?.(draft, CHANNEL_COST);
  },
});

export const suppress = changeKind({
  id: "holdings.suppress",
  args: { id: "", name: "", flaw: false },
  accepts: isHolder,
  describe(args, actor: HoldingActor, edits) {
    // Once applied, it shows the Limit really gained, which is none on a full track.
    const price = { ...suppressionCost(args), ...(edits && { limit: gainAt(edits, "limit") }) };
    return priced(say("EH.Principle.Suppresses", { name: args.name }), price, actor);
  },
  apply(draft: HoldingsData, { id, name, flaw }, actor) {
    const { suppressions, silenced } = draft.holdings;
    if (!VIRTUES.some((virtue) => virtueId(virtue) === id)) requirePrinciple(actor, id, name);
    suppressions[id] = (suppressions[id] ?? 0) + 1;
    silenced[id] = true;
    actor.system.bearer.pay?.(draft, suppressionCost({ flaw }));
  },
});

/** A Principle that was suppressed too often loses a dot, and its count of suppressions starts again. */
export const lower = changeKind({
  id: "holdings.lower",
  args: { id: "", name: "" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Principle.Lowered", { name }),
  editItems: (draftOf, { id }) => void ((draftOf(id) as Principle).rating -= 1),
  apply({ holdings }: HoldingsData, { id, name }) {
    if (!isEroding(holdings.suppressions[id] ?? 0)) throw refusal("EH.Principle.Error.NotEroding", { name });
    delete holdings.suppressions[id];
  },
});

export const instil = changeKind({
  id: "holdings.instil",
  recap: { topic: "bonds" },
  args: { name: "", means: "", rating: 1 },
  accepts: isHolder,
  describe: ({ name, rating }) =>
    say(instilled(rating).fleeting ? "EH.Principle.Instil.GainsForScene" : "EH.Principle.Instil.Gains", {
      name,
      rating,
    }),
  grants({ name, means, rating }, actor) {
    if (principlesOf(actor).some((held) => plainWord(held.name) === plainWord(name)))
      throw refusal("EH.Principle.Error.Held", { name });
    if (!name.trim() || !MEANS.some((known) => known === means && canInstil(known, rating))) {
      throw refusal("EH.Principle.Error.Beyond", { rating });
    }
    return [{ name, type: "principle", system: instilled(rating) }];
  },
});
