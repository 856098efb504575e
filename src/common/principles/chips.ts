import { say } from "../../documents/language.ts";
import type { Chip, Tray } from "../../rolls/roller.ts";
import type { HoldingActor } from "../holder/models/state.ts";
import { channel } from "./changes.ts";
import { principlesOf } from "./models/held.ts";
import { channelsLeft } from "./rules/principles.ts";

export const CHANNEL_CHIP = "channel";

/** An actor's Principles, with what play has done to them. */
export function principlesInPlay(actor: HoldingActor) {
  const { channels, suppressions, silenced, stirred } = actor.system.holdings;
  return principlesOf(actor).map((principle) => {
    const left = channelsLeft(principle.rating, channels[principle.id] ?? 0);
    const isSilenced = silenced[principle.id] ?? false;
    const suppressed = suppressions[principle.id] ?? 0;
    return {
      ...principle,
      left,
      isSilenced,
      isStirred: !isSilenced && Boolean(stirred[principle.id]),
      suppressed,
      mayChannel: left > 0 && !isSilenced,
    };
  });
}

export function channelChips(actor: HoldingActor): Chip[] {
  const open = principlesInPlay(actor).filter(({ mayChannel }) => mayChannel);
  if (!open.length) return [];
  const options = open.map(({ id, name, rating, left }) => ({
    id,
    label: say("EH.Principle.Channel.Option", { name, rating, left }),
  }));
  return [
    {
      id: CHANNEL_CHIP,
      label: say("EH.Principle.Channel.Label"),
      hint: say("EH.Principle.Channel.Hint"),
      termKey: "EH.Term.shared.channel",
      does: say("EH.Principle.Channel.Does"),
      cost: say("EH.Principle.Channel.Cost"),
      group: "holdings",
      folded: open.every(({ survival }) => survival),
      value: "",
      options: [{ id: "", label: say("EH.Holdings.None") }, ...options],
    },
  ];
}

/** The dice and the cost of the Principle that the tray channels, if any. */
export function armedChannel(actor: HoldingActor, tray: Tray) {
  const armed = principlesOf(actor).filter(({ id }) => id === tray.choice(CHANNEL_CHIP));
  return {
    bonuses: armed.map(({ name, rating }) => ({ label: name, effect: { dice: rating } })),
    costs: armed.map(({ id, name }) => channel.on(actor.uuid, { id, name }, { timing: "cost" })),
  };
}

const passionChip = (id: string) => `principle-${id}`;

/** For games in which a Principle is a Passion: +1 when a roll serves it and −1 when it opposes it. */
export const passionChips = (actor: HoldingActor): Chip[] =>
  principlesOf(actor).map(({ id, name }) => ({
    id: passionChip(id),
    label: name,
    hint: say("EH.Principle.PassionHint"),
    does: say("EH.Principle.PassionDoes"),
    group: "passions",
    folded: true,
    value: 0,
    min: -1,
    max: 1,
  }));

export const passionsAt = (actor: HoldingActor, tray: Tray, amount: 1 | -1): string[] =>
  principlesOf(actor).flatMap(({ id, name }) => (tray.amount(passionChip(id)) === amount ? name : []));
