/** What runs inside a seat's page. */
export * from "./counts.js";
export * from "./stage.js";
export * from "./stopwatch.js";
