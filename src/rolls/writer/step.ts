import { RuleError } from "../../dice/limits.ts";
import { editsBetween, same, valueAt } from "../../documents/edits.ts";
import { withExpected } from "../../documents/expected.ts";
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import { itemById, type GameActor, type GameItem } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { draftOf, modelFrom, type ActorData } from "../../documents/writes.ts";
import type { CardData } from "../card-model.ts";
import { SECRETS, secretsIn, storedSecrets } from "../card-secrets.ts";
import { cardOf, changesOf, type Card } from "../card.ts";
import type { Change } from "../change.ts";
import { ownReceipts, type Receipt } from "../receipts.ts";
import { itemViolationRules, violationRules } from "../registries.ts";
import { subjectOf } from "../rights.ts";
import { addedViolations, type Violations } from "../violations.ts";
import { itemsIn, withChange, withNews, withReceipt, type ActorDraft, type Origin } from "./actor-draft.ts";
import type { JournalData, StepSetting, Write } from "./commit.ts";

/** On an actor that a change created: the UUID of the actor whose change it was. */
const MADE_BY = `flags.${SYSTEM_ID}.madeBy`;

export interface StepOptions {
  /** The GM accepts a broken rule or an inexact undo. */
  isAllowed?: boolean;
  /** It will not be stored, and starts from what this user expects of their pending requests. */
  isPreview?: boolean;
}

/**
 * Everything that one request does, worked out in memory. Nothing is written until the whole step is known to be
 * possible and legal, so a step happens whole or not at all.
 */
export class Step {
  readonly isPreview: boolean;
  readonly #isAllowed: boolean;
  readonly #starts = new Map<GameActor, ActorDraft>();
  #drafts = new Map<GameActor, ActorDraft>();
  #cards = new Map<string, Card>();
  #others: Write[] = [];

  constructor(
    readonly key: string,
    /** The user whose permissions the step acts with. */
    public user: User,
    { isAllowed = false, isPreview = false }: StepOptions = {},
  ) {
    this.#isAllowed = isAllowed && user.isGM;
    this.isPreview = isPreview;
  }

  get hasChanges(): boolean {
    return this.#drafts.size > 0;
  }

  draftOf(actor: GameActor): ActorDraft {
    const known = this.#drafts.get(actor) ?? this.#starts.get(actor);
    if (known) return known;
    const system = this.isPreview ? withExpected(actor, draftOf(actor)) : draftOf(actor);
    const start = { actor, system, receipts: ownReceipts(actor), arriving: [], leaving: [], itemSystems: {} };
    this.#starts.set(actor, start);
    return start;
  }

  /** A change's receipt as this step has it so far. */
  receiptOf(source: string, change: Change): Receipt | undefined {
    const actor = subjectOf(change);
    const isIts = (receipt: Receipt) =>
      receipt.source === source && receipt.id === change.id && receipt.state !== "withdrawn";
    return actor && this.draftOf(actor).receipts.find(isIts);
  }

  /** Whether any of a card's changes is applied, as this step has them so far. */
  async hasApplied(card: Card): Promise<boolean> {
    return (await changesOf(card)).some((change) => this.receiptOf(card.id, change)?.state === "applied");
  }

  /** Applies those of some changes that are not applied already. */
  async apply(changes: Change[], origin: Origin): Promise<void> {
    for (const change of changes) {
      const actor = subjectOf(change);
      if (!actor || this.receiptOf(origin.source, change)?.state === "applied") continue;
      const before = this.draftOf(actor);
      const after = await withChange(before, change, origin);
      this.#drafts.set(actor, this.isPreview || change.kind.isNoFall ? after : withNews(before, after));
    }
  }

  /** Adds a receipt that changes nothing. */
  record(actor: GameActor, receipt: Parameters<typeof withReceipt>[1]): void {
    this.#drafts.set(actor, withReceipt(this.draftOf(actor), receipt));
  }

  /** The receipts must be this step's own, from `receiptOf` or `draftOf`. */
  async undo(receipts: Receipt[], state: Receipt["state"]): Promise<void> {
    const { withUndone } = await import("./undo.ts");
    const undoing = { state, isByGM: this.user.isGM, isForced: this.#isAllowed };
    for (const actor of this.#starts.keys()) {
      const theirs = receipts.filter((receipt) => receipt.actor === actor.uuid);
      if (theirs.length) this.#drafts.set(actor, await withUndone(this.draftOf(actor), theirs, undoing));
    }
  }

  /** A card as this step has amended it. */
  current<Data>(card: Card<Data>): Card<Data> {
    return (this.#cards.get(card.id) as Card<Data> | undefined) ?? card;
  }

  async reviseCard<Data>(card: Card<Data>, revise: (draft: Data) => unknown): Promise<void> {
    const draft = (this.current(card).data as Data & { toObject(): Data & object }).toObject();
    await revise(draft);
    this.#cards.set(card.id, cardOf(card.message, modelFrom(card.message, draft) as object as CardData));
    const known = storedSecrets(card);
    const added = secretsIn(draft).filter(({ uuid }) => !known.some((secret) => secret.uuid === uuid));
    if (added.length) this.set(card.message, SECRETS, [...known, ...added]);
  }

  /** Sets a value outside `system` on any other document, such as a Combat's flag. */
  set(document: { readonly uuid: string }, path: string, after: unknown): void {
    const before: unknown = foundry.utils.getProperty(document, path);
    this.#others.push({
      type: "document",
      uuid: document.uuid,
      fields: [{ path, before, after }],
      system: [],
    });
  }

  setSetting(key: StepSetting, after: number): void {
    this.#others.push({ type: "setting", key, before: game.settings.get(SYSTEM_ID, key), after });
  }

  /** Has a journal entry be in the world, or not. One that is there already stays as it is. */
  setJournal(entry: JournalData, exists: boolean): void {
    if (game.journal.has(entry._id) !== exists) this.#others.push({ type: "journal", entry, exists });
  }

  advanceTime(seconds: number): void {
    const before = this.#others.findLast((write) => write.type === "time")?.after ?? game.time.worldTime;
    this.#others.push({ type: "time", before, after: before + seconds });
  }

  /** Adds a part that another user does, as when the GM's client answers for an NPC. */
  async as(user: User, part: () => Promise<void>): Promise<void> {
    const asker = this.user;
    this.user = user;
    await part().finally(() => (this.user = asker));
  }

  /** Adds a part that the step can do without: if the rules refuse that part, the step goes on as it was. */
  async ifPossible(part: () => Promise<void>): Promise<void> {
    const saved = [new Map(this.#drafts), new Map(this.#cards), this.#others.slice()] as const;
    try {
      await part();
      await this.requireLegal();
    } catch (error) {
      if (!(error instanceof RuleError)) throw error;
      [this.#drafts, this.#cards, this.#others] = saved;
    }
  }

  /** Refuses, by name, a rule that the step would newly break. */
  async requireLegal(): Promise<void> {
    for (const [actor, draft] of this.#isAllowed ? [] : this.#drafts) {
      const after = await violationsOf(actor, draft.system, itemsIn(draft));
      if (!after.length) continue;
      const start = this.#starts.get(actor)?.system ?? {};
      const before = await violationsOf(actor, start, actor.items.contents as GameItem[]);
      // A GM who allows the step allows every one of them.
      const rules = new Set(addedViolations(before, after).map(({ key, terms }) => say(key, terms)));
      if (rules.size)
        throw refusal("EH.Error.BreaksRule", { name: nameOf(actor), rule: [...rules].join(" ") });
    }
  }

  /** What it takes to store the step. Items arrive first and leave last, so nothing is ever missing meanwhile. */
  writes(): Write[] {
    // A token's copy goes before its base actor, whose change it would otherwise inherit and then repeat.
    const drafts = [...this.#drafts.values()].sort(
      (a, b) => Number(b.actor.isToken) - Number(a.actor.isToken),
    );
    const moving = (type: "add" | "remove", side: "arriving" | "leaving") =>
      drafts.flatMap((draft) =>
        draft[side].length ? { type, uuid: draft.actor.uuid, items: draft[side] } : [],
      );
    const cards = [...this.#cards.values()].map(({ message, data }) =>
      systemWrite(message, (data as CardData & { toObject(): object }).toObject()),
    );
    const offspring = drafts.flatMap((draft) => offspringWrites(draft, this.user));
    return [
      ...offspring.filter(({ type }) => type === "create"),
      ...moving("add", "arriving"),
      ...drafts.flatMap((draft) => this.#writesTo(draft)),
      ...moving("remove", "leaving"),
      ...oneForEachDocument([...cards.flat(), ...this.#others]),
      ...offspring.filter(({ type }) => type === "delete"),
    ];
  }

  #writesTo({ actor, system, receipts, itemSystems, itemFields = {} }: ActorDraft): Write[] {
    const start = this.#starts.get(actor);
    const earlier = start?.receipts ?? [];
    const changed = receipts
      .filter((receipt) => !earlier.includes(receipt))
      .map((after) => ({
        after,
        before: earlier.find(({ source, id }) => same([source, id], [after.source, after.id])),
      }));
    const items = Object.entries(itemSystems).flatMap(([id, data]) => {
      const item = itemById(actor, id);
      return item ? systemWrite(item, data, itemFields[id]) : [];
    });
    const edits = editsBetween(start?.system ?? {}, system);
    return changed.length ? [...items, { type: "actor", uuid: actor.uuid, edits, receipts: changed }] : [];
  }
}

async function violationsOf(actor: GameActor, data: object, items: GameItem[]) {
  const own = (await violationRules.get(actor.type)?.())?.default as Violations<object> | undefined;
  const shared = await Promise.all(itemViolationRules.map((load) => load()));
  return [...(own?.(data, items) ?? []), ...shared.flatMap(({ default: rule }) => rule(actor, items))];
}

/** An owner can edit their actor's receipts, so only a GM's undo deletes, and only what that actor's change made. */
function offspringWrites({ actor, offspring = {} }: ActorDraft, user: User): Write[] {
  return Object.entries(offspring).flatMap(([id, data]): Write[] => {
    if (!user.isGM) throw refusal("EH.Error.NeedsGM");
    if (data) return [{ type: "create", data: foundry.utils.mergeObject(data, { [MADE_BY]: actor.uuid }) }];
    const made = game.actors.get(id);
    return made && valueAt(made, MADE_BY) === actor.uuid
      ? [{ type: "delete", data: { ...made.toObject(), _id: id } as ActorData }]
      : [];
  });
}

/** A document takes a step's key with its first write, and would pass over a second. */
function oneForEachDocument(writes: Write[]): Write[] {
  const groups = Map.groupBy(writes, (write) => (write.type === "document" ? write.uuid : write));
  return [...groups.values()].map((group) =>
    group.reduce((all, next) =>
      all.type === "document" && next.type === "document"
        ? { ...all, system: [...all.system, ...next.system], fields: [...all.fields, ...next.fields] }
        : all,
    ),
  );
}

function systemWrite(
  document: Parameters<typeof draftOf>[0],
  data: object,
  others: Record<string, unknown> = {},
): Write[] {
  const system = editsBetween(draftOf(document), data);
  const fields = Object.entries(others).map(([path, after]) => ({
    path,
    before: valueAt(document, path),
    after,
  }));
  return system.length || fields.length ? [{ type: "document", uuid: document.uuid, system, fields }] : [];
}
