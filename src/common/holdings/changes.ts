import { listed, say } from "../../documents/language.ts";
import { changeKind } from "../../rolls/change.ts";
import { attune, equip, learnCharm, reforge, setStone, switchPower, takeStone } from "../gear/changes.ts";
import { partWith, receive } from "../gear/giving.ts";
import { channel, instil, lower, suppress } from "../principles/changes.ts";
import { principlesOf } from "../principles/models/held.ts";
import { endsWithScene } from "../principles/rules/principles.ts";
import { isHolder, type HoldingActor, type HoldingsData } from "../holder/models/state.ts";
import { sway } from "../principles/sway.ts";
import { dropGuard, guardWith } from "../styles/changes.ts";

export const fleetingPrinciplesOf = (actor: HoldingActor) => principlesOf(actor).filter(endsWithScene);

export const endScene = changeKind({
  id: "holdings.endScene",
  args: { ids: [], names: [] },
  accepts: isHolder,
  describe: ({ names }) =>
    names.length ? say("EH.Holdings.Scene.Fades", { names: listed(names) }) : say("EH.Holdings.Scene.Clears"),
  revokes: ({ ids }, actor: HoldingActor) =>
    fleetingPrinciplesOf(actor).flatMap(({ id }) => (ids.includes(id) ? id : [])),
  apply({ holdings }: HoldingsData) {
    Object.assign(holdings, { silenced: {}, swayed: {}, stirred: {} });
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

export default [
  ...[channel, suppress, instil, lower, sway, endScene, endStory, guardWith, dropGuard],
  ...[attune, equip, learnCharm, switchPower, reforge, setStone, takeStone, partWith, receive],
];
