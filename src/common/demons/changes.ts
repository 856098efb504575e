/** What cards can do to a demon as written. */
import { say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { changeKind } from "../../rolls/change.ts";
import { afflictionKey, afflictionText } from "../pools/afflictions.ts";
import { showsFace, writtenOf, WRITTEN, type DemonData } from "./models/demon.ts";
import { DAMAGE_KINDS, SCOPES } from "./rules/demon.ts";
import { levelsTaken } from "./rules/wounds.ts";
import { requireChoice, requireCount } from "../../dice/limits.ts";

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

export default [wound, afflict, endScene];
