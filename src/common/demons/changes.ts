/** What play can do to a demon as written. */
import { gainAt } from "../../documents/edits.ts";
import { refusal, say, signed } from "../../documents/language.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { changeKind } from "../../rolls/change.ts";
import { afflictionKey, afflictionText } from "../second-combat/afflictions.ts";
import { Demon, showsFace, writtenOf, WRITTEN, type DemonData } from "./models/demon.ts";
import { DAMAGE_KINDS, SCOPES } from "./rules/demon.ts";
import { levelsLost, levelsTaken, withLost } from "./rules/wounds.ts";
import { requireChoice, requireCount, requireInteger } from "../../dice/limits.ts";
import { serviceChanges } from "./service.ts";

const accepts = (actor: GameActor) => showsFace(actor, WRITTEN);
const kindOf = (kind: string) => requireChoice("kind", kind, DAMAGE_KINDS);
const scopeOf = (scope: string) => requireChoice("scope", scope, SCOPES);

export const wound = changeKind({
  id: "demons.wound",
  args: { levels: 0, kind: "lethal" },
  accepts,
  describe: ({ levels, kind }) =>
    say(`EH.Demon.Wound.${kindOf(kind)}`, { levels, lost: levelsTaken(levels, kindOf(kind)) }),
  apply(draft: DemonData, { levels, kind }) {
    writtenOf(draft).wounds[kindOf(kind)] += levelsTaken(requireCount("levels", levels), kindOf(kind));
  },
});

const condition = { name: "", penalty: 0, scope: "all", isImmunity: false };

export const afflict = changeKind({
  id: "demons.afflict",
  args: condition,
  accepts,
  describe: (args) => afflictionText({ ...args, scope: scopeOf(args.scope) }),
  apply(draft: DemonData, args) {
    writtenOf(draft).conditions[afflictionKey(args.name)] = { ...args, scope: scopeOf(args.scope) };
  },
});

export const endScene = changeKind({
  id: "demons.endScene",
  args: {},
  accepts,
  describe: () => say("EH.Demon.SceneEnded"),
  apply: (draft: DemonData) => void (writtenOf(draft).conditions = {}),
});

/** A click on the health track: `by` more levels lost, or fewer if it is negative. */
export const shiftWounds = changeKind({
  id: "demons.shiftWounds",
  args: { by: 1 },
  accepts,
  describe({ by }, _demon, edits) {
    const gains = edits && DAMAGE_KINDS.map((kind) => gainAt(edits, `faces.${WRITTEN}.wounds.${kind}`));
    return say("EH.Demon.HealthBy", { by: signed(-(gains?.reduce((sum, gain) => sum + gain) ?? by)) });
  },
  apply(draft: DemonData, { by }) {
    const { wounds } = writtenOf(draft);
    writtenOf(draft).wounds = withLost(wounds, levelsLost(wounds) + requireInteger("by", by));
  },
});

/** Moves a weapon to the top of the demon's list, since the first one gives its DV. */
export const wield = changeKind({
  id: "demons.wield",
  args: { index: 0, name: "" },
  accepts: (actor) => has(actor, Demon),
  describe: ({ name }) => say("EH.Demon.Wields", { name }),
  apply({ arms }: DemonData, { index, name }) {
    if (arms[index]?.name !== name) throw refusal("EH.Demon.ArmsChanged");
    arms.unshift(...arms.splice(index, 1));
  },
});

export default [wound, shiftWounds, wield, afflict, endScene, ...serviceChanges];
