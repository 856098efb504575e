import { battleGameOf } from "./games.ts";

/** Whether the current fight, or else the world's game, has a battle window. Exalted World has none. */
export const hasBattleWindow = (): boolean => Boolean(battleGameOf(game.combat));

/** Does nothing where there is no battle window. */
export async function openBattle(): Promise<void> {
  if (hasBattleWindow()) await (await import("./window.ts")).openBattleWindow();
}
