/** Who plays by these rules: Exalts, foes, and demons while they show this game's face. */
import { Demon, showsFace } from "../../../common/demons/models/demon.ts";
import { figureOf } from "../../../common/demons/rules/values.ts";
import { has, type GameActor } from "../../../documents/models.ts";
import type { StaticValues } from "../rules/statics.ts";
import { ReincarnatedExalt, type Exalt } from "./exalt.ts";
import { Foe } from "./foe.ts";

export const isExalt = (actor: GameActor | undefined): actor is Exalt => has(actor, ReincarnatedExalt);

export const isBeing = (actor: GameActor): boolean =>
  isExalt(actor) || has(actor, Foe) || showsFace(actor, "reincarnated");

/** A combatant's actor, if it fights by these rules. */
export function fighterOf(combatant: Combatant | null | undefined): GameActor | undefined {
  const actor = combatant?.actor as GameActor | null | undefined;
  return actor && isBeing(actor) ? actor : undefined;
}

export function demonStatics(demon: Demon): StaticValues {
  const [dv, mdv] = [figureOf(demon, "dv").value, figureOf(demon, "mdv").value];
  return {
    dv,
    evasion: dv,
    soak: dv,
    resolve: mdv,
    guile: mdv,
    personalMotes: 0,
    peripheralMotes: 0,
    health: 2 * demon.physical + demon.enlightenment,
    initiative: figureOf(demon, "joinBattle").value,
  };
}

export const staticsOf = (being: GameActor): StaticValues =>
  has(being, Demon) ? demonStatics(being.system) : (being as Exalt).system.statics;
