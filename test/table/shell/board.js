import { h, icon } from "../applications/dom.js";
import { game } from "../core/game.js";
import { SEATS } from "../core/seats.js";
import { keepDrawn, labelled, select, writeHooks } from "./widgets.js";

const STEPS = [
  ["user", "Open a sheet", "Click a token on the left, or a name under Actors."],
  [
    "book-atlas",
    "Drag things in",
    "Compendium entries drop onto sheets. The GM drops actors onto this table.",
  ],
  ["crosshairs", "Target, then roll", "Mark a token with its crosshairs, and click something on a sheet."],
];

function seatRow([key, { _id }]) {
  const { name, color, active, isSelf } = game.users.get(_id);
  const lamp = h("span.lamp", { style: `--colour: ${color}`, "data-active": active });
  if (isSelf) return h("li", {}, h("span.seat", { "aria-current": "true" }, lamp, `${name} (you)`));
  const hint = `Open a tab as ${name}, who is ${active ? "online" : "away"}`;
  const link = { href: `/game?user=${key}`, target: "_blank", "aria-label": hint, "data-tooltip-text": hint };
  return h("li", {}, h("a.seat", link, lamp, name));
}

/** Foundry has this in a player's user configuration. Commands, links and macros roll for that character. */
function characterChoice() {
  const owned = game.actors.filter(({ isOwner }) => isOwner);
  if (!owned.length)
    return h("p.hint", {}, "You own no character yet. The GM gives you one with its padlock, under Actors.");
  const names = owned.map(({ id, name, type }) => [
    id,
    `${name} (${game.i18n.localize(`TYPES.Actor.${type}`)})`,
  ]);
  const onchange = ({ target }) => game.user.update({ character: target.value || null });
  const choices = { "": "None", ...Object.fromEntries(names) };
  return labelled("Your character", select({ onchange }, choices, game.user.character?.id ?? ""));
}

/** The open space behind the windows: what to try, and who is here. */
export function renderBoard() {
  document.title = `${game.user.name} · ${game.system.title}`;
  const step = ([glyph, title, text]) =>
    h("li", {}, icon(glyph), h("strong", {}, title), h("span", {}, text));
  const seats = h("ul.seats", { "aria-label": "Seats" });
  keepDrawn(seats, ["userConnected"], () => Object.entries(SEATS).map(seatRow));
  const character = h("div.character-choice");
  if (!game.user.isGM) keepDrawn(character, ["updateUser", ...writeHooks("Actor")], characterChoice);
  const heading = [h("p.eyebrow", {}, "Practice table"), h("h1", {}, game.system.title)];
  document
    .getElementById("board")
    .replaceChildren(h("div.welcome", {}, heading, h("ol.steps", {}, STEPS.map(step)), character), seats);
}
