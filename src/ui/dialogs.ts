import template from "#templates/ui/dialog.hbs";
import { say } from "../documents/language.ts";
import { overActiveWindow } from "./detached.ts";
import { bookmark } from "./focus.ts";
import type { Option } from "./view.ts";

const { DialogV2 } = foundry.applications.api;

function frame(title: string) {
  const returnFocus = bookmark();
  return {
    window: { title },
    position: { width: 420 },
    renderOptions: overActiveWindow(),
    // What this returns becomes the dialog's answer.
    close: () => (returnFocus(), null),
  };
}

export async function confirm(title: string, question: string, details: string[] = []): Promise<boolean> {
  const content = template({ question, details });
  return (await DialogV2.confirm({ ...frame(title), content })) === true;
}

/** Asks for one line of text. Dismissing the dialog gives undefined. */
export async function ask(title: string, prompt: string, initial = ""): Promise<string | undefined> {
  const entered = (await DialogV2.input({
    ...frame(title),
    content: template({ prompt, initial }),
    ok: { label: say("EH.Sheet.Confirm") },
  })) as { answer: string } | null;
  return entered?.answer.trim();
}

/** Asks for one of some options, and gives its id. Dismissing the dialog gives undefined. */
export async function choose(title: string, prompt: string, options: Option[]): Promise<string | undefined> {
  const entered = (await DialogV2.input({
    ...frame(title),
    content: template({ prompt, options }),
    ok: { label: say("EH.Sheet.Confirm") },
  })) as { answer: string } | null;
  return entered?.answer;
}
