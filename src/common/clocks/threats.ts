/** What the GM does with threats, wherever they are shown. */
import { refusal, say } from "../../documents/language.ts";
import { findActor, offstageActors } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { isConcealed } from "../../documents/secrecy.ts";
import { write } from "../../documents/writes.ts";
import { announce } from "../../rolls/notice.ts";
import { openSheet } from "../../ui/common-actions.ts";
import { ask } from "../../ui/dialogs.ts";
import type { Actions } from "../../ui/view.ts";
import { COUNTDOWN, countdownOf, turnThreat } from "./changes.ts";
import { Threat, type ThreatActor } from "./models/threat.ts";
import { stepsLeft } from "./rules/clock.ts";

const { NONE, OBSERVER } = CONST.DOCUMENT_OWNERSHIP_LEVELS;
const FIRST_STEPS = ["sign", "move", "doom"];

export const isRunning = (threat: ThreatActor): boolean => stepsLeft(countdownOf(threat.system, threat)) > 0;

/** By name, so that a row stays under the pointer as its clock moves. */
export const worldThreats = (): ThreatActor[] =>
  offstageActors()
    .filter((actor) => has(actor, Threat))
    .sort((a, b) => a.name.localeCompare(b.name));

/** The card of a hidden threat goes to the GMs alone. */
export async function advanceThreat(uuid: string | undefined, by: number, cause = ""): Promise<void> {
  const threat = findActor(uuid);
  if (!has(threat, Threat)) throw refusal("EH.Clock.Gone");
  const changes = [turnThreat.on(threat.uuid, { id: COUNTDOWN, by, cause })];
  await announce(threat, { title: threat.name, img: threat.img, changes });
}

/** For `common/clocks/eye`. */
export const eyeOf = (actor: GameActor) => ({
  uuid: actor.uuid,
  name: actor.name,
  isShown: !isConcealed(actor),
});

/** Asks for a name, makes an offstage actor of that type and opens it. */
export async function createOffstage(type: string, prompt: string, data: object): Promise<void> {
  const name = await ask(say(`TYPES.Actor.${type}`), prompt);
  if (name) openSheet(await Actor.implementation.create({ ...data, name, type } as Actor.CreateData));
}

export const eyeActions: Actions<unknown> = {
  async showClock(_page, { uuid, value }) {
    const actor = findActor(uuid);
    if (actor) await write(actor, { "ownership.default": value === "true" ? OBSERVER : NONE });
  },
};

export const threatActions: Actions<unknown> = {
  ...eyeActions,
  turnClock: (_page, { uuid, by }) => advanceThreat(uuid, Number(by)),
  newThreat: () =>
    createOffstage("threat", say("EH.Threat.NamePrompt"), {
      system: { steps: FIRST_STEPS.map((step) => say(`EH.Threat.FirstSteps.${step}`)) },
    }),
};
