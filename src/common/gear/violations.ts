/** The rules of gear that a step may not break, in any game. */
import { itemById, type GameActor, type GameItem } from "../../documents/models.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { ItemViolations, Violation } from "../../rolls/violations.ts";
import { isHolder, type HoldingActor } from "../holder/models/state.ts";
import { armourIn, artifactIn, attunementOf, gearOf, isGear, type GearItem } from "./models/held.ts";
import { brokenRule } from "./rules/attunement.ts";
import { needsAttunement } from "./rules/gear.ts";
import { exaltNames } from "./words.ts";

/** Attunement is checked only when it changes, so one that the GM allowed is not refused later. */
function attunementViolations(actor: HoldingActor, gear: GearItem[]): Violation[] {
  const attunables = gear.filter((item) => needsAttunement(gearOf(item)));
  return attunables.flatMap((item) => {
    const stored = itemById(actor, item.id);
    const from = isGear(stored) ? stored.system.bond : "none";
    if (from === item.system.bond) return [];
    const { bearer } = actor.system;
    const wanted = attunementOf(item);
    const others = attunables.filter((other) => other !== item).map(attunementOf);
    const broken = brokenRule(wanted, others, bearer, from);
    if (!broken) return [];
    const terms = {
      name: item.name,
      bearer: nameOf(actor),
      exalts: exaltNames(wanted.item.exalts),
      castes: wanted.item.castes.join(", "),
      limit: bearer.artifactLimit?.limit ?? bearer.motes ?? 0,
    };
    return { id: `attunement:${item.id}`, key: `EH.Gear.Objection.${broken}`, terms };
  });
}

function overfilledSockets(item: GearItem): Violation[] {
  const { sockets = 0, stones = {} } = artifactIn(item) ?? {};
  const size = Object.keys(stones).length - sockets;
  const terms = { name: item.name };
  return size > 0 ? [{ id: `sockets:${item.id}`, key: "EH.Gear.Error.NoSocket", terms, size }] : [];
}

function extraSuits(gear: GearItem[]): Violation[] {
  const size = gear.filter((item) => armourIn(item) && item.system.equipped).length - 1;
  return size > 0 ? [{ id: "suits", key: "EH.Gear.Error.OneSuit", size }] : [];
}

export default ((actor: GameActor, items: GameItem[]) => {
  if (!isHolder(actor)) return [];
  const gear = items.filter(isGear);
  return [...attunementViolations(actor, gear), ...gear.flatMap(overfilledSockets), ...extraSuits(gear)];
}) satisfies ItemViolations;
