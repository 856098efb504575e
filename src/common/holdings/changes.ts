import { listed, say } from "../../documents/language.ts";
import { changeKind } from "../../rolls/change.ts";
import { attune, equip, reforge, setStone, switchPower, takeStone } from "../gear/changes.ts";
import { partWith, receive } from "../gear/giving.ts";
import { channel, instil, lower, suppress } from "../principles/cards/changes.ts";
import { endsWithScene } from "../principles/rules/principles.ts";
import { principlesOf } from "./models/held.ts";
import { isHolder, type HoldingActor, type HoldingsData } from "./models/state.ts";

export const fadingOf = (actor: HoldingActor) => principlesOf(actor).filter(endsWithScene);

export const endScene = changeKind({
  id: "holdings.endScene",
  args: { ids: [] as string[], names: [] as string[] },
  accepts: isHolder,
  describe: ({ names }) =>
    names.length ? say("EH.Holdings.Scene.Fades", { names: listed(names) }) : say("EH.Holdings.Scene.Clears"),
  revokes: ({ ids }, actor: HoldingActor) =>
    fadingOf(actor).flatMap(({ id }) => (ids.includes(id) ? id : [])),
  apply({ holdings }: HoldingsData) {
    holdings.silenced = {};
    holdings.guard = { style: "", bonus: 0 };
  },
});

export const endStory = changeKind({
  id: "holdings.endStory",
  args: {},
  accepts: isHolder,
  describe: () => say("EH.Holdings.Story.Restores"),
  apply: ({ holdings }: HoldingsData) => void (holdings.channels = {}),
});

/** One Style is in effect at a time, so rolling with another ends the guard. */
export const dropGuard = changeKind({
  id: "holdings.dropGuard",
  args: { name: "" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Style.Guard.Dropped", { name }),
  apply: ({ holdings }: HoldingsData) => void (holdings.guard = { style: "", bonus: 0 }),
});

/** `style` is the id of a Style, and `bonus` the rank of its chosen bonus. */
export const guardWith = changeKind({
  id: "holdings.guardWith",
  args: { style: "", bonus: 0, name: "" },
  accepts: isHolder,
  describe: ({ name }) => say("EH.Style.Guard.Taken", { name }),
  apply: ({ holdings }: HoldingsData, { style, bonus }) => void (holdings.guard = { style, bonus }),
});

export default [
  ...[channel, suppress, instil, lower, endScene, endStory, guardWith, dropGuard],
  ...[attune, equip, switchPower, reforge, setStone, takeStone, partWith, receive],
];
