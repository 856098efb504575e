import { ApplicationV2 } from "../applications/application.js";
import { h, iconButton } from "../applications/dom.js";
import { game, ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { strict } from "../core/strict.js";
import { keepDrawn, openSheet, textButton, writeHooks } from "./widgets.js";

function initiativeControl({ id, name, initiative, isOwner, combat }) {
  if (!isOwner) return h("span", {}, String(initiative ?? ""));
  if (initiative === null) {
    return iconButton("dice-d20", `Roll initiative for ${name}`, {
      onclick: () => combat.rollInitiative([id]),
    });
  }
  const onchange = ({ target }) =>
    combat.setInitiative(id, target.value === "" ? null : Number(target.value));
  return h("input", { type: "number", value: initiative, "aria-label": `Initiative of ${name}`, onchange });
}

function combatantRow(combatant) {
  const { id, name, img, combat } = combatant;
  const isActive = combat.combatant === combatant;
  const open = h("button.name", { type: "button", onclick: () => openSheet(combatant.actor) }, name);
  return h(
    isActive ? "li.combatant.active" : "li.combatant",
    { "data-combatant-id": id, "aria-current": isActive && "true" },
    h("img.token-image", { src: img, alt: "" }),
    h("div.token-name", {}, open, h("div.combatant-controls")),
    h("div.token-initiative", {}, initiativeControl(combatant)),
    game.user.isGM &&
      iconButton("xmark", `Remove ${name} from combat`, { onclick: () => combatant.delete() }),
  );
}

function turnControls(combat) {
  const step = (glyph, label, method) => iconButton(glyph, label, { onclick: () => combat[method]() });
  if (!game.user.isGM)
    return combat.combatant?.isOwner && textButton("check", "End turn", () => combat.nextTurn());
  if (!combat.started) {
    return [
      textButton("play", "Begin combat", () => combat.startCombat()),
      step("flag", "End combat", "endCombat"),
    ];
  }
  return [
    step("backward-step", "Previous round", "previousRound"),
    step("arrow-left", "Previous turn", "previousTurn"),
    textButton("flag", "End combat", () => combat.endCombat()),
    step("arrow-right", "Next turn", "nextTurn"),
    step("forward-step", "Next round", "nextRound"),
  ];
}

function draw() {
  const { combat } = game;
  const title = combat?.started ? `Round ${combat.round}` : "Combat";
  const header = h("div.combat-tracker-header.panel-header", {}, h("h2.encounter-title", {}, title));
  if (!combat)
    return [header, h("p.empty", {}, "No encounter. The GM starts one with the shield on a token.")];
  if (game.user.isGM) {
    header.append(
      iconButton("dice", "Roll initiative for all", { onclick: () => combat.rollAll() }),
      iconButton("users-gear", "Roll initiative for NPCs", { onclick: () => combat.rollNPC() }),
      iconButton("rotate-left", "Reset initiative", { onclick: () => combat.resetAll() }),
    );
  }
  const rows = combat.turns.filter(({ visible }) => visible).map(combatantRow);
  return [header, h("ol.combat-tracker", {}, rows), h("div.combat-controls", {}, turnControls(combat))];
}

/** The tracker's second copy, in a window. Its name makes it call `renderCombatTracker` too. */
class CombatTracker extends ApplicationV2 {
  static DEFAULT_OPTIONS = { id: "combat-popout", window: { title: "Combat" }, position: { width: 300 } };

  get viewed() {
    return game.combat;
  }

  async _renderHTML() {
    return h("section.sidebar-tab", {}, draw());
  }

  _replaceHTML(tracker, content) {
    content.replaceChildren(tracker);
  }
}

export function renderCombatTracker(panel) {
  const popout = new CombatTracker();
  ui.combat = strict("ui.combat", {
    element: panel,
    get viewed() {
      return game.combat;
    },
    render: () => redraw(),
    renderPopout: () => popout.render({ force: true }),
  });
  const announce = () => {
    Hooks.callAll("renderCombatTracker", ui.combat, panel, { combat: game.combat }, {});
    popout.render().catch(reportError);
  };
  const redraw = keepDrawn(panel, writeHooks("Combat", "Combatant"), draw, announce);
}
