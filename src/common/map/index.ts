import { SYSTEM_ID } from "../../documents/system-id.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Feature } from "../feature.ts";

/** What range chips and auras depend on. */
const MEASURED = ["x", "y", "elevation", "width", "height", "hidden", "disposition", "grid"];

function redrawIfMoved(_document: unknown, changes: object): void {
  if (MEASURED.some((key) => key in changes)) redrawOpenPages();
}

/** Foundry redraws a token's bars when its actor changes, but a setting can change a demon's face too. */
function redrawBars(): void {
  for (const token of game.scenes.current?.tokens ?? []) {
    token.reset();
    if (token.rendered) token.object?.renderFlags.set({ refreshBars: true });
  }
}

export const map: Feature = {
  id: "map",
  init() {
    for (const hook of ["updateToken", "updateScene"] as const) Hooks.on(hook, redrawIfMoved);
    Hooks.on("canvasReady", redrawOpenPages);
    for (const hook of ["createSetting", "updateSetting"] as const)
      Hooks.on(hook, ({ key }: Setting) => void (key.startsWith(`${SYSTEM_ID}.`) && redrawBars()));
  },
};
