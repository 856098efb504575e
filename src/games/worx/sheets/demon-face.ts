import template from "#templates/games/worx/sheets/demon.hbs";
import { openBattle } from "../../../common/battle/open.ts";
import type { FaceView } from "../../../common/demons/faces.ts";
import { ATTRIBUTES } from "../../../common/demons/rules/demon.ts";
import { defencesOf } from "../../../common/demons/standing.ts";
import { say } from "../../../documents/language.ts";
import { defenceAgainst } from "../combat/gobbling.ts";
import { declarerOf, type DemonActor } from "../models/actors.ts";
import { armourOf, healthOfActor } from "../models/body.ts";
import overview from "../overview.ts";
import { actionsIn } from "../rolling/fighters/fighter.ts";
import { demonFighter } from "../rolling/fighters/foes.ts";
import { escapesOf } from "../rolling/listed-rolls.ts";
import roller from "../rolling/roller.ts";
import { rollRows } from "../rolling/rows.ts";
import { poolCap } from "../rules/dice/pool.ts";
import { healthTrack } from "./health.ts";
import { renderLadder } from "./ladder.ts";
import { maneuversContext } from "./maneuvers.ts";

function figuresOf(actor: DemonActor) {
  const { enlightenment, physical } = actor.system;
  const terms = { enlightenment, physical, soak: defencesOf(actor).soak.value };
  const values = {
    essence: enlightenment,
    cap: poolCap(enlightenment),
    sense: declarerOf(actor).sense,
    armour: armourOf(actor).torso,
    health: healthOfActor(actor).size,
  };
  return Object.entries(values).map(([key, value]) => {
    return {
      value,
      label: say(`EH.Worx.Demon.Figure.${key}`),
      termKey: key === "sense" ? "EH.Term.worx.trait.sense" : `EH.Term.worx.${key}`,
      why: [say(`EH.Worx.Demon.Why.${key}`, terms)],
    };
  });
}

export default {
  ...roller,
  ...overview,
  tracks: healthTrack.render,

  async body(page, tray) {
    const fighter = demonFighter(page.subject);
    const rows = rollRows(fighter, tray, defenceAgainst(page.subject, tray));
    const pools = actionsIn(rows.all, "pool");
    return template({
      figures: figuresOf(page.subject),
      fighting: [
        ...rows.list("attack"),
        ...rows.list("defend"),
        ...escapesOf(page.subject, rows.all).map(rows.row),
        ...rows.list("task"),
      ],
      attributes: ATTRIBUTES.map((attribute) => pools.filter(({ stat }) => stat === attribute).map(rows.row)),
      maneuvers: page.editable && maneuversContext(fighter, tray),
      ladder: await renderLadder(page, tray),
    });
  },

  actions: { ...healthTrack.actions, openBattle },
} satisfies FaceView<DemonActor>;
