import { say } from "../../../documents/language.ts";
import { armourIn, artifactIn, attunementOf, gearOf, powersIn, type GearItem } from "../models/held.ts";
import { ratingAgainstLimit, commitment, isKin } from "../rules/attunement.ts";
import { needsAttunement } from "../rules/gear.ts";
import { isUsable } from "../rules/powers.ts";
import { holderOf } from "./details.ts";

/** The attunement and equipment switches, for gear that somebody holds. */
export function controlsOf(item: GearItem) {
  const bearer = holderOf(item)?.system.bearer;
  if (!bearer?.treatment.attunesGear) return undefined;
  const { bond, equipped, material, motes } = item.system;
  const { usesGearFigures } = bearer.treatment;
  const price = (doubled: boolean) =>
    bearer.artifactLimit
      ? say("EH.Gear.CountsAs", { rating: ratingAgainstLimit(attunementOf(item).item, bearer) })
      : say("EH.Gear.Motes", { motes: commitment(motes, doubled ? "doubled" : "attuned") });
  const artifact = artifactIn(item);
  const switches = (artifact && usesGearFigures && equipped ? powersIn(artifact) : [])
    .filter((power) => power.mode === "switched" && isUsable(power, bond !== "none"))
    .map(({ name, path, on }) => ({ name, path, on }));
  return {
    equipped,
    switches,
    mayEquip: usesGearFigures,
    equipLabel: say(armourIn(item) ? "EH.Gear.Worn" : "EH.Gear.Ready"),
    mayAttune: needsAttunement(gearOf(item)),
    isAttuned: bond !== "none",
    price: price(bond === "doubled"),
    mayDouble:
      usesGearFigures && bond !== "none" && material.tier === "magical" && !isKin(material.kin, bearer.exalt),
    isDoubled: bond === "doubled",
    doubling: say("EH.Gear.Double", { material: material.name }),
  };
}
