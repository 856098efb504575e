import template from "#templates/games/world/items/move.hbs";
import { SUMMONS } from "../../../common/summoning/rules/rites.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { optionsOf, richField, sheetContext, tabsOf } from "../../../ui/context.ts";
import { editField } from "../../../ui/field-edits.ts";
import type { View } from "../../../ui/view.ts";
import { Move } from "../models/items.ts";
import { faultsOf, hasContent, needsRoll } from "../rules/move-faults.ts";
import { ARMINGS, CHOOSERS, EFFECT_KINDS, OUTCOMES, PICK_MODES, recipientsFor } from "../rules/moves.ts";
import { STATS } from "../rules/stats.ts";
import { statName, withCause } from "../words.ts";
import { moveText, rangeName, rollText } from "../advancement/move-text.ts";

/** The moves that this one can alter or call for, by key. */
async function rolledMoves(move: ItemWith<Move>) {
  const siblings = move.actor ? itemsOf(move.actor as GameActor, Move) : [];
  const rolled = [...(await catalogue("move", Move)), ...siblings].filter(({ system }) => system.stat);
  return new Map(rolled.map((other) => [other.system.key, other]));
}

type MovesByKey = Map<string, ItemWith<Move>>;

function alterationsOf(move: ItemWith<Move>, byKey: MovesByKey) {
  return move.system.alters.flatMap((alteration) => {
    const { move: key, condition, stat, bonus, option, sequel } = alteration;
    if (!key) return [];
    const altered = byKey.get(key);
    const after = altered?.system.options[option - 1]?.label;
    const terms = [
      stat && say("EH.World.Move.RollsInstead", { stat: statName(stat) }),
      bonus && say("EH.World.Move.TakesBonus", { bonus: signed(bonus) }),
      after && sequel && say("EH.World.Move.AfterOption", { option: after, sequel }),
    ];
    return {
      heading: withCause(say("EH.World.Move.Alters", { move: altered?.name ?? key }), condition),
      trigger: terms.filter(Boolean).join(" "),
      ...moveText(alteration),
    };
  });
}

/** The lists that the editor's selects offer. */
function listsFor(move: ItemWith<Move>, byKey: MovesByKey) {
  const { stat, outcomes } = move.system;
  const optionsOfMove = (key: string) =>
    byKey.get(key)?.system.options.map(({ label }, index) => ({ id: String(index + 1), label })) ?? [];
  return {
    stats: optionsOf(STATS, "EH.World.Stat"),
    kinds: optionsOf(EFFECT_KINDS, "EH.World.Effect"),
    recipients: Object.fromEntries(
      EFFECT_KINDS.map((kind) => [kind, optionsOf(recipientsFor(kind), "EH.World.Recipient")]),
    ),
    armings: optionsOf(ARMINGS, "EH.World.Arming"),
    choosers: optionsOf(CHOOSERS, "EH.World.Chooser"),
    modes: optionsOf(PICK_MODES, "EH.World.PickMode"),
    summons: optionsOf(SUMMONS, "EH.Summoning.Summons"),
    outcomes: optionsOf(OUTCOMES, "EH.World.Range"),
    ownOutcomes: OUTCOMES.filter((id) => stat || id === "hit" || hasContent(outcomes[id])).map((id) => ({
      id,
      label: rangeName(id, Boolean(stat)),
    })),
    moves: [...byKey].map(([id, { name }]) => ({ id, label: name })),
    alteredOptions: move.system.alters.map((alteration) => optionsOfMove(alteration.move)),
  };
}

export default {
  async render(page) {
    const move = page.subject;
    const { description, alters } = move.system;
    const byKey: MovesByKey =
      page.editing || alters.length ? await rolledMoves(move) : new Map<string, never>();
    const faults = page.editable ? faultsOf(move.system, (key) => byKey.get(key)?.system) : [];
    return template({
      ...sheetContext(page),
      ...tabsOf(page, ["basics", "results", "alters", "traits"], "EH.World.MoveTab"),
      ...moveText(move.system, Boolean(move.system.stat)),
      alterations: !page.editing && alterationsOf(move, byKey),
      faults: faults.map((fault) => say(`EH.World.MoveFault.${fault}`)),
      subtitle: rollText(move.system),
      advice: await richField(page, "system.description", description),
      key: move.system.key,
      lists: page.editing && listsFor(move, byKey),
    });
  },

  actions: {
    setStat(page, { value = "" }) {
      if (!value && needsRoll(page.subject.system)) throw refusal("EH.World.Error.NeedsRoll");
      return editField(page, { field: "system.stat" }, { verb: "set", value });
    },
  },
} satisfies View<ItemWith<Move>>;
