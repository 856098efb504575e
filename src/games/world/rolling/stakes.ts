/** An Exalt's chips, and how those that are on change a roll. Both the odds and the roll itself use this. */
import { moveOdds } from "../../../dice/moves.ts";
import { factLine, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { has, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { cardsUnder } from "../../../rolls/followers.ts";
import { isTooOld, receiptOf } from "../../../rolls/receipts.ts";
import type { Chip, Tray } from "../../../rolls/roller.ts";
import { isExalt } from "../models/beings.ts";
import { MoveCard, openingKey } from "../models/cards.ts";
import { curseOf } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Move } from "../models/items.ts";
import { bondOf, intimacyBonus } from "../rules/intimacy.ts";
import { startsArmed } from "../rules/modifiers.ts";
import { altered, completed, type Alteration } from "../rules/moves.ts";
import type { Stat } from "../rules/stats.ts";
import { slug } from "../rules/traits.ts";
import { modifierName, statName, withCause } from "../words.ts";

const MAX_PLAIN_MODIFIER = 5;

interface Bonus {
  id: string;
  label: string;
  hint: string;
  amount: number;
  isArmed: boolean;
  /** The id of the forward modifier that a roll with this chip uses up. */
  spends?: string;
  /** The UUID of the opponent who keeps that modifier, if it is not the roller's own. */
  holder?: string;
  isAgainstTarget?: boolean;
}

function ownBonuses(exalt: Exalt, targets: GameActor[]): Bonus[] {
  const targeted = targets.map(({ uuid }) => uuid);
  return Object.entries(exalt.system.modifiers)
    .filter(([, modifier]) => !modifier.isForOpponents)
    .map(([row, modifier]) => ({
      id: `modifier-${row}`,
      label: say(modifier.isOngoing ? "EH.World.Chip.Ongoing" : "EH.World.Chip.Forward"),
      hint: modifier.condition || modifier.source,
      amount: modifier.amount,
      isArmed: startsArmed(modifier, targeted),
      spends: modifier.isOngoing ? undefined : row,
    }));
}

/** A private roll, or one made with no GM online, has used a forward before its holder's sheet says so. */
const isBeingSpent = (holder: Exalt, row: string): boolean =>
  cardsUnder(openingKey(row)).some((message) => {
    if (!has(message, MoveCard) || !(message.isContentVisible || message.author?.isSelf)) return false;
    const index = message.system.spent.findIndex(({ id }) => id === row);
    return !isTooOld(holder, message) && !receiptOf(holder, message.id ?? "", `spent-${index}`);
  });

function bonusesAgainst(exalt: Exalt, other: Exalt): Bonus[] {
  const amount = intimacyBonus(bondOf(exalt.system.heart, other.system.heart));
  const hint = say("EH.Card.Against", { names: nameOf(other) });
  const intimacy = {
    id: `intimacy-${other.id}`,
    label: say("EH.World.Intimacy.Label"),
    hint,
    amount,
    isArmed: true,
  };
  const openings = Object.entries(other.system.modifiers)
    .filter(([row, modifier]) => modifier.isForOpponents && !isBeingSpent(other, row))
    .map(([row, { source, condition, amount, isOngoing, arming }]) => ({
      id: `opening-${row}`,
      label: source,
      hint: condition,
      amount,
      isArmed: arming !== "asked",
      spends: isOngoing ? undefined : row,
      holder: other.uuid,
    }));
  return [...(amount ? [intimacy] : []), ...openings].map((bonus) => ({
    ...bonus,
    isAgainstTarget: true,
  }));
}

function bonusesOf(exalt: Exalt, targets: GameActor[]): Bonus[] {
  // A roll is made against one PC, so several targets never stack their Intimacy.
  const rival = targets.filter(isExalt).find(({ id }) => id !== exalt.id);
  return [...ownBonuses(exalt, targets), ...(rival ? bonusesAgainst(exalt, rival) : [])];
}

/** Alterations that share a condition share a chip, even across moves. */
const chipOf = ({ condition }: Alteration): string => `when-${slug(condition)}`;

const alterationsOf = (exalt: Exalt) =>
  exalt.system.moves.flatMap((move) =>
    move.system.alters.map((alteration) => ({ alteration, source: move.name })),
  );

/** "Smite A Foe: +1", or the move whose text tells what else changes. */
function alterationText(
  exalt: Exalt,
  { alteration, source }: ReturnType<typeof alterationsOf>[number],
): string {
  const { move: key, bonus, stat } = alteration;
  const move = exalt.system.moves.find(({ system }) => system.key === slug(key))?.name ?? key;
  const changes = [bonus && signed(bonus), stat && say("EH.World.Chip.RollStat", { stat: statName(stat) })];
  const change = changes.filter(Boolean).join(", ") || say("EH.World.Chip.AsMoveSays", { source });
  return `${move}: ${change}`;
}

export function chipsOf(exalt: Exalt, targets: GameActor[]): Chip[] {
  const conditional = alterationsOf(exalt).filter(({ alteration }) => alteration.condition);
  const conditions = Map.groupBy(conditional, ({ alteration }) => chipOf(alteration));
  const excellency = {
    id: "excellency",
    label: say("EH.World.Excellency"),
    does: factLine(curseOf(exalt).excellency, say("EH.World.Chip.ExcellencyDoes")),
    hint: say("EH.World.Chip.ExcellencyHint"),
    termKey: "EH.Term.world.excellency",
  };
  return [
    {
      id: "modifier",
      label: say("EH.Tray.Modifier"),
      does: say("EH.World.Chip.ModifierDoes"),
      value: 0,
      min: -MAX_PLAIN_MODIFIER,
      max: MAX_PLAIN_MODIFIER,
    },
    ...(exalt.system.exaltation ? [{ ...excellency, value: false }] : []),
    ...bonusesOf(exalt, targets).map(({ id, label, hint, amount, isArmed, spends }): Chip => ({
      id,
      label,
      does: `${signed(amount)} ${hint}`.trim(),
      hint: say(spends ? "EH.World.Chip.ForwardHint" : "EH.World.Chip.OngoingHint"),
      group: "effects",
      value: isArmed,
    })),
    ...[...conditions].map(([id, altering]): Chip => ({
      id,
      label: altering[0]?.alteration.condition ?? "",
      explain: () => ({ does: [...new Set(altering.map((each) => alterationText(exalt, each)))].join("; ") }),
      group: "moves",
      value: false,
    })),
  ];
}

/** Reads the tray once, for any number of rolls. */
export function stakesUnder(exalt: Exalt, tray: Tray) {
  const bonuses = bonusesOf(exalt, tray.targets).filter(({ id }) => tray.on(id));
  const active = alterationsOf(exalt).filter(
    ({ alteration }) => !alteration.condition || tray.on(chipOf(alteration)),
  );
  const stats = exalt.system.currentStats;
  const excellency = tray.on("excellency");

  const byMove = Map.groupBy(active, ({ alteration }) => slug(alteration.move));
  const alterationsTo = (move?: ItemWith<Move>) => (move && byMove.get(move.system.key)) ?? [];

  function ofRoll(baseStat: Stat, move?: ItemWith<Move>) {
    const alterations = alterationsTo(move);
    const stat = alterations.map(({ alteration }) => alteration.stat).findLast(Boolean) || baseStat;
    const extras = [
      ...alterations.map(({ alteration, source }) => ({ label: source, amount: alteration.bonus })),
      ...bonuses.map(({ label, hint, amount }) => ({ label: hint ? `${label}, ${hint}` : label, amount })),
      { label: say("EH.Tray.Modifier"), amount: tray.amount("modifier") },
    ];
    const parts = [{ label: statName(stat), amount: stats[stat] }, ...extras.filter(({ amount }) => amount)];
    const bonus = parts.reduce((sum, { amount }) => sum + amount, 0);
    const { strong, weak, miss } = moveOdds(bonus);
    return { stat, parts, bonus, odds: { strong, weak, miss, isRescued: excellency } };
  }

  return {
    excellency,
    ofRoll,
    rulesOf: (move: ItemWith<Move>) =>
      completed(
        altered(
          move.system,
          alterationsTo(move).map(({ alteration }) => alteration),
        ),
      ),
    isAgainstTarget: bonuses.some((bonus) => bonus.isAgainstTarget),
    spent: bonuses.flatMap(({ spends, amount, hint, holder }) => {
      const name = modifierName({ amount, isOngoing: false });
      return spends ? { id: spends, label: withCause(name, hint), holder } : [];
    }),
  };
}

export type Stakes = ReturnType<typeof stakesUnder>;
