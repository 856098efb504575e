/** A browser prepares each ornament and size of type when it first meets it, which is a sixth of a first sheet's drawing. */
import { morph } from "./morph.ts";

const PARTS = [
  "masthead",
  "body",
  "name",
  "subtitle",
  "label",
  "heading",
  "entry-name",
  "pool-size",
  "chance",
  "button",
];
const LETTERS = "abcdefghiklmnoprstuvwy ACDEILMPRST 0123456789%";

/** Lays out a sample of a sheet, and takes it away before it is painted. */
export function layOutSpecimen(): void {
  const root = Object.assign(document.createElement("div"), { className: "eh eh-specimen" });
  const parts = PARTS.map((part) => `<p class="eh-${part}">${LETTERS}<small>${LETTERS}</small></p>`);
  morph(root, `<div class="eh-sheet">${parts.join("")}</div>`, true);
  document.body.append(root);
  root.getBoundingClientRect();
  root.remove();
}
