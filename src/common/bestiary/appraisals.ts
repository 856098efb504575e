/**
 * Each foe's figures, and its verdict against the party. A hundred of them take far longer than a frame, so the window is
 * drawn with those that are known, and again when the rest have been worked out.
 */
import { factLine, report, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { versionOf } from "../../documents/prepared.ts";
import { barsOf } from "../../documents/vitals.ts";
import type { Page } from "../../ui/view.ts";
import { worldFace } from "../demons/models/demon.ts";
import { judgeAgainst, type Verdict } from "../forecast/verdict.ts";
import { party } from "../gm-screen/roster.ts";
import { overviewOf } from "../overview.ts";
import { asItArrives } from "./breeds.ts";

/** The rows that are in view when the window opens. They are never drawn blank. */
const FIRST_ROWS = 8;

/** How many foes are appraised before the browser gets a turn. */
const BATCH = 3;

/** What every verdict depends on, besides its foe. */
interface Situation {
  key: string;
  judge: ReturnType<typeof judgeAgainst>;
}

interface Appraisal {
  figures: string;
  verdict?: Verdict;
  situation: Situation;
  version: object;
}

/** Its health, its best attack and its defences, in the terms of the game that it plays. */
async function figuresOf(foe: GameActor): Promise<string> {
  const overview = await overviewOf(foe);
  const wounds = await overview?.wounds?.(foe);
  const health = wounds
    ? say("EH.Bestiary.Capacity", { label: wounds.label, max: wounds.max })
    : `${say("EH.Screen.Bar.health")} ${barsOf(foe)?.health.max ?? 0}`;
  return factLine(await overview?.attack?.(foe), health, await overview?.defences?.(foe));
}

/** One window's appraisals. An outdated one is shown until its successor is ready, so that no row flickers. */
class Appraiser {
  readonly known = new WeakMap<GameActor, Appraisal>();
  #situation: Situation | undefined;
  /** The foes that are still to be appraised. Each redraw starts a new list. */
  #waiting: GameActor[] = [];

  get isBusy(): boolean {
    return this.#waiting.length > 0;
  }

  async update(foes: GameActor[], redraw: () => void): Promise<void> {
    const members = party();
    const key = JSON.stringify([worldFace(), game.combat?.toObject(), members.map((one) => one.toObject())]);
    const situation = this.#situation?.key === key ? this.#situation : { key, judge: judgeAgainst(members) };
    this.#situation = situation;
    for (const foe of foes.slice(0, FIRST_ROWS))
      if (!this.known.has(foe)) await this.#appraise(foe, situation);
    // A later redraw has overtaken this one.
    if (this.#situation !== situation) return;
    this.#waiting = foes.filter((foe) => {
      const known = this.known.get(foe);
      return known?.situation !== situation || known.version !== versionOf(foe);
    });
    if (this.isBusy) this.#catchUp(this.#waiting, situation, redraw).catch(report);
  }

  async #appraise(foe: GameActor, situation: Situation): Promise<void> {
    const version = versionOf(foe);
    const [figures, verdict] = [await figuresOf(foe), await situation.judge([asItArrives(foe)])];
    this.known.set(foe, { figures, verdict, situation, version });
  }

  async #catchUp(waiting: GameActor[], situation: Situation, redraw: () => void): Promise<void> {
    for (const [index, foe] of waiting.entries()) {
      if (index % BATCH === 0) await new Promise((resolve) => setTimeout(resolve));
      if (this.#waiting !== waiting) return;
      await this.#appraise(foe, situation);
    }
    redraw();
  }
}

const appraisers = new WeakMap<Page<unknown>, Appraiser>();

export async function appraisalsOf(page: Page<unknown>, foes: GameActor[]) {
  const appraiser = appraisers.get(page) ?? new Appraiser();
  appraisers.set(page, appraiser);
  await appraiser.update(foes, () => page.redraw());
  return { isBusy: appraiser.isBusy, known: appraiser.known };
}
