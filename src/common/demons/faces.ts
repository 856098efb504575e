import { group, type Schema } from "../../documents/fields.ts";
import type { GameActor } from "../../documents/models.ts";
import type { Bars, Status } from "../../documents/vitals.ts";
import type { Roller, Tray } from "../../rolls/roller.ts";
import type { Actions, Lazy, Page } from "../../ui/view.ts";
import type { Treatment } from "../holder/rules/bearer.ts";
import type { Overview } from "../overview.ts";
import type { Demon } from "./models/demon.ts";

/** What a face adds to the demon's sheet, and how the demon rolls while it shows that face. */
export interface FaceView<Subject = GameActor> extends Roller<Subject>, Partial<Overview<Subject>> {
  /** HTML for the tracks, which stay in view. */
  tracks(page: Page<Subject>): string | Promise<string>;
  /** HTML for the stat block. */
  body(page: Page<Subject>, tray: Tray): string | Promise<string>;
  actions?: Actions<Subject>;
}

/** A face is a demon as one game sees it: that game's tracks, figures and rolls. Its id is the game's. */
export interface DemonFace {
  id: string;
  /** A language key. */
  label: string;
  /** How it plays Principles, Styles and gear; as description, unless given. */
  treatment?: Treatment;
  /** Its game has no use for the stat block, which stays out of sight. */
  hidesFigures?: boolean;
  /** What the face stores under `system.faces.<id>`, such as its wounds. */
  fields(): Schema;
  /** What its tokens show while the demon wears this face. */
  vitals?(demon: Demon): { bars: Bars; statuses: Status[] };
  view: Lazy<FaceView<never>>;
}

export const demonFaces = new Map<string, DemonFace>();

export const facesField = () =>
  group(Object.fromEntries([...demonFaces.values()].map((face) => [face.id, group(face.fields())])));
