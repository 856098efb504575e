import { readdirSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { build } from "vite";
import { beforeAll, expect, it } from "vitest";
import { splitModules } from "../../../tools/build/split-modules.ts";
import { read, workspace } from "./workspace.js";

const FILES = {
  "src/main.ts": `
    import { small, count, passedOn, ping } from "./both.ts";
    import * as both from "./both.ts";
    import "./effect.ts";
    export const now = () => [small, both.first, count(), count(), passedOn, ping(), globalThis.splitEffect];
    export const later = () => import("./later.ts");`,
  "src/both.ts": `
    export { default as passedOn } from "./other.ts";
    export const small = "small";
    export const large = "only for later";
    export const { first, second: renamed } = { first: 1, second: 2 };
    let total = 0;
    export const count = () => ++total;
    export const reset = () => (total = 10);
    export const ping = (): number => table.length;
    const table = [ping];`,
  "src/other.ts": "export default class Named {}",
  "src/effect.ts": "const word = 'ran'; Object.assign(globalThis, { splitEffect: word });",
  "src/later.ts": `
    import { count, large, renamed, reset } from "./both.ts";
    export default () => [large, renamed, reset(), count()];`,
};

let root;

beforeAll(async () => {
  root = workspace({ "package.json": { type: "module" }, ...FILES });
  const lib = { entry: path.join(root, "src/main.ts"), formats: ["es"], fileName: "main" };
  const plugins = [splitModules({ root })];
  await build({ root, configFile: false, logLevel: "silent", plugins, build: { lib, minify: false } });
});

it("leaves out of start-up a declaration that only a lazy module uses", () => {
  const holders = readdirSync(path.join(root, "dist")).filter((file) =>
    read(root, `dist/${file}`).includes("only for later"),
  );
  expect(holders).toEqual([expect.stringMatching(/^later-/)]);
});

it("keeps what the files mean: shared variables, circles, patterns, re-exports and effects", async () => {
  const { now, later } = await import(pathToFileURL(path.join(root, "dist/main.js")).href);
  expect(now()).toEqual(["small", 1, 1, 2, expect.any(Function), 1, "ran"]);
  expect((await later()).default()).toEqual(["only for later", 2, 10, 11]);
});
