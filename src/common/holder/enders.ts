import type { GameActor } from "../../documents/models.ts";
import type { Change } from "../../rolls/change.ts";

export type Span = "scene" | "story";

/** Other features add here what the end of a scene or a story does to an actor, such as lifting a penalty. */
export const enders: ((actor: GameActor, span: Span) => Promise<Change[]>)[] = [];
