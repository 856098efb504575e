/** What one user is shown in a card, sheet or window. It stays current, and its controls work as a user's would. */

const BUTTONS = "button, a, summary, [data-do], [role=tab], input[type=checkbox], input[type=radio]";
const FIELDS = "input, select, textarea, prose-mirror";
const INLINE = new Set(["a", "b", "em", "i", "strong", "sub", "sup"]);

const tidy = (text) => text.replace(/\s+/g, " ").trim();

/** No stylesheet is loaded, so only the `hidden` attribute hides anything. */
function textOf(node, isSkipped = () => false) {
  if (node.nodeType === node.TEXT_NODE) return node.data;
  if (node.nodeType !== node.ELEMENT_NODE || node.hasAttribute("hidden") || isSkipped(node)) return "";
  const text = [...node.childNodes].map((child) => textOf(child, isSkipped)).join("");
  return INLINE.has(node.localName) ? text : ` ${text} `;
}

/** The common cases of an accessible name. */
function nameOf(control) {
  const isUnspoken = (node) => node.getAttribute("aria-hidden") === "true" || node.matches(FIELDS);
  const labelIds = control.getAttribute("aria-labelledby")?.split(" ") ?? [];
  const spoken = (nodes) => tidy([...nodes].map((node) => textOf(node, isUnspoken)).join(" "));
  return (
    spoken(labelIds.flatMap((id) => control.ownerDocument.getElementById(id) ?? [])) ||
    tidy(control.getAttribute("aria-label") ?? "") ||
    spoken(control.matches(FIELDS) ? (control.labels ?? []) : [control]) ||
    (control.getAttribute("title") ?? control.getAttribute("placeholder") ?? "")
  );
}

const isSelector = (wanted) => typeof wanted === "string" && /^([.#[]\S|[a-z-]+[.[][a-z])/.test(wanted);
const isDisabled = (control) => Boolean(control.closest("[disabled]"));

export class View {
  #tab;
  #find;

  /** `find` gives the element, or nothing once it has gone. */
  constructor(tab, find) {
    this.#tab = tab;
    this.#find = find;
  }

  get element() {
    return this.#find() ?? null;
  }

  get html() {
    return this.element?.innerHTML ?? "";
  }

  get text() {
    return this.element ? tidy(textOf(this.element)) : "";
  }

  /** The names of the controls that can be clicked. */
  get buttons() {
    return this.#shown(BUTTONS)
      .filter((control) => !isDisabled(control))
      .map(nameOf);
  }

  #shown(selector) {
    return [...(this.element?.querySelectorAll(selector) ?? [])].filter((node) => !node.closest("[hidden]"));
  }

  /** The controls with this exact name or, if there are none, those whose name holds it. Or a pattern, or a selector. */
  all(wanted, among = `${BUTTONS}, ${FIELDS}`) {
    if (isSelector(wanted)) return this.#shown(wanted);
    const named = this.#shown(among).map((control) => [control, nameOf(control)]);
    const where = (matches) => named.filter(([, name]) => matches(name)).map(([control]) => control);
    if (typeof wanted !== "string") return where((name) => wanted.test(name));
    const exact = where((name) => name === wanted);
    return exact.length ? exact : where((name) => name.toLowerCase().includes(wanted.toLowerCase()));
  }

  /** Whether there is such a control, and it is enabled. */
  has(wanted) {
    return this.all(wanted).some((control) => !isDisabled(control));
  }

  /** The part under the first match of a selector that holds `text`. */
  within(selector, text = "") {
    return new View(this.#tab, () => this.#shown(selector).find((part) => tidy(textOf(part)).includes(text)));
  }

  value(wanted, { nth } = {}) {
    const control = this.#one(wanted, FIELDS, nth);
    return ["checkbox", "radio"].includes(control.type) ? control.checked : control.value;
  }

  #one(wanted, among, nth) {
    const found = this.all(wanted, among);
    const control = nth === undefined ? found.length === 1 && found[0] : found.at(nth);
    if (control) return control;
    const names = (found.length ? found : this.#shown(among)).map(nameOf).join(" | ");
    throw new Error(`${this.#tab.seat} sees ${found.length} controls for ${wanted}, among: ${names}`);
  }

  #press(wanted, among, nth) {
    const control = this.#one(wanted, among, nth);
    if (isDisabled(control)) throw new Error(`${wanted} is disabled for ${this.#tab.seat}.`);
    this.#send(control, "PointerEvent", "pointerdown");
    return control;
  }

  #send(control, kind, type, details) {
    control.dispatchEvent(new this.#tab.window[kind](type, { bubbles: true, cancelable: true, ...details }));
  }

  /** The click happens at once, so two that are not awaited race. Other options go to the event, as `shiftKey`. */
  async click(wanted, { nth, faces, ...details } = {}) {
    if (faces) this.#tab.fixDice(faces);
    this.#send(this.#press(wanted, BUTTONS, nth), "MouseEvent", "click", { detail: 1, ...details });
    await this.#tab.table.settle();
  }

  /** Types a value and leaves the field, picks an option by value or label, or sets a checkbox. */
  async enter(wanted, value, { nth, key } = {}) {
    const control = this.#press(wanted, FIELDS, nth);
    if (["checkbox", "radio"].includes(control.type)) control.checked = value;
    else if (control.localName !== "select") control.value = String(value);
    else {
      const options = [...control.options];
      const option = options.find((other) => [other.value, tidy(other.textContent)].includes(String(value)));
      const labels = options.map(({ textContent }) => tidy(textContent)).join(" | ");
      if (!option || option.disabled)
        throw new Error(`${wanted} does not offer "${value}", among: ${labels}`);
      control.selectedIndex = options.indexOf(option);
    }
    // The editor reports its own change.
    if (control.localName !== "prose-mirror") {
      this.#send(control, "Event", "input");
      if (key) this.#send(control, "KeyboardEvent", "keydown", { key });
      this.#send(control, "Event", "change");
    }
    await this.#tab.table.settle();
  }

  /** Drops a document on the view, or on the part that a selector names. */
  async drop(dropped, selector = ".eh") {
    const uuid = dropped.uuid ?? dropped;
    const { documentName: type } = await this.#tab.window.fromUuid(uuid);
    const event = new this.#tab.window.Event("drop", { bubbles: true, cancelable: true });
    event.dataTransfer = { getData: () => JSON.stringify({ type, uuid }) };
    this.#one(selector, FIELDS, 0).dispatchEvent(event);
    await this.#tab.table.settle();
  }

  close() {
    return this.click('[data-action="close"]');
  }
}
