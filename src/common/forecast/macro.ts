import { requireAnyActor } from "../../rolls/macros.ts";
import { forecast } from "./attacks.ts";

export const forecastForMacro = async (attacker: unknown, defender: unknown) =>
  forecast(await requireAnyActor(attacker), await requireAnyActor(defender));
