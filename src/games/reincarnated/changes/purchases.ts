/** What XP, Resources and Keystones buy. Overspending is a violation, so the writer refuses it. */
import { recordPurchase } from "../../../common/ledger/rules/ledger.ts";
import { factLine, refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { copyOf } from "../../../documents/writes.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import { meritsOf } from "../models/derived.ts";
import { MOST_RESOURCES, type Exalt, type ExaltData } from "../models/exalt.ts";
import { meritPrice, powerEntry, specialtyEntry } from "../rules/advancement.ts";
import { HIGHEST_RATING } from "../rules/constants.ts";
import { hasSpecialty, ratingIn, setRating } from "../rules/traits.ts";
import { requireItem } from "./items.ts";

/** Released cards store `isAllowed`. Nothing reads it, since the writer asks the GM. */
const released = { isAllowed: false };
const purchase = { ...released, name: "", price: 0, at: 0 };

function payXp(draft: ExaltData, trait: string, rating: number, { name, price, at }: typeof purchase): void {
  recordPurchase(draft.ledger, { trait, rating, reason: name, price, at });
}

const copyFrom = async (args: { uuid: string; name: string }) => [copyOf(await requireItem(args))];

const bought = ({ name, price }: typeof purchase) => say("EH.Reincarnated.Change.Buy", { name, price });

export const raise = changeKind({
  id: "reincarnated.raise",
  recap: { topic: "purchases" },
  args: { ...purchase, id: "", rating: 1 },
  accepts: isExalt,
  describe: (args) => bought({ ...args, name: `${args.name} ${args.rating}` }),
  apply(draft: ExaltData, { id, rating, ...terms }) {
    if (ratingIn(draft, id) !== rating - 1)
      throw refusal("EH.Reincarnated.Error.Moved", { name: terms.name });
    if (rating > HIGHEST_RATING)
      throw refusal("EH.Reincarnated.Rule.ability-range", { name: terms.name, cap: HIGHEST_RATING });
    payXp(draft, id, rating, terms);
    setRating(draft, id, rating);
  },
});

export const specialise = changeKind({
  id: "reincarnated.specialise",
  recap: { topic: "purchases" },
  args: { ...purchase, id: "", specialty: "" },
  accepts: isExalt,
  describe: (args) => bought(args),
  apply(draft: ExaltData, { id, specialty, ...terms }, exalt: Exalt) {
    const held = [draft.specialties[id] ?? "", ...(draft.extraSpecialties[id] ?? [])];
    if (hasSpecialty({ specialties: held }, specialty))
      throw refusal("EH.Reincarnated.Error.Known", { name: terms.name, exalt: nameOf(exalt) });
    payXp(draft, specialtyEntry(id, specialty), 0, terms);
    draft.extraSpecialties[id] = [...(draft.extraSpecialties[id] ?? []), specialty];
  },
});

export const learn = changeKind({
  id: "reincarnated.learn",
  recap: { topic: "purchases" },
  args: { ...purchase, uuid: "" },
  accepts: isExalt,
  describe: (args) => bought(args),
  grants: (args) => copyFrom(args),
  apply: (draft: ExaltData, terms, _exalt, [id = ""]) => payXp(draft, powerEntry(id), 0, terms),
});

const NEW_MERIT = { rating: 1, debt: 0, loan: 0, detail: "", hook: "", isExhausted: false };

/** A held merit's state in a draft, stored there now if it had none. */
export function meritIn(draft: ExaltData, exalt: Exalt, id: string) {
  const held = meritsOf(draft, exalt.system.items).find(({ item }) => item.id === id);
  if (!held) throw refusal("EH.Error.ItemGone", { name: nameOf(exalt) });
  const { item: _item, ...state } = held;
  return (draft.merits[id] ??= state);
}

export const acquire = changeKind({
  id: "reincarnated.acquire",
  recap: { topic: "purchases" },
  /** A new merit comes from `uuid`; one that is held has an `id`. */
  args: { ...released, name: "", uuid: "", id: "", from: 0, rating: 1 },
  accepts: isExalt,
  describe({ name, from, rating }) {
    const { resources, keystones } = meritPrice(from, rating);
    return factLine(
      say("EH.Reincarnated.Change.Merit", { name, rating, resources }),
      keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
    );
  },
  grants: (args) => (args.id ? [] : copyFrom(args)),
  apply(draft: ExaltData, { name, id, from, rating }, exalt: Exalt, [created = ""]) {
    const merit = id ? meritIn(draft, exalt, id) : (draft.merits[created] = { ...NEW_MERIT });
    if (id && merit.rating !== from) throw refusal("EH.Reincarnated.Error.Moved", { name });
    const { resources, keystones } = meritPrice(from, rating);
    const lacking = Math.max(0, keystones - draft.keystones);
    draft.resources -= resources;
    draft.keystones -= keystones - lacking;
    merit.rating = rating;
    merit.debt += lacking;
    if (draft.isBuilt) merit.loan += lacking;
  },
});

export const exhaust = changeKind({
  id: "reincarnated.exhaust",
  args: { id: "", name: "", isExhausted: true },
  accepts: isExalt,
  describe: ({ name, isExhausted }) =>
    say(isExhausted ? "EH.Reincarnated.Change.Exhaust" : "EH.Reincarnated.Change.Restore", { name }),
  apply: (draft: ExaltData, { id, isExhausted }, exalt: Exalt) =>
    void (meritIn(draft, exalt, id).isExhausted = isExhausted),
});

export const repay = changeKind({
  id: "reincarnated.repay",
  args: { id: "", name: "", isForgiven: false },
  accepts: isExalt,
  describe: ({ name, isForgiven }) =>
    say(isForgiven ? "EH.Reincarnated.Change.Forgive" : "EH.Reincarnated.Change.Repay", { name }),
  apply(draft: ExaltData, { id, name, isForgiven }, exalt: Exalt) {
    const merit = meritIn(draft, exalt, id);
    if (!merit.debt) throw refusal("EH.Reincarnated.Error.Moved", { name });
    if (!isForgiven && !draft.keystones)
      throw refusal("EH.Reincarnated.Error.NoKeystone", { name: nameOf(exalt) });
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
    if ([draft.resources, draft.resourcesEarned, draft.keystones].some((total) => total > MOST_RESOURCES))
      throw refusal("EH.Reincarnated.Error.TooRich", { most: MOST_RESOURCES });
  },
});

export default [raise, specialise, learn, acquire, exhaust, repay, reward];
