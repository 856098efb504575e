/** A character's Charms in the battle window: those to arm for an attack, and those that are used on their own. */
import template from "#templates/games/second/combat/charms.hbs";
import { aimedAt, ownFighter } from "../../../common/battle/control.ts";
import { actorsAround, relationOf } from "../../../common/gear/auras.ts";
import { say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { fire } from "../../../rolls/fire.ts";
import type { Tray } from "../../../rolls/roller.ts";
import { explained, isArmed } from "../../../rolls/tray.ts";
import type { Actions } from "../../../ui/view.ts";
import type { Exalt } from "../models/exalt.ts";
import { charmFault } from "../rolling/charm-costs.ts";
import { isDefence, plainDefenceOf } from "../rolling/charm-defences.ts";
import { serves, usablesOf, type UsableCharm } from "../rolling/charms.ts";
import { chipIdOf, needsRoll, workingsOf } from "../rolling/chips.ts";
import { readyWeapons } from "../rolling/weapons.ts";
import { isAmong } from "../rules/charm-deeds.ts";
import { READINGS } from "../rules/charm-effects.ts";
import { costText } from "../words.ts";

const HOSTILE = [
  ...READINGS,
  ...(["trial", "harm", "drainMotes", "drainWillpower", "delay", "hinder", "inflict", "dispel"] as const),
];

/** The window is aimed at a foe, so a Charm that helps its target asks whom. */
const helpsTarget = ({ deeds = [] }: UsableCharm): boolean =>
  deeds.some(({ who }) => who === "target") &&
  !deeds.some(({ kind, amount }) => amount < 0 || isAmong(HOSTILE, kind));

function attackChips(actor: Exalt, tray: Tray) {
  const weapons = readyWeapons(actor);
  const fitting = usablesOf(actor).filter((charm) => {
    // A Charm without effects joins any roll, so its own trait is the only sign of what it is for.
    const aimed = charm.isPlain ? { ...charm, trait: charm.item?.system.trait ?? "" } : charm;
    return weapons.some((weapon) =>
      serves(actor, aimed, { attribute: "dexterity", ability: weapon.ability, weapon }),
    );
  });
  const byChip = Map.groupBy(fitting, chipIdOf);
  return tray.chips.flatMap((listed) => {
    const [charm] = byChip.get(listed.id) ?? [];
    const isForAttacks = charm?.isPlain ? needsRoll(charm) : (listed.serves?.includes("attack") ?? true);
    if (!charm || !isForAttacks) return [];
    const chip = explained(listed, tray);
    const [isOn, most] = [isArmed(chip), "max" in chip ? (charm.excellency ? chip.max : 1) : undefined];
    return {
      ...{ id: chip.id, label: chip.label, hint: chip.does, isOn },
      note: most === undefined ? chip.cost : `${chip.cost} ×${isOn ? Number(chip.value) : most}`,
      value: JSON.stringify(most === undefined ? !isOn : isOn ? 0 : most),
    };
  });
}

function isUsedAlone(actor: Exalt, charm: UsableCharm): boolean {
  const own = charm.item?.system;
  if (!own || charm.isStanding || charm.excellency || own.ritual.goal || charmFault(actor, charm))
    return false;
  return charm.sustains || !(needsRoll(charm) || isDefence(own) || plainDefenceOf(own));
}

export function renderCharmMoves(actor: Exalt, tray: Tray): string {
  const allies = [
    actor,
    ...actorsAround(actor).filter((other) => other !== actor && relationOf(actor, other) === "allies"),
  ];
  const uses = usablesOf(actor)
    .filter((charm) => isUsedAlone(actor, charm))
    .map((charm) => {
      const [name, price] = [charm.name, costText({ per: "", xp: 0, text: "", ...charm.cost })];
      return {
        ...{ id: charm.id, name, price, hint: charm.isPlain ? "" : workingsOf(charm) },
        asks: helpsTarget(charm) && say("EH.Second.Effects.UseOn", { name, price }),
      };
    });
  return template({
    chips: attackChips(actor, tray),
    uses,
    allies: allies.map((ally) => ({ id: ally.uuid, label: nameOf(ally) })),
  });
}

export const charmMoveActions: Actions<undefined> = {
  useCharm: (_page, data) => fire(ownFighter(data), `charm:${data.charm}`, { targets: aimedAt(data) }),

  async useCharmOn(page, data) {
    const ally = findActor(data.value);
    page.redraw();
    if (ally) await fire(ownFighter(data), `charm:${data.charm}`, { targets: [ally] });
  },
};
