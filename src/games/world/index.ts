import type { Feature } from "../../common/feature.ts";
import { iconPath, tokenPath } from "../../documents/system-id.ts";
import { offerCircle, promptAtNightsEnd } from "./hooks.ts";
import { ConsequenceCard, HarmCard, MoveCard } from "./models/cards.ts";
import { WorldExalt } from "./models/exalt.ts";
import { Enlightenment, Exaltation, Move, Playbook } from "./models/items.ts";
import { npcStateFields, npcVitals, WorldNpc } from "./models/npc.ts";
import { demonCapacity } from "./rules/harm.ts";

const exporter = () => import("./sheets/profile.ts");

export const world: Feature = {
  id: "world",
  label: "EH.World.Name",
  tile: { icon: tokenPath("sun-priest"), accent: "gold" },
  actors: {
    "world-exalt": {
      model: WorldExalt,
      icon: tokenPath("sun-priest"),
      sheet: () => import("./sheets/exalt.ts"),
      roller: () => import("./rolling/exalt-roller.ts"),
      violations: () => import("./models/violations.ts"),
      summoner: () => import("./cards/summoner.ts"),
      shop: () => import("./advancement/offers.ts"),
      overview: () => import("./overview.ts"),
      exporter,
    },
    "world-npc": {
      model: WorldNpc,
      icon: tokenPath("cowled", "silver"),
      sheet: () => import("./sheets/npc.ts"),
      roller: () => import("./rolling/npc-roller.ts"),
      overview: () => import("./overview.ts"),
      exporter,
      size: { width: 540, height: 620 },
    },
  },
  items: {
    move: { model: Move, icon: iconPath("rolling-dices"), sheet: () => import("./sheets/move.ts") },
    playbook: { model: Playbook, icon: iconPath("book-aura"), sheet: () => import("./sheets/playbook.ts") },
    "world-exaltation": {
      model: Exaltation,
      icon: iconPath("sun"),
      sheet: () => import("./sheets/exaltation.ts"),
    },
    "world-enlightenment": {
      model: Enlightenment,
      icon: iconPath("lotus"),
      sheet: () => import("./sheets/enlightenment.ts"),
      size: { width: 520, height: 480 },
    },
  },
  cards: {
    "world-move": { model: MoveCard, card: () => import("./cards/move-card.ts") },
    "world-harm": { model: HarmCard, card: () => import("./cards/harm-card.ts") },
    "world-consequence": { model: ConsequenceCard, card: () => import("./cards/consequence-card.ts") },
  },
  changes: () => import("./changes/index.ts"),
  night: () => import("./advancement/night.ts"),
  forecaster: () => import("./combat/forecast.ts"),
  demonFace: {
    label: "EH.World.Name",
    hidesFigures: true,
    fields: npcStateFields,
    vitals: (demon) => npcVitals(demon, demonCapacity(demon.physical)),
    view: () => import("./sheets/demon-face.ts"),
  },
  init() {
    offerCircle();
    promptAtNightsEnd();
  },
};
