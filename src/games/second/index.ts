import type { Feature } from "../../common/feature.ts";
import { defenders } from "../../common/second-combat/defenders.ts";
import { currentGame } from "../../common/settings.ts";
import { actorsOf } from "../../documents/lookup.ts";
import { iconPath, tokenPath } from "../../documents/system-id.ts";
import { addDirectoryButton } from "../../ui/directory-buttons.ts";
import { addChatCommand } from "../../ui/sidebar.ts";
import { driveTracker, followForms } from "./hooks.ts";
import { ContestCard } from "./models/contest-card.ts";
import { SecondExalt } from "./models/exalt.ts";
import { mayJoin } from "./models/fighters.ts";
import { Background, Charm, Combo, Spell } from "./models/items.ts";
import { LimitBreakCard } from "./models/limit-break-card.ts";
import { ReadingCard } from "./models/reading-card.ts";
import { AnimalShape, VirtueFlaw } from "./models/soul-items.ts";
import { CHARM_RULES, registerSettings } from "./settings.ts";

/** For `game.system.api`. */
export const importCalls = {
  parseCharms: async (text: unknown) => (await import("./sheets/paste.ts")).parseForMacro(text),
  importCharacter: async (source: unknown) =>
    (await import("./sheets/import/importing.ts")).importCharacter(source),
};

export const second: Feature = {
  id: "second",
  label: "EH.Second.Name",
  tile: { icon: tokenPath("sun-spear", "red"), accent: "red" },
  settings: CHARM_RULES,
  actors: {
    "second-exalt": {
      model: SecondExalt,
      icon: tokenPath("sun-spear"),
      sheet: () => import("./sheets/exalt.ts"),
      roller: () => import("./rolling/roller.ts"),
      violations: () => import("./advancement/violations.ts"),
      summoner: () => import("./cards/summoner.ts"),
      shop: () => import("./advancement/shop.ts"),
      overview: () => import("./overview.ts"),
      exporter: () => import("./sheets/profile.ts"),
      size: { width: 900, height: 800 },
    },
  },
  items: {
    charm: {
      model: Charm,
      icon: iconPath("sun-radiations"),
      sheet: () => import("./sheets/items/charm.ts"),
      exporter: () => import("./sheets/items/charm-text.ts"),
    },
    combo: {
      model: Combo,
      icon: iconPath("interleaved-arrows"),
      sheet: () => import("./sheets/items/combo.ts"),
      size: { width: 560, height: 520 },
    },
    spell: {
      model: Spell,
      icon: iconPath("spell-book", "green"),
      sheet: () => import("./sheets/items/spell.ts"),
    },
    "virtue-flaw": {
      model: VirtueFlaw,
      icon: iconPath("broken-heart", "blood"),
      sheet: () => import("./sheets/items/virtue-flaw.ts"),
    },
    "animal-shape": {
      model: AnimalShape,
      icon: iconPath("paw-print", "silver"),
      sheet: () => import("./sheets/items/animal-shape.ts"),
    },
    background: {
      model: Background,
      icon: iconPath("castle", "white"),
      sheet: () => import("./sheets/items/background.ts"),
      size: { width: 520, height: 440 },
    },
  },
  cards: {
    "second-limit-break": { model: LimitBreakCard, card: () => import("./cards/limit-break.ts") },
    "second-reading": { model: ReadingCard, card: () => import("./cards/reading.ts") },
    "second-contest": { model: ContestCard, card: () => import("./cards/contest.ts") },
  },
  changes: () => import("./changes/index.ts"),
  night: () => import("./advancement/night.ts"),
  forecaster: () => import("./combat/forecast.ts"),
  battle: { fights: mayJoin, order: () => import("./combat/order.ts") },
  init() {
    registerSettings();
    driveTracker();
    followForms();
    defenders.set("second-exalt", () => import("./combat/defender.ts"));
    addChatCommand("pool", async (typed) =>
      (await import("./rolling/pool-command.ts")).rollPoolCommand(typed),
    );
    const isShown = () => game.user.isGM && (currentGame() === "second" || actorsOf(SecondExalt).length > 0);
    addDirectoryButton("Actor", {
      label: "EH.Second.Import.Title",
      icon: "fa-file-import",
      isShown,
      open: async () => (await import("./sheets/import/window.ts")).openCharacterImport(),
    });
    addDirectoryButton("Item", {
      label: "EH.Second.Paste.Title",
      icon: "fa-paste",
      isShown,
      open: async () => (await import("./sheets/paste.ts")).openCharmPaste(),
    });
  },
};
