import template from "#templates/ui/builder.hbs";
import type { Page } from "./view.ts";

export interface BuilderStep {
  id: string;
  label: string;
  /** The rules that this step still breaks, in words. */
  problems: string[];
  /** Breaks no rule, yet has something left to answer. */
  isPending?: boolean;
  render(): string | Promise<string>;
}

export interface Builder {
  steps: BuilderStep[];
  accent?: string;
  /** Whether the character is finished. */
  isBuilt: boolean;
  /** HTML that stays in view under the steps, such as a budget. */
  summary?: string;
}

/**
 * The frame of a guided builder, whose view supplies the action `finish`.
 * It opens at the first unfinished step. While a rule is broken, a player can only ask the GM's leave to finish.
 */
export async function renderBuilder(
  page: Page<unknown>,
  { steps, accent, summary, isBuilt }: Builder,
): Promise<string> {
  page.state.building = "on";
  // Once another user has finished the character, these controls would hand out dots for nothing.
  if (!isBuilt) page.state.wasUnbuilt = "yes";
  else if (page.state.wasUnbuilt) setTimeout(() => page.close());
  const unfinished = steps.find((step) => step.problems.length);
  page.state.step ??= (unfinished ?? steps[0])?.id;
  const index = Math.max(
    0,
    steps.findIndex((step) => step.id === page.state.step),
  );
  const step = steps[index];
  const next = steps[index + 1];
  page.state[`seen.${step?.id}`] = "yes";
  // A later step is not ticked as done before the user reaches it, even if it breaks no rule while empty.
  const isAhead = ({ id }: BuilderStep, position: number) =>
    unfinished && position > steps.indexOf(unfinished) && !page.state[`seen.${id}`];
  return template({
    steps: steps.map((other, position) => ({
      ...other,
      number: position + 1,
      isOpen: other === step,
      isPending: other.isPending || isAhead(other, position),
    })),
    step,
    body: await step?.render(),
    previous: steps[index - 1],
    next,
    problems: next
      ? step?.problems
      : steps.toSorted((a, b) => Number(b === step) - Number(a === step)).flatMap((other) => other.problems),
    isLegal: !unfinished,
    isGM: game.user.isGM,
    accent,
    summary,
  });
}
