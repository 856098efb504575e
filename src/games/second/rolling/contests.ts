/** The plan of a contest of wills, for a summoning or a banishing. */
import { stored } from "../../../common/pools/cards/costs.ts";
import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { PoolRoll } from "../../../rolls/roll-classes.ts";
import type { Plan } from "../../../rolls/roller.ts";
import { useCharm } from "../changes/play.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Spell } from "../models/items.ts";
import { spiritsWill, type Will } from "../rules/contest.ts";

export interface Rival {
  name: string;
  enlightenment: number;
  /** The dice that the sorcerer takes from it, and the motes that each costs. */
  weakening: number;
  price: number;
}

export const willOf = ({ system: { willpower, essence } }: Exalt): Will => ({
  dice: willpower.rating + essence,
  essence,
});

export function contestPlan(
  actor: Exalt,
  spell: ItemWith<Spell>,
  foe: Rival,
  costs: Change[],
  more: object,
): Plan {
  const [own, rival] = [willOf(actor), spiritsWill(foe.enlightenment, foe.weakening)];
  const taken = spiritsWill(foe.enlightenment).dice - rival.dice;
  const weakening = useCharm.on(actor.uuid, { name: say("EH.Sorcery.Weakening"), motes: taken * foe.price });
  return {
    type: "second-contest",
    title: spell.name,
    img: spell.img,
    rolls: [PoolRoll.of(own.dice), PoolRoll.of(rival.dice)],
    modifiers: [
      { label: say("EH.Sorcery.Contest.Pool"), value: `${own.dice}` },
      { label: foe.name, value: `${rival.dice}` },
    ],
    system: {
      own,
      rival,
      rivalName: foe.name,
      costs: stored([...costs, ...(taken ? [weakening] : [])]),
      ...more,
    },
  };
}
