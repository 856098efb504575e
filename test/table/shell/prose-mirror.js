import { h, iconButton } from "../applications/dom.js";
import { TextEditor } from "../applications/text-editor.js";

/** The editor has a form of its own for a text, so saving one that nobody edited can still change it. */
function serialised(html) {
  const root = h("div", { html });
  for (const loose of [root, ...root.querySelectorAll("li")]) {
    if (!loose.querySelector(":scope > :is(p, div, section, ul, ol, table, blockquote, h1, h2, h3, h4)"))
      loose.replaceChildren(h("p", {}, [...loose.childNodes]));
  }
  return root.innerHTML;
}

/**
 * Stands in for Foundry's rich-text editor. Like that one, it reads its `value` attribute and content once,
 * then replaces them with its own markup, so patching it in place does not work. Unsaved text dies with it.
 */
class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  #value;
  #enriched;

  get name() {
    return this.getAttribute("name");
  }

  get value() {
    return this.#value ?? this.getAttribute("value") ?? "";
  }

  set value(html) {
    this.#value = html;
    this.dispatchEvent(new Event("change", { bubbles: true }));
  }

  get open() {
    return this.classList.contains("active");
  }

  set open(isOpen) {
    this.#draw(isOpen);
  }

  get disabled() {
    return this.hasAttribute("disabled");
  }

  set disabled(isDisabled) {
    this.toggleAttribute("disabled", isDisabled);
  }

  connectedCallback() {
    if (this.#enriched !== undefined) return;
    [this.#value, this.#enriched] = [this.value, this.innerHTML];
    this.removeAttribute("value");
    this.classList.add("editor", "prosemirror");
    this.#draw(!this.hasAttribute("toggled"));
  }

  formDisabledCallback() {
    if (this.#enriched !== undefined) this.#draw(!this.hasAttribute("toggled"));
  }

  save() {
    const html = serialised(this.querySelector(".editor-content").innerHTML);
    if (this.hasAttribute("toggled")) this.#draw(false);
    if (html !== this.#value) this.value = html;
  }

  #edit() {
    this.#draw(true);
    this.querySelector(".editor-content").focus();
  }

  /** What the toolbar or a drop adds fires neither `input` nor `paste`. */
  #insert(block) {
    this.querySelector(".editor-content").append(block);
  }

  #onDrop(event) {
    const { uuid } = TextEditor.getDragEventData(event);
    if (!uuid) return;
    event.preventDefault();
    this.#insert(h("p", {}, `@UUID[${uuid}]`));
  }

  #draw(wantsOpen) {
    const isOpen = wantsOpen && !this.disabled;
    this.classList.toggle("active", isOpen);
    this.classList.toggle("inactive", !isOpen);
    if (!isOpen) {
      const edit = { class: "icon toggle", disabled: this.disabled, onclick: () => this.#edit() };
      const html = this.hasAttribute("toggled") ? this.#enriched : this.#value;
      return this.replaceChildren(
        h("div.editor-content", { html }),
        iconButton("pen-to-square", "Edit text", edit),
      );
    }
    const editable = { contenteditable: "true", role: "textbox", "aria-multiline": "true" };
    const content = {
      ...editable,
      "aria-label": this.ariaLabel ?? "Text",
      html: serialised(this.#value),
      ondrop: (event) => this.#onDrop(event),
    };
    this.replaceChildren(
      h(
        "div.editor-menu",
        {},
        iconButton("minus", "Insert a rule", { onclick: () => this.#insert(h("hr")) }),
        iconButton("floppy-disk", "Save text", { onclick: () => this.save() }),
      ),
      h("div.editor-container", {}, h("div.editor-content.ProseMirror", content)),
    );
  }
}

customElements.define("prose-mirror", ProseMirrorElement);
