import { has, type GameActor } from "../../../documents/models.ts";
import type { ArgSchema } from "../../../rolls/args.ts";
import { changeKind, type ChangeKind } from "../../../rolls/change.ts";
import { SecondExalt, type Exalt, type ExaltData } from "../models/exalt.ts";

/** A kind of change to a Second Edition character. */
export const exaltChange = <Schema extends ArgSchema>(
  kind: Omit<ChangeKind<Schema, ExaltData, Exalt>, "accepts">,
) => changeKind({ ...kind, accepts: (actor: GameActor) => has(actor, SecondExalt) });
