/** The paths on offer, and the choices about them that cost nothing. */
import { same } from "../../../documents/edits.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { revise } from "../../../documents/writes.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import type { Page } from "../../../ui/view.ts";
import { heldPaths, keyOf, withPaths, type PathItem } from "../changes/purchases.ts";
import { DisciplineModel } from "../models/discipline.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Character, CharacterData } from "../rules/character.ts";
import { reprice } from "../rules/purchases.ts";
import { rememberingGrants } from "../rules/vitals.ts";

let stock: { stamp: string; items: Promise<PathItem[]> } | undefined;

/** Every path on offer, by key. Reading compendia asks the server, so it is done again only when items come or go. */
export async function onOffer(): Promise<Map<string, PathItem>> {
  const visible = game.items.filter((item) => item.visible).map((item) => item.id);
  const stamp = [...visible, ...game.packs.map((pack) => (pack.visible ? pack.index.size : 0))].join();
  if (stock?.stamp !== stamp) stock = { stamp, items: catalogue("discipline", DisciplineModel) };
  const items = await stock.items.catch((error: unknown) => {
    stock = undefined;
    throw error;
  });
  // A path in the world replaces a compendium's path of the same key.
  return new Map([...items, ...items.filter((item) => !item.pack)].map((item) => [keyOf(item), item]));
}

export interface Shop {
  /** A draft that knows every path on offer, so that a violation can name the rank that would mend it. */
  character: Character;
  items: Map<string, PathItem>;
}

export async function shopFor(actor: Exalt): Promise<Shop> {
  const items = new Map([
    ...(await onOffer()),
    ...heldPaths(actor).map((item) => [keyOf(item), item] as const),
  ]);
  const disciplines = [...items.values()].map((item) => item.system.discipline);
  return { items, character: { ...actor.system.stored, disciplines } };
}

/** Without the paths that they have not begun, prices are the same, and many times quicker to work out. */
export const withBegunPaths = (character: Character): Character =>
  rememberingGrants({
    ...character,
    disciplines: character.disciplines.filter(({ key }) => key in character.paths),
  });

/** A path's item leaves with its last rank, unless the character's copy was edited. */
export const isUnedited = (item: PathItem, offered: Map<string, PathItem>): boolean =>
  same(item.system.toObject(), offered.get(keyOf(item))?.system.toObject());

/** The builder lets rules be broken for the moment, and lists them until they are mended or allowed. */
export const isBuilding = (page: Page<Exalt>): boolean =>
  page.state.step !== undefined && !page.subject.system.built;

/** Makes a choice that costs nothing: directly in the builder, and otherwise through the writer. */
export async function choose(page: Page<Exalt>, title: string, change: Change): Promise<void> {
  if (!isBuilding(page)) return makeChanges(title, [change]);
  const actor = page.subject;
  await applyDirectly(actor, [change]);
  await revise(actor, (draft: CharacterData) => withPaths(draft, actor.system.disciplines, reprice));
}
