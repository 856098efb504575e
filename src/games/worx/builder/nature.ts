/** A character's type, caste, Passions and Problems. The Character tab edits them as the builder does. */
import { askLeave, postPurchase } from "../../../common/buying/buy.ts";
import { wearToken } from "../../../common/emblems.ts";
import { say } from "../../../documents/language.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import { optionsOf } from "../../../ui/context.ts";
import { confirm } from "../../../ui/dialogs.ts";
import type { Actions } from "../../../ui/view.ts";
import { isUnedited, onOffer, shopFor } from "../advancement/shop.ts";
import { changeType, heldPaths, keyOf } from "../changes/purchases.ts";
import type { Exalt } from "../models/exalt.ts";
import { isOpenTo } from "../rules/access.ts";
import { CASTES } from "../rules/castes.ts";
import { WORX } from "../rules/constants.ts";
import { traitViolationsOf } from "../rules/purchases.ts";
import { CHARACTER_KINDS, PASSIONS, type CharacterKind } from "../rules/traits.ts";
import { grantsOf } from "../rules/vitals.ts";
import { traitViolationText } from "../words.ts";
import { EMBLEMS } from "./emblems.ts";

/** For `games/worx/builder/passions`. */
export function drivesOf({ system }: Exalt, editing: boolean) {
  const own = Object.entries(system.problems).map(([id, { text }]) => ({ id, text }));
  const imposed = grantsOf(system, "problem").map(({ label, step }) => ({
    text: label,
    from: step.path.name,
  }));
  return {
    editing,
    passions: PASSIONS.map((id) => ({
      id,
      label: say(`EH.Worx.Passion.${id}`),
      placeholder: say(`EH.Worx.Sheet.PassionHint.${id}`),
      value: system.passions[id],
    })),
    problems: [...own, ...imposed].filter(({ text }) => editing || text),
    mayAddProblem: editing && own.length < WORX.maximum.problems,
    reward: WORX.xp.problem,
  };
}

export const casteOptions = ({ system }: Exalt) => optionsOf(CASTES[system.kind] ?? [], "EH.Worx.Caste");

/** A finished character loses the caste and is refunded nothing, so this asks first, and goes on a card. */
async function changeTypeInPlay(actor: Exalt, kind: CharacterKind): Promise<void> {
  const { character } = await shopFor(actor);
  const brokenAs = (changed: typeof character) =>
    traitViolationsOf(changed).map((violation) => traitViolationText(changed, violation));
  const before = brokenAs(character);
  const broken = brokenAs({ ...character, kind, caste: "" }).filter((text) => !before.includes(text));
  const title = say(`EH.Worx.Kind.${kind}`);
  const caste = character.caste && say(`EH.Worx.Caste.${character.caste}`);
  const losses = caste ? [say("EH.Worx.Sheet.LosesCaste", { caste }), ...broken] : broken;
  const needsLeave = broken.length > 0 && !game.user.isGM;
  const question = needsLeave ? "EH.Worx.Sheet.TypeLeave" : "EH.Worx.Sheet.TypeQuestion";
  if (!(await confirm(title, say(question, { name: actor.name, type: title }), losses))) return;
  const purchase = { title, img: EMBLEMS[kind], change: changeType.on(actor.uuid, { kind }) };
  await (needsLeave ? askLeave(actor, purchase, losses) : postPurchase(actor, purchase, game.user.isGM));
}

async function changeTypeInBuilder(actor: Exalt, kind: CharacterKind): Promise<void> {
  const offered = await onOffer();
  const leaves = heldPaths(actor)
    .filter((item) => !isOpenTo(item.system.discipline, kind) && isUnedited(item, offered))
    .map(keyOf);
  await applyDirectly(actor, [changeType.on(actor.uuid, { kind, leaves })]);
}

export const natureActions: Actions<Exalt> = {
  async setKind({ subject }, { value }) {
    const kind = CHARACTER_KINDS.find((known) => known === value);
    if (!kind) return;
    if (!subject.system.built) await changeTypeInBuilder(subject, kind);
    else if (kind !== subject.system.kind) await changeTypeInPlay(subject, kind);
    if (kind === subject.system.kind) await wearToken(subject, EMBLEMS[kind], Object.values(EMBLEMS));
  },
};
