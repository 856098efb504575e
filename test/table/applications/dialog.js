import { localizeLabel } from "../core/i18n.js";
import { ApplicationV2 } from "./application.js";
import { cleanHTML, h, icon } from "./dom.js";
import { FormDataExtended } from "./form-data.js";

export class DialogV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "dialog-{id}",
    classes: ["dialog"],
    tag: "dialog",
    form: { closeOnSubmit: true },
  };

  static wait({ rejectClose = false, close, render, renderOptions, ...config } = {}) {
    return new Promise((resolve, reject) => {
      const submit = async (result, dialog) => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog = new this({ ...config, submit });
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed."));
        else resolve(result ?? null);
      });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.render({ ...renderOptions, force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config } = {}) {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ position: { width: 400 }, ...config, buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config } = {}) {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ position: { width: 400 }, ...config, buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config } = {}) {
    const callback = (_event, button) => new FormDataExtended(button.form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  constructor(options) {
    super(options);
    const { buttons, content } = this.options;
    if (!buttons?.length) throw new Error("A dialog needs at least one button.");
    if (content?.tagName && (content.tagName !== "DIV" || content.attributes.length)) {
      throw new Error("A dialog's content element must be a <div> without attributes.");
    }
  }

  /** Element content is copied as markup, so its listeners are lost. */
  async _renderHTML() {
    const { content = "", buttons } = this.options;
    const html = typeof content === "string" ? cleanHTML(content) : content.innerHTML;
    const preferred = buttons.find((button) => button.default) ?? buttons[0];
    const renderButton = (button) => {
      const { action, label, type = "submit", disabled } = button;
      const attributes = { type, disabled, class: button.class, "data-action": action };
      const glyph = button.icon && icon(button.icon);
      return h("button", { ...attributes, autofocus: button === preferred }, glyph, localizeLabel(label));
    };
    return h(
      "form.dialog-form.standard-form",
      { autocomplete: "off", onsubmit: (event) => this.#onSubmit(event) },
      h("div.dialog-content.standard-form", { html }),
      h("div.form-footer", {}, buttons.map(renderButton)),
    );
  }

  _replaceHTML(form, content) {
    content.replaceChildren(form);
  }

  async _onFirstRender() {
    if (this.options.modal) this.element.showModal();
    else this.element.show();
    this.element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.preventDefault();
      this.close();
    });
  }

  async #onSubmit(event) {
    event.preventDefault();
    const button = this.options.buttons.find(({ action }) => action === event.submitter.dataset.action);
    const result = await button?.callback?.(event, event.submitter, this);
    await this.options.submit?.(result ?? button?.action, this);
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}
