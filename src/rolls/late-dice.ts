/**
 * Dice that an amendment rolls, such as damage. The user who clicked must roll them, since they may use physical dice.
 * The writer cannot wait for that, so it refuses and says how many dice it needs. The client rolls them and sends the
 * request again.
 */
import { requireDice, RuleError } from "../dice/limits.ts";
import { refusal } from "../documents/language.ts";
import type { Card } from "./card.ts";
import { announceRoll, evaluate, modeOf } from "./roll-hooks.ts";
import { facesOf, PoolRoll } from "./roll-classes.ts";

interface DiceSoNice {
  showForRoll(roll: Roll, user: User, isShared: boolean, whisper: unknown[] | null): unknown;
}

const WANTED = "EH.Error.DiceWanted";

// One variable is enough, because the queue amends one card at a time.
let offered: { hands: unknown[]; used: number } = { hands: [], used: 0 };

const isHand = (faces: unknown, dice: number): faces is number[] =>
  Array.isArray(faces) &&
  faces.length === dice &&
  faces.every((face) => Number.isInteger(face) && face >= 1 && face <= 10);

/** On the writer: the faces that came with the request that is about to be carried out. */
export function offerFaces(hands: unknown): void {
  offered = { hands: Array.isArray(hands) ? hands : [], used: 0 };
}

/** On the writer, inside an amendment's `revise`: the faces of so many ten-sided dice. */
export function rollLater(dice: number): number[] {
  if (!requireDice("dice", dice)) return [];
  const index = offered.used++;
  const faces = offered.hands[index];
  if (!isHand(faces, dice)) throw refusal(WANTED, { dice, index });
  return faces;
}

/** Calls `send`. Each time that the writer asks for dice, it rolls them and calls again with all the rolls so far. */
export async function rollingFor(
  { message, roller, data }: Card,
  action: string,
  send: (faces: number[][]) => Promise<void>,
  { isByHand = true } = {},
): Promise<void> {
  const rolls: Roll[] = [];
  const nextWish = () =>
    send(rolls.map(facesOf)).then(
      () => undefined,
      (error: unknown) => {
        if (error instanceof RuleError && error.key === WANTED) return error;
        throw error;
      },
    );
  for (let wish; (wish = await nextWish());) {
    const [dice, index] = [Number(wish.data.dice), Number(wish.data.index)];
    const roll = PoolRoll.of(dice);
    const { title, targets } = data;
    const messageMode = modeOf(message);
    await evaluate(
      { actor: roller, action, title, rolls: [roll], modifiers: [], targets, messageMode },
      isByHand,
    );
    if (!isHand(facesOf(roll), dice)) throw wish;
    rolls.splice(index, Infinity, roll);
  }
  if (!rolls.length) return;

  // Dice So Nice animates only the rolls of a new message. An animation can hang, so none is awaited.
  const { dice3d } = game as { dice3d?: DiceSoNice };
  const whisper = message.whisper.length ? [...message.whisper] : null;
  for (const roll of rolls) dice3d?.showForRoll(roll, game.user, true, whisper);
  announceRoll({ actor: roller, action, message });
}
