/** Each foe's figures, and its verdict against the party. */
import { factLine, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";
import type { Page } from "../../ui/view.ts";
import { answeredAfterDrawing } from "../forecast/after-drawing.ts";
import { judgeAgainst, type Verdict } from "../forecast/verdict.ts";
import { party } from "../gm-screen/roster.ts";
import { overviewOf } from "../overview.ts";
import { asItArrives } from "./breeds.ts";

/** The rows that are in view when the window opens. They are never drawn blank. */
const FIRST_ROWS = 8;

/** Its health, its best attack and its defences, in the terms of the game that it plays. */
async function figuresOf(foe: GameActor): Promise<string> {
  const overview = await overviewOf(foe);
  const wounds = await overview?.wounds?.(foe);
  const health = wounds
    ? say("EH.Bestiary.Capacity", { label: wounds.label, max: wounds.max })
    : `${say("EH.Screen.Bar.health")} ${barsOf(foe)?.health.max ?? 0}`;
  return factLine(await overview?.attack?.(foe), health, await overview?.defences?.(foe));
}

const appraised = answeredAfterDrawing<{ figures: string; verdict?: Verdict }>({ showsBusy: true });

export function appraisalsOf(page: Page<unknown>, foes: GameActor[]) {
  const members = party();
  const judge = judgeAgainst(members);
  return appraised(
    page,
    foes.map((foe, row) => ({
      id: foe.uuid,
      actors: [foe, ...members],
      isUrgent: row < FIRST_ROWS,
      work: async () => ({ figures: await figuresOf(foe), verdict: await judge([asItArrives(foe)]) }),
    })),
  );
}
