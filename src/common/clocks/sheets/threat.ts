import template from "#templates/common/clocks/threat.hbs";
import { refusal, say } from "../../../documents/language.ts";
import { worldActors } from "../../../documents/lookup.ts";
import { isOffstage, type GameActor } from "../../../documents/models.ts";
import { richField, sheetContext } from "../../../ui/context.ts";
import { editField } from "../../../ui/field-edits.ts";
import type { Page, View } from "../../../ui/view.ts";
import { countdownOf } from "../changes.ts";
import { clockContext } from "../drawing.ts";
import type { ThreatActor } from "../models/threat.ts";
import { eyeOf, threatActions } from "../threats.ts";

function castMember(uuid: string, index: number) {
  const found = foundry.utils.fromUuidSync(uuid, { strict: false }) as Partial<GameActor> | null;
  return { uuid, index, isGone: !found, name: found?.name ?? say("EH.Threat.CastGone"), img: found?.img };
}

const addToCast = (page: Page<ThreatActor>, value: string) =>
  editField(page, { field: "system.cast", label: say("EH.Threat.Cast") }, { verb: "include", value });

/** Those who may only observe it see the clock and what has already happened. */
export default {
  async render(page) {
    const threat = page.subject;
    const { want, cast, notes } = threat.system;
    const isInPlay = page.editable && !threat.pack;
    const isVeiled = !threat.isOwner;
    return template({
      ...sheetContext(page),
      takesItems: false,
      subtitle: say("TYPES.Actor.threat"),
      clock: clockContext(countdownOf(threat.system, threat), { mayTurn: isInPlay, isVeiled }),
      eye: isInPlay && game.user.isGM && eyeOf(threat),
      secrets: !isVeiled && {
        want,
        cast: cast.map(castMember),
        others: worldActors().flatMap(({ uuid: id, name: label }) =>
          cast.includes(id) ? [] : { id, label },
        ),
        notes: await richField(page, "system.notes", notes),
      },
    });
  },

  async drop(page, dropped) {
    if (!(dropped instanceof Actor) || isOffstage(dropped))
      throw refusal("EH.Threat.OnlyActors", { name: dropped.name });
    await addToCast(page, dropped.uuid);
    return true;
  },

  actions: {
    ...threatActions,
    addToCast: (page, { value }) => value && addToCast(page, value),
  },
} satisfies View<ThreatActor>;
