/** Turns the effects of a move's result into changes. */
import { banishments } from "../../../common/demons/service.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { Card } from "../../../rolls/card.ts";
import type { Change } from "../../../rolls/change.ts";
import { isExalt, isNpc } from "../models/beings.ts";
import { avert, curse, harm } from "../changes/harm.ts";
import { hold } from "../changes/intimacy.ts";
import { endModifier, modifier, resist, spendOpening } from "../changes/modifiers.ts";
import { record, release } from "../changes/records.ts";
import type { MoveCard } from "../models/cards.ts";
import { resolve, type Resolution } from "../rules/choices.ts";
import { outcomeOf, resultOf, type Result } from "../rules/moves.ts";

type Rolled = Card<MoveCard>;
type MoveEffect = Resolution["effects"][number];

const WITHOUT_ROLL: Result = { tier: "strong", isMiss: false, isRescued: false };

export function readCard({ data, faces: [faces = []] }: Rolled) {
  const total = faces.reduce((sum, face) => sum + face, data.bonus);
  const result = faces.length ? resultOf(total, data.shift, data.excellency) : WITHOUT_ROLL;
  return {
    faces,
    total,
    ...result,
    text: outcomeOf(data, result.tier).text,
    ...resolve(data, result.tier, data.answers),
  };
}

const idOf = (uuid: string): string => uuid.split(".").at(-1) ?? "";

function modifierChange({ id: card, data }: Rolled, effect: MoveEffect, actor: string, id: string): Change {
  const isOwn = actor === data.actor;
  const args = {
    row: `${card}-${id}`,
    isOngoing: effect.kind === "ongoing",
    amount: effect.amount,
    condition: [effect.condition, data.note].filter(Boolean).join(": "),
    source: data.title,
    arming: effect.arming,
    targets: isOwn ? data.targets : [data.actor],
    isForOpponents: isOwn && effect.who === "opponents",
    group: card,
  };
  return modifier.on(actor, args, { id });
}

/** The change that an effect makes to one actor, if it makes any. */
function changeFor(card: Rolled, effect: MoveEffect, actor: string, id: string): Change | undefined {
  const { data } = card;
  const row = `${card.id}-${id}`;
  switch (effect.kind) {
    case "harm":
    case "grievous":
      return harm.on(actor, { amount: effect.amount, isGrievous: effect.kind === "grievous" }, { id });
    case "forward":
    case "ongoing":
      return modifierChange(card, effect, actor, id);
    case "resist":
      return resist.on(
        actor,
        { row, move: effect.move, source: data.title, condition: effect.condition },
        { id },
      );
    case "intimacy":
      // `effect.who` gains the Intimacy, but the count is stored on the other PC.
      return effect.who === "self"
        ? hold.on(actor, { other: idOf(data.actor) }, { id })
        : hold.on(data.actor, { other: idOf(actor) }, { id });
    case "avert":
    case "defer":
      if (!data.incoming) return undefined;
      return avert.on(
        actor,
        { amount: data.incoming, recoveries: data.recoveries, isDeferred: effect.kind === "defer" },
        { id },
      );
    case "record": {
      if (data.isSummoning) return undefined;
      const { taken, text, tier } = readCard(card);
      const terms = taken.map((index) => data.options[index]?.label);
      const detail = effect.condition ? "" : tier === "miss" ? text : terms.join(" ");
      return record.on(
        actor,
        { row, move: data.move, name: data.note || effect.condition || data.title, detail },
        { id },
      );
    }
    case "banish":
      return banishments([actor], id)[0];
    case "release":
      return data.record ? release.on(actor, { row: data.record, name: data.note }, { id }) : undefined;
  }
}

function recipients({ data }: Rolled, { kind, who }: MoveEffect): string[] {
  if (kind === "intimacy")
    return data.targets.filter((uuid) => uuid !== data.actor && isExalt(findActor(uuid)));
  // A modifier for opponents is stored on the roller, where opposing PCs read it. NPCs never roll, so each targeted one
  // gets an Advantage or Disadvantage instead.
  if (who === "opponents") return [data.actor, ...data.targets.filter((uuid) => isNpc(findActor(uuid)))];
  return who === "self" ? [data.actor] : data.targets;
}

export function changesOfMove(card: Rolled): Change[] {
  const { actor, spent } = card.data;
  const { effects, isRescued } = readCard(card);
  return [
    ...spent.map(({ id: row, label, holder }, index) =>
      holder
        ? spendOpening.on(holder, { row, label }, { id: `spent-${index}` })
        : endModifier.on(actor, { row, label, isSpent: true }, { id: `spent-${index}`, timing: "cost" }),
    ),
    ...(isRescued ? [curse.on(actor)] : []),
    ...effects.flatMap((effect) =>
      recipients(card, effect).flatMap(
        (uuid, index) => changeFor(card, effect, uuid, `${effect.id}-${index}`) ?? [],
      ),
    ),
  ];
}
