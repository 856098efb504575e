import type { Feature } from "../../common/feature.ts";
import { givable } from "../../common/gear/givable.ts";
import { iconPath, tokenPath } from "../../documents/system-id.ts";
import { addHooks } from "./hooks.ts";
import { isFighter } from "./models/actors.ts";
import { demonVitals } from "./models/bars.ts";
import { WorxCastingData, WorxDeclarationData, WorxRollData, WorxRoundData } from "./models/cards.ts";
import { DisciplineModel } from "./models/discipline.ts";
import { WorxExalt } from "./models/exalt.ts";
import { WorxArmour, WorxWeapon } from "./models/gear.ts";
import { WorxMob } from "./models/mob.ts";
import { worthyFields } from "./models/play-fields.ts";
import { WorxShape } from "./models/shape.ts";
import { WorxSpell } from "./models/spell.ts";

const roller = () => import("./rolling/roller.ts");
const overview = () => import("./overview.ts");
const exporter = () => import("./sheets/profile.ts");
const plainItem = { sheet: () => import("./sheets/item.ts"), size: { width: 600, height: 520 } };

export const worx: Feature = {
  id: "worx",
  label: "EH.Worx.Name",
  tile: { icon: tokenPath("d10", "green"), accent: "green" },
  actors: {
    "worx-exalt": {
      model: WorxExalt,
      icon: iconPath("meditation"),
      sheet: () => import("./sheets/exalt.ts"),
      size: { width: 860, height: 820 },
      violations: () => import("./advancement/violations.ts"),
      summoner: () => import("./cards/summoner.ts"),
      shop: () => import("./advancement/offers.ts"),
      roller,
      overview,
      exporter,
    },
    "worx-mob": {
      model: WorxMob,
      icon: iconPath("dark-squad", "red"),
      sheet: () => import("./sheets/mob.ts"),
      size: { width: 680, height: 540 },
      roller,
      overview,
      exporter,
    },
  },
  items: {
    discipline: {
      model: DisciplineModel,
      icon: iconPath("stone-path"),
      sheet: () => import("./sheets/discipline/sheet.ts"),
      size: { width: 660, height: 700 },
    },
    "worx-weapon": { ...plainItem, ...givable, model: WorxWeapon, icon: iconPath("broadsword", "silver") },
    "worx-armour": { ...plainItem, ...givable, model: WorxArmour, icon: iconPath("breastplate", "brass") },
    "worx-shape": {
      ...plainItem,
      model: WorxShape,
      icon: iconPath("wolf-head", "silver"),
      sheet: () => import("./sheets/shape-item.ts"),
    },
    "worx-spell": { ...plainItem, model: WorxSpell, icon: iconPath("magic-swirl") },
  },
  cards: {
    "worx-roll": { model: WorxRollData, card: () => import("./cards/roll.ts") },
    "worx-declaration": { model: WorxDeclarationData, card: () => import("./cards/declaration.ts") },
    "worx-round": { model: WorxRoundData, card: () => import("./cards/round.ts") },
    "worx-casting": { model: WorxCastingData, card: () => import("./cards/casting.ts") },
  },
  demonFace: {
    label: "EH.Worx.Name",
    treatment: { attunesGear: true },
    fields: worthyFields,
    vitals: demonVitals,
    view: () => import("./sheets/demon-face.ts"),
  },
  battle: { fights: isFighter, order: () => import("./combat/order.ts") },
  init: addHooks,
  changes: () => import("./changes/index.ts"),
  night: () => import("./advancement/night.ts"),
  forecaster: () => import("./combat/forecast.ts"),
};
