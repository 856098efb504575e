/** Binding a demon, giving it orders, and the ends of its service. */
import { refusal, say } from "../../documents/language.ts";
import { actorsOf, findActor, nameOf } from "../../documents/lookup.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { oneOfArg } from "../../rolls/args.ts";
import { changeKind, type Change } from "../../rolls/change.ts";
import { owns } from "../../rolls/rights.ts";
import { dayOf, daysLeft } from "../calendar/rules/days.ts";
import { Demon, type DemonActor, type DemonData } from "./models/demon.ts";
import { ENDINGS, hasLapsed } from "./rules/service.ts";

export type Service = DemonData["service"];

export const LONGEST_TASK = 300;

const accepts = (actor: GameActor) => has(actor, Demon);

/** Whoever released a demon no longer owns it, and must still be able to undo that. */
const allows = (user: User, _args: unknown, { system }: DemonActor) =>
  owns(user, findActor(system.service.master));

export const servantsOf = ({ uuid }: GameActor): DemonActor[] =>
  actorsOf(Demon).filter(({ system: { service } }) => service.state === "bound" && service.master === uuid);

/** For a card, whose words must stay true as time passes. */
const termText = (until: number): string =>
  until ? say("EH.Service.Until", { day: dayOf(until) }) : say("EH.Service.NoDate");

/** For a sheet. */
export function termLeftText({ until }: Service): string {
  if (!until) return termText(until);
  const days = daysLeft(until, game.time.worldTime);
  return say(days ? "EH.Service.Left" : "EH.Service.Lapsed", { day: dayOf(until), days });
}

export const serviceLines = ({ task, terms, until }: Pick<Service, "task" | "terms" | "until">): string[] => [
  ...(task ? [say("EH.Service.TaskIs", { task })] : []),
  ...terms,
  termText(until),
];

export const bind = changeKind({
  id: "demons.bind",
  recap: { topic: "bindings", words: ({ name }) => say("EH.Demon.BoundTo", { name }) },
  args: { summoner: "", master: "", name: "", until: 0 },
  accepts,
  isForGM: true,
  describe: ({ name }) => say("EH.Demon.BoundTo", { name }),
  apply(draft: DemonData, { summoner, master, until }) {
    draft.summoner = summoner;
    Object.assign(draft.service, { state: "bound", master, until });
  },
});

export const setTerm = changeKind({
  id: "demons.setTerm",
  args: { until: 0 },
  accepts,
  isForGM: true,
  describe: ({ until }) => termText(until),
  apply: ({ service }: DemonData, { until }) => void (service.until = Math.max(0, until)),
});

export const command = changeKind({
  id: "demons.command",
  args: { task: "", now: 0 },
  accepts,
  allows,
  describe: ({ task }) => say("EH.Service.TaskIs", { task }),
  apply({ service }: DemonData, { task, now }, demon) {
    if (service.state !== "bound" || hasLapsed(service, now))
      throw refusal("EH.Service.Error.NotBound", { name: nameOf(demon) });
    service.task = task.slice(0, LONGEST_TASK);
  },
});

export const endService = changeKind({
  id: "demons.endService",
  // No player owns it by now, so it needs words of its own.
  recap: { topic: "bindings", words: ({ ending }) => say(`EH.Service.Ends.${ending}`) },
  isNoFall: true,
  args: { ending: oneOfArg(ENDINGS, "released") },
  accepts,
  allows,
  describe: ({ ending }) => say(`EH.Service.Ends.${ending}`),
  apply(draft: DemonData, { ending }, demon) {
    if (draft.service.state === ending && ending !== "loose")
      throw refusal("EH.Service.Error.HasLeft", { name: nameOf(demon) });
    draft.summoner = "";
    draft.service.state = ending;
  },
});

/** Mortals belong in Creation, so nothing banishes them. */
export const isBanishable = (actor: GameActor | undefined): actor is DemonActor =>
  has(actor, Demon) && actor.system.nature !== "mortal";

/** Banishes those of a card's targets that can be. Each waits for a click by its owner or the GM. */
export const banishments = (targets: readonly string[], id = "banish"): Change[] =>
  targets.flatMap((uuid, index) =>
    isBanishable(findActor(uuid))
      ? endService.on(uuid, { ending: "banished" }, { id: `${id}-${index}`, timing: "click" })
      : [],
  );

export const serviceChanges = [bind, setTerm, command, endService];
