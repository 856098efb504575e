import template from "#templates/games/worx/sheets/combat.hbs";
import { openBattle } from "../../../common/battle/open.ts";
import { factLine, say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { noSuchRoll } from "../../../rolls/no-such-roll.ts";
import { announce } from "../../../rolls/notice.ts";
import { pay } from "../changes/costs.ts";
import { spend } from "../changes/effects.ts";
import { catchBreath, guard } from "../changes/wounds.ts";
import { defenceAgainst } from "../combat/gobbling.ts";
import type { Exalt } from "../models/actors.ts";
import { heldPowers } from "../models/held-powers.ts";
import { armourOf, guardOf, naturalArmourOf } from "../models/body.ts";
import { wornForm } from "../models/forms.ts";
import { WorxArmour, WorxWeapon } from "../models/gear.ts";
import { drainNotes } from "../rolling/fighters/draining.ts";
import { exaltFighter } from "../rolling/fighters/exalt.ts";
import { actionsIn, type Action } from "../rolling/fighters/fighter.ts";
import type { Panel } from "../rolling/panel.ts";
import { rollRows } from "../rolling/rows.ts";
import { LOCATION_KEYS, LOCATIONS } from "../rules/combat/locations.ts";
import { startsArmed, type Technique } from "../rules/roll-effect.ts";
import { armourText, guardText, priceText } from "../words.ts";
import { maneuversContext, maneuverText } from "./maneuvers.ts";

const BRACE_ICON = iconPath("shield-reflect");

const placeName = (location: string) => say(`EH.Worx.Location.${location}`);

/** The ranks that can be raised against the next blow. */
const bracesOf = (techniques: Technique[], essence: number) =>
  techniques
    .map((technique) => ({ technique, ...guardOf(technique, essence) }))
    .filter(({ technique, armour, invulnerable }) => invulnerable || (armour > 0 && !startsArmed(technique)));

function armourContext(actor: Exalt) {
  const pieces = itemsOf(actor, WorxArmour);
  const natural = naturalArmourOf(actor.system);
  const totals = armourOf(actor);
  const form = wornForm(actor);
  return {
    places: LOCATION_KEYS.map((location) => {
      const worn = pieces.filter(
        ({ system }) => system.worn && system.covers[location] && form?.hasHands !== false,
      );
      const heights = LOCATIONS[location];
      return {
        label: placeName(location),
        heights: heights.length > 1 ? `${heights[0]}–${heights.at(-1)}` : heights[0],
        value: totals[location],
        why: [
          say("EH.Worx.Combat.NaturalArmour", { natural }),
          ...(form ? [say("EH.Worx.Shape.Hide", { name: form.item.name, armour: form.armour })] : []),
          ...worn.map(({ name, system }) => `${name} ${system.rating}`),
          ...(worn.length > 1 ? [say("EH.Worx.Combat.BestPiece")] : []),
        ],
      };
    }),
    pieces: pieces.map(({ id, name, img, system }) => ({
      id,
      name,
      img,
      worn: system.worn,
      note: armourText(system),
    })),
  };
}

export const combatPanel: Panel = {
  render({ subject: actor, editing }, tray) {
    const fighter = exaltFighter(actor);
    const { healingRate } = heldPowers(actor);
    const rows = rollRows(fighter, tray, defenceAgainst(actor, tray));
    const weapons = itemsOf(actor, WorxWeapon);
    const noted = (id: string, note: string) => ({ ...rows.byId(id), note });
    const gobbling = (id: string, note: string) => ({ ...noted(id, note), termKey: "EH.Term.worx.gobble" });
    const lone = (role: Action["role"]) =>
      actionsIn(rows.all, "maneuver")
        .filter((action) => action.role === role)
        .map((action) => noted(action.id, maneuverText(action.maneuver ?? "strike")));
    return template({
      editing,
      attacks: rows.list("attack").map((row) => {
        const item = weapons.find(({ id }) => row.id === `attack:${id}`);
        return { ...row, itemId: item?.id, hasControls: editing && item };
      }),
      isUnarmed: !weapons.length,
      defences: [
        gobbling("skill:dodge", say("EH.Worx.Combat.Gobbles")),
        gobbling("skill:parry", say("EH.Worx.Combat.Gobbles")),
        gobbling("skill:integrity", say("EH.Worx.Combat.MentalDefence")),
        ...lone("defence"),
      ],
      lone: lone("other"),
      maneuvers: maneuversContext(fighter, tray),
      armour: armourContext(actor),
      braces: bracesOf(fighter.techniques, fighter.essence).map(({ technique, ...raised }) => ({
        id: technique.id,
        name: technique.name,
        img: BRACE_ICON,
        note: factLine(guardText(raised), priceText(technique.motes, technique.curseTics), technique.when),
      })),
      recovery: [
        noted(
          "task:rest",
          say(healingRate > 1 ? "EH.Worx.Task.RestOften" : "EH.Worx.Task.RestDaily", { times: healingRate }),
        ),
        noted("task:treat", say("EH.Worx.Task.TreatHint")),
        ...drainNotes(actor).map((note) => noted("task:drain", note)),
      ],
      hasShock: actor.system.wounds.shock > 0,
    });
  },

  actions: {
    openBattle,

    brace({ subject: actor }, { technique: id }) {
      const { techniques, essence } = exaltFighter(actor);
      const brace = bracesOf(techniques, essence).find(({ technique }) => technique.id === id);
      if (!brace) throw noSuchRoll(actor, id ?? "");
      const { technique, armour, invulnerable } = brace;
      const { name, motes, curseTics: tics } = technique;
      const changes = [
        ...(motes || tics ? [pay.on(actor.uuid, { motes, tics })] : []),
        ...(technique.roll.once ? [spend.on(actor.uuid, { step: technique.id })] : []),
        guard.on(actor.uuid, { key: technique.id, name, armour, invulnerable, motes, tics }),
      ];
      return announce(actor, { title: name, img: BRACE_ICON, changes });
    },

    catchBreath: ({ subject: actor }) =>
      announce(actor, {
        title: say("EH.Worx.Round.AfterFight"),
        img: iconPath("hourglass"),
        changes: [catchBreath.on(actor.uuid)],
      }),
  },
};
