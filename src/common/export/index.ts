/** What a sub-type supplies to be shared. The work loads on first use, from the other files here. */
import type { GameActor, GameItem } from "../../documents/models.ts";
import type { Lazy } from "../../ui/view.ts";
import type { Profile } from "./rules/profile.ts";

/** An actor as sections, or an item as the text that its paste window reads. */
export type Exporter<Subject = never> = (subject: Subject) => Profile | string;

/** By Actor or Item sub-type. */
export const exporters = new Map<string, Lazy<Exporter>>();

export const share = async (subject: GameActor | GameItem) =>
  (await import("./window.ts")).openSharing(subject);

/** For `game.system.api`. */
export const exportText = async (actor: unknown, format?: unknown) =>
  (await import("./exporting.ts")).exportForMacro(actor, format);
