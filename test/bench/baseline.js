import { execFileSync } from "node:child_process";
import { join } from "node:path";

const SCRIPTS = "**/systems/exalted-hacks/**/*.js";
const FOLDER = join(import.meta.dirname, "../../.table/baseline");

let isBuilt = false;

/** From its next load on, a page runs the baseline's scripts, or the system's own again. */
export async function useBaseline(page, isBaseline) {
  await page.unroute(SCRIPTS);
  if (!isBaseline) return;
  const command = ["--import", "tsx", join(import.meta.dirname, "baseline-build.js"), FOLDER];
  if (!isBuilt) execFileSync(process.execPath, command, { stdio: "inherit" });
  isBuilt = true;
  await page.route(SCRIPTS, (route) =>
    route.fulfill({ path: join(FOLDER, route.request().url().split("/exalted-hacks/")[1]) }),
  );
}
