import { refusal } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { applyDirectly } from "../../rolls/out-of-play.ts";
import type { BuilderStep } from "../../ui/builder.ts";
import type { ActionData, Page } from "../../ui/view.ts";
import { askLeave } from "./buy.ts";
import { finishCreation } from "./changes.ts";

/** The action `finish` of every builder. While a rule is broken, a player can only ask the GM's leave. */
export async function finishBuilder(
  page: Page<GameActor>,
  { asks }: ActionData,
  steps: BuilderStep[],
  change = finishCreation.on(page.subject.uuid),
): Promise<void> {
  const problems = steps.flatMap((step) => step.problems);
  if (!problems.length || game.user.isGM) await applyDirectly(page.subject, [change]);
  else if (asks) await askLeave(page.subject, { title: "", change }, problems);
  else throw refusal("EH.Error.Failed", { cause: problems.join(" ") });
  page.close();
}
