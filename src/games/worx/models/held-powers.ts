import { say } from "../../../documents/language.ts";
import { rememberedFor } from "../../../documents/prepared.ts";
import { powersOf, type Powers } from "../rules/powers.ts";
import type { Exalt } from "./actors.ts";

/** All that an Exalt's paths give. Every roll on a sheet asks for it, so it is worked out once. */
export const heldPowers = (actor: Exalt): Powers =>
  rememberedFor(actor, powersOf, () => powersOf(actor.system, say));
