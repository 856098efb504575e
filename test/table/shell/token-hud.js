import { h, iconButton } from "../applications/dom.js";
import { CONFIG, game } from "../core/game.js";
import { ask, labelled, select } from "./widgets.js";

/** As in Foundry's token HUD, "5" sets a bar, and "+2" or "-2" moves it. */
function barInput(token, index) {
  const name = `bar${index + 1}`;
  const bar = token.isOwner && token.object._drawn.bars[index];
  if (bar?.type !== "bar") return null;
  const onchange = ({ target }) =>
    token.actor.modifyTokenAttribute(bar.attribute, Number(target.value), /^[+-]/.test(target.value), true);
  const label = `${token.name}, bar ${name.at(-1)}`;
  return h(
    "label.token-bar",
    { "data-bar": name, style: `--share: ${bar.value / bar.max || 0}` },
    h("input", { type: "text", value: bar.value, disabled: !bar.editable, "aria-label": label, onchange }),
    `/ ${bar.max}`,
  );
}

/** The palette of Foundry's token HUD. */
async function toggleStatus({ name, actor }) {
  const labels = Object.values(CONFIG.statusEffects).map((status) => [
    status.id,
    `${actor.statuses.has(status.id) ? "Remove" : "Add"}: ${game.i18n.localize(status.name)}`,
  ]);
  const answer = await ask(
    `Status of ${name}`,
    "Change",
    labelled("Status", select({ name: "id" }, Object.fromEntries(labels))),
  );
  if (answer) await actor.toggleStatusEffect(answer.id, { active: !actor.statuses.has(answer.id) });
}

/** Stands for dragging a token across the map. */
async function move(token) {
  const { size, distance, units } = token.parent.grid;
  const pixels = size / distance;
  const axis = (label, name) =>
    labelled(
      `${label} (${units})`,
      h("input", { type: "number", step: "any", required: true, name, value: token[name] / pixels }),
    );
  const to = await ask(`Move ${token.name}`, "Move", axis("Across", "x"), axis("Down", "y"));
  if (to) await token.update({ x: Math.round(to.x * pixels), y: Math.round(to.y * pixels) });
}

export const ownersControls = (token) => [
  iconButton("up-down-left-right", `Move ${token.name}`, { onclick: () => move(token) }),
  token.actor && iconButton("heart-pulse", `Status of ${token.name}`, { onclick: () => toggleStatus(token) }),
];

export function tokenHud(token) {
  const statuses = token.actor?.effects.filter((effect) => effect.active && effect.statuses.size) ?? [];
  const icon = ({ img, name }) => h("img", { src: img, alt: name, "data-tooltip-text": name });
  return [h("div.token-statuses", {}, statuses.map(icon)), barInput(token, 0), barInput(token, 1)];
}
