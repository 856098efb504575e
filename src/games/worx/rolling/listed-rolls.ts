import { say } from "../../../documents/language.ts";
import { itemsOf, type GameActor } from "../../../documents/models.ts";
import type { ListedRoll, Tray } from "../../../rolls/roller.ts";
import { isExaltActor, type Exalt } from "../models/actors.ts";
import { plightsOf } from "../models/body.ts";
import { roundOf } from "../models/rounds.ts";
import { WorxSpell } from "../models/spell.ts";
import { MANEUVERS } from "../rules/combat/maneuvers.ts";
import { castingPool } from "../rules/magic/casting-pool.ts";
import { STATS } from "../rules/traits.ts";
import { castingAttempt, roteOf, schoolsOf } from "./casting.ts";
import { fighterOf } from "./fighters/fighter-of.ts";
import { actionsIn, type Action, type Fighter } from "./fighters/fighter.ts";
import { iconOf } from "./fighters/icons.ts";

/** The maneuvers that would end one of a fighter's plights, such as standing up when prone. */
export const escapesOf = (actor: GameActor, all: Action[]): Action[] =>
  all.filter(({ maneuver }) =>
    plightsOf(actor).some((plight) => maneuver && MANEUVERS[maneuver].ends === plight),
  );

const plain = ({ id, label }: Action): ListedRoll => ({ action: id, label });
const pictured = (action: Action): ListedRoll => ({ ...plain(action), img: iconOf(action) });

function magicRolls(actor: Exalt, fighter: Fighter, all: Action[], tray: Tray): ListedRoll[] {
  const castNow = (name: string) => say("EH.Worx.Casting.CastNamed", { name });
  const castings = Object.entries(actor.system.castings).flatMap(([id, casting]) => {
    const { normal, wyld } = castingPool(castingAttempt(fighter, casting, tray).plan);
    // Channelling needs a roll only in a round of combat.
    const channels = all.filter(
      ({ casting: of, task }) => of === id && roundOf(actor) && (task === "ten" ? normal : wyld) > 0,
    );
    return [...channels.map(plain), { action: `cast:${id}`, label: castNow(casting.name) }];
  });
  const rotes = itemsOf(actor, WorxSpell).filter((spell) => roteOf(spell, schoolsOf(actor)));
  return [
    ...castings,
    ...rotes.map(({ id, name, img }) => ({ action: `spell:${id}`, label: castNow(name), img })),
  ];
}

export function listedRolls(actor: GameActor, tray: Tray): ListedRoll[] {
  const fighter = fighterOf(actor);
  const all = fighter.actions();
  const inLists = (...lists: string[]) => lists.flatMap((list) => actionsIn(all, list));
  if (!isExaltActor(actor)) {
    const fighting = [...inLists("attack", "defend"), ...escapesOf(actor, all), ...inLists("task")];
    return [...fighting.map(pictured), ...inLists("pool").map(plain)];
  }
  const traits = STATS.flatMap((stat) => inLists("stat", "skill").filter((action) => action.stat === stat));
  return [
    ...traits.map((action) => (action.use === "defence" ? pictured(action) : plain(action))),
    ...inLists("attack", "maneuver", "task").map(pictured),
    ...magicRolls(actor, fighter, all, tray),
  ];
}
