/** A character's footing and distress, what a ritual holds or makes of them, and what time ends. */
import { refusal, say } from "../../../documents/language.ts";
import { itemsOf } from "../../../documents/models.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import type { Change } from "../../../rolls/change.ts";
import type { Exalt } from "../models/exalt.ts";
import { Background, charmsOf, spellsOf } from "../models/items.ts";
import { regainable } from "../models/will.ts";
import { powerById } from "../rules/anima.ts";
import { lastsOneDay } from "../rules/charms.ts";
import { sum } from "../rules/motes.ts";
import { WATERS } from "../rules/sea.ts";
import { quenchAnima } from "./anima.ts";
import { releaseCharm } from "./character.ts";
import { endBreak } from "./curse.ts";
import { exaltChange } from "./exalt-change.ts";
import { requireLabour } from "./labours.ts";
import { wake } from "./play.ts";

export const takeToWater = exaltChange({
  id: "second.takeToWater",
  args: { waters: oneOfArg(WATERS) },
  describe: ({ waters }) => say(`EH.Second.Sea.Waters.${waters || "land"}`),
  apply: (draft, { waters }) => void (draft.waters = waters),
});

export const declareDistress = exaltChange({
  id: "second.declareDistress",
  args: { distress: oneOfArg(["", "body", "mind"]) },
  describe: ({ distress }) => say(`EH.Second.Circle.Declares.${distress || "none"}`),
  apply: (draft, { distress }) => void (draft.distress = distress),
});

const settle = exaltChange({
  id: "second.settle",
  args: {},
  describe: () => say("EH.Second.Soul.Settles"),
  apply(draft) {
    Object.assign(draft, { waters: "", distress: "" });
    draft.curse.wasProvoked = false;
  },
});

export const holdWillpower = exaltChange({
  id: "second.holdWillpower",
  args: { id: "", points: countArg(), pupil: "" },
  // A ritual that is begun again finds its old row still there.
  isNote: true,
  describe: ({ points }) => say(points ? "EH.Second.Ritual.Holds" : "EH.Second.Ritual.Leads", { points }),
  apply({ heldWillpower, pupils }, { id, points, pupil }) {
    heldWillpower[id] = points;
    pupils[id] = pupil;
  },
});

/** A new Half-Caste's anima is totemic. */
const TOTEMIC = 16;

export const mayAwaken = (kind: string, into: string): boolean =>
  kind === "mortal" || (kind === "enlightened" && into === "halfCaste");

/** `parent` is the kind of Exalt who led the ritual. */
export const awaken = exaltChange({
  id: "second.awaken",
  args: { id: "", name: "", into: oneOfArg(["enlightened", "halfCaste"]), parent: "solar" },
  describe: ({ into }) => say(`EH.Second.Ritual.Becomes.${into}`),
  apply(draft, { id, name, into, parent }, actor) {
    const { successes, goal, awakens } = requireLabour(draft, id, name);
    if (successes < goal || awakens !== into) throw refusal("EH.Second.Ritual.Unfinished", { name });
    if (!mayAwaken(draft.kind, into))
      throw refusal("EH.Second.Ritual.NoMortal", { name, target: actor.name });
    Object.assign(draft, { kind: into }, into === "halfCaste" && { caste: parent, anima: TOTEMIC });
    delete draft.labours[id];
  },
});

function lapses({ uuid, system: { animas, curse } }: Exalt, span: "scene" | "day"): Change[] {
  const lit = Object.entries(animas).filter(
    ([, { power }]) => (powerById(power)?.lastsADay ? "day" : "scene") === span,
  );
  return [
    ...lit.map(([key, { power }]) => quenchAnima.on(uuid, { key, power })),
    ...(curse.lasts === span ? [endBreak.on(uuid)] : []),
  ];
}

export function soulSceneEndings(actor: Exalt): Change[] {
  const { waters, distress, curse } = actor.system;
  return [
    ...lapses(actor, "scene"),
    ...(waters || distress || curse.wasProvoked ? [settle.on(actor.uuid)] : []),
  ];
}

/** What lasts a day ends with it: an anima power, a Limit Break, a Charm or a spell. */
export function soulDayEndings(actor: Exalt): Change[] {
  const ending = [...charmsOf(actor), ...spellsOf(actor)].filter(
    ({ id, system }) => id in actor.system.sustained && lastsOneDay(system),
  );
  return [
    ...lapses(actor, "day"),
    ...ending.map(({ id, name }) => releaseCharm.on(actor.uuid, { id, name })),
  ];
}

/** The Willpower that a morning's worship restores. */
export function prayers(actor: Exalt): Change[] {
  const cults = itemsOf(actor, Background).filter(({ system }) => system.isWorship);
  const successes = Math.min(
    regainable(actor.system),
    sum(cults.map(({ system }) => Math.ceil(system.rating / 2))),
  );
  return successes && actor.system.condition.state !== "dead" ? [wake.on(actor.uuid, { successes })] : [];
}

export const soulChanges = [takeToWater, declareDistress, settle, holdWillpower, awaken];
