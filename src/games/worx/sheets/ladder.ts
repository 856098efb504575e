import type { GameActor } from "../../../documents/models.ts";
import type { Tray } from "../../../rolls/roller.ts";
import type { Page } from "../../../ui/view.ts";

/** The steps of the pool that the user has clicked, if any. They load with the first such click. */
export const renderLadder = async (page: Page<GameActor>, tray: Tray): Promise<string> =>
  page.editable && page.state.ladder ? (await import("./ladder-steps.ts")).renderSteps(page, tray) : "";
