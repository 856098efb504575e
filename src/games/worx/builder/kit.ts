/** The builder's lists of weapons, armour and spells, which cost no XP. */
import template from "#templates/games/worx/builder/kit.hbs";
import { say } from "../../../documents/language.ts";
import { catalogue, findItem } from "../../../documents/lookup.ts";
import { itemsOf, type GameItem } from "../../../documents/models.ts";
import { copyOf } from "../../../documents/writes.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import type { Actions } from "../../../ui/view.ts";
import { exaltChange } from "../changes/paths.ts";
import type { Exalt } from "../models/exalt.ts";
import { WorxArmour, WorxWeapon } from "../models/gear.ts";
import { WorxSpell } from "../models/spell.ts";
import { roteOf, schoolsOf } from "../rolling/casting.ts";
import { armourText, weaponText, withTopic } from "../words.ts";

const copiesOf = (actor: Exalt, { name, type }: GameItem) =>
  actor.items.filter((held) => held.name === name && held.type === type) as GameItem[];

const listOf = <Ware extends GameItem>(
  actor: Exalt,
  title: string,
  wares: Ware[],
  noteOf: (ware: Ware) => string,
) => ({
  title,
  wares: wares.map((ware) => {
    const { uuid, name, img } = ware;
    return { uuid, name, img, note: noteOf(ware), isHeld: copiesOf(actor, ware).length > 0 };
  }),
});

export const isEquipped = (actor: Exalt): boolean =>
  itemsOf(actor, WorxWeapon).length + itemsOf(actor, WorxArmour).length > 0;

export async function renderArms(actor: Exalt): Promise<string> {
  const [weapons, armour] = await Promise.all([
    catalogue("worx-weapon", WorxWeapon),
    catalogue("worx-armour", WorxArmour),
  ]);
  return template({
    hint: say("EH.Worx.Builder.Hint.arms"),
    lists: [
      listOf(actor, say("EH.Worx.Builder.Weapons"), weapons, ({ system }) => weaponText(system.damage)),
      listOf(actor, say("EH.Worx.Combat.Armour"), armour, ({ system }) => armourText(system)),
    ],
  });
}

/** Only the spells that the character's circles can cast. */
export async function renderSpells(actor: Exalt): Promise<string> {
  const schools = schoolsOf(actor);
  const spells = (await catalogue("worx-spell", WorxSpell)).filter(
    (spell) => roteOf(spell, schools) ?? copiesOf(actor, spell).length,
  );
  const noteOf = (spell: (typeof spells)[number]) =>
    withTopic(roteOf(spell, schools)?.circle ?? "", weaponText(spell.system.damage));
  const lists = [listOf(actor, say("EH.Worx.Casting.Spells"), spells, noteOf)];
  return spells.length ? template({ lists }) : "";
}

/** Takes one copy of an item, or leaves every copy. It is only ever applied directly, so no card names it. */
const carrying = (ware: GameItem, isCarried: boolean) =>
  exaltChange({
    id: "worx.carry",
    args: {},
    describe: () => ware.name,
    grants: (_args, actor) => (isCarried && !copiesOf(actor, ware).length ? [copyOf(ware)] : []),
    revokes: (_args, actor) => (isCarried ? [] : copiesOf(actor, ware).map(({ id }) => id)),
  });

export const kitActions: Actions<Exalt> = {
  async carry({ subject }, { uuid, value }) {
    const ware = await findItem(uuid);
    if (ware) await applyDirectly(subject, [carrying(ware, Boolean(value)).on(subject.uuid)]);
  },
};
