/** Powers that roll a roll's failed dice again. A roll can have one. */
import { revived, stored, undoneBy } from "../../../common/pools/cards/costs.ts";
import { diceContext } from "../../../common/pools/cards/outcome.ts";
import { scoreOf } from "../../../common/pools/rules/outcomes.ts";
import { refusal } from "../../../documents/language.ts";
import type { Amendment, Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { rollLater } from "../../../rolls/late-dice.ts";
import { owns } from "../../../rolls/rights.ts";
import type { RollCard } from "../models/cards.ts";
import { isInstant, isRunning, powersOf, priceOf, priceText, strengthOf } from "../rolling/powers.ts";

type Rolled = Card<RollCard>;

const isOpen = ({ data, roller }: Rolled, user: User): boolean =>
  owns(user, roller) && !data.damageFaces.length && !data.botch;

function offersOn({ data, roller, faces }: Rolled) {
  if (!roller || !data.rerollers.length || data.reroll.dice) return [];
  const failed = faces[0]?.filter((face) => !scoreOf([face]).successes).length ?? 0;
  return powersOf(roller)
    .filter((power) => data.rerollers.includes(power.id) && (isInstant(power) || isRunning(roller, power)))
    .map((power) => ({ power, roller, dice: Math.min(failed, strengthOf(power, "reroll", roller)) }))
    .filter(({ dice }) => dice > 0);
}

export const rerolledFaces = ({ reroll }: RollCard): number[] => reroll.faces.slice(0, reroll.dice);

export const rerollContext = (card: Rolled) => ({
  taken: card.data.reroll.dice > 0 && {
    name: card.data.reroll.power,
    dice: diceContext(rerolledFaces(card.data)),
  },
  offers: (isOpen(card, game.user) ? offersOn(card) : []).map(({ power, roller, dice }) => ({
    ...{ id: power.id, name: power.name, dice },
    cost: isInstant(power) ? priceText(roller, power) : "",
  })),
});

export const rerollPrice = async ({ reroll, actor }: RollCard): Promise<Change[]> =>
  undoneBy("unreroll", "", await revived(reroll.costs, actor, "reroll", "click"));

export const rerollAmendments: Record<string, Amendment<RollCard>> = {
  reroll: {
    allows: isOpen,
    async revise({ reroll }, id, card) {
      const offer = offersOn(card).find(({ power }) => power.id === id);
      if (!offer) throw refusal("EH.Error.CardChanged");
      const { power, roller, dice } = offer;
      const { changesOn, deedsOf } = await import("../rolling/deeds.ts");
      const { shortfall, changes } = priceOf(roller, isInstant(power) ? [power] : []);
      if (shortfall) throw shortfall;
      const deeds = isInstant(power) ? changesOn(roller, power, deedsOf(power, "use"), []) : [];
      // Dice that were rolled and taken back stay as they fell, so undoing wins no third try.
      const faces = [...reroll.faces, ...rollLater(Math.max(0, dice - reroll.faces.length))];
      Object.assign(reroll, { power: power.name, dice, faces, costs: stored([...changes, ...deeds]) });
    },
  },
  unreroll: {
    allows: isOpen,
    revise: ({ reroll }) => void Object.assign(reroll, { power: "", dice: 0, costs: [] }),
  },
};
