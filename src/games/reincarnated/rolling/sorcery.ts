/** What sorcery adds to an Exalt's rolls: the Spell that is shaped, rites, and countermagic. */
import type { Rite } from "../../../common/summoning/summoners.ts";
import { refusal, say } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { Chip, Plan, Tray } from "../../../rolls/roller.ts";
import { nameSpell } from "../changes/sorcery.ts";
import { isExalt } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { circleOfTier, CIRCLES, countermagicPrice } from "../rules/sorcery.ts";
import { powersOf, type HeldPower } from "./powers.ts";

export const SPELL_CHIP = "spell";

const spellsOf = (being: GameActor): HeldPower[] =>
  isExalt(being) ? powersOf(being).filter(({ system }) => system.cost.sorcerous) : [];

export const riteOf = ({
  id,
  name,
  img,
  system: { summons, tier = "lesser" },
}: HeldPower): Rite | undefined =>
  summons ? { id, name, img, summons, circle: circleOfTier(tier) } : undefined;

/** The circles that an Exalt's Initiation opens: the first at three dots. */
const circlesOf = ({ system }: Exalt): number[] =>
  CIRCLES.filter((circle) =>
    system.heldMerits.some(({ item, rating }) => item.system.unlocks === "spell" && rating >= circle + 2),
  );

export const countermagicRolls = (exalt: Exalt) =>
  circlesOf(exalt).map((circle) => ({
    action: `countermagic:${circle}`,
    label: say(`EH.Sorcery.Reincarnated.Against.${circle}`, { resources: countermagicPrice(circle) }),
  }));

/** It starts on the Spell that is already being shaped. */
export function spellChips(being: GameActor): Chip[] {
  const options = spellsOf(being).map(({ id, name }) => ({ id, label: name }));
  const chosen = (isExalt(being) && options.find(({ id }) => id === being.system.shapedFor)) || options[0];
  const label = say("EH.Sorcery.Reincarnated.For");
  return chosen
    ? [
        {
          id: SPELL_CHIP,
          label,
          does: say("EH.Sorcery.Reincarnated.ForDoes"),
          group: "powers",
          value: chosen.id,
          options,
          folded: true,
        },
      ]
    : [];
}

export function namingOf(being: GameActor, tray: Tray): Change[] {
  const spell = spellsOf(being).find(({ id }) => id === tray.choice(SPELL_CHIP));
  const isNew = spell && isExalt(being) && being.system.shapedFor !== spell.id;
  return isNew ? [nameSpell.on(being.uuid, { id: spell.id, name: spell.name })] : [];
}

export function countermagicPlan(exalt: Exalt, circle: number): Plan {
  if (!circlesOf(exalt).includes(circle))
    throw refusal("EH.Sorcery.Reincarnated.Uninitiated", { name: nameOf(exalt) });
  return {
    type: "reincarnated-countermagic",
    title: say("EH.Sorcery.Reincarnated.Countermagic"),
    img: iconPath("magic-swirl"),
    rolls: [PoolRoll.of(1)],
    system: { circle },
  };
}
