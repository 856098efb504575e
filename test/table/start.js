import { spawn } from "node:child_process";
import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { startTable } from "./server/server.js";
import { readJson, readSystemFolder } from "./server/system-folder.js";
import { readWorld, saveWorld } from "./server/world.js";

const DEFAULT_PORT = "30014";
const OPENERS = { darwin: "open", win32: "explorer" };

const nearby = (path) => fileURLToPath(new URL(path, import.meta.url));

async function start(args, { PORT, CI, INIT_CWD = "", TABLE_WORLD }) {
  const { values, positionals } = parseArgs({
    args,
    options: { empty: { type: "boolean" } },
    allowPositionals: true,
  });
  const [folder] = positionals;
  const port = PORT || DEFAULT_PORT;
  if (!/^\d+$/.test(port) || port > 65535) throw new Error(`PORT must be from 0 to 65535, not "${port}".`);
  const worldFile = TABLE_WORLD || nearby("../../.table/world.json");
  const { url } = await startTable({
    port: Number(port),
    // npm runs scripts from the project's root, and INIT_CWD is where the user typed the path.
    system: await readSystemFolder(folder ? resolve(INIT_CWD, folder) : nearby("../../dist")),
    ...(!values.empty && {
      world: await readWorld(worldFile),
      seed: await readJson(nearby("ready-world.json")),
      save: (world) => saveWorld(worldFile, world),
    }),
  });
  const keeping = values.empty ? "starts empty and is not saved" : `is kept in ${worldFile}`;
  console.log(`The practice table is open at ${url}/\nIts world ${keeping}. Press Ctrl+C to stop.`);
  if (CI) return;
  spawn(OPENERS[process.platform] ?? "xdg-open", [url], { stdio: "ignore", detached: true })
    .on("error", () => console.log("No browser could be opened, so open that address yourself."))
    .unref();
}

try {
  await start(process.argv.slice(2), process.env);
} catch (error) {
  const isTaken = error.code === "EADDRINUSE";
  console.error(isTaken ? `Port ${error.port} is taken. Set PORT to a free one.` : error.message);
  process.exitCode = 1;
}
