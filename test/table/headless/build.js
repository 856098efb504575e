/** Fills the cache. It runs in a process of its own, since the build fills the global scope with Foundry's names. */
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build, normalizePath } from "vite";
import { Project } from "../../../tools/build/project.ts";
import { templates } from "../../../tools/build/templates.ts";
import { CACHE, DATA_SOURCES, isCurrent, ROOT, stampOf } from "./cache.js";

const MODULES = "virtual:system-modules";

// Reading a global of a `node:vm` context is slow, so the script keeps the busiest ones at hand.
const BUILT_INS = "Object, Array, Map, Set, String, Number, Boolean, Symbol, Math, JSON, Reflect, Promise";

/** Several test files may build at once, and none may read half a file. */
function publish(file, text) {
  const draft = join(CACHE, `${file}.${process.pid}`);
  writeFileSync(draft, text);
  renameSync(draft, join(CACHE, file));
}

/** Every source file, behind a `require` so that it is evaluated on first use and without waiting. */
function systemModules(project, startUp) {
  const pathOf = (file) => normalizePath(join(ROOT, file));
  const entry = (file) => `"${file.slice("src/".length)}": () => require(${JSON.stringify(pathOf(file))})`;
  return {
    name: "system-modules",
    resolveId: { filter: { id: new RegExp(`^${MODULES}$`) }, handler: () => `\0${MODULES}` },
    load: {
      filter: { id: new RegExp(`${MODULES}$`) },
      handler: () => `export default {${project.files("src", /(?<!\.d)\.ts$/).map(entry)}};`,
    },
    buildEnd() {
      startUp.add(pathOf("src/main.ts"));
      for (const id of startUp) this.getModuleInfo(id)?.importedIds.forEach((other) => startUp.add(other));
    },
  };
}

/** Returns the files that the system runs at start-up, which hold its models. */
async function buildScript() {
  const project = new Project();
  const startUp = new Set();
  const [{ output }] = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "silent",
    plugins: [templates(project), systemModules(project, startUp)],
    build: {
      write: false,
      minify: false,
      target: "es2023",
      lib: { entry: join(import.meta.dirname, "realm/main.js"), formats: ["iife"], name: "realm" },
      rolldownOptions: { treeshake: false, output: { keepNames: true } },
    },
  });
  if (project.problems.size) throw new Error([...project.problems].join("\n"));
  publish("tab.js", `(() => { const { ${BUILT_INS} } = globalThis; ${output[0].code}\nreturn realm; })()`);
  return [...startUp].filter((id) => !id.includes("\0") && existsSync(id));
}

/** The real build, in a folder of its own. A problem that leaves a system to play is only a warning here. */
async function buildData() {
  const { buildSystem } = await import("../../../tools/build/system.ts");
  const { readSystemFolder } = await import("../server/system-folder.js");
  const project = Object.assign(new Project(), { dist: mkdtempSync(join(CACHE, "dist-")) });
  try {
    const { shipped } = await buildSystem(project);
    const problems = [...project.problems].join("\n");
    if (!shipped) throw new Error(problems);
    if (problems) console.log(`"npm run build" would fail:\n${problems}`);
    publish("system.json", JSON.stringify(await readSystemFolder(project.dist)));
  } finally {
    rmSync(project.dist, { recursive: true, force: true });
  }
}

mkdirSync(CACHE, { recursive: true });
const dataStamp = stampOf([...DATA_SOURCES, ...(await buildScript())]);
if (!isCurrent("data.stamp", dataStamp)) await buildData();
publish("data.stamp", dataStamp);
publish("all.stamp", process.argv[2]);
