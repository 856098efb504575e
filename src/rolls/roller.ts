import type { GameActor } from "../documents/models.ts";
import type { Option } from "../ui/view.ts";

interface ChipBase {
  id: string;
  label: string;
  /** When it applies, in words. */
  hint?: string;
  /** What it does, in a few characters: "+1". */
  badge?: string;
  /** Kept behind "More" until it is armed. */
  folded?: boolean;
  /** Shown for a stepper at its maximum, where that stands for as many as a roll allows. */
  maxLabel?: string;
  /** A switch that puts the roll off until later. A roll that the GM asks for is made at once. */
  postpones?: boolean;
  /** For a stepper whose greatest value is often wanted: a click on its name goes there, and back. */
  fills?: boolean;
}

interface Choice {
  value: string;
  options: Option[];
  /** For a choice that other users must see: the sheet's action that stores it, in place of arming the tray. */
  action?: string;
}

/** Something that could apply to the next roll. `value` is how it starts. */
export type Chip = ChipBase & ({ value: boolean } | { value: number; min: number; max: number } | Choice);

export type ChipValues = Record<string, Chip["value"]>;

/** The chips of one actor as this user has armed them. */
export interface Tray {
  readonly chips: (Chip & { isChanged: boolean })[];
  readonly targets: GameActor[];
  on(id: string): boolean;
  amount(id: string): number;
  choice(id: string): string;
}

export interface Modifier {
  label: string;
  value: string;
}

/** A card that is ready to post. */
export interface Plan {
  /** The ChatMessage sub-type. */
  type: string;
  title: string;
  img?: string;
  /** Not yet evaluated. A plan without this leaves the tray as it is. */
  rolls?: Roll[];
  modifiers?: Modifier[];
  /** UUIDs, if not the tray's targets. */
  targets?: string[];
  /** Posted openly in any message mode, because another player must act on it. */
  isPublic?: boolean;
  /** Whispered to the GMs in any message mode. */
  isSecret?: boolean;
  /** It would give away someone hidden, besides its roller and targets. Players do not learn that it was posted. */
  isConcealed?: boolean;
  /** The sub-type's own fields. */
  system?: object;
}

export interface ListedRoll {
  action: string;
  /** Its name on the sheet, by which commands and macros can also call it. */
  label: string;
  /** The actor's portrait, unless given. */
  img?: string;
}

/** How one type of actor rolls. */
export interface Roller<Subject = GameActor> {
  /** What the actor's sheet offers now. `plan` may take more, such as the answers that a card offers. */
  rolls(actor: Subject, tray: Tray): ListedRoll[] | Promise<ListedRoll[]>;
  chips(actor: Subject, targets: GameActor[]): Chip[] | Promise<Chip[]>;
  /** `action` names what was clicked, such as "skill:fight". Undefined means that the user backed out. */
  plan(actor: Subject, action: string, tray: Tray): Plan | undefined | Promise<Plan | undefined>;
}
