import { SUMMONS } from "../../../common/summoning/rules/rites.ts";
import { digestOf } from "../../../documents/digest.ts";
import { flag, group, list, oneOf, richText, text, whole } from "../../../documents/fields.ts";
import { itemModel } from "../../../documents/models.ts";
import { ADVANCE_KINDS, RETIREMENTS } from "../rules/advances.ts";
import { movedPlaces } from "../rules/places.ts";
import { MOVE_ROLES } from "../rules/starting-moves.ts";
import { STATS } from "../rules/stats.ts";
import { keyOf } from "../rules/traits.ts";
import { alterationsField, amountField, MAX_LISTED, rulesFields, traitsField } from "./move-fields.ts";
import { pinKeys, type Renaming } from "./pin-keys.ts";

export class Move extends itemModel(() => ({
  /** What other moves and macros know it by. Blank means its name. */
  identifier: text(),
  trigger: text(),
  description: richText(),
  /** Blank on a move without a roll. */
  stat: oneOf(["", ...STATS]),
  isStandard: flag(),
  /** If not blank, the card asks for a name, which then labels the move's modifiers and records. */
  prompt: text(),
  ...rulesFields(),
  alters: alterationsField(),
  traits: traitsField(),
  /** The heading of a list that grows in play, such as spells. */
  records: text(),
  /** Using an entry of that list rolls this move, instead of posting the entry. */
  recordsRoll: flag(),
  /** The kind of spirit that it summons. A hit binds the spirit, and a miss sets it free. */
  summons: oneOf(SUMMONS),
  harmCapacity: amountField(0),
  answersHarm: flag(),
})) {
  get key(): string {
    return keyOf(this.identifier, this.parent.name);
  }

  override _preUpdate(changes: Renaming) {
    return Promise.resolve(pinKeys(this.parent, this, changes));
  }
}

export const advanceFields = () => ({
  label: text(),
  kind: oneOf(ADVANCE_KINDS),
  stat: oneOf(STATS),
  trait: text(),
  amount: amountField(1),
  prompt: text(),
});

export class Playbook extends itemModel(() => ({
  summary: text(),
  description: richText(),
  signature: list(oneOf(STATS)),
  traits: traitsField(),
  questions: list(text()),
  moves: list(group({ uuid: text(), role: oneOf(MOVE_ROLES) })),
  extraMoves: whole(1, { min: 0, max: MAX_LISTED }),
  advances: list(group(advanceFields())),
})) {
  get linkedItems(): string[] {
    return this.moves.map(({ uuid }) => uuid);
  }

  /** An Exalt stores marks and answers by their place in these lists, so they follow when an update reorders one. */
  pathsMovedBy(next: Pick<Playbook, "advances" | "questions">): [string, string][] {
    const follow = (fields: string[], prefix: string, before: string[], after: string[]) =>
      movedPlaces(before, after).flatMap(([from, to]) => {
        // Choices for a removed entry still count, so they move to a key that no entry uses.
        const key = to ?? `gone-${digestOf(`${from} ${before[from]}`)}`;
        return fields.map((field): [string, string] => [
          `${field}.${prefix}${from}`,
          `${field}.${prefix}${key}`,
        ]);
      });
    const labels = ({ advances }: typeof next) => advances.map(({ label }) => label);
    return [
      ...follow(["advances", "answers"], "playbook-", labels(this), labels(next)),
      ...follow(["named", "namedAtBreaks"], "question-", this.questions, next.questions),
    ];
  }

  override _preUpdate(changes: Renaming) {
    return Promise.resolve(pinKeys(this.parent, this, changes));
  }
}

const blankField = () => group({ label: text(), suggestions: list(text()) });

export class Exaltation extends itemModel(() => ({
  summary: text(),
  description: richText(),
  /** The colours that its Exalts choose from. */
  accents: list(text()),
  gift: blankField(),
  flaw: blankField(),
  excellency: text(),
  curse: text(),
  curseEnd: text(),
})) {
  get accent(): string | undefined {
    return this.accents[0];
  }
}

export class Enlightenment extends itemModel(() => ({
  identifier: text(),
  description: richText(),
  prompts: list(text()),
  /** The first two answers become the condition of Excellency and the flaw. */
  changesCurse: flag(),
  retirement: oneOf(RETIREMENTS),
})) {
  get slot(): string {
    return `enlightenment-${keyOf(this.identifier, this.parent.name)}`;
  }
}
