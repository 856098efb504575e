import { count, flag, group, list, oneOf, rows, text, type Stored } from "../../../documents/fields.ts";
import type { GameActor } from "../../../documents/models.ts";
import { SUMMONS } from "../rules/rites.ts";

/** For the items that can summon or banish: spells and moves. */
export const riteFields = () => ({ summons: oneOf(SUMMONS), banishes: flag() });

export const breedFields = () => ({
  /** The UUID of the breed's actor, which players may not be able to open. */
  breed: text(),
  name: text(),
  epithet: text(),
  img: text(),
  nature: text(),
  enlightenment: count(),
  drawback: text(),
});

export type Breed = Stored<typeof breedFields>;

/** A page copies what the GM taught, and nothing else, because the bestiary is closed to players. */
export const grimoireFields = () => ({
  grimoire: rows(group({ ...breedFields(), lore: text(), uses: list(text()), figures: list(text()) })),
});

export type GrimoireData = Stored<typeof grimoireFields>;
export type Sorcerer = GameActor & { system: GrimoireData };

export const hasGrimoire = (actor: GameActor | undefined): actor is Sorcerer =>
  !!actor && "grimoire" in actor.system;
