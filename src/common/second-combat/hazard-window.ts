/** The GM's window for inflicting poison, fire, weather and falls. */
import template from "#templates/common/second-combat/hazards.hbs";
import { requireChoice, requireInteger } from "../../dice/limits.ts";
import { refusal, say } from "../../documents/language.ts";
import { actorOf, findActor, nameOf, playersActors } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { optionsOf } from "../../ui/context.ts";
import { redrawOpenPages } from "../../ui/pages.ts";
import type { Page, View } from "../../ui/view.ts";
import { openWindow } from "../../ui/window.ts";
import { postHazard } from "./hazard-plan.ts";
import { hazardLine } from "./hazard-words.ts";
import { isFighter } from "./models/stance.ts";
import { DAMAGE_KINDS } from "./rules/damage.ts";
import { COMMON_HAZARDS } from "./rules/hazard-list.ts";
import { HAZARD_KINDS, INTERVALS, NO_HAZARD, type Hazard } from "./rules/hazards.ts";

const MOST = 99;
const IDS = Object.keys(COMMON_HAZARDS) as (keyof typeof COMMON_HAZARDS)[];

const commonHazard = (id: (typeof IDS)[number]): Hazard => ({
  ...NO_HAZARD,
  ...COMMON_HAZARDS[id],
  name: say(`EH.Fight.Hazard.Name.${id}`),
});

/** The UUIDs of the victims. Opening the window from another fighter starts afresh. */
let chosen = new Set<string>();

const victims = (): GameActor[] => [...chosen].flatMap((uuid) => findActor(uuid) ?? []);

function candidates(): GameActor[] {
  const fighting = game.combat?.combatants.contents.map(actorOf) ?? [];
  const played = playersActors();
  const targeted = [...game.user.targets].map(({ actor }) => actor as GameActor | null);
  return [...new Set([...played, ...fighting, ...targeted, ...victims()])].filter(isFighter);
}

function formOf({ state }: Page<undefined>) {
  const initial = {
    name: "",
    kind: "poison",
    damage: "4",
    harm: "lethal",
    difficulty: "3",
    penalty: "0",
    interval: "action",
  };
  const typed = Object.entries(initial).map(([key, value]) => [key, String(state[key] ?? value)]);
  return Object.fromEntries(typed) as typeof initial;
}

function ownHazard(page: Page<undefined>): Hazard {
  const form = formOf(page);
  const kind = requireChoice("kind", form.kind, HAZARD_KINDS);
  const number = (key: "damage" | "difficulty" | "penalty", least: number) =>
    requireInteger(
      say(`EH.Fight.Hazard.Field.${kind === "fall" && key === "damage" ? "yards" : key}`),
      Number(form[key]),
      least,
      MOST,
    );
  return {
    name: form.name.trim(),
    kind,
    damage: number("damage", 1),
    harm: requireChoice("harm", form.harm, DAMAGE_KINDS),
    difficulty: number("difficulty", 1),
    penalty: kind === "poison" ? number("penalty", 0) : 0,
    interval: requireChoice("interval", form.interval, INTERVALS),
  };
}

async function inflictHazard(hazard: Hazard): Promise<void> {
  if (!victims().length) throw refusal("EH.Fight.Error.NoVictim");
  await postHazard(hazard, victims());
}

const view: View<undefined> = {
  render(page) {
    const form = formOf(page);
    return template({
      victims: candidates().map((actor) => ({
        uuid: actor.uuid,
        name: nameOf(actor),
        isChosen: chosen.has(actor.uuid),
      })),
      groups: HAZARD_KINDS.map((kind) => ({
        label: say(`EH.Fight.HazardKind.${kind}`),
        hazards: IDS.filter((id) => COMMON_HAZARDS[id].kind === kind).map((id) => ({
          id,
          name: commonHazard(id).name,
          line: hazardLine(commonHazard(id)),
        })),
      })),
      form,
      isPoison: form.kind === "poison",
      isFall: form.kind === "fall",
      kinds: optionsOf(HAZARD_KINDS, "EH.Fight.HazardKind"),
      harms: optionsOf(DAMAGE_KINDS, "EH.Pool.Kind"),
      intervals: optionsOf(INTERVALS, "EH.Fight.Interval"),
    });
  },

  actions: {
    pickVictim(page, { victim = "" }) {
      if (!chosen.delete(victim)) chosen.add(victim);
      page.redraw();
    },
    inflictCommon: (_page, { hazard }) => inflictHazard(commonHazard(requireChoice("hazard", hazard, IDS))),
    inflictOwn: (page) => inflictHazard(ownHazard(page)),
  },
};

export async function openHazards(victim?: GameActor): Promise<void> {
  if (!game.user.isGM) throw refusal("EH.Error.NotYours");
  const targeted = [...game.user.targets].flatMap(({ actor }) => actor?.uuid ?? []);
  chosen = new Set(victim ? [victim.uuid] : targeted);
  redrawOpenPages();
  const size = { width: 640, height: "auto" } as const;
  await openWindow({ id: "hazards", title: say("EH.Fight.Hazard.Title"), size, subject: undefined, view });
}
