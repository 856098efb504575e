import type { GameActor } from "../../documents/models.ts";
import { requireActor } from "../../rolls/macros.ts";
import { forecast } from "./attacks.ts";

/** A forecast changes nothing, so a compendium's actor will do too. */
async function actorFrom(given: unknown): Promise<GameActor> {
  const isPacked = typeof given === "string" && given.startsWith("Compendium.");
  return requireActor((isPacked && (await foundry.utils.fromUuid(given))) || given);
}

export const forecastForMacro = async (attacker: unknown, defender: unknown) =>
  forecast(await actorFrom(attacker), await actorFrom(defender));
