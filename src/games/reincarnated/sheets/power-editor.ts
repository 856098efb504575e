/** The controls for how a Power is used and what it does, on its own sheet and for a caste's power. */
import template from "#templates/games/reincarnated/sheets/items/power-use.hbs";
import { say } from "../../../documents/language.ts";
import { optionsOf } from "../../../ui/context.ts";
import type { HeldPower } from "../models/held-powers.ts";
import * as lists from "../rules/constants.ts";
import * as kinds from "../rules/effect-kinds.ts";
import type { PowerEffect } from "../rules/effects.ts";
import { STATICS } from "../rules/statics.ts";
import { effectsText } from "../words.ts";

type Use = Omit<HeldPower["system"], "cost" | "description">;

const FAMILIES = {
  rolls: [...lists.ROLL_EFFECTS, "reroll"],
  defences: [...STATICS, "soften"],
  penalties: lists.PENALTIES,
  stances: [...lists.STANCES, "fact", "closeWeapon", "rangedWeapon"],
  deeds: lists.DEEDS,
  story: lists.SHEET_DEEDS,
} as const;

const kindOptions = () =>
  Object.entries(FAMILIES).flatMap(([family, members]) =>
    members.map((id) => ({
      id,
      label: say(`EH.Reincarnated.Effect.${id}`),
      group: say(`EH.Reincarnated.Editor.Family.${family}`),
    })),
  );

function textLabel(effect: PowerEffect): string {
  if (effect.kind === "swap") return say("EH.Reincarnated.Field.Ability");
  if (kinds.namesAbility(effect)) return say("EH.Reincarnated.Editor.OnlyWith");
  if (kinds.isWeapon(effect)) return say("EH.Sheet.Name");
  return kinds.hasWords(effect) ? say("EH.Reincarnated.Editor.Words") : "";
}

function effectRow(effect: PowerEffect, use: Use, path: string) {
  const fault = kinds.faultOf(effect, use);
  const mayHappen = kinds.lingers(effect) || kinds.isCarriedOut(effect);
  return {
    ...effect,
    path,
    hasAmount: kinds.hasAmount(effect),
    hasRecipient: !kinds.isPersonal(effect),
    // A control stays while it holds a value from an earlier kind, so that the value can be cleared.
    hasOccasion: mayHappen || effect.when !== "use",
    hasSpan: kinds.lingers(effect) || effect.lasts !== "",
    textLabel: textLabel(effect),
    suggestsAbility: kinds.namesAbility(effect),
    fault: fault && say(`EH.Reincarnated.Editor.Fault.${fault}`),
  };
}

/** `root` is the path of the fields, and `listId` that of a datalist of Abilities. */
export const renderUseEditor = (use: Use, root: string, listId: string): string =>
  template({
    ...use,
    root,
    listId,
    summary: effectsText(use),
    effects: use.effects.map((effect, index) => effectRow(effect, use, `${root}.effects.${index}`)),
    kinds: kindOptions(),
    activations: optionsOf(lists.ACTIVATIONS, "EH.Reincarnated.Activation"),
    durations: optionsOf(lists.DURATIONS, "EH.Reincarnated.Duration"),
    limits: optionsOf(lists.USE_LIMITS, "EH.Reincarnated.OncePer"),
    scopes: optionsOf(lists.ROLL_SCOPES, "EH.Reincarnated.Scope"),
    recipients: optionsOf(lists.RECIPIENTS, "EH.Reincarnated.Recipient"),
    occasions: optionsOf(lists.OCCASIONS, "EH.Reincarnated.Occasion"),
    spans: optionsOf(lists.SPANS, "EH.Reincarnated.Span"),
    resistances: optionsOf(lists.RESISTANCES, "EH.Reincarnated.Resistance"),
  });
