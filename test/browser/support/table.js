export { expect } from "@playwright/test";
export * from "./checks.js";
export { settle, test, untilReady } from "./fixtures.js";
export * from "./screen.js";
export * from "./tray.js";
export * from "./world.js";
