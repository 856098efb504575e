/** The sets of a round laid out for the board: a lane for each width, highest first within it. */
import { say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { isConcealedFromMe } from "../../../documents/secrecy.ts";
import { maySeeNumbers } from "../../../rolls/targets.ts";
import { accentOf } from "../../../ui/context.ts";
import { gobbleLimitArgs } from "../cards/board-choices.ts";
import { controls, type RollCard } from "../cards/reading.ts";
import { stackOf } from "../cards/stacks.ts";
import { lossText } from "../changes/wounds.ts";
import { diceToRuin, timingOf } from "../rules/dice/contests.ts";
import { joined } from "../words.ts";
import { fateText } from "./fates.ts";
import { fighterName, playsOf, type Play, type Seat } from "./round-state.ts";

/** The damage that gets past armour, for users who may know the victim's armour. */
const lossesOf = ({ blows }: Play): string[] =>
  blows.flatMap((blow) => {
    const victim = findActor(blow.target);
    if (
      !victim ||
      isConcealedFromMe(victim) ||
      !maySeeNumbers(victim) ||
      !(blow.hit.shock + blow.hit.killing + blow.hit.area + blow.routed)
    )
      return [];
    const loss = joined([
      lossText(blow) || say("EH.Worx.Round.Unharmed"),
      blow.drops && say("EH.Worx.Round.Drops"),
    ]);
    return `${fighterName(blow.target)}: ${loss}`;
  });

/** For the target's owner, when gobble dice went to this attack or were held back from it. */
function gobbleChoice({ move, gobbled }: Play, plays: Play[]) {
  const card = plays.find(
    (other) => other.move.fighter === move.targets[0] && other.move.role === "defence",
  )?.card;
  const limit = card?.data.gobbleLimits[move.id];
  if (!card || !controls(game.user, card) || (!gobbled && limit === undefined)) return undefined;
  const limitOf = (dice?: number) => gobbleLimitArgs.pack({ attack: move.id, dice: `${dice ?? ""}` });
  const limits = Array.from({ length: diceToRuin(move.set, move.threshold) }, (_, dice) => ({
    id: limitOf(dice),
    label: dice ? say("EH.Worx.Round.AtMost", { dice }) : say("EH.Worx.Round.LetPass"),
  }));
  return {
    card: card.id,
    value: limitOf(limit),
    options: [{ id: limitOf(), label: say("EH.Worx.Round.GobbleAll") }, ...limits],
  };
}

/** For the owner of a fighter who has several sets and loses a die. */
function sacrificeChoice({ move, card }: Play, plays: Play[]) {
  const own = plays.filter((other) => other.card === card);
  if (own.length < 2 || !own.some(({ lost }) => lost) || !controls(game.user, card)) return undefined;
  const isChosen = card.data.sacrifice === move.id;
  return { card: card.id, isChosen, value: isChosen ? "" : move.id };
}

const isShown = ({ message, roller }: RollCard) => message.isContentVisible && !isConcealedFromMe(roller);

export function lanesOf(seats: Seat[]) {
  const plays = playsOf(seats);
  // With any roll hidden from this user, the fates of the rest would give it away.
  const showsFates = seats.every(({ card }) => !card || isShown(card));
  const tiles = plays
    .map((play, at) => ({ play, number: at + 1 }))
    .filter(({ play }) => isShown(play.card))
    .sort(
      (a, b) =>
        timingOf(b.play.move.set) - timingOf(a.play.move.set) ||
        b.play.move.set.height - a.play.move.set.height,
    );

  return [...Map.groupBy(tiles, ({ play }) => timingOf(play.move.set))].map(([width, theirs]) => ({
    width,
    tiles: theirs.map(({ play, number }) => ({
      key: play.move.id,
      name: fighterName(play.move.fighter),
      accent: accentOf(play.card.roller) ?? "gold",
      action: play.turn.deed.label,
      stack: stackOf(play.move.set, {
        counts: !showsFates || play.fate === "acts",
        lost: showsFates ? play.gobbled + play.lost : 0,
      }),
      ...(showsFates && {
        number,
        fails: play.fate !== "acts",
        fate: fateText(play),
        losses: lossesOf(play),
        gobble: gobbleChoice(play, plays),
        sacrifice: sacrificeChoice(play, plays),
      }),
    })),
  }));
}
