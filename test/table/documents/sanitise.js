import { cleanHTML } from "../applications/dom.js";
import { game } from "../core/game.js";

function cleanAt(holder, [key, ...rest]) {
  if (!holder || typeof holder !== "object") return;
  for (const name of key === "*" ? Object.keys(holder) : [key]) {
    if (rest.length) cleanAt(holder[name], rest);
    else if (typeof holder[name] === "string") holder[name] = cleanHTML(holder[name]);
  }
}

/**
 * Cleans the HTML in a write, as Foundry's server does: core's own fields, and the paths that the manifest
 * declares. The table's server has no HTML parser, so this runs as the write leaves the browser.
 */
export function sanitise(documentName, entry, type = entry.type) {
  const declared = game.system.documentTypes[documentName]?.[type]?.htmlFields ?? [];
  for (const path of declared) cleanAt(entry.system, path.split("."));
  if (documentName === "ChatMessage") for (const path of ["content", "flavor"]) cleanAt(entry, [path]);
  if (documentName === "Actor") for (const item of entry.items ?? []) sanitise("Item", item);
}
