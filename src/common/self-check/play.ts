import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";
import { draftOf } from "../../documents/writes.ts";
import { cardOf, changesOf, type CardMessage } from "../../rolls/card.ts";
import { signatureOf } from "../../rolls/change.ts";
import { fire } from "../../rolls/fire.ts";
import { intend } from "../../rolls/intents.ts";
import { announce } from "../../rolls/notice.ts";
import { MoveRoll, PoolRoll, SetRoll } from "../../rolls/roll-classes.ts";
import { scrape } from "./changes.ts";
import { expectSame } from "./steps.ts";

async function expectDrawn(message: CardMessage): Promise<void> {
  const html = await message.renderHTML();
  expectSame(html.querySelector("[data-fault]")?.textContent, undefined);
  expectSame(Boolean(html.querySelector(".message-content > .eh > *")), true);
}

/** Rolls with no target, so that nothing of the world's own is touched. */
export async function roll(actor: GameActor, action: string): Promise<void> {
  const message = await fire(actor, action, { targets: [] });
  if (!message) return;
  const isOurs = (stored: Roll) => [MoveRoll, PoolRoll, SetRoll].some((kind) => stored instanceof kind);
  expectSame(message.rolls.every(isOurs), true);
  await expectDrawn(message);
}

export async function applyAndUndo(actor: GameActor): Promise<void> {
  const health = () => barsOf(actor)?.health.value ?? NaN;
  const [before, healthBefore] = [draftOf(actor), health()];
  const changes = [scrape.on(actor.uuid, {}, { timing: "click" })];
  const message = await announce(actor, { title: say("EH.Check.Title"), changes });
  const seen = (await changesOf(cardOf(message))).map(signatureOf);
  // Twice, as a double click would.
  await Promise.all([1, 2].map(() => intend({ op: "apply", message: message.id, seen })));
  expectSame(health(), healthBefore - 1);
  await expectDrawn(message);
  await intend({ op: "undo", message: message.id, seen });
  expectSame(draftOf(actor), before);
}
