/** The temporary documents of a self-check. A flag marks them, so that even a closed tab's are found again. */
import { toFoundry } from "../../documents/foundry-casts.ts";
import { refusal } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import type { CardData } from "../../rolls/card-model.ts";

const MARK = { flags: { [SYSTEM_ID]: { isScratch: true } } };

export const isScratch = (document: object | undefined): boolean =>
  Boolean(document && foundry.utils.getProperty(document, `flags.${SYSTEM_ID}.isScratch`));

const marked = (data: object) => toFoundry({ ...data, ...MARK, folder: null, ownership: { default: 0 } });

export const scratchActor = async (data: object) =>
  (await Actor.implementation.create(marked(data))) as GameActor;

export const scratchItem = async (data: object) =>
  (await Item.implementation.create(marked(data))) as GameItem;

export const scratchCombat = async () => (await Combat.implementation.create(toFoundry(MARK))) as Combat;

/** Unlinked tokens of an actor, on a scene that nobody is shown. */
export async function scratchTokens(actor: GameActor, count: number): Promise<TokenDocument[]> {
  const scene = await Scene.implementation.create(
    marked({ name: actor.name, active: false, navigation: false }),
  );
  for (let placed = 0; placed < count; placed++) {
    const token = await actor.getTokenDocument({ actorLink: false });
    await scene?.createEmbeddedDocuments("Token", [token.toObject()]);
  }
  return scene?.tokens.contents ?? [];
}

const FENCED = ["Actor", "Item", "Token", "Combat", "Combatant"].flatMap((name) =>
  ["Create", "Update", "Delete"].map((verb) => `pre${verb}${name}` as "preDeleteItem"),
);

/** While a fenced job runs: the documents that it was kept from writing to. */
let stopped: object[] | undefined;

function guard(document: { parent: object | null }): boolean {
  if (!stopped || isScratch(document) || isScratch(document.parent ?? undefined)) return true;
  stopped.push(document);
  return false;
}

/**
 * Runs a job and blocks its writes to anything but temporary documents. A roll such as Join Battle would change
 * others.
 */
export async function fenced(job: () => Promise<void>): Promise<void> {
  const mine: object[] = (stopped = []);
  try {
    await job();
  } catch (error) {
    if (!mine.length) throw error;
  } finally {
    if (stopped === mine) stopped = undefined;
  }
  if (mine.length) throw refusal("EH.Check.Fenced");
}

/**
 * Keeps the check away from the real world: marks and silences temporary actors' cards, dismisses their dialogs and
 * blocks other writes. Returns a function that ends all this, even if a job hangs.
 */
export function isolate(): () => void {
  const onMessage = Hooks.on("preCreateChatMessage", (message) => {
    if (!isScratch(findActor((message.system as Partial<CardData>).actor))) return;
    const whisper = message.whisper.length ? message.whisper : [game.user.id];
    message.updateSource(toFoundry({ ...MARK, whisper, blind: false, sound: null }));
  });
  const onDialog = Hooks.on("renderDialogV2", (dialog) => void dialog.close());
  for (const hook of FENCED) Hooks.on(hook, guard);
  return () => {
    Hooks.off("preCreateChatMessage", onMessage);
    Hooks.off("renderDialogV2", onDialog);
    for (const hook of FENCED) Hooks.off(hook, guard);
  };
}

type Listed = Iterable<{ readonly id: string; readonly uuid: string }>;

/** Deletes every temporary document, whatever becomes of the other kinds. Returns the UUIDs of any that stay. */
export async function sweep(): Promise<string[]> {
  const kinds: [{ deleteDocuments(ids: string[]): Promise<unknown> }, Listed][] = [
    [Combat.implementation, game.combats],
    [Scene.implementation, game.scenes],
    [Actor.implementation, game.actors],
    [Item.implementation, game.items],
    [ChatMessage.implementation, game.messages],
  ];
  const leftIn = (documents: Listed) => [...documents].filter(isScratch);
  for (const [kind, documents] of kinds) {
    await kind.deleteDocuments(leftIn(documents).map(({ id }) => id)).catch(console.warn);
  }
  return kinds.flatMap(([, documents]) => leftIn(documents).map(({ uuid }) => uuid));
}
