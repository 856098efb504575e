/** Whom a demon serves, and on what terms, at the top of its sheet. */
import template from "#templates/common/demons/service.hbs";
import { requireCount } from "../../../dice/limits.ts";
import { say } from "../../../documents/language.ts";
import { findActor, nameOf } from "../../../documents/lookup.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { daysAfter, daysLeft } from "../../calendar/rules/days.ts";
import type { DemonActor } from "../models/demon.ts";
import { setTerm, termLeftText } from "../service.ts";

export function renderService({ subject: demon, editing }: Page<DemonActor>): string {
  const { service } = demon.system;
  const { state, task, terms, until } = service;
  const master = findActor(service.master);
  const isBound = state === "bound";
  return template({
    task,
    terms,
    isBound,
    standing:
      isBound && master
        ? say("EH.Service.Serves", { name: nameOf(master) })
        : state && say(`EH.Service.State.${state}`),
    term: termLeftText(service),
    isForm: editing && game.user.isGM && !demon.pack,
    days: until ? daysLeft(until, game.time.worldTime) : "",
  });
}

export const serviceActions: Actions<DemonActor> = {
  setTerm({ subject }, { value }) {
    const label = say("EH.Service.Days");
    const until = value ? daysAfter(game.time.worldTime, requireCount(label, Number(value))) : 0;
    return makeChanges(label, [setTerm.on(subject.uuid, { until })]);
  },
};
