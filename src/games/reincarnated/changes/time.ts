/** What ends, and what comes back, as time passes. */
import { isHolder } from "../../../common/holdings/models/state.ts";
import { PASSAGES, type Passage } from "../../../common/overview.ts";
import { requireChoice } from "../../../dice/limits.ts";
import { say } from "../../../documents/language.ts";
import { itemsOf, type GameActor } from "../../../documents/models.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isBeing, isExalt } from "../beings.ts";
import type { ExaltData } from "../models/exalt.ts";
import { PowerItem } from "../models/items.ts";
import { stateIn } from "../models/state.ts";
import { BINDS } from "../rules/constants.ts";
import { isBreaking } from "../rules/motes.ts";
import { mend } from "./state.ts";

function endPowers(draft: object, being: GameActor, span: PowerItem["duration"]): void {
  if (!isExalt(being)) return;
  const { active, used } = draft as ExaltData;
  for (const { id, system } of itemsOf(being, PowerItem)) {
    if (system.duration === span) delete active[id];
    if (system.oncePer === span) delete used[id];
  }
}

/** Ends what lasts until the being's next turn. */
export function endTurn(draft: object, being: GameActor): void {
  stateIn(draft).isDashing = false;
  endPowers(draft, being, "turn");
}

export function endFight(draft: object, being: GameActor): void {
  endTurn(draft, being);
  const state = stateIn(draft);
  Object.assign(state, { impulse: 0, isHindered: false, dashedIn: 0 });
  for (const feat of BINDS) state.binds[feat] = "";
}

function endScene(draft: object, being: GameActor): void {
  endFight(draft, being);
  stateIn(draft).isHelped = false;
  endPowers(draft, being, "scene");
  if (!isExalt(being)) return;
  const exalt = draft as ExaltData;
  if (isBreaking(exalt)) Object.assign(exalt, { limit: 0, isBroken: false });
  Object.assign(exalt, { anima: 0, sorcerous: 0, isTriggered: false });
  exalt.spent.peripheral = 0;
}

function endDay(draft: object, being: GameActor): void {
  const state = stateIn(draft);
  Object.assign(state, { damage: 0, weakened: {} });
  for (const [id, { isFleeting }] of Object.entries(state.intimacies))
    if (isFleeting) delete state.intimacies[id];
  endPowers(draft, being, "day");
  if (isExalt(being)) (draft as ExaltData).spent.personal = 0;
}

/** Essence, or 1 for whoever has none on record. */
const hourlyHealing = (being: GameActor): number =>
  Math.max(1, isHolder(being) ? being.system.bearer.essence : 0);

function pass(draft: object, being: GameActor, passage: Passage): void {
  endScene(draft, being);
  if (passage === "rest") mend(draft, being, hourlyHealing(being));
  if (passage === "day" || passage === "story") endDay(draft, being);
  if (passage === "story" && isExalt(being)) {
    for (const merit of Object.values((draft as ExaltData).merits)) merit.isExhausted = false;
  }
}

const passageOf = ({ passage }: { passage: string }) => requireChoice("passage", passage, PASSAGES);

export const refresh = changeKind({
  id: "reincarnated.refresh",
  args: { passage: "scene" },
  accepts: isBeing,
  describe: (args, being: GameActor) =>
    isExalt(being)
      ? say(`EH.Reincarnated.Refresh.${passageOf(args)}`)
      : say("EH.Reincarnated.Change.Recover"),
  apply: (draft: object, args, being) => pass(draft, being, passageOf(args)),
});
