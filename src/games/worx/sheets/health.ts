/** The health track of an Exalt or a demon, and the effects that wait for its next roll. */
import fortunesTemplate from "#templates/games/worx/sheets/fortunes.hbs";
import template from "#templates/games/worx/sheets/health.hbs";
import { say, signed } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import type { Change } from "../../../rolls/change.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { endFortune } from "../changes/fortunes.ts";
import { setPlight } from "../changes/rounds.ts";
import { lowerGuard, markBox, markKilling } from "../changes/wounds.ts";
import { isWorthy, rootOf, stateOf, worthyStateOf } from "../models/actors.ts";
import { healthOfActor, plightsOf, trackOf } from "../models/body.ts";
import { fortuneText, guardText, joined, plightName } from "../words.ts";

const STROKES = { none: "", shock: "slash", killing: "cross" };

export function renderFortunes({ subject: actor }: Page<GameActor>): string {
  const fortunes = Object.entries(stateOf(actor).fortunes).map(([id, fortune]) => {
    const effect = joined([
      fortuneText(fortune),
      fortune.days && say("EH.Worx.Health.DaysLeft", { days: fortune.days }),
    ]);
    return { id, label: fortune.name, effect, action: "endFortune" };
  });
  const guards = Object.entries(isWorthy(actor) ? worthyStateOf(actor).guards : {}).map(([id, guard]) => {
    return { id, label: guard.name, effect: guardText(guard), action: "lowerGuard" };
  });
  const plights = plightsOf(actor).map((id) => ({
    id,
    label: plightName(id),
    isAlarming: true,
    action: "setPlight",
  }));
  return fortunesTemplate({ marks: [...plights, ...fortunes, ...guards] });
}

function renderHealth(page: Page<GameActor>): string {
  const actor = page.subject;
  const { boxes, condition } = healthOfActor(actor);
  const { dyingBoxes } = trackOf(actor);
  const health = template({
    boxes: boxes.map(({ penalty, mark }, index) => ({
      mark,
      stroke: STROKES[mark],
      text: penalty ? signed(-penalty) : 0,
      name: say(`EH.Worx.Health.Box.${mark}`, { number: index + 1, penalty }),
    })),
    condition: condition !== "standing" && say(`EH.Worx.Health.Condition.${condition}`),
    dying: dyingBoxes && {
      max: dyingBoxes,
      value: worthyStateOf(actor).wounds.dying,
      field: `${rootOf(actor)}.wounds.dying`,
    },
  });
  return health + renderFortunes(page);
}

const onTrack = (change: Change) => makeChanges(say("EH.Worx.Health.Label"), [change]);

const actions: Actions<GameActor> = {
  markBox: ({ subject }, { box, held }) =>
    onTrack(markBox.on(subject.uuid, { box: Number(box), mark: held })),
  markKilling: ({ subject }) => onTrack(markKilling.on(subject.uuid)),
  setPlight: ({ subject }, { id, name = "", on }) =>
    makeChanges(name, [setPlight.on(subject.uuid, { plight: id, on: on === "true" })]),
  endFortune: ({ subject }, { id, name = "" }) =>
    makeChanges(name, [endFortune.on(subject.uuid, { key: id, name })]),
  lowerGuard: ({ subject }, { id, name = "" }) =>
    makeChanges(name, [lowerGuard.on(subject.uuid, { key: id, name })]),
};

export const healthTrack = { render: renderHealth, actions };
