import type { Feature } from "../../common/feature.ts";
import { givable } from "../../common/gear/givable.ts";
import { AS_WRITTEN } from "../../common/holder/rules/bearer.ts";
import { iconPath, tokenPath } from "../../documents/system-id.ts";
import { addHooks } from "./hooks.ts";
import { demonStatics, isBeing } from "./models/beings.ts";
import { CountermagicCard, ObstructionCard, PowerCard, RollCard, StressCard } from "./models/cards.ts";
import { Encounter } from "./models/encounter.ts";
import { ReincarnatedExalt } from "./models/exalt.ts";
import { Foe } from "./models/foe.ts";
import { ExaltationItem, GearItem, MeritItem, PowerItem } from "./models/items.ts";
import { ShapeItem } from "./models/shape.ts";
import { stateFields, vitalsOf } from "./models/state.ts";

const inPlay = {
  roller: () => import("./rolling/roller.ts"),
  overview: () => import("./overview.ts"),
  exporter: () => import("./sheets/profile.ts"),
};
const sheet = () => import("./sheets/item.ts");
const small = { width: 560, height: 500 };

export const reincarnated: Feature = {
  id: "reincarnated",
  label: "EH.Reincarnated.Name",
  tile: { icon: tokenPath("ouroboros", "violet"), accent: "violet" },
  actors: {
    "reincarnated-exalt": {
      ...inPlay,
      model: ReincarnatedExalt,
      violations: () => import("./models/violations.ts"),
      summoner: () => import("./rolling/summoner.ts"),
      shop: () => import("./advancement/offers.ts"),
      convertGear: async (item) => (await import("./changes/items.ts")).asGift(item),
      icon: tokenPath("ouroboros"),
      sheet: () => import("./sheets/exalt.ts"),
      size: { width: 820, height: 760 },
    },
    "reincarnated-foe": {
      ...inPlay,
      model: Foe,
      icon: tokenPath("hooded-assassin", "silver"),
      sheet: () => import("./sheets/foe.ts"),
      size: { width: 700, height: 680 },
    },
    "reincarnated-encounter": {
      model: Encounter,
      icon: iconPath("crossroad", "violet"),
      sheet: () => import("./sheets/encounter.ts"),
      size: { width: 720, height: 560 },
    },
  },
  items: {
    "reincarnated-exaltation": { model: ExaltationItem, icon: iconPath("ouroboros"), sheet },
    "reincarnated-power": { model: PowerItem, icon: iconPath("magic-swirl"), sheet },
    "reincarnated-merit": { model: MeritItem, icon: iconPath("laurels"), sheet, size: small },
    "reincarnated-shape": {
      model: ShapeItem,
      icon: iconPath("paw", "silver"),
      sheet: () => import("./sheets/shape.ts"),
      size: small,
    },
    "reincarnated-gear": {
      ...givable,
      model: GearItem,
      icon: iconPath("broadsword", "silver"),
      sheet,
      size: small,
    },
  },
  cards: {
    "reincarnated-roll": { model: RollCard, card: () => import("./cards/roll.ts") },
    "reincarnated-countermagic": { model: CountermagicCard, card: () => import("./cards/countermagic.ts") },
    "reincarnated-obstruction": { model: ObstructionCard, card: () => import("./cards/obstruction.ts") },
    "reincarnated-use": { model: PowerCard, card: () => import("./cards/use.ts") },
    "reincarnated-stress": { model: StressCard, card: () => import("./cards/stress.ts") },
  },
  changes: () => import("./changes/index.ts"),
  night: () => import("./advancement/night.ts"),
  forecaster: () => import("./combat/forecast.ts"),
  demonFace: {
    label: "EH.Reincarnated.Name",
    treatment: AS_WRITTEN,
    fields: stateFields,
    vitals: (demon) => vitalsOf(demon, demonStatics(demon).health),
    view: () => import("./sheets/demon-face.ts"),
  },
  battle: { fights: isBeing, order: () => import("./combat/order.ts") },
  init: addHooks,
};
