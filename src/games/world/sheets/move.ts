import template from "#templates/games/world/items/move.hbs";
import { SUMMONS } from "../../../common/summoning/rules/rites.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { optionsOf, richField, sheetContext, tabsOf } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { Move } from "../models/items.ts";
import { ARMINGS, CHOOSERS, EFFECT_KINDS, OUTCOMES, PICK_MODES, RECIPIENTS } from "../rules/moves.ts";
import { STATS } from "../rules/stats.ts";
import { moveText, rollText } from "../advancement/move-text.ts";

/** The lists that the editor's selects offer. */
async function listsFor(move: ItemWith<Move>) {
  const siblings = move.actor ? itemsOf(move.actor as GameActor, Move) : [];
  const rolled = [...(await catalogue("move", Move)), ...siblings].filter(({ system }) => system.stat);
  const byKey = new Map(rolled.map((other) => [other.system.key, other]));
  const optionsOfMove = (key: string) =>
    byKey.get(key)?.system.options.map(({ label }, index) => ({ id: String(index + 1), label })) ?? [];
  return {
    stats: optionsOf(STATS, "EH.World.Stat"),
    kinds: optionsOf(EFFECT_KINDS, "EH.World.Effect"),
    recipients: optionsOf(RECIPIENTS, "EH.World.Recipient"),
    armings: optionsOf(ARMINGS, "EH.World.Arming"),
    choosers: optionsOf(CHOOSERS, "EH.World.Chooser"),
    modes: optionsOf(PICK_MODES, "EH.World.PickMode"),
    summons: optionsOf(SUMMONS, "EH.Summoning.Summons"),
    outcomes: optionsOf(OUTCOMES, "EH.World.Range"),
    moves: [...byKey].map(([id, { name }]) => ({ id, label: name })),
    alteredOptions: move.system.alters.map((alteration) => optionsOfMove(alteration.move)),
  };
}

export default {
  async render(page) {
    const move = page.subject;
    const { description } = move.system;
    return template({
      ...sheetContext(page),
      ...tabsOf(page, ["basics", "results", "alters", "traits"], "EH.World.MoveTab"),
      ...moveText(move.system),
      subtitle: rollText(move.system),
      advice: await richField(page, "system.description", description),
      key: move.system.key,
      lists: page.editing && (await listsFor(move)),
    });
  },
} satisfies View<ItemWith<Move>>;
