import template from "#templates/games/world/exalt/intimacy.hbs";
import { refusal, say, signed } from "../../../documents/language.ts";
import { nameOf } from "../../../documents/lookup.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { exaltById, peersOf } from "../models/beings.ts";
import { hasRoomWith, questionsOf } from "../builder/questions.ts";
import { answer, breakLimit, duesOf, gift } from "../changes/intimacy.ts";
import type { Exalt } from "../models/exalt.ts";
import { bondOf, intimacyBonus, LIMIT, REASONS } from "../rules/intimacy.ts";
import { nameById, natureOf } from "../words.ts";

/** For `games/world/gifts`. */
export function giftsContext(exalt: Exalt) {
  const dues = duesOf(exalt);
  const peers = dues.left ? peersOf(exalt).filter((peer) => hasRoomWith(exalt, peer)) : [];
  return {
    ...dues,
    reasons: REASONS.map((id) => {
      const given = exalt.system.given[id];
      return {
        id,
        text: say(`EH.World.Reason.${id}`),
        given: given && nameById(given),
        candidates: peers.map(({ id, name }) => ({ id, name })),
      };
    }),
  };
}

export function renderIntimacy({ subject: exalt, editing }: Page<Exalt>): string {
  const bonds = peersOf(exalt).map((peer) => {
    const bond = bondOf(exalt.system.heart, peer.system.heart);
    const bonus = intimacyBonus(bond);
    const awaitsOther = (exalt.system.heart.breaks[peer.id] ?? 0) > bond.round;
    const { id, name, img } = peer;
    return {
      ...bond,
      id,
      name,
      img,
      awaitsOther,
      nature: natureOf(peer),
      accent: peer.system.accent,
      bonus: bonus && signed(bonus),
    };
  });
  const { influence } = exalt.system;
  return template({
    editing,
    bonds,
    limit: LIMIT,
    influence,
    questions: questionsOf(exalt),
    gifts: giftsContext(exalt),
  });
}

export const announceIntimacy = (exalt: Exalt, title: string, line: string, changes: Change[]) =>
  announce(exalt, { title, img: iconPath("hearts", "blood"), lines: [line].filter(Boolean), changes });

export const intimacyActions: Actions<Exalt> = {
  give: ({ subject: exalt }, { reason = "", other }) =>
    announceIntimacy(exalt, say("EH.World.Intimacy.Label"), say(`EH.World.Reason.${reason}`), [
      gift.on(exalt.uuid, { reason, other }),
    ]),

  nameLater({ subject: exalt }, { question, other }) {
    const text = questionsOf(exalt).find(({ id }) => id === question)?.text ?? "";
    return announceIntimacy(exalt, say("EH.World.Intimacy.Label"), text, [
      answer.on(exalt.uuid, { question, other }),
    ]);
  },

  breakLimit({ subject: exalt }, { other = "" }) {
    const peer = exaltById(other);
    const bond = peer && bondOf(exalt.system.heart, peer.system.heart);
    if (!bond?.isAtLimit || !peer) throw refusal("EH.World.Error.AlreadyBroken", { name: exalt.name });
    const halves = [[exalt, peer] as const, [peer, exalt] as const]
      .filter(([one, another]) => (one.system.heart.breaks[another.id] ?? 0) === bond.round)
      .map(([one, another]) => breakLimit.on(one.uuid, { other: another.id, round: bond.round }));
    const line = say("EH.World.Intimacy.BreakText", { name: nameOf(exalt), other: nameOf(peer) });
    return announceIntimacy(exalt, say("EH.World.Intimacy.BreakTitle"), line, halves);
  },
};
