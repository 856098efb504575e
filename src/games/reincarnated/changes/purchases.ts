/** What XP, Resources and Keystones buy. `isAllowed` is the GM's leave to overspend. */
import { factLine } from "../../../common/holdings/amounts.ts";
import { balanceOf, recordPurchase } from "../../../common/ledger/rules/ledger.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { copyOf } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { meritPrice, powerEntry, specialtyEntry } from "../rules/advancement.ts";
import { ratingIn, setRating } from "../rules/traits.ts";

const receipt = { name: "", price: 0, at: 0, isAllowed: false as boolean };

function payXp(draft: ExaltData, trait: string, rating: number, terms: typeof receipt): void {
  const { name: reason, price, at, isAllowed } = terms;
  const held = balanceOf(draft.ledger);
  if (price > held && !isAllowed) throw refusal("EH.Reincarnated.Rule.xp-short", { price, held });
  recordPurchase(draft.ledger, { trait, rating, reason, price, at });
}

async function copyFrom({ uuid, name }: { uuid: string; name: string }) {
  const item = await findItem(uuid);
  if (!item) throw refusal("EH.Reincarnated.Error.Gone", { name });
  return [copyOf(item)];
}

const bought = ({ name, price }: typeof receipt) => say("EH.Reincarnated.Change.Buy", { name, price });

export const raise = changeKind({
  id: "reincarnated.raise",
  args: { ...receipt, id: "", rating: 1 },
  accepts: isExalt,
  describe: (args) => bought({ ...args, name: `${args.name} ${args.rating}` }),
  apply(draft: ExaltData, { id, rating, ...terms }) {
    if (ratingIn(draft, id) !== rating - 1)
      throw refusal("EH.Reincarnated.Error.Moved", { name: terms.name });
    payXp(draft, id, rating, terms);
    setRating(draft, id, rating);
  },
});

export const specialise = changeKind({
  id: "reincarnated.specialise",
  args: { ...receipt, id: "", specialty: "" },
  accepts: isExalt,
  describe: (args) => bought(args),
  apply(draft: ExaltData, { id, specialty, ...terms }) {
    payXp(draft, specialtyEntry(id, specialty), 0, terms);
    draft.extraSpecialties[id] = [...(draft.extraSpecialties[id] ?? []), specialty];
  },
});

export const learn = changeKind({
  id: "reincarnated.learn",
  args: { ...receipt, uuid: "" },
  accepts: isExalt,
  describe: (args) => bought(args),
  grants: (args) => copyFrom(args),
  apply: (draft: ExaltData, terms, _exalt, [id = ""]) => payXp(draft, powerEntry(id), 0, terms),
});

const NEW_MERIT = { rating: 1, debt: 0, detail: "", hook: "", isExhausted: false };

/** A merit's state in a draft, stored there now if it had none. */
export function meritIn(draft: ExaltData, exalt: Exalt, id: string) {
  const { item: _item, ...state } = exalt.system.heldMerits.find(({ item }) => item.id === id) ?? {
    ...NEW_MERIT,
    item: undefined,
  };
  return (draft.merits[id] ??= state);
}

export const acquire = changeKind({
  id: "reincarnated.acquire",
  /** A new merit comes from `uuid`; one that is held has an `id`. */
  args: { name: "", uuid: "", id: "", from: 0, rating: 1, isAllowed: false as boolean },
  accepts: isExalt,
  describe({ name, from, rating }) {
    const { resources, keystones } = meritPrice(from, rating);
    return factLine(
      say("EH.Reincarnated.Change.Merit", { name, rating, resources }),
      keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
    );
  },
  grants: (args) => (args.id ? [] : copyFrom(args)),
  apply(draft: ExaltData, { name, id, from, rating, isAllowed }, exalt: Exalt, [created = ""]) {
    const merit = meritIn(draft, exalt, id || created);
    if (id && merit.rating !== from) throw refusal("EH.Reincarnated.Error.Moved", { name });
    const { resources: price, keystones } = meritPrice(from, rating);
    if (price > draft.resources && !isAllowed) {
      throw refusal("EH.Reincarnated.Rule.resources-short", { price, held: draft.resources });
    }
    // Keystones that are lacking become a debt.
    const paid = Math.min(keystones, draft.keystones);
    draft.resources -= price;
    draft.keystones -= paid;
    Object.assign(merit, { rating, debt: merit.debt + keystones - paid });
  },
});

export const repay = changeKind({
  id: "reincarnated.repay",
  args: { id: "", name: "", isForgiven: false as boolean },
  accepts: isExalt,
  describe: ({ name, isForgiven }) =>
    say(isForgiven ? "EH.Reincarnated.Change.Forgive" : "EH.Reincarnated.Change.Repay", { name }),
  apply(draft: ExaltData, { id, name, isForgiven }, exalt: Exalt) {
    const merit = meritIn(draft, exalt, id);
    if (!merit.debt) throw refusal("EH.Reincarnated.Error.Moved", { name });
    if (!isForgiven && !draft.keystones)
      throw refusal("EH.Reincarnated.Error.NoKeystone", { name: exalt.name });
    if (!isForgiven) draft.keystones -= 1;
    merit.debt -= 1;
  },
});

export const reward = changeKind({
  id: "reincarnated.reward",
  args: { resources: 0, keystones: 0 },
  accepts: isExalt,
  describe: ({ resources, keystones }) =>
    factLine(
      resources && say("EH.Reincarnated.Merit.Resources", { resources: signed(resources) }),
      keystones && say("EH.Reincarnated.Merit.Keystones", { keystones: signed(keystones) }),
    ),
  apply(draft: ExaltData, { resources, keystones }) {
    draft.resources += resources;
    draft.resourcesEarned += resources;
    draft.keystones += keystones;
  },
});
