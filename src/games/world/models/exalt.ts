import { holdingsSchema } from "../../../common/holder/models/state.ts";
import type { Bearer } from "../../../common/holder/rules/bearer.ts";
import { grimoireFields } from "../../../common/summoning/models/fields.ts";
import {
  count,
  flag,
  group,
  keyedBy,
  list,
  oneOf,
  richText,
  rows,
  text,
  type Stored,
} from "../../../documents/fields.ts";
import { actorModel, itemsOf, type ActorWith } from "../../../documents/models.ts";
import type { Bars, Outburst, Status } from "../../../documents/vitals.ts";
import { advancedStats } from "../rules/advances.ts";
import { isLethal, PC_CAPACITY } from "../rules/harm.ts";
import { heartOf, REASONS, type Heart } from "../rules/intimacy.ts";
import { ARMINGS } from "../rules/moves.ts";
import { STATS } from "../rules/stats.ts";
import { advanceFields, Exaltation, Move, Playbook } from "./items.ts";
import { curseOf } from "./legend.ts";
import { amountField } from "./move-fields.ts";
import { harmBar } from "./npc.ts";

const schema = () => ({
  ...holdingsSchema(),
  ...grimoireFields(),
  description: richText(),
  howToPlay: text(),
  isBuilt: flag(),
  /** As assigned at creation; advances add to them. */
  stats: keyedBy(STATS, () => amountField(0)),
  /** The Exaltation's two blanks. */
  gift: text(),
  flaw: text(),
  colour: text(),

  harm: count(),
  deferredHarm: count(),
  /** How many times all Harm has been cleared. A card uses it to tell whether its wound has since healed. */
  recoveries: count(),
  isCursed: flag(),
  isDead: flag(),
  isRetired: flag(),
  modifiers: rows(
    group({
      isOngoing: flag(),
      amount: amountField(1),
      condition: text(),
      source: text(),
      arming: oneOf(ARMINGS),
      targets: list(text()),
      isForOpponents: flag(),
      group: text(),
    }),
  ),

  /** By the key of a trait. */
  answers: rows(list(text())),
  toggles: rows(flag()),
  records: rows(group({ move: text(), name: text(), detail: text() })),

  holds: rows(count()),
  breaks: rows(count()),
  /** The id of the actor that `breaks` belongs to. A duplicate has another id, so it starts with no breaks. */
  breaker: text(),
  /** The id of the PC named in answer to each Intimacy question. */
  named: rows(text()),
  /** How many Limits had been broken with that PC when it was named. A later break resets the Intimacy it gave. */
  namedAtBreaks: rows(count()),
  influence: text(),
  /** The id of the PC given Intimacy for each reason this game night. */
  given: keyedBy(REASONS, () => text()),
  isNightEnding: flag(),

  unspentAdvances: count(),
  advances: rows(
    group({ ...advanceFields(), isEnlightenment: flag(), itemId: text(), answers: list(text()) }),
  ),
});

export type ExaltData = Stored<typeof schema>;
export type Exalt = ActorWith<WorldExalt>;

export const capacityWith = (moves: { system: Move }[]): number =>
  Math.max(
    1,
    moves.reduce((sum, move) => sum + move.system.harmCapacity, PC_CAPACITY),
  );

export class WorldExalt extends actorModel(schema) {
  static override isCharacter = true;

  get playbook() {
    return itemsOf(this.parent, Playbook)[0];
  }

  get exaltation() {
    return itemsOf(this.parent, Exaltation)[0];
  }

  get moves() {
    return itemsOf(this.parent, Move);
  }

  get accent(): string | undefined {
    const accents = this.exaltation?.system.accents ?? [];
    return accents.includes(this.colour) ? this.colour : accents[0];
  }

  get currentStats() {
    return advancedStats(this.stats, Object.values(this.advances));
  }

  get capacity(): number {
    return capacityWith(this.moves);
  }

  /** Lethal Harm has landed, and its player has yet to choose between death and the Great Curse. */
  get isDying(): boolean {
    return !this.isDead && isLethal(this.harm, this.capacity);
  }

  get bars(): Bars {
    return { health: harmBar(this.harm, this.capacity) };
  }

  get outburst(): Outburst {
    return { headline: "EH.Card.Headline.cursed", note: curseOf(this.parent as Exalt).curse };
  }

  get statuses(): Status[] {
    if (this.isDead) return ["dead"];
    return [...(this.isCursed ? ["cursed" as const] : []), ...(this.isDying ? ["dying" as const] : [])];
  }

  get bearer(): Bearer {
    return { treatment: {}, exalt: "", essence: 0 };
  }

  get heart(): Heart {
    return heartOf(this, this.parent.id);
  }
}
