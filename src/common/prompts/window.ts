import template from "#templates/common/prompts/window.hbs";
import { requireChoice } from "../../dice/limits.ts";
import { say } from "../../documents/language.ts";
import { openSheet } from "../../ui/common-actions.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { makeNpc, STRENGTHS, type Sketch } from "./npc.ts";
import { drawPrompt, PROMPTS, type Prompt } from "./tables.ts";

async function draw(prompts: readonly Prompt[]): Promise<Partial<Sketch>> {
  const drawn = prompts.map(async (prompt) => [prompt, await drawPrompt(prompt)] as const);
  return Object.fromEntries(await Promise.all(drawn));
}

async function redraw(page: Page<Sketch>, prompts: readonly Prompt[]): Promise<void> {
  Object.assign(page.subject, await draw(prompts));
  page.redraw();
}

const view: View<Sketch> = {
  render: ({ subject }) =>
    template({
      prompts: PROMPTS.map((id) => ({
        id,
        label: say(`EH.Prompt.Kind.${id}`),
        another: say(`EH.Prompt.Another.${id}`),
        text: subject[id],
      })),
      strengths: STRENGTHS.map((id) => ({
        id,
        label: say(`EH.Prompt.Strength.${id}`),
        hint: say(`EH.Prompt.StrengthHint.${id}`),
      })),
    }),

  actions: {
    another: (page, { prompt }) => redraw(page, [requireChoice("prompt", prompt, PROMPTS)]),
    allNew: (page) => redraw(page, PROMPTS),
    makeNpc: async ({ subject }, { strength }) =>
      openSheet(await makeNpc(subject, requireChoice("strength", strength, STRENGTHS))),
  },
};

export const openPrompts = async () =>
  openWindow({
    id: "prompts",
    title: say("EH.Prompt.Title"),
    size: { width: 600, height: "auto" },
    subject: (await draw(PROMPTS)) as Sketch,
    view,
  });
