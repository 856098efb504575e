import { existsSync } from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { REPOSITORY } from "./build/project.ts";
import { buildOrExit, fail } from "./commands.ts";

/** npm passes a stop signal only to its shell, which would leave the server running and holding the port. */
function stopWithParent(): void {
  const parent = process.ppid;
  setInterval(() => process.ppid === parent || process.kill(process.pid), 500).unref();
}

if (process.env.npm_lifecycle_event === "start") stopWithParent();

const typed = process.argv.slice(2);
const options = typed.filter((argument) => argument.startsWith("--"));
const given = typed.find((argument) => !options.includes(argument));

// npm runs scripts from the repository, and keeps the folder that the user was in as INIT_CWD.
const folder = given ? path.resolve(process.env.INIT_CWD ?? ".", given) : path.join(REPOSITORY, "dist");

if (!given) buildOrExit();
else if (!existsSync(path.join(folder, "system.json"))) {
  fail(
    `${folder} has no system.json. Give an installed system's folder, such as Data/systems/exalted-hacks.`,
  );
}

process.argv.splice(2, Infinity, folder, ...options);
await import(pathToFileURL(path.join(REPOSITORY, "test/table/start.js")).href);
