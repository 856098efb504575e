import { iconPath } from "../../documents/system-id.ts";
import { addDirectoryButton } from "../../ui/directory-buttons.ts";
import type { Feature } from "../feature.ts";
import { givable } from "../gear/givable.ts";
import { Artifact } from "../gear/models/artifact.ts";
import { Armour, Hearthstone, Material, Weapon } from "../gear/models/gear.ts";
import { DegenerationData } from "../principles/models/degeneration.ts";
import { Principle } from "../principles/models/principle.ts";
import { Style } from "../styles/models/style.ts";

const size = { width: 600, height: 520 };
const gearSheet = () => import("../gear/sheets/gear-sheet.ts");

/** The items that an actor of any game can hold. */
export const holdings: Feature = {
  id: "holdings",
  items: {
    principle: {
      model: Principle,
      icon: iconPath("heart-inside", "white"),
      sheet: () => import("../principles/sheets/sheet.ts"),
      size: { width: 520, height: 480 },
    },
    style: {
      model: Style,
      icon: iconPath("yin-yang", "red"),
      sheet: () => import("../styles/sheets/sheet.ts"),
      exporter: () => import("../export/style.ts"),
    },
    weapon: { ...givable, model: Weapon, icon: iconPath("broadsword", "silver"), sheet: gearSheet, size },
    armour: { ...givable, model: Armour, icon: iconPath("breastplate", "silver"), sheet: gearSheet, size },
    artifact: {
      ...givable,
      model: Artifact,
      icon: iconPath("crowned-heart"),
      sheet: gearSheet,
      size: { width: 680, height: 720 },
    },
    material: {
      model: Material,
      icon: iconPath("metal-bar", "silver"),
      sheet: () => import("../gear/sheets/material-sheet.ts"),
      size,
    },
    hearthstone: {
      ...givable,
      model: Hearthstone,
      icon: iconPath("gem-pendant", "white"),
      sheet: () => import("../gear/sheets/hearthstone-sheet.ts"),
      size,
    },
  },
  cards: {
    degeneration: { model: DegenerationData, card: () => import("../principles/cards/degeneration.ts") },
  },
  changes: () => import("./changes.ts"),
  itemViolations: () => import("../gear/violations.ts"),
  init() {
    addDirectoryButton("Item", {
      label: "EH.Style.Paste.Title",
      icon: "fa-paste",
      isShown: () => game.user.isGM,
      open: async () => (await import("../styles/sheets/paste.ts")).openStylePaste(),
    });
  },
};
