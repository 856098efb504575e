/** Dice So Nice throws a new message's dice at once. An attack's must wait until every defence is declared. */
import { findActor } from "../../documents/lookup.ts";
import { AttackCard } from "./models/cards.ts";

export const isFaceDown = ({ blows, defences }: Pick<AttackCard, "blows" | "defences">): boolean =>
  blows.some(
    ({ isAsked, target }) =>
      isAsked && findActor(target) && !defences.some((given) => given.target === target),
  );

const hidesDice = (message: ChatMessage | undefined) =>
  message?.system instanceof AttackCard && isFaceDown(message.system);

export function holdBackFaceDownDice(): void {
  const held = new Set<string | null>();
  Hooks.on("diceSoNiceMessagePreProcess", (id, decision) => {
    if (!decision.willTrigger3DRoll || !hidesDice(game.messages.get(id))) return;
    decision.willTrigger3DRoll = false;
    held.add(id);
  });
  // Every client gets this update, so each shows the dice on its own screen only.
  Hooks.on("updateChatMessage", (message) => {
    if (!held.has(message.id) || hidesDice(message) || !message.isContentVisible) return;
    held.delete(message.id);
    const { dice3d } = game as { dice3d?: { showForRoll(roll: Roll, user: User | null): unknown } };
    for (const roll of message.rolls) dice3d?.showForRoll(roll, message.author);
  });
}
