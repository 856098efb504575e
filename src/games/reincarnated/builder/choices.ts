import { setStart } from "../../../common/ledger/rules/ledger.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf, type GameItem } from "../../../documents/models.ts";
import { addItems, copyOf, removeItems, revise } from "../../../documents/writes.ts";
import { announce } from "../../../rolls/notice.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { changeExaltation } from "../changes/items.ts";
import { characterOf } from "../models/character.ts";
import { STARTING_RESOURCES, type Exalt, type ExaltData } from "../models/exalt.ts";
import { ExaltationItem } from "../models/items.ts";
import { meritPrice, powerEntry, specialtyEntry } from "../rules/advancement.ts";
import type { Character } from "../rules/character.ts";
import { grantableAbilities, setTraitDots } from "../rules/creation.ts";

export const reviseCharacter = (exalt: Exalt, change: (draft: ExaltData, character: Character) => void) =>
  revise(exalt, (draft: ExaltData) => change(draft, characterOf(exalt, draft)));

/** Recomputes the XP and Resources spent from the present choices, so that choices can be changed in any order. */
export async function recountBudgets(exalt: Exalt): Promise<void> {
  if (exalt.system.isBuilt) return;
  await reviseCharacter(exalt, (draft, character) => {
    const [only, other] = grantableAbilities(character);
    if (only && !other) draft.granted = only.id;
    draft.favored = draft.favored.filter(
      (id) => id !== draft.granted && character.traits.some((trait) => trait.id === id),
    );
    for (const trait of characterOf(exalt, draft).traits)
      if (trait.rating > trait.dots) setTraitDots(draft, trait, trait.dots);

    const held = new Set([
      ...character.traits.map(({ id }) => id),
      ...character.powers.map(({ id }) => powerEntry(id)),
      ...Object.entries(draft.extraSpecialties).flatMap(([id, names]) =>
        names.map((name) => specialtyEntry(id, name)),
      ),
    ]);
    for (const [id, { kind, trait }] of Object.entries(draft.ledger)) {
      if (kind === "purchase" && !held.has(trait)) delete draft.ledger[id];
    }
    setStart(draft.ledger, exalt.system.progress.creationXp);

    draft.resources = STARTING_RESOURCES + draft.resourcesEarned;
    draft.merits = {};
    for (const { item, ...merit } of exalt.system.heldMerits) {
      const { resources, keystones } = meritPrice(0, merit.rating);
      draft.merits[item.id] = { ...merit, debt: keystones };
      draft.resources -= resources;
    }
  });
}

async function adoptInPlay(exalt: Exalt, { uuid, name, img }: GameItem): Promise<void> {
  const question = say("EH.Reincarnated.Sheet.ReplaceExaltation", { name: exalt.name, exaltation: name });
  if (await confirm(name, question))
    await announce(exalt, { title: name, img, changes: [changeExaltation.on(exalt.uuid, { uuid, name })] });
}

export async function adopt(exalt: Exalt, exaltation: GameItem): Promise<void> {
  const old = itemsOf(exalt, ExaltationItem);
  if (old[0]?.name === exaltation.name) return;
  if (exalt.system.isBuilt) return adoptInPlay(exalt, exaltation);
  await addItems(exalt, [copyOf(exaltation)]);
  await removeItems(
    exalt,
    old.map(({ id }) => id),
  );
  await revise(exalt, (draft: ExaltData) => void Object.assign(draft, { caste: "", granted: "" }));
  await recountBudgets(exalt);
}
