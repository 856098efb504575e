/** The sheet of a weapon, a piece of armour or a spell. */
import template from "#templates/games/worx/sheets/item.hbs";
import { factLine } from "../../../common/holder/amounts.ts";
import { riteContext } from "../../../common/summoning/words.ts";
import { say } from "../../../documents/language.ts";
import { has, type GameItem, type ItemWith } from "../../../documents/models.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { WorxArmour, WorxWeapon } from "../models/gear.ts";
import { WorxSpell } from "../models/spell.ts";
import type { WeaponDamage } from "../rules/combat/attack.ts";
import { LOCATION_KEYS } from "../rules/combat/locations.ts";
import { MISSILE_BANDS } from "../rules/combat/range.ts";
import { castingCost } from "../rules/magic/casting.ts";
import { INTERVALS, MAGIC_KINDS, SKILL_KEYS } from "../rules/traits.ts";
import { armourText, measureText } from "../words.ts";

/** Those that are blank are left out. */
const figuresOf = (values: Record<string, string | number>) =>
  Object.entries(values).flatMap(([key, value]) =>
    value
      ? {
          label: say(`EH.Worx.Item.${key}`),
          termKey: `EH.Term.worx.${key === "KillingArea" ? "area" : key.toLowerCase()}`,
          value,
        }
      : [],
  );

const damageFigures = ({ killing, shock, pierce, area, areaKills, morale }: WeaponDamage) =>
  figuresOf({
    Killing: measureText(killing),
    Shock: measureText(shock),
    Pierce: pierce,
    [areaKills ? "KillingArea" : "Area"]: area,
    Morale: morale,
  });

function weaponContext({ ranged, range, damage }: WorxWeapon) {
  const subtitle = say(ranged ? "EH.Worx.Item.RangedWeapon" : "EH.Worx.Item.MeleeWeapon");
  const reach = ranged ? [{ label: say("EH.Map.Range"), value: say(`EH.Map.Worx.${range}`) }] : [];
  const ranges = optionsOf(MISSILE_BANDS, "EH.Map.Worx");
  return { isWeapon: true, subtitle, ranges, figures: [...damageFigures(damage), ...reach] };
}

function armourContext(armour: WorxArmour) {
  const places = LOCATION_KEYS.map((id) => ({
    id,
    label: say(`EH.Worx.Location.${id}`),
    value: armour.covers[id],
  }));
  const figures = places.map(({ label, value }) => ({ label, value: value ? armour.rating : 0 }));
  return { places, figures, subtitle: armourText(armour) };
}

function spellContext(spell: WorxSpell) {
  const { magic, rank, interval, skill, damage } = spell;
  const skills = optionsOf(SKILL_KEYS, "EH.Worx.Skill");
  return {
    subtitle: factLine(
      say("EH.Worx.Item.Spell", { magic: say(`EH.Worx.Magic.${magic}`), rank }),
      say("EH.Worx.Item.CastWith", { skill: skills.find(({ id }) => id === skill)?.label ?? skill }),
      interval && say(`EH.Worx.Casting.Per.${interval}`),
    ),
    figures: [...figuresOf({ Motes: castingCost(rank) }), ...damageFigures(damage)],
    spell: {
      // Astrology has no rotes.
      magics: optionsOf(
        MAGIC_KINDS.filter((kind) => kind !== "astrology"),
        "EH.Worx.Magic",
      ),
      intervals: optionsOf(INTERVALS, "EH.Worx.Interval"),
      skills,
      rite: riteContext(spell),
    },
  };
}

function contextOf(item: GameItem) {
  if (has(item, WorxWeapon)) return weaponContext(item.system);
  if (has(item, WorxArmour)) return armourContext(item.system);
  return has(item, WorxSpell) ? spellContext(item.system) : {};
}

export default {
  render: async (page) =>
    template({
      ...sheetContext(page),
      ...contextOf(page.subject),
      description: await richField(page, "system.description", page.subject.system.description),
    }),
} satisfies View<ItemWith<WorxWeapon> | ItemWith<WorxArmour> | ItemWith<WorxSpell>>;
