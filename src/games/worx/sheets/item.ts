/** The sheet of a weapon, a piece of armour or a spell. */
import template from "#templates/games/worx/sheets/item.hbs";
import { riteContext } from "../../../common/summoning/words.ts";
import { factLine, say } from "../../../documents/language.ts";
import { catalogue } from "../../../documents/lookup.ts";
import { has, type GameItem, type ItemWith } from "../../../documents/models.ts";
import { write } from "../../../documents/writes.ts";
import { optionsOf, richField, sheetContext } from "../../../ui/context.ts";
import type { View } from "../../../ui/view.ts";
import { DisciplineModel } from "../models/discipline.ts";
import { WorxArmour, WorxWeapon } from "../models/gear.ts";
import { WorxSpell } from "../models/spell.ts";
import { spellEffectPhrase } from "../rolling/effect-words.ts";
import type { WeaponDamage } from "../rules/combat/attack.ts";
import { LOCATION_KEYS } from "../rules/combat/locations.ts";
import { MISSILE_BANDS } from "../rules/combat/range.ts";
import { castingCost } from "../rules/magic/casting.ts";
import { SPELL_EFFECTS, SPELL_RATINGS } from "../rules/magic/spells.ts";
import { INTERVALS, MAGIC_KINDS, SKILL_KEYS } from "../rules/traits.ts";
import { armourText, measureText } from "../words.ts";
import { effectForm } from "./discipline/effect-editor.ts";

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

async function schoolsFor({ magic }: WorxSpell) {
  const paths = (await catalogue("discipline", DisciplineModel)).map((item) => item.system.discipline);
  return paths
    .filter((path) => path.group === "school" && path.magic === magic)
    .map(({ key, name, ranks }) => ({ id: key, label: name, ranks }));
}

/** From its own school, or else from the first that teaches its magic. */
async function circleFigures(spell: WorxSpell) {
  const school = (await schoolsFor(spell)).find(({ id }) => [id, ""].includes(spell.school.key));
  const circle = school?.ranks[spell.rank - 1]?.circle;
  if (!circle) return [];
  return [
    { label: say("EH.Worx.Item.Tens"), value: circle.threshold },
    {
      label: say("EH.Worx.Casting.Interval"),
      value: say(`EH.Worx.Interval.${spell.interval || circle.interval}`),
    },
  ];
}

async function spellForm(spell: WorxSpell) {
  return {
    magics: optionsOf(MAGIC_KINDS, "EH.Worx.Magic"),
    schools: { options: await schoolsFor(spell), value: spell.school.key },
    intervals: optionsOf(INTERVALS, "EH.Worx.Interval"),
    skills: optionsOf(SKILL_KEYS, "EH.Worx.Skill"),
    rite: riteContext(spell),
    effects: spell.effects.map((effect, at) =>
      effectForm(effect, `system.effects.${at}`, { kinds: SPELL_EFFECTS, ratings: SPELL_RATINGS }),
    ),
  };
}

async function spellContext(spell: WorxSpell, editing: boolean) {
  const { magic, school, rank, interval, skill, damage, effects } = spell;
  const known = SKILL_KEYS.find((key) => key === skill);
  return {
    subtitle: factLine(
      say("EH.Worx.Item.Spell", { magic: school.key ? school.name : say(`EH.Worx.Magic.${magic}`), rank }),
      say("EH.Worx.Item.CastWith", { skill: known ? say(`EH.Worx.Skill.${known}`) : skill }),
      interval && say(`EH.Worx.Casting.Per.${interval}`),
    ),
    figures: [
      ...figuresOf({ Motes: castingCost(rank) }),
      ...(await circleFigures(spell)),
      ...damageFigures(damage),
    ],
    tags: effects.map(spellEffectPhrase),
    spell: editing && (await spellForm(spell)),
  };
}

async function contextOf(item: GameItem, editing: boolean) {
  if (has(item, WorxWeapon)) return weaponContext(item.system);
  if (has(item, WorxArmour)) return armourContext(item.system);
  return has(item, WorxSpell) ? spellContext(item.system, editing) : {};
}

export default {
  render: async (page) =>
    template({
      ...sheetContext(page),
      ...(await contextOf(page.subject, page.editing)),
      description: await richField(page, "system.description", page.subject.system.description),
    }),

  actions: {
    /** A school belongs to one kind of magic, so a new kind clears it. */
    async setMagic({ subject, editable }, { value }) {
      if (editable) await write(subject, { "system.magic": value, "system.school": { key: "", name: "" } });
    },

    async setSchool({ subject, editable }, { value }) {
      if (!editable || !has(subject, WorxSpell)) return;
      const { id = "", label = "" } =
        (await schoolsFor(subject.system)).find((one) => one.id === value) ?? {};
      await write(subject, { "system.school": { key: id, name: label } });
    },
  },
} satisfies View<ItemWith<WorxWeapon> | ItemWith<WorxArmour> | ItemWith<WorxSpell>>;
