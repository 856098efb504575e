/** A browser prepares each style, ornament and size of type when it first meets it, which is a third of a first layout. */
import { morph } from "./morph.ts";

const LETTERS = "abcdefghiklmnoprstuvwy ACDEILMPRST 0123456789%";

/** The components that every game's first tab has. A star stands for some text. */
const SAMPLE = `<div class="eh-sheet">
  <div class="eh-masthead"><h2 class="eh-name">*</h2><p class="eh-subtitle">*</p><p class="eh-facts"><b>*</b></p></div>
  <div class="eh-tracks"><span class="eh-label">*</span><button class="eh-box">*</button>
    <span class="eh-gauge"><input type="number" value="1"></span><i class="eh-icon fa-solid fa-plus"></i></div>
  <div class="eh-tabs"><a aria-selected="true">*</a></div>
  <div class="eh-body"><h3 class="eh-heading">*</h3><b class="eh-number">*</b><a class="eh-button">*</a>
    <div class="eh-entry is-untrained"><span class="eh-entry-name">*</span></div>
    <button class="eh-entry-main"><span class="eh-entry-name">*<small>*</small></span>
      <span class="eh-pool-size">*</span><span class="eh-chance">*</span></button></div>
  <div class="eh-tray"><div class="eh-tray-bar"><div class="eh-tray-chips">
    <label class="eh-target"><select><option>*</option></select></label>
    <span class="eh-chip is-stepper"><button data-by="1"></button><span class="eh-chip-line"><output>*</output></span></span>
    <button class="eh-chip is-switch"><span><span class="eh-chip-name">*</span><small><b>*</b>*</small></span></button>
  </div><button class="eh-tray-fold">*</button></div></div>
</div>`;

/** Lays out a sample of a sheet, and takes it away before it is painted. */
export function layOutSpecimen(): void {
  const root = Object.assign(document.createElement("div"), { className: "eh eh-specimen" });
  morph(root, SAMPLE.replaceAll("*", LETTERS), true);
  document.body.append(root);
  root.getBoundingClientRect();
  root.remove();
}
