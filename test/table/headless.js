import Handlebars from "handlebars";
import { CONFIG } from "./core/game.js";
import { Hooks } from "./core/hooks.js";
import { foundry, installGlobals } from "./core/install.js";

/** Imports a built system in Node, without a DOM or a world, and runs its `init` hook. */
export async function loadSystem(moduleUrl, manifest = { id: "exalted-hacks", version: "0.0.0" }) {
  installGlobals(manifest, Handlebars);
  globalThis.reportError = (error) => {
    throw error;
  };
  await import(moduleUrl);
  let features = [];
  Hooks.once(`${manifest.id}.features`, (registered) => (features = registered));
  Hooks.callAll("init");
  return { CONFIG, foundry, game: globalThis.game, features };
}
