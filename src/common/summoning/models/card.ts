import { count, flag, group, oneOf, text } from "../../../documents/fields.ts";
import { cardModel } from "../../../rolls/card-model.ts";
import { SUMMONS } from "../rules/rites.ts";
import { breedFields } from "./fields.ts";

/** The game's own roll follows this card, and the GM's approval follows that roll. */
export class SummoningCard extends cardModel(() => ({
  /** `id` is that of the spell or move. */
  rite: group({ id: text(), summons: oneOf(SUMMONS), circle: count(1) }),
  called: group(breedFields()),
  /** How much the summoner adds of whatever their game lets them, such as motes or hours. */
  effort: count(),
  name: text(),
  task: text(),
  /** It serves until the task is done, in place of a term. */
  isForTask: flag(),
  /** The id of the `Turn` that the summoning took after its roll, if any. */
  turn: text(),
})) {}
