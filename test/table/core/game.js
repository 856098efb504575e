import { Collection } from "./collection.js";
import { WORLD_COLLECTIONS } from "./constants.js";
import { strict } from "./strict.js";

const unset = (...names) => Object.fromEntries(names.map((name) => [name, undefined]));

/** As in Foundry, the collections and the user do not exist until after the `init` hook. */
export const game = strict("game", {
  ...unset(...Object.values(WORLD_COLLECTIONS), "packs", "userId", "system", "documentTypes"),
  ...unset("i18n", "settings", "socket", "clipboard", "tooltip", "time"),
  // Dice So Nice is never installed here, but a system may ask.
  dice3d: undefined,
  modules: new Collection(),
  ready: false,
  version: "14.366",
  get user() {
    return this.users?.get(this.userId) ?? null;
  },
  get combat() {
    return this.combats?.active ?? null;
  },
});

export const ui = strict(
  "ui",
  unset("notifications", "chat", "actors", "items", "journal", "compendium", "combat"),
);

const documentConfig = (name, extra) => [
  name,
  strict(`CONFIG.${name}`, { documentClass: undefined, ...extra }),
];
const typedConfig = (name, extra) => documentConfig(name, { dataModels: {}, typeLabels: {}, ...extra });

const modes = {
  public: { label: "Public", icon: "fa-solid fa-globe" },
  gm: { label: "Private to Gamemasters", icon: "fa-solid fa-user-secret" },
  blind: { label: "Blind to Gamemasters", icon: "fa-solid fa-eye-slash" },
  self: { label: "Self only", icon: "fa-solid fa-user" },
  ic: { label: "In character", icon: "fa-solid fa-hat-wizard" },
};

export const CONFIG = strict("CONFIG", {
  ...Object.fromEntries([
    typedConfig("Actor", { trackableAttributes: {} }),
    typedConfig("ChatMessage", { modes, batchSize: 100 }),
    typedConfig("Combat", { initiative: { formula: null, decimals: 2 } }),
    ...["Item", "Combatant", "JournalEntryPage"].map((name) => typedConfig(name)),
    ...["ActiveEffect", "Adventure", "Macro"].map((name) => documentConfig(name)),
    ...["User", "Folder", "Scene", "Token", "JournalEntry", "RollTable", "TableResult"].map((name) =>
      documentConfig(name),
    ),
  ]),
  Dice: strict("CONFIG.Dice", { rolls: [] }),
  TextEditor: strict("CONFIG.TextEditor", { enrichers: [] }),
  statusEffects: {},
  sounds: strict("CONFIG.sounds", { dice: "sounds/dice.wav" }),
});

export const getDocumentClass = (name) => CONFIG[name].documentClass;
