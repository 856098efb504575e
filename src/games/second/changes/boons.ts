/** Boons: Charm effects that stay on a character until the scene ends. */
import { showsFace, WRITTEN } from "../../../common/demons/models/demon.ts";
import { afflictionKey } from "../../../common/second-combat/afflictions.ts";
import type { StanceData } from "../../../common/second-combat/models/stance.ts";
import { SHIFTED } from "../../../common/second-combat/rules/lists.ts";
import { shiftText } from "../../../common/second-combat/shifts.ts";
import { say } from "../../../documents/language.ts";
import { countArg, oneOfArg } from "../../../rolls/args.ts";
import { changeKind, type Change } from "../../../rolls/change.ts";
import { boonText } from "../models/effect-words.ts";
import type { Exalt, ExaltData } from "../models/exalt.ts";
import { CHARM_EFFECTS } from "../rules/charm-effects.ts";
import { exaltChange } from "./exalt-change.ts";

export function dropBoons({ boons }: ExaltData, isOver: (boon: ExaltData["boons"][string]) => boolean): void {
  for (const [key, boon] of Object.entries(boons)) if (isOver(boon)) delete boons[key];
}

/** `place` tells apart the boons of one Charm. Laying the same one again replaces it, so none stacks with itself. */
export const layBoon = exaltChange({
  id: "second.layBoon",
  args: { name: "", place: countArg(), kind: oneOfArg(CHARM_EFFECTS), amount: 1, detail: "", trait: "" },
  describe: (boon) => say("EH.Pool.ForTheScene", { effect: boonText(boon) }),
  apply: ({ boons }, { place, ...boon }) => void (boons[`${afflictionKey(boon.name)}-${place}`] = boon),
});

/** A boon, as a demon takes it. */
export const shiftFigure = changeKind({
  id: "second.shiftFigure",
  args: { name: "", figure: oneOfArg(SHIFTED), amount: 1 },
  accepts: (actor) => showsFace(actor, WRITTEN),
  describe: (shift) => say("EH.Pool.ForTheScene", { effect: shiftText(shift) }),
  apply: ({ shifts }: StanceData, shift) =>
    void (shifts[`${afflictionKey(shift.name)}-${shift.figure}`] = shift),
});

export const endBoon = exaltChange({
  id: "second.endBoon",
  args: { name: "" },
  describe: ({ name }) => say("EH.Second.Effects.BoonEnds", { name }),
  apply: (draft, { name }) => dropBoons(draft, (boon) => boon.name === name),
});

/** A boon outlasts the scene only if it is from a Charm that its holder still sustains. */
const endBoons = exaltChange({
  id: "second.endBoons",
  args: {},
  describe: () => say("EH.Second.Effects.SceneEnds"),
  apply(draft) {
    const kept = Object.values(draft.sustained).map(({ name }) => name);
    dropBoons(draft, ({ name }) => !kept.includes(name));
    draft.usedThisScene = {};
  },
});

export function boonEndings({ uuid, system: { boons, sustained, usedThisScene } }: Exalt): Change[] {
  const own = Object.values(sustained).map(({ name }) => name);
  const lingers = Object.values(boons).some(({ name }) => !own.includes(name));
  return lingers || Object.keys(usedThisScene).length ? [endBoons.on(uuid)] : [];
}

export const boonChanges = [layBoon, shiftFigure, endBoon, endBoons];
