import { Hooks } from "../core/hooks.js";
import { localizeLabel } from "../core/i18n.js";
import { notProvided } from "../core/strict.js";
import { BASE_OPTIONS, classChain, mergeOptions } from "./app-options.js";
import { hostFor, leaveHost, moveToHost } from "./detached.js";
import { h } from "./dom.js";
import { FormDataExtended } from "./form-data.js";
import { buildFrame, controlButton, placeFrame } from "./frame.js";

export const instances = new Map();

const STATES = { ERROR: -3, CLOSING: -2, CLOSED: -1, NONE: 0, RENDERING: 1, RENDERED: 2 };
let lastId = 0;
let topLayer = 100;

/**
 * A window. Renders and closes take turns in one queue, so awaiting either from inside the other never
 * finishes, as in Foundry. Its public state is getter-only, so a subclass that assigns to it throws.
 */
export class ApplicationV2 extends EventTarget {
  static DEFAULT_OPTIONS = BASE_OPTIONS;
  static RENDER_STATES = STATES;

  #id;
  #element = null;
  #window = {};
  #state = STATES.NONE;
  #queue = Promise.resolve();
  #parent = null;
  #children = new Map();
  #opener = null;

  constructor(options = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.#id = this.options.id.replace("{id}", this.options.uniqueId);
    this.position = { ...this.options.position };
  }

  _initializeApplicationOptions(given) {
    const classes = classChain(this.constructor).filter((Class) => Object.hasOwn(Class, "DEFAULT_OPTIONS"));
    const layers = [...classes.reverse().map((Class) => Class.DEFAULT_OPTIONS), given];
    return layers.reduce(mergeOptions, { uniqueId: String(++lastId) });
  }

  get id() {
    return this.#id;
  }

  get title() {
    return localizeLabel(this.options.window.title);
  }

  get element() {
    return this.#element;
  }

  get form() {
    return [this.#element, this.#window.content].find((element) => element?.tagName === "FORM") ?? null;
  }

  get window() {
    return this.#window;
  }

  get state() {
    return this.#state;
  }

  get rendered() {
    return this.#state === STATES.RENDERED;
  }

  get parent() {
    return this.#parent;
  }

  get children() {
    return this.#children;
  }

  #enqueue(task) {
    const done = this.#queue.then(task).then(() => this);
    this.#queue = done.catch(() => {});
    return done;
  }

  #announce(name, ...args) {
    for (const Class of classChain(this.constructor)) Hooks.callAll(`${name}${Class.name}`, this, ...args);
    this.dispatchEvent(new Event(name));
  }

  render(options = {}) {
    return this.#enqueue(() =>
      this.#render(typeof options === "boolean" ? { force: options } : { ...options }),
    );
  }

  renderChild(app, options) {
    app.#parent = this;
    this.#children.set(app.id, app);
    return app.render({ force: true, window: { windowId: this.#window.windowId }, ...options });
  }

  /** Moving between browser windows does not redraw. */
  #move(window) {
    return this.#enqueue(async () => {
      moveToHost(this, await hostFor(this, window));
      this._updateFrame({ window: { controls: true } });
      this.setPosition({ left: undefined, top: undefined });
    });
  }

  detachWindow() {
    return this.#move({ detached: true });
  }

  attachWindow() {
    return this.#move({ detached: false });
  }

  get minimized() {
    return this.#element?.classList.contains("minimized") ?? false;
  }

  async minimize() {
    this.#element?.classList.add("minimized");
  }

  async maximize() {
    this.#element?.classList.remove("minimized");
  }

  async #render(options) {
    const isFirstRender = (options.isFirstRender = !this.#element);
    if ((isFirstRender && !options.force) || this._canRender(options) === false) return;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    if (isFirstRender) await this._preFirstRender(context, options);
    await this._preRender(context, options);
    const element = this.#element ?? (await this._renderFrame(options));
    const before = this.#state;
    this.#state = STATES.RENDERING;
    let result;
    try {
      result = await this._renderHTML(context, options);
    } finally {
      this.#state = before;
    }
    const windowId = await hostFor(this, options.window);
    this.#element = element;
    this._replaceHTML(result, this.#window.content ?? element, options);
    if (isFirstRender) this.#open(windowId);
    else if (windowId !== this.#window.windowId) moveToHost(this, windowId);
    this._updateFrame(options);
    this.#state = STATES.RENDERED;
    if (isFirstRender) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    if (options.position) this.setPosition(options.position);
    if (options.force) await this.maximize().then(() => this.bringToFront());
    this.#announce("render", element, context, options);
    await this._postRender(context, options);
  }

  #open(windowId) {
    instances.set(this.id, this);
    this._attachFrameListeners();
    document.getElementById(this.id)?.remove();
    moveToHost(this, windowId);
    this.setPosition();
    this.#opener = this.#element.ownerDocument.activeElement;
    (this.#element.querySelector("[autofocus]") ?? this.#element).focus({ preventScroll: true });
  }

  close(options = {}) {
    return this.#enqueue(async () => {
      if (!this.#element) return;
      await this._preClose(options);
      for (const child of this.#children.values()) child.close().catch(reportError);
      if (this.#element.matches(":focus-within")) this.#opener?.focus({ preventScroll: true });
      this.#element.remove();
      leaveHost(this);
      [this.#element, this.#window, this.#state] = [null, {}, STATES.CLOSED];
      instances.delete(this.id);
      this.#parent?.children.delete(this.id);
      this._onClose(options);
      this.#announce("close");
    });
  }

  _configureRenderOptions(options) {
    if (!options.isFirstRender) return;
    options.window = { title: this.title, controls: true, ...options.window };
    options.position ??= {};
  }

  async _renderFrame() {
    const { tag, classes, window } = this.options;
    const element = h([tag, ...(window.frame ? ["application"] : []), ...classes].join("."), { id: this.id });
    if (window.frame) this.#window = buildFrame(this, element);
    return element;
  }

  _getHeaderControls() {
    const move = this.#window.windowId
      ? { action: "attach", icon: "down-left-and-up-right-to-center", label: "Attach window" }
      : { action: "detach", icon: "up-right-from-square", label: "Detach window" };
    return [...this.options.window.controls, ...(this.#element.tagName === "DIALOG" ? [] : [move])];
  }

  _updateFrame({ window = {} }) {
    if (!this.options.window.frame) return;
    if ("title" in window) this.#window.title.textContent = window.title;
    if (!window.controls) return;
    const isShown = ({ visible = true }) => (typeof visible === "function" ? visible.call(this) : visible);
    const controls = this._getHeaderControls().filter(isShown);
    this.#window.controlsDropdown.replaceChildren(...controls.map(controlButton));
    this.#window.controls.hidden = !controls.length;
  }

  setPosition(position = {}) {
    Object.assign(this.position, position);
    if (!this.#element?.isConnected || !this.options.window.positioned) return this.position;
    return Object.assign(this.position, placeFrame(this.#element, this.position));
  }

  bringToFront() {
    if (this.position.zIndex !== topLayer) this.position.zIndex = ++topLayer;
    this.#element.style.zIndex = this.position.zIndex;
  }

  _attachFrameListeners() {
    const { form, element } = this;
    element.addEventListener("pointerdown", () => this.bringToFront(), { capture: true });
    for (const type of ["click", "auxclick"]) element.addEventListener(type, (event) => this.#onClick(event));
    form?.addEventListener("submit", (event) => this._onSubmitForm(this.options.form, event));
    form?.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
  }

  #onClick(event) {
    const target = event.target.closest("[data-action]");
    if (!target) return;
    const { action } = target.dataset;
    const { controlsDropdown } = this.#window;
    if (controlsDropdown) controlsDropdown.hidden = action !== "toggleControls" || !controlsDropdown.hidden;
    if (action === "close") return this.close();
    if (action === "detach") return this.detachWindow();
    if (action === "attach") return this.attachWindow();
    if (action === "tab") throw notProvided('core tabs, which have taken data-action="tab"');
    const entry = this.options.actions[action];
    if (!entry) return this._onClickAction(event, target);
    const { handler = entry, buttons = [0] } = entry;
    if (buttons.includes(event.button)) return handler.call(this, event, target);
  }

  _onChangeForm(config, event) {
    if (config.submitOnChange) return this._onSubmitForm(config, event);
  }

  async _onSubmitForm(config, event) {
    event.preventDefault();
    await config.handler?.call(this, event, this.form, new FormDataExtended(this.form));
    if (config.closeOnSubmit) await this.close({ submitted: true });
  }

  async submit(options = {}) {
    const event = new SubmitEvent("submit");
    return this.options.form.handler.call(this, event, this.form, new FormDataExtended(this.form), options);
  }

  async _renderHTML() {
    throw new Error(`${this.constructor.name} must implement _renderHTML and _replaceHTML.`);
  }

  async _prepareContext() {
    return {};
  }

  _canRender() {}
  async _preFirstRender() {}
  async _preRender() {}
  async _onFirstRender() {}
  async _onRender() {}
  async _postRender() {}
  async _preClose() {}
  _onClose() {}
  _onClickAction() {}
}
