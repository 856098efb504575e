/** Turns the results of a rank into changes, for a roll that succeeded or a rank that needs none. Loaded on first use. */
import { findActor } from "../../../documents/lookup.ts";
import type { Change } from "../../../rolls/change.ts";
import { isExaltActor, isFighter, isMobActor } from "../models/actors.ts";
import type { CarriedEffect } from "../models/cards.ts";
import { NO_HIT } from "../rules/combat/attack.ts";
import { daysOf } from "../rules/durations.ts";
import { CONDITIONS, fallsOnSomeone, isAmong, movesWounds, optionOf } from "../rules/effect-forms.ts";
import { convalesce } from "./convalescence.ts";
import { pay } from "./costs.ts";
import * as kinds from "./effects.ts";
import { fortune } from "./fortunes.ts";
import { regainMotes } from "./paths.ts";
import { setPlight } from "./rounds.ts";
import { heal, hit } from "./wounds.ts";

/** Shock that no armour or guard stops, as area dice deal it. */
const harm = (who: string, area: number) => hit.on(who, { ...NO_HIT, area });

/** A spell's has the width of its casting. */
export type Result = CarriedEffect & { width?: number };

function changesFor(effect: Result, who: string, user: string): Change | Change[] {
  const { kind, key, name, amount, rolls, lasts } = effect;
  const option = optionOf(effect);
  switch (kind) {
    case "curse":
    case "hinder":
    case "aid":
      return fortune.on(who, { key, name, [kind]: amount });
    case "condition": {
      const does = isAmong(CONDITIONS, option) ? option : undefined;
      const terms = { lasts, days: daysOf(lasts, effect.width), isOwn: who === user };
      return kinds.condition.on(who, { key, name: effect.text || name, does, amount, rolls, ...terms });
    }
    case "heal":
      return heal.on(who, { shock: amount });
    case "mend":
      return kinds.mend.on(who, { count: amount });
    case "recover":
      return convalesce.on(who, { days: amount });
    case "harm":
      return harm(who, amount);
    case "takeWounds":
      return [heal.on(who, { shock: amount }), harm(user, amount)];
    case "passWounds":
      return [heal.on(user, { shock: amount }), harm(who, amount)];
    case "motes":
      return regainMotes.on(who, { amount });
    case "burn":
      return kinds.burnMotes.on(who, { amount });
    case "plight":
      return setPlight.on(who, { plight: option });
    case "free":
      return kinds.free.on(who);
    case "cleanse":
      return kinds.cleanse.on(who, { count: amount });
    case "dispel":
      return kinds.dispel.on(who);
    case "ward":
      return kinds.ward.on(who, { key, name, armour: amount });
    case "shield":
      return kinds.ward.on(who, { key, name, invulnerable: true });
    case "rout":
      return isMobActor(findActor(who)) ? hit.on(who, { ...NO_HIT, morale: amount }) : [];
    case "muster":
      return kinds.muster.on(who, { count: amount });
    case "channel":
      return kinds.hasten.on(who, { intervals: amount });
    case "soothe":
      return kinds.soothe.on(who, { tics: amount });
    case "tic":
      return isExaltActor(findActor(who)) ? pay.on(who, { tics: amount, isImposed: true }) : [];
    default:
      return [];
  }
}

/** Wounds move between the user and one other. */
function bearersOf(effect: CarriedEffect, user: string, targets: readonly string[]): readonly string[] {
  if (movesWounds(effect)) return targets.slice(0, 1).filter((target) => target !== user);
  if (effect.on === "self") return [user];
  if (effect.on === "other") return targets.filter((target) => target !== user).slice(0, 1);
  return effect.on === "first" ? targets.slice(0, 1) : targets;
}

/** What cannot touch its bearer is left out, as a loss of motes is for a mob. `id` is unique on the card. */
export function resultChanges(
  id: string,
  effects: readonly Result[],
  user: string,
  targets: readonly string[],
): Change[] {
  const fits = ({ actor, kind }: Change) => {
    const bearer = findActor(actor);
    return !isFighter(bearer) || kind.accepts(bearer);
  };
  return effects.flatMap((effect, effectAt) =>
    (fallsOnSomeone(effect) && effect.amount > 0 ? bearersOf(effect, user, targets) : []).flatMap(
      (who, whoAt) => {
        const changes = [changesFor(effect, who, user)].flat();
        return changes.every(fits)
          ? changes.map((change, at) => ({ ...change, id: `${id}-result-${effectAt}-${whoAt}-${at}` }))
          : [];
      },
    ),
  );
}
