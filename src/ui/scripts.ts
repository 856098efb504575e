/**
 * Loads the scripts that start-up leaves for later. The build sends every `import()` through here.
 *
 * A browser remembers that a module failed to arrive, and from then on refuses it and all that import it.
 * Such a module is fetched as text and run from a copy, whose imports point at the modules that do work.
 */
import { refusal, say } from "../documents/language.ts";
import { SYSTEM_ID } from "../documents/system-id.ts";

interface Script {
  /** Where it runs from: its own address, or its copy's. */
  address: string;
  exports: unknown;
}

const PAUSES_MS = [0, 400, 1600];
const RETRY_MS = 3000;
const STATIC_IMPORT = /\b(from|import)"(\.\/[^"]+\.js)"/g;

const scripts = new Map<string, Promise<Script>>();
const awaited = new Set<string>();
let hasCopies = false;
let isSuperseded = false;

/** These run when a script that could not be fetched has arrived after all. */
export const recoveryWatchers = new Set<() => void>();

const addressOf = (file: string) => new URL(file, import.meta.url).href;

const run = async (address: string): Promise<Script> => ({
  address,
  // eslint-disable-next-line project/import-direction -- The address is known only at run time.
  exports: await import(/* @vite-ignore */ address),
});

const textOf = (file: string): Promise<string | undefined> =>
  fetch(addressOf(file), { cache: "no-store" })
    .then((response) => (response.ok ? response.text() : undefined))
    .catch(() => undefined);

/** Each build names its scripts anew, so after an update the entry script no longer names this one. */
async function refuseIfSuperseded(): Promise<void> {
  const entry = await textOf(`../${SYSTEM_ID}.js`);
  const [, current] = /"\.\/scripts\/(start-[^"]+)"/.exec(entry ?? "") ?? [];
  if (!current || import.meta.url.includes(current)) return;
  if (!isSuperseded) ui.notifications.error(say("EH.Script.Updated"), { permanent: true });
  isSuperseded = true;
  throw refusal("EH.Script.Updated");
}

async function sourceOf(file: string): Promise<string> {
  for (const pause of PAUSES_MS) {
    await new Promise((resolve) => setTimeout(resolve, pause));
    const source = await textOf(file);
    if (source) return source;
    await refuseIfSuperseded();
  }
  throw refusal("EH.Script.Failed");
}

async function recover(file: string): Promise<Script> {
  const source = await sourceOf(file);
  const needed = [...source.matchAll(STATIC_IMPORT)].map(([, , other = ""]) => other);
  const addresses = new Map(
    await Promise.all(needed.map(async (other) => [other, (await load(other)).address] as const)),
  );
  // A module must not run twice, so it is copied only if something that it imports was copied, or its own address is
  // refused.
  const needsCopy = needed.some((other) => addresses.get(other) !== addressOf(other));
  const original = needsCopy ? undefined : await run(addressOf(file)).catch(() => undefined);
  if (original) return original;
  hasCopies = true;
  const copy = source.replace(
    STATIC_IMPORT,
    (_all, word: string, other: string) => `${word}"${addresses.get(other)}"`,
  );
  return run(URL.createObjectURL(new Blob([copy], { type: "text/javascript" })));
}

function load(file: string): Promise<Script> {
  let script = scripts.get(file);
  if (!script) {
    script = hasCopies ? recover(file) : run(addressOf(file)).catch(() => recover(file));
    scripts.set(file, script);
    script.catch(() => scripts.delete(file));
  }
  return script;
}

const isUnfetched = (error: unknown): boolean => (error as { key?: string }).key === "EH.Script.Failed";

function keepTrying(file: string): void {
  if (awaited.has(file)) return;
  awaited.add(file);
  setTimeout(() => {
    awaited.delete(file);
    // If the plain import fails, it is tried again through a copy.
    importScript(file).then(
      () => [...recoveryWatchers].forEach((watcher) => watcher()),
      () => undefined,
    );
  }, RETRY_MS);
}

async function importScript(file: string): Promise<unknown> {
  try {
    return (await load(file)).exports;
  } catch (error) {
    if (isUnfetched(error)) keepTrying(file);
    throw error;
  }
}

/** The build calls it by this name: see `tools/build/lazy-imports.ts`. */
export const offerScriptLoader = (): void =>
  void Object.assign(globalThis, { exaltedHacksImport: importScript });
