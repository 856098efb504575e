import { isKin, resonates, type Bond } from "./attunement.ts";
import { armourLine, weaponLine, type ArmourLine, type WeaponLine } from "./lines.ts";
import { armourBonus, weaponBonus, type Material } from "./materials.ts";

/** What decides the figures of a weapon, armour or artifact. */
export interface Gear {
  isArtifact: boolean;
  /** Absent for common steel, wood and leather. */
  material: Material | undefined;
  bond: Bond;
  /** The attuned line is only for Exalts who are kin to the material. */
  upgradeNeedsKin: boolean;
  /** The GM's switch: attunement improves nothing. */
  withheld: boolean;
}

/** A change to a line, and where it comes from. */
export interface Improvement<Line> {
  source: "rare" | "attuned" | "material";
  change: Line;
}

export const needsAttunement = ({ isArtifact, material }: Gear): boolean =>
  isArtifact || material?.tier === "magical";

/** Plain gear improves by being made of any rare material, and an artifact by being attuned. */
function upgradeSteps<Line>(gear: Gear, exalt: string | undefined, change: Line): Improvement<Line>[] {
  if (!gear.isArtifact) return gear.material ? [{ source: "rare", change }] : [];
  const favoured = !gear.upgradeNeedsKin || isKin(gear.material?.kin ?? [], exalt);
  return gear.bond !== "none" && favoured && !gear.withheld ? [{ source: "attuned", change }] : [];
}

/** A lesser material's figures count for anyone, and a magical one's only for a bearer in tune with it. */
const resonantMaterial = ({ material, bond, withheld }: Gear, exalt: string | undefined) =>
  material?.tier === "lesser" || (material && !withheld && resonates(material.kin, exalt, bond))
    ? material
    : undefined;

const changesOf = <Line>(steps: Improvement<Line>[]): Line[] => steps.map(({ change }) => change);

export function wielded(
  gear: Gear,
  weapon: { ranged: boolean; line: WeaponLine; upgrade: WeaponLine },
  exalt: string | undefined,
) {
  const steps = upgradeSteps(gear, exalt, weapon.upgrade);
  const material = resonantMaterial(gear, exalt);
  if (material) steps.push({ source: "material", change: weaponBonus(material, weapon.ranged) });
  return { base: weapon.line, steps, line: weaponLine(weapon.line, changesOf(steps)) };
}

export function worn(
  gear: Gear,
  armour: { line: ArmourLine; upgrade: ArmourLine },
  exalt: string | undefined,
) {
  const steps = upgradeSteps(gear, exalt, armour.upgrade);
  const material = resonantMaterial(gear, exalt);
  if (material) {
    steps.push({
      source: "material",
      change: armourBonus(material, armourLine(armour.line, changesOf(steps))),
    });
  }
  return { base: armour.line, steps, line: armourLine(armour.line, changesOf(steps)) };
}
