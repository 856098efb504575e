/** The starting Intimacy questions, in the builder and on the sheet. */
import { say } from "../../../documents/language.ts";
import { peersOf } from "../models/beings.ts";
import type { Exalt } from "../models/exalt.ts";
import { bondOf, openCandidates } from "../rules/intimacy.ts";
import { nameById } from "../words.ts";

const OPEN_QUESTION = "open";

export const hasRoomWith = (exalt: Exalt, peer: Exalt): boolean =>
  !bondOf(exalt.system.heart, peer.system.heart).isAtLimit;

/** The playbook's questions and the open one, each with the PCs who can be named. */
export function questionsOf(exalt: Exalt) {
  const { playbook, named, heart } = exalt.system;
  if (!playbook) return [];
  const peers = peersOf(exalt);
  const hearts = peers.map((peer) => peer.system.heart);
  const strangers = openCandidates(heart, hearts, named[OPEN_QUESTION]).map(({ id }) => id);
  const questions = [
    ...playbook.system.questions.map((text, index) => ({ id: `question-${index}`, text, isOpen: false })),
    { id: OPEN_QUESTION, text: say("EH.World.Intimacy.OpenQuestion"), isOpen: true },
  ];
  return questions.map((question) => {
    const current = named[question.id] ?? "";
    const mayName = (peer: Exalt) =>
      hasRoomWith(exalt, peer) && (!question.isOpen || strangers.includes(peer.id));
    return {
      ...question,
      answer: current && nameById(current),
      candidates: peers
        .filter((peer) => peer.id === current || mayName(peer))
        .map(({ id, name }) => ({ id, name, isPicked: id === current })),
    };
  });
}
