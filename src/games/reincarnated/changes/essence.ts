/** What cards do to an Exalt's motes, anima, Powers and Limit. */
import { requireCount } from "../../../dice/limits.ts";
import { gainAt } from "../../../documents/edits.ts";
import { factLine, refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { itemById, type GameActor } from "../../../documents/models.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { isBeing, isExalt } from "../models/beings.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { stateIn } from "../models/state.ts";
import { MAX_LIMIT } from "../rules/constants.ts";
import { brighter, flared, gainLimit, isBreaking, type Motes } from "../rules/motes.ts";
import { limitText, staticsIn } from "./drafts.ts";

function pay(draft: ExaltData, pool: keyof Motes, motes: number, exalt: Exalt): void {
  const held = Math.max(0, staticsIn(draft, exalt)[`${pool}Motes`] - draft.spent[pool]);
  if (requireCount("motes", motes) > held)
    throw refusal("EH.Reincarnated.Error.Motes", { name: nameOf(exalt), motes, held });
  draft.spent[pool] += motes;
}

const spend = changeKind({
  id: "reincarnated.spend",
  isPrice: true,
  args: { motes: 0 },
  accepts: isExalt,
  describe: (args) => say("EH.Reincarnated.Change.Spend", args),
  apply: (draft: ExaltData, { motes }, exalt: Exalt) => pay(draft, "personal", motes, exalt),
});

const flare = changeKind({
  id: "reincarnated.flare",
  isPrice: true,
  args: { motes: 0 },
  accepts: isExalt,
  describe: (args, _exalt, edits) =>
    say(
      edits && !gainAt(edits, "anima")
        ? "EH.Reincarnated.Change.SpendPeripheral"
        : "EH.Reincarnated.Change.Flare",
      args,
    ),
  apply(draft: ExaltData, { motes }, exalt: Exalt) {
    pay(draft, "peripheral", motes, exalt);
    draft.anima = flared(draft.anima, motes);
  },
});

/** A card names each pool's share, so that undoing it returns the motes to where they came from. */
export const moteCosts = (uuid: string, { personal, peripheral }: Motes): Change[] => [
  ...(personal ? [spend.on(uuid, { motes: personal })] : []),
  ...(peripheral ? [flare.on(uuid, { motes: peripheral })] : []),
];

export const channel = changeKind({
  id: "reincarnated.channel",
  args: { motes: 0 },
  accepts: isExalt,
  describe: (args, _exalt, edits) =>
    edits
      ? say("EH.Reincarnated.Change.Channelled", { motes: Math.abs(gainAt(edits, "spent.peripheral")) })
      : say("EH.Reincarnated.Change.Channel", args),
  apply: ({ spent }: ExaltData, { motes }) =>
    void (spent.peripheral = Math.max(0, spent.peripheral - requireCount("motes", motes))),
});

export const sorcery = changeKind({
  id: "reincarnated.sorcery",
  args: { amount: 0 },
  accepts: isExalt,
  describe: ({ amount }) => say("EH.Reincarnated.Change.Sorcery", { amount: signed(amount) }),
  apply(draft: ExaltData, { amount }, exalt: Exalt) {
    const terms = { name: nameOf(exalt), amount: -amount, held: draft.sorcerous };
    if (terms.amount > terms.held) throw refusal("EH.Reincarnated.Error.Sorcerous", terms);
    draft.sorcerous += amount;
    if (amount < 0 && !draft.sorcerous) draft.shapedFor = "";
  },
});

export const invoke = changeKind({
  id: "reincarnated.invoke",
  isPrice: true,
  args: {
    id: "",
    name: "",
    isLasting: false,
    isLimited: false,
    /** No Strife was paid, so the Power must still have its one use. */
    isFirstUse: false,
    /** The ids of another style's techniques, as only one style is active at a time. */
    ends: [],
  },
  accepts: isBeing,
  describe: ({ name, isLasting, ends }, being: GameActor) =>
    factLine(
      say(isLasting ? "EH.Reincarnated.Change.Activate" : "EH.Reincarnated.Change.UseUp", { name }),
      ...ends
        .flatMap((id) => itemById(being, id) ?? [])
        .map((ended) => say("EH.Reincarnated.Change.Release", { name: ended.name })),
    ),
  apply(data: object, { id, name, isLasting, isLimited, isFirstUse, ends }) {
    const draft = stateIn(data);
    if (isFirstUse && draft.used[id]) throw refusal("EH.Reincarnated.Error.Spent", { name });
    for (const other of ends) draft.active[other] = false;
    if (isLasting) draft.active[id] = true;
    if (isLimited) draft.used[id] = true;
  },
});

export const release = changeKind({
  id: "reincarnated.release",
  args: { id: "", name: "" },
  accepts: isBeing,
  describe: (args) => say("EH.Reincarnated.Change.Release", args),
  apply: (draft: object, { id }) => void (stateIn(draft).active[id] = false),
});

export const excel = changeKind({
  id: "reincarnated.excel",
  args: {},
  accepts: isExalt,
  describe: (_args, _exalt, edits) =>
    edits
      ? factLine(
          limitText(edits) ?? say("EH.Reincarnated.Change.NoLimit"),
          gainAt(edits, "anima") && say("EH.Reincarnated.Change.Brighter"),
        )
      : say("EH.Reincarnated.Change.Excel"),
  apply(draft: ExaltData) {
    gainLimit(draft);
    draft.anima = brighter(draft.anima);
  },
});

export const bank = changeKind({
  id: "reincarnated.bank",
  args: { hasStunt: true },
  accepts: isExalt,
  describe: ({ hasStunt }) => say(hasStunt ? "EH.Reincarnated.Change.Bank" : "EH.Reincarnated.Change.Unbank"),
  apply(draft: ExaltData, { hasStunt }) {
    if (!hasStunt && !draft.hasStunt)
      throw refusal("EH.Reincarnated.Error.Spent", { name: say("EH.Reincarnated.Chip.banked") });
    draft.hasStunt = hasStunt;
  },
});

export const provoke = changeKind({
  id: "reincarnated.provoke",
  args: {},
  accepts: isExalt,
  describe: (_args, _exalt, edits = []) => limitText(edits) ?? say("EH.Reincarnated.Change.Provoke"),
  apply(draft: ExaltData, _args, exalt: Exalt) {
    if (draft.isTriggered || isBreaking(draft))
      throw refusal("EH.Reincarnated.Error.Provoked", { name: nameOf(exalt) });
    gainLimit(draft);
    draft.isTriggered = true;
  },
});

/** A gain or loss that is marked on the track by hand. */
export const strain = changeKind({
  id: "reincarnated.strain",
  args: { amount: 0 },
  accepts: isExalt,
  describe: ({ amount }) =>
    say("EH.Reincarnated.Change.Adjust", {
      amount: signed(amount),
      track: say("EH.Reincarnated.Value.limit"),
    }),
  apply: (draft: ExaltData, { amount }) =>
    void (draft.limit = Math.min(MAX_LIMIT, Math.max(0, draft.limit + amount))),
});

export const breakLimit = changeKind({
  id: "reincarnated.breakLimit",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.Reincarnated.Change.Break"),
  apply: (draft: ExaltData) => void (draft.isBroken = true),
});

export const calm = changeKind({
  id: "reincarnated.calm",
  args: {},
  accepts: isExalt,
  describe: () => say("EH.Reincarnated.Change.Calm"),
  apply: (draft: ExaltData) => void (draft.limit = Math.max(0, draft.limit - 1)),
});

export default [
  spend,
  flare,
  channel,
  sorcery,
  invoke,
  release,
  excel,
  bank,
  provoke,
  strain,
  breakLimit,
  calm,
];
