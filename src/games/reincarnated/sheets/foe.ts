import template from "#templates/games/reincarnated/sheets/foe.hbs";
import { factLine, refusal, say } from "../../../documents/language.ts";
import { has, type ActorWith } from "../../../documents/models.ts";
import { renderTray, trayActions } from "../../../rolls/tray-panel.ts";
import { trayOn } from "../../../rolls/tray.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { renderStatics } from "../combat/static-values.ts";
import { FOE_FIGURES, LARGEST_POOL, type Foe } from "../models/foe.ts";
import { powersOf } from "../models/held-powers.ts";
import { PowerItem } from "../models/items.ts";
import { QUALITIES } from "../rules/constants.ts";
import { groupOf } from "../rules/groups.ts";
import { renderEncounters } from "./encounter-panel.ts";
import { playActions, renderFoeBody } from "./play.ts";
import { powerActions, renderPowers } from "./powers.ts";
import { renderTracks } from "./tracks.ts";

function strengthFacts({ people, actions: count }: Foe): string[] {
  return [
    ...(people > 1
      ? [say("EH.Reincarnated.Group.Of", { people, magnitude: groupOf(people).magnitude })]
      : []),
    ...(count > 1 ? [say("EH.Reincarnated.Battle.ActionCount", { count })] : []),
  ];
}

export default {
  async render(page) {
    const foe = page.subject;
    const { concept, isLesser, figures, description } = foe.system;
    const tray = await trayOn(page);
    const powers = page.editing || powersOf(foe).length ? await renderPowers(page, tray) : "";
    return template({
      ...sheetContext(page),
      subtitle: factLine(
        concept,
        isLesser && say("EH.Reincarnated.Foe.Lesser"),
        ...strengthFacts(foe.system),
      ),
      figures: FOE_FIGURES.map((id) => ({
        termKey: `EH.Term.reincarnated.value.${id}`,
        id,
        label: say(`EH.Reincarnated.Value.${id}`),
        value: figures[id],
      })),
      qualities: optionsOf(QUALITIES, "EH.Reincarnated.Effect"),
      largestPool: LARGEST_POOL,
      statics: renderStatics(foe),
      tracks: renderTracks(foe),
      body: renderFoeBody(page, tray, powers) + renderEncounters(page, tray),
      about: await richField(page, "system.description", description),
      tray: renderTray(page, tray),
    });
  },
  drop({ subject }, dropped) {
    if (dropped instanceof Item && has(dropped, PowerItem)) return false;
    throw refusal("EH.Reincarnated.Error.HoldsNothing", { name: dropped.name, foe: subject.name });
  },

  actions: { ...trayActions, ...playActions, ...powerActions },
} satisfies View<ActorWith<Foe>>;
