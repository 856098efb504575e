/** For `game.system.api`. */
export const selfCheck = async () => (await import("./window.ts")).openSelfCheck();
