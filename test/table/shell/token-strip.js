import { h, iconButton } from "../applications/dom.js";
import { game, getDocumentClass, ui } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { ownersControls, tokenHud } from "./token-hud.js";
import { acceptDrops, keepDrawn, keepingFocus, openSheet, writeHooks } from "./widgets.js";

/** As on Foundry's canvas, an actor from a pack is imported afresh each time. */
export async function placeToken(dropped) {
  if (!game.user.can("TOKEN_CREATE")) return ui.notifications.warn("Only the GM can place tokens.");
  const actor = dropped.pack
    ? await game.actors.importFromCompendium(dropped.compendium, dropped.id)
    : dropped;
  if (!actor) return;
  const parent = game.scenes.current;
  return getDocumentClass("Token").create(await actor.getTokenDocument({}, { parent }), { parent });
}

/** The picture turns with the token unless that is locked, and glows with the token's light. */
function looksOf({ rotation, lockRotation, object }) {
  const { dim, color } = object._drawn.light;
  const glow = Math.min(20, 6 + dim);
  return [
    !lockRotation && rotation && `rotate: ${rotation}deg`,
    dim && `box-shadow: 0 0 ${glow}px ${glow / 3}px ${color ?? "white"}`,
  ]
    .filter(Boolean)
    .join("; ");
}

/** Where a scene uses vision, a player needs a token that has it. There are no walls, and no darkness. */
const isBlind = ({ tokenVision, tokens }) =>
  !game.user.isGM && tokenVision && !tokens.some(({ isOwner, sight }) => isOwner && sight.enabled);

const seenOn = (scene) =>
  scene.tokens.filter(({ hidden, isOwner }) => game.user.isGM || (!hidden && (isOwner || !isBlind(scene))));

function hintFor(scene, tokens) {
  if (game.user.isGM) return "Drop an actor here";
  if (isBlind(scene)) return "You have no token with vision on this scene";
  return !tokens.length && "The GM has placed none";
}

function tokenCard(token) {
  const { name, object, inCombat } = token;
  const { isTargeted, controlled } = object;
  const toggle = (glyph, label, isOn, onclick) =>
    iconButton(glyph, label, { "aria-pressed": String(isOn), onclick });
  const face = h(
    "button.token-face",
    { type: "button", "aria-label": `Open ${name}`, onclick: () => openSheet(token.actor) },
    h("img", { src: token.texture.src, alt: "", draggable: "false", style: looksOf(token) }),
    h("span", {}, name),
  );
  const controls = [
    token.isOwner &&
      toggle("arrow-pointer", `Select ${name}`, controlled, () =>
        object[controlled ? "release" : "control"](),
      ),
    toggle("crosshairs", `Target ${name}`, isTargeted, () =>
      object.setTarget(!isTargeted, { releaseOthers: false }),
    ),
    ...(token.isOwner ? ownersControls(token) : []),
    game.user.isGM && toggle("shield-halved", `${name} in combat`, inCombat, () => token.toggleCombatant()),
    game.user.isGM && iconButton("trash", `Delete ${name}`, { onclick: () => token.delete() }),
  ];
  const state = { "data-token-id": token.id, "data-targeted": isTargeted };
  return h("li.token", state, face, tokenHud(token), h("div.token-controls", {}, controls));
}

export function renderTokenStrip() {
  const strip = document.getElementById("tokens");
  const writes = writeHooks("Scene", "Token", "Combat", "Combatant");
  const redraw = keepDrawn(strip, ["targetToken", "controlToken", ...writes], () => {
    const scene = game.scenes.current;
    const tokens = seenOn(scene);
    const hint = hintFor(scene, tokens);
    return [
      h("h2.eyebrow", {}, "Tokens"),
      h("ul", {}, tokens.map(tokenCard)),
      hint && h("p.drop-hint", {}, hint),
    ];
  });
  // A render flag belongs to one placeable, so the other tokens stay as they are, unless a new owner now sees them.
  Hooks.on("refreshToken", ({ document: token }) => {
    if (seenOn(game.scenes.current).length !== strip.querySelectorAll("[data-token-id]").length)
      return redraw();
    const card = strip.querySelector(`[data-token-id="${token.id}"]`);
    if (card) keepingFocus(strip, () => card.replaceWith(tokenCard(token)));
  });
  for (const element of [strip, document.getElementById("board")]) acceptDrops(element, "Actor", placeToken);
}
