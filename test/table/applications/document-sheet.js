import { CONFIG, game, ui } from "../core/game.js";
import { escapeHTML } from "../core/utils.js";
import { applyChanges, expandObject, getProperty } from "../data/objects.js";
import { ApplicationV2 } from "./application.js";
import { DialogV2 } from "./dialog.js";
import { h } from "./dom.js";

async function submitToDocument(event, form, formData, { updateData, ...options } = {}) {
  if (!this.isEditable) return;
  await this._processSubmitData(
    event,
    form,
    this._prepareSubmitData(event, form, formData, updateData),
    options,
  );
}

/** Stands in for the file picker. */
async function editImage(_event, image) {
  if (image.tagName !== "IMG") throw new Error("The editImage action only works on an <img>.");
  if (!this.isEditable) return;
  const input = h("input", {
    name: "path",
    value: image.getAttribute("src"),
    required: true,
    autofocus: true,
  });
  const content = h("div", {}, h("label", {}, "Path or address of the image", input));
  const answer = await DialogV2.input({ window: { title: "Choose an image" }, content });
  if (!answer) return;
  image.setAttribute("src", answer.path);
  if (this.options.form.submitOnChange) await this.submit();
}

export class DocumentSheetV2 extends ApplicationV2 {
  static DEFAULT_OPTIONS = {
    id: "{id}",
    classes: ["sheet"],
    tag: "form",
    viewPermission: 1,
    editPermission: 3,
    actions: { editImage },
    form: { handler: submitToDocument },
  };

  _initializeApplicationOptions(given) {
    const uniqueId = `${this.constructor.name}-${given.document.uuid.replaceAll(".", "-")}`;
    return { ...super._initializeApplicationOptions(given), uniqueId };
  }

  get document() {
    return this.options.document;
  }

  get title() {
    const { documentName, type, name } = this.document;
    if (!["Actor", "Item"].includes(documentName)) return name;
    return `${game.i18n.localize(CONFIG[documentName].typeLabels[type])}: ${name}`;
  }

  get isVisible() {
    return this.document.testUserPermission(game.user, this.options.viewPermission);
  }

  get isEditable() {
    return !this.document.pack && this.document.testUserPermission(game.user, this.options.editPermission);
  }

  _canRender() {
    if (this.isVisible) return true;
    ui.notifications.warn(
      `You do not have permission to view ${escapeHTML(this.document.documentName)} sheets like this one.`,
    );
    return false;
  }

  _configureRenderOptions(options) {
    super._configureRenderOptions(options);
    if (options.renderData?.name) options.window = { title: this.title, ...options.window };
  }

  async _prepareContext() {
    const { document, isEditable: editable, id: rootId } = this;
    return {
      document,
      source: document._source,
      fields: document.schema.fields,
      editable,
      rootId,
      user: game.user,
    };
  }

  async _onFirstRender() {
    this.document.apps[this.id] = this;
  }

  async _onRender() {
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled) {
    for (const control of this.form?.elements ?? []) {
      if (control.closest(".window-content")) control.toggleAttribute("disabled", disabled);
    }
  }

  _onClose() {
    delete this.document.apps[this.id];
  }

  _onChangeForm(config, event) {
    if (event.target.localName === "secret-block") return this._onRevealSecret(event);
    return super._onChangeForm(config, event);
  }

  /** Core finds a secret's field only by the editor around it. */
  _onRevealSecret({ target }) {
    const field = target.closest("prose-mirror")?.name;
    return (
      field && this.document.update({ [field]: target.toggleRevealed(getProperty(this.document, field)) })
    );
  }

  _processFormData(_event, _form, formData) {
    return expandObject(formData.object);
  }

  _prepareSubmitData(event, form, formData, updateData = {}) {
    const data = applyChanges(this._processFormData(event, form, formData), updateData);
    this.document.updateSource(data, { dryRun: true });
    return data;
  }

  async _processSubmitData(_event, _form, data, options) {
    await this.document.update(data, options);
  }
}
