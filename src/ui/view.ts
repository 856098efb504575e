import type { GameActor, GameItem } from "../documents/models.ts";

/** One open sheet, window or card, as its view sees it. */
export interface Page<Subject> {
  readonly subject: Subject;
  readonly editable: boolean;
  /** The edit switch is on. */
  readonly editing: boolean;
  /** What only this user sees and nobody stores, such as the open tab. */
  readonly state: Record<string, string | undefined>;
  /** Of its window, in pixels. */
  readonly width?: number;
  /** Items can be dropped on it, and so added from the masthead too. */
  takesItems?: boolean;
  /** Its window has closed, so work for it can stop. */
  isClosed?: boolean;
  /** The coming redraw is for `state` alone, as when a tab is turned. Whatever relies on this clears it. */
  isLocalRedraw?: boolean;
  /** What the user last picked in a file input. */
  files?: File[];
  redraw(): void;
  close(): void;
}

/** The `data-` attributes of a control and of what encloses it, and the control's value. */
export type ActionData = Record<string, string | undefined>;

/** Handlers by the name in a control's `data-do` (click) or `data-change`. What they throw is shown. */
export type Actions<Subject> = Record<string, (page: Page<Subject>, data: ActionData) => unknown>;

export interface View<Subject> {
  render(page: Page<Subject>): string | Promise<string>;
  actions?: Actions<Subject>;
  /** Finds an action that belongs to HTML which the view took from elsewhere, such as a card inside a window. */
  partAction?(name: string, data: ActionData): Promise<Actions<Subject>[string] | undefined>;
  /** Returning true means handled. Otherwise an actor's sheet copies or sorts a dropped item. */
  drop?(page: Page<Subject>, dropped: GameItem | GameActor, data: ActionData): boolean | Promise<boolean>;
}

/** A module that is loaded on first use. */
export type Lazy<Value> = () => Promise<{ default: Value }>;

export interface Size {
  width: number;
  height: number | "auto";
  /** From the edge of the screen. Without it, a window opens in the middle. */
  left?: number;
}

export interface Option {
  id: string;
  label: string;
  /** The heading that it stands under, in a list that has headings. */
  group?: string;
}
