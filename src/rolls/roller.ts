import type { GameActor } from "../documents/models.ts";
import type { Option } from "../ui/view.ts";

/** The headings of the open tray, in order. A chip without one is a plain modifier, and comes first. */
export const CHIP_GROUPS = [
  "effects",
  "moves",
  "charms",
  "paths",
  "powers",
  "holdings",
  "passions",
  "attack",
  "influence",
  "timing",
  "dice",
  "other",
] as const;
export type ChipGroup = (typeof CHIP_GROUPS)[number];

export type RollSort = "check" | "attack" | "defence" | "influence" | "casting";

export interface ChipDetails {
  /** What it does, in a few words under its name: "+2 dice". */
  does?: string;
  /** Its price: "2m". */
  cost?: string;
  /** The whole rule, or when it applies, for its tooltip. */
  hint?: string;
  /** The glossary's entry for its name, where its hint leans on that. */
  termKey?: string;
  /** For a stepper: the most that is of use as the tray stands, if that is under `max`. */
  most?: number;
}

interface ChipBase extends ChipDetails {
  id: string;
  label: string;
  /** Details that take work, which is done only for a chip that is shown. */
  explain?: (tray: Tray) => ChipDetails;
  group?: ChipGroup;
  /** The sorts of roll that it can change, if not all. */
  serves?: RollSort[];
  /** Seldom wanted, so the closed tray shows it only once it is armed. */
  folded?: boolean;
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

export type ArmedChip = Chip & { isChanged: boolean };

/** The chips of one actor as this user has armed them. */
export interface Tray {
  readonly chips: ArmedChip[];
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
