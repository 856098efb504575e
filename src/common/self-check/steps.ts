import { RuleError } from "../../dice/limits.ts";
import { same } from "../../documents/edits.ts";
import { explain, say } from "../../documents/language.ts";

const STEP_MS = 30_000;
const WAIT_MS = 5000;
const POLL_MS = 50;
const QUOTED_LENGTH = 200;

export interface Result {
  name: string;
  /** "declined" is a roll that the rules or the check itself refused, which says nothing about Foundry. */
  state: "passed" | "failed" | "declined";
  note: string;
}

export function expectSame(actual: unknown, expected: unknown): void {
  const quote = (value: unknown) => String(JSON.stringify(value)).slice(0, QUOTED_LENGTH);
  if (!same(actual, expected))
    throw new Error(say("EH.Check.Differs", { actual: quote(actual), expected: quote(expected) }));
}

/** Lets listeners and timers that are already due run. */
export const pause = (ms = 0) => new Promise((resolve) => setTimeout(resolve, ms));

/** Waits a few seconds at most for something that Foundry does in its own time. */
export async function until(isDone: () => boolean): Promise<void> {
  for (let waited = 0; waited < WAIT_MS && !isDone(); waited += POLL_MS) await pause(POLL_MS);
}

/** Runs steps so that one that throws or hangs is recorded and stops no other. */
export class Steps {
  readonly results: Result[] = [];

  constructor(readonly onResult: () => void) {}

  async run<Value>(
    name: string,
    step: () => Value | Promise<Value>,
    mayDecline = false,
  ): Promise<Value | undefined> {
    let timer: ReturnType<typeof setTimeout> | undefined;
    const limit = new Promise<never>((_resolve, reject) => {
      timer = setTimeout(() => reject(new Error(say("EH.Check.TooSlow"))), STEP_MS);
    });
    try {
      const value = await Promise.race([step(), limit]);
      this.results.push({ name, state: "passed", note: "" });
      return value;
    } catch (error) {
      const state = mayDecline && error instanceof RuleError ? "declined" : "failed";
      if (state === "failed") console.warn(name, error);
      this.results.push({ name, state, note: explain(error) });
      return undefined;
    } finally {
      clearTimeout(timer);
      this.onResult();
    }
  }
}
