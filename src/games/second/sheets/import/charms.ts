/** An imported character's Charms, spells and Combos: the group's own where it has them, and the rest by name. */
import { toHtml } from "../../../../common/text/rules/prose.ts";
import { say } from "../../../../documents/language.ts";
import { catalogue } from "../../../../documents/lookup.ts";
import { copyOf, type ItemData } from "../../../../documents/writes.ts";
import { excellencyName, isPattern } from "../../advancement/excellencies.ts";
import { Charm, Spell } from "../../models/items.ts";
import { guessEffects } from "../../rules/charm-effects.ts";
import type { Character, NamedCharm } from "../../rules/import/character.ts";
import { finderOf } from "../../rules/import/matching.ts";
import { isNativeTo } from "../../rules/kinship.ts";
import { itemDataOf } from "../paste.ts";
import { nameOrUnnamed, type Tell } from "./words.ts";
import { isThemedExcellency } from "../../rules/paste/names.ts";

const withSystem = (data: ItemData, system: object): ItemData => ({
  ...data,
  system: { ...data.system, ...system },
});

/** The world's own items come last, and so before a compendium's of the same name. */
const worldLast = <Thing extends { pack: string | null }>(things: Thing[]) =>
  things.toSorted((a, b) => Number(!a.pack) - Number(!b.pack));

const placeholder = ({ name, isSpell, trait = "", circle, text }: NamedCharm): ItemData => ({
  name: nameOrUnnamed(name),
  type: isSpell ? "spell" : "charm",
  system: {
    description: toHtml([text, say("EH.Second.Import.ByName")].join("\n")),
    ...(isSpell ? circle : { trait, minTrait: 0 }),
  },
});

export async function charmItems(character: Character, tell: Tell): Promise<ItemData[]> {
  const charms = worldLast(await catalogue("charm", Charm));
  const findOwn = finderOf(
    charms.filter(
      ({ system }) => !isPattern(system) && isNativeTo({ ...character, animaPower: "" }, system.kinds),
    ),
  );
  const findAny = finderOf(charms.filter(({ system }) => !isPattern(system)));
  const findSpell = finderOf(worldLast(await catalogue("spell", Spell)));
  const patterns = charms.filter(({ system }) => isPattern(system));
  const unmatched: string[] = [];

  function dataOf(named: NamedCharm): ItemData {
    const { name, isSpell, trait, written } = named;
    const match = isSpell ? findSpell(name) : (findOwn(name) ?? findAny(name));
    // A Charm that the source gives in full is never exchanged for a guess.
    if (match && !(written && match.isGuess)) {
      if (match.isGuess) tell("matched", { name, found: match.thing.name });
      return copyOf(match.thing);
    }
    if (written) return itemDataOf(written);
    const isThemed = !trait && isThemedExcellency(name);
    const [excellency] = trait || isThemed ? guessEffects(name) : [];
    const pattern = patterns.find(({ system }) =>
      system.effects.some(({ kind }) => kind === excellency?.kind),
    );
    if (isThemed && pattern) return withSystem({ ...copyOf(pattern), name }, { serves: "any", minTrait: 0 });
    if (trait && pattern)
      return withSystem({ ...copyOf(pattern), name: excellencyName(pattern.name, trait) }, { trait });
    unmatched.push(name);
    return placeholder(named);
  }

  const held = character.charms.map((named) => {
    const data = withSystem(dataOf(named), { isUnlearnt: false });
    const { adds } = data.system as { adds?: object };
    const levels = named.levels && { adds: { ...adds, zero: 0, one: 0, two: 0, four: 0, ...named.levels } };
    return { name: named.name, data: { ...withSystem(data, { ...levels }), _id: foundry.utils.randomID() } };
  });
  if (unmatched.length) tell("unmatched", { names: unmatched.join(", ") });

  const findHeld = finderOf(held);
  const combos = character.combos.map(({ name, charms }) => {
    const ids = charms.flatMap((charm) => {
      const id = findHeld(charm)?.thing.data._id;
      if (!id) tell("comboGap", { name, charm });
      return id ?? [];
    });
    return { name: nameOrUnnamed(name), type: "combo", system: { charms: ids } };
  });
  return [...held.map(({ data }) => data), ...combos];
}
