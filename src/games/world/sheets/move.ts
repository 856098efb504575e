import template from "#templates/games/world/items/move.hbs";
import { SUMMONS } from "../../../common/summoning/rules/rites.ts";
import { refusal, say, signed } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { cleaned } from "../../../documents/writes.ts";
import { optionsOf, richField, sheetContext, tabsOf } from "../../../ui/context.ts";
import { editChecks } from "../../../ui/field-edits.ts";
import type { View } from "../../../ui/view.ts";
import { Move } from "../models/items.ts";
import { addedFault, faultsOf, type Written } from "../rules/move-faults.ts";
import {
  ARMINGS,
  CHOOSERS,
  EFFECT_KINDS,
  effectsIn,
  hasContent,
  implies,
  OUTCOMES,
  PICK_MODES,
  recipientOf,
  recipientsFor,
} from "../rules/moves.ts";
import { STATS } from "../rules/stats.ts";
import { statName, withCause } from "../words.ts";
import { moveText, rangeName, rollText, rulesText } from "../advancement/move-text.ts";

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
      ...rulesText(alteration),
    };
  });
}

/** The lists that the editor's selects offer. */
function listsFor(move: ItemWith<Move>, byKey: MovesByKey) {
  const { stat, outcomes, alters } = move.system;
  const moves = [...byKey].map(([id, { name }]) => ({ id, label: name }));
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
    moves,
    // A move that is not in this world keeps its place in the list, so the select shows what is stored.
    alteredMoves: alters.map(({ move: id }) =>
      byKey.has(id) ? moves : [{ id, label: id || say("EH.World.Field.None") }, ...moves],
    ),
    newAlteration: moves[0] && JSON.stringify({ move: moves[0].id }),
    alteredOptions: alters.map((alteration) => optionsOfMove(alteration.move)),
    implied: {
      answersHarm: implies(move.system, "answersHarm"),
      recordsRoll: implies(move.system, "recordsRoll"),
    },
  };
}

const faultsIn = (written: Written, byKey: MovesByKey) => faultsOf(written, (key) => byKey.get(key)?.system);

/** Clears the settings that an edit has left meaningless, and refuses it if it adds a part that could never happen. */
function checkEdit(move: ItemWith<Move>, byKey: MovesByKey, draft: object): void {
  const written = Object.assign(draft, cleaned(move, draft)) as Written;
  for (const effect of [written, ...written.alters].flatMap(effectsIn)) effect.who = recipientOf(effect);
  for (const alteration of written.alters)
    if (alteration.option > (byKey.get(alteration.move)?.system.options.length ?? Infinity))
      alteration.option = 0;
  const fault = addedFault(faultsIn(move.system, byKey), faultsIn(written, byKey));
  if (fault) throw refusal(`EH.World.MoveFault.${fault}`);
}

export default {
  async render(page) {
    const move = page.subject;
    const { description, alters } = move.system;
    const byKey: MovesByKey =
      page.editing || alters.length ? await rolledMoves(move) : new Map<string, never>();
    editChecks.set(page, (draft) => checkEdit(move, byKey, draft));
    // Only a move that was imported, or written by a macro, can have any.
    const faults = page.editable ? [...new Set(faultsIn(move.system, byKey))] : [];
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
} satisfies View<ItemWith<Move>>;
