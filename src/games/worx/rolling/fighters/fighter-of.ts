import { refusal } from "../../../../documents/language.ts";
import type { GameActor } from "../../../../documents/models.ts";
import { isDemonActor, isExaltActor, isMobActor } from "../../models/actors.ts";
import { exaltFighter } from "./exalt.ts";
import type { Fighter } from "./fighter.ts";
import { demonFighter, mobFighter } from "./foes.ts";

export function fighterOf(actor: GameActor): Fighter {
  const { name } = actor;
  if (isExaltActor(actor)) return exaltFighter(actor);
  if (isDemonActor(actor)) return demonFighter(actor);
  if (isMobActor(actor)) return mobFighter(actor);
  throw refusal("EH.Error.NoRolls", { name });
}
