import { Style } from "../../../common/styles/models/style.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type ClassOf, type ItemWith } from "../../../documents/models.ts";
import type { Exalt } from "../models/exalt.ts";
import { Charm } from "../models/items.ts";
import { isOpenTo } from "./eligibility.ts";

/** What the world and its compendia offer a character: not what they have, nor another kind of Exalt's Charms. */
export async function offeredTo<Model>(actor: Exalt, type: string, model: ClassOf<Model>) {
  const held = new Set(
    itemsOf(actor, model).map(({ name, system }) => (system instanceof Style ? system.title : name)),
  );
  const isOffered = ({ name, system }: ItemWith<Model>) =>
    system instanceof Charm
      ? isOpenTo(actor.system, system) && (!held.has(name) || system.hasKeyword("stackable"))
      : !held.has(name);
  return (await catalogue(type, model)).filter(isOffered);
}
