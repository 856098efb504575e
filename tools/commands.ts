import { exec, spawnSync } from "node:child_process";
import { REPOSITORY } from "./build/project.ts";

/** Runs a fixed command line in the repository. It uses a shell because npm is a batch file on Windows. */
export function succeeds(command: string, env: Record<string, string> = {}): boolean {
  const options = { cwd: REPOSITORY, shell: true, env: { ...process.env, ...env } };
  return spawnSync(command, { ...options, stdio: "inherit" }).status === 0;
}

/** Runs a command line while other work goes on. Its output is kept back, so that the two do not mix. */
export const inBackground = (command: string): Promise<{ passed: boolean; output: string }> =>
  new Promise((resolve) => {
    exec(command, { cwd: REPOSITORY }, (error, stdout, stderr) =>
      resolve({ passed: !error, output: stdout + stderr }),
    );
  });

export function fail(message: string): never {
  console.error(message);
  process.exit(1);
}

/** Builds in a process of its own, since the build fills the global scope with the practice table's Foundry. */
export function buildOrExit(): void {
  if (!succeeds("npm run --silent build")) process.exit(1);
}
