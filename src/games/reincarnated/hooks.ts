/** How the game meets Foundry's sidebar and combat tracker. */
import { currentGame } from "../../common/settings.ts";
import { combatOrders } from "../../documents/combat.ts";
import { initiativeFormulas } from "../../documents/combatant.ts";
import { report } from "../../documents/language.ts";
import { worldActors } from "../../documents/lookup.ts";
import { attempt } from "../../documents/optional.ts";
import { addDirectoryButton } from "../../ui/directory-buttons.ts";
import { compareFighters } from "./combat/sorting.ts";
import { fighterOf, isExalt, staticsOf } from "./models/beings.ts";
import { registerSettings } from "./settings.ts";

type Tracker = typeof import("./combat/tracker.ts");

/** Loads the tracker's code only for a fight that needs it. */
function among(combatants: Iterable<Combatant>, job: (tracker: Tracker, fighters: Combatant[]) => unknown) {
  const fighters = [...combatants].filter(fighterOf);
  if (fighters.length) import("./combat/tracker.ts").then((tracker) => job(tracker, fighters)).catch(report);
}

function followCombats(): void {
  combatOrders.push(compareFighters);
  initiativeFormulas.push((combatant) => {
    const fighter = fighterOf(combatant);
    return fighter && `1d10 + ${staticsOf(fighter).initiative}`;
  });
  Hooks.on("createCombatant", (combatant, _options, userId) => {
    if (userId === game.user.id) among([combatant], ({ join }) => join(combatant));
  });
  Hooks.on("deleteCombatant", (combatant, _options, userId) => {
    if (userId === game.user.id) among([combatant], ({ leave }, fighters) => leave(fighters));
  });
  Hooks.on("deleteCombat", (combat, _options, userId) => {
    if (userId === game.user.id) among(combat.combatants, ({ leave }, fighters) => leave(fighters));
  });
  Hooks.on("updateActor", ({ uuid }) => {
    for (const combat of game.combats) {
      const own = combat.combatants.filter(({ actor }) => actor?.uuid === uuid);
      among(own, ({ copyPlaces }, fighters) => copyPlaces(combat, fighters));
    }
  });
  Hooks.on("combatTurnChange", (combat, before, now) => {
    const onward = (now.round ?? 0) - (before.round ?? 0) || (now.turn ?? 0) - (before.turn ?? 0);
    among(combat.combatants, ({ beginTurn }) => beginTurn(combat, onward));
  });
}

/** The sidebar's tracker can be popped out, and then there are two. */
function labelTrackers(): void {
  const trackers = new Map<{ readonly viewed: Combat | null }, HTMLElement>();
  const labelAll = () =>
    attempt("trackerLabels", async () => {
      for (const [{ viewed }, html] of trackers) {
        const fighters = viewed?.combatants.filter((combatant) => Boolean(fighterOf(combatant))) ?? [];
        if (fighters.length) (await import("./combat/tracker.ts")).label(html, fighters);
      }
    });
  Hooks.on("renderCombatTracker", (tracker, html) => {
    trackers.set(tracker, html);
    labelAll();
  });
  Hooks.on("closeCombatTracker", (tracker) => void trackers.delete(tracker));
  Hooks.on("updateActor", labelAll);
  Hooks.on("updateToken", (_token, changed) => {
    if ("hidden" in changed) labelAll();
  });
}

export function addHooks(): void {
  registerSettings();
  followCombats();
  labelTrackers();
  addDirectoryButton("Actor", {
    label: "EH.Reincarnated.Award.Title",
    icon: "fa-award",
    isShown: () => game.user.isGM && (currentGame() === "reincarnated" || worldActors().some(isExalt)),
    open: async () => (await import("./advancement/awards.ts")).openAwards(),
  });
}
