/** Spending XP, and the choices that go with a path. */
import { requireChoice } from "../../../dice/limits.ts";
import { gainAt, type Edit } from "../../../documents/edits.ts";
import { factLine, refusal, say, signed } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, itemsOf, type ItemWith } from "../../../documents/models.ts";
import { copyOf, type ItemData } from "../../../documents/writes.ts";
import type { Exalt } from "../models/actors.ts";
import { DisciplineModel } from "../models/discipline.ts";
import { untrained, type Character, type CharacterData } from "../rules/character.ts";
import type { Discipline } from "../rules/discipline.ts";
import { idOf, ratingOf, traitOf } from "../rules/prices.ts";
import * as purchases from "../rules/purchases.ts";
import { progressDraft } from "../rules/purchases.ts";
import { CHARACTER_KINDS, OPEN_SKILLS } from "../rules/traits.ts";
import { skillName } from "../words.ts";
import { exaltChange } from "./paths.ts";

export type PathItem = ItemWith<DisciplineModel>;

export const keyOf = (item: PathItem): string => item.system.discipline.key;

export const heldPaths = (actor: Exalt): PathItem[] => itemsOf(actor, DisciplineModel);

const idsOfPath = (actor: Exalt, key: string): string[] =>
  heldPaths(actor).flatMap((item) => (keyOf(item) === key ? item.id : []));

/** A copy keeps the key of its original, which for a path without one is the original's id. */
function pathCopy(item: PathItem): ItemData {
  const copy = copyOf(item);
  return { ...copy, system: { ...copy.system, key: keyOf(item) } };
}

/** The paths that `grants` has loaded, by UUID. `apply` needs their prices, and cannot wait for a compendium. */
const loadedPaths = new Map<string, Discipline>();

async function loadPath(uuid: string): Promise<PathItem> {
  const item = await findItem(uuid);
  if (!has(item, DisciplineModel)) throw refusal("EH.Worx.Path.Gone");
  loadedPaths.set(uuid, item.system.discipline);
  return item;
}

/** Runs a rule on a draft together with its paths. */
export function withPaths(
  draft: CharacterData,
  disciplines: Discipline[],
  rule: (character: Character) => void,
): void {
  const character = { disciplines, ...draft };
  rule(character);
  const { disciplines: _paths, ...stored } = character;
  Object.assign(draft, stored);
}

const xpGained = (edits: readonly Edit[]): number => {
  const amountOf = (entry: unknown) => (entry as { amount?: number } | undefined)?.amount ?? 0;
  return edits
    .filter(({ path }) => path.startsWith("ledger."))
    .reduce((sum, { before, after }) => sum + amountOf(after) - amountOf(before), 0);
};

/** Buys or refunds a trait up or down to a rating. `source` is a path's item, and `leaves` a path to take away. */
export const trade = exaltChange({
  id: "worx.trade",
  recap: { topic: "purchases" },
  args: {
    trait: "",
    rating: 0,
    name: "",
    at: 0,
    isRefund: false,
    isFree: false,
    hasLeave: false,
    source: "",
    leaves: "",
  },
  describe({ name, rating, isRefund }, _actor, edits) {
    const text = say(isRefund ? "EH.Worx.Trade.Lowers" : "EH.Worx.Trade.Raises", { name, rating });
    if (!edits) return text;
    const motes = gainAt(edits, "motes.value");
    return factLine(
      text,
      say("EH.Ledger.Xp", { amount: signed(xpGained(edits)) }),
      motes !== 0 && say("EH.Worx.Trade.Motes", { amount: signed(motes) }),
    );
  },
  async grants({ source }, actor) {
    const item = source && (await loadPath(source));
    return item && !idsOfPath(actor, keyOf(item)).length ? [pathCopy(item)] : [];
  },
  revokes: ({ leaves }, actor) => idsOfPath(actor, leaves),
  apply(draft, { isRefund, hasLeave, source, ...order }, { system }) {
    const trait = traitOf(order.trait);
    const rise = trait ? order.rating - ratingOf(draft, trait) : 0;
    if (!trait || (isRefund ? rise >= 0 : rise <= 0))
      throw refusal("EH.Worx.Trade.Already", { name: order.name });
    const arriving = loadedPaths.get(source);
    const isNew = arriving && !system.disciplines.some(({ key }) => key === arriving.key);
    const paths = isNew ? [...system.disciplines, arriving] : system.disciplines;
    withPaths(draft, paths, (character) => {
      purchases.trade(character, { ...order, trait });
      if (hasLeave) purchases.allow(character, [{ trait, rating: order.rating }]);
      if (!character.built) purchases.reprice(character);
    });
  },
});

/** `leaves` are the paths whose items go, because the new type refunds them. */
export const changeType = exaltChange({
  id: "worx.changeType",
  args: { kind: "mortal", leaves: [] },
  describe: ({ kind }) => say("EH.Worx.Trade.Type", { type: say(`EH.Worx.Kind.${kind}`) }),
  revokes: ({ leaves }, actor) => leaves.flatMap((key) => idsOfPath(actor, key)),
  apply: (draft, { kind }, { system }) =>
    withPaths(draft, system.disciplines, (character) =>
      purchases.setCharacterKind(character, requireChoice("kind", kind, CHARACTER_KINDS)),
    ),
});

/** `allowed` are the points that the GM allows against the rules, each as "<trait>:<rating>". */
export const finish = exaltChange({
  id: "worx.finish",
  args: { allowed: [] },
  describe: () => say("EH.Buy.Finishes"),
  apply(draft, { allowed }) {
    for (const [id = "", rating] of allowed.map((point) => point.split(":"))) {
      const trait = traitOf(id);
      if (trait) purchases.allow(draft, [{ trait, rating: Number(rating) }]);
    }
    draft.built = true;
  },
});

/** Brings a path's item without any rank, in place of an older copy. */
export const takePath = exaltChange({
  id: "worx.takePath",
  args: { source: "", path: "", name: "" },
  describe: (args) => say("EH.Worx.Path.Change.Take", args),
  grants: async ({ source }) => [pathCopy(await loadPath(source))],
  revokes: ({ path }, actor) => idsOfPath(actor, path),
});

export const forgetPath = exaltChange({
  id: "worx.forgetPath",
  args: { path: "", name: "" },
  describe: (args) => say("EH.Worx.Path.Change.Forget", args),
  revokes: ({ path }, actor) => idsOfPath(actor, path),
});

export const initiate = exaltChange({
  id: "worx.initiate",
  args: { path: "", rank: 0 },
  describe: (args) => say("EH.Worx.Path.Change.Initiate", args),
  apply: (draft, { path, rank }) => void (progressDraft(draft, path).initiated = rank),
});

/** Released cards and receipts name it. Leave is now given with the purchase. */
export const allowRank = exaltChange({
  id: "worx.allowRank",
  args: { path: "", rank: 0 },
  describe: (args) => say("EH.Worx.Path.Change.Allow", args),
  apply: (draft, { path, rank }) => void (draft.allowed[idOf({ of: "path", key: path })] = rank),
});

export const chooseAspect = exaltChange({
  id: "worx.chooseAspect",
  args: { path: "", rank: 0, element: "" },
  describe: ({ element }) =>
    say("EH.Worx.Path.Change.Aspect", {
      element: say(element ? `EH.Worx.Caste.${element}` : "EH.Worx.Sheet.None"),
    }),
  apply: (draft, { path, rank, element }) => void (progressDraft(draft, path).aspects[rank] = element),
});

export const forceLearn = exaltChange({
  id: "worx.forceLearn",
  args: { path: "", on: true },
  describe: ({ on }) => say(on ? "EH.Worx.Path.Forced" : "EH.Worx.Path.Change.Trained"),
  apply: (draft, { path, on }) => void (progressDraft(draft, path).forced = on),
});

export const makePrimary = exaltChange({
  id: "worx.makePrimary",
  args: { path: "" },
  describe: () => say("EH.Worx.Path.Change.Primary"),
  apply: (draft, { path }) => void (draft.primaryVirtue = path),
});

export const retrofit = exaltChange({
  id: "worx.retrofit",
  args: { lowered: "", raised: "" },
  describe({ lowered, raised }, { system }) {
    const nameAt = (path: string) => system.disciplines.find(({ key }) => key === path)?.name ?? path;
    return say("EH.Worx.Path.Change.Retrofit", { lowered: nameAt(lowered), raised: nameAt(raised) });
  },
  apply: (draft, { lowered, raised }, { system }) =>
    withPaths(draft, system.disciplines, (character) => {
      if (!purchases.retrofit(character, lowered, raised)) throw refusal("EH.Worx.Path.BadRetrofit");
    }),
});

export const endRetrofits = exaltChange({
  id: "worx.endRetrofits",
  args: {},
  describe: () => say("EH.Worx.Path.Change.EndRetrofits"),
  apply(draft) {
    for (const progress of Object.values(draft.paths)) progress.shift = 0;
  },
});

export const addTopic = exaltChange({
  id: "worx.addTopic",
  args: { key: "", skill: "", topic: "" },
  describe: (args) => say("EH.Worx.Trade.Topic", { name: skillName(args) }),
  apply(draft, { key, skill: named, topic }) {
    const skill = OPEN_SKILLS.find((open) => open === named);
    const isKnown = Object.values(draft.skills).some(
      (held) => held.skill === skill && held.topic.toLowerCase() === topic.toLowerCase(),
    );
    if (isKnown) throw refusal("EH.Worx.Sheet.TopicKnown", { name: skillName({ skill: named, topic }) });
    if (skill) draft.skills[key] = { ...untrained(skill), topic };
  },
});
