import { renderMessage } from "../applications/message-html.js";
import { LEVELS } from "../core/constants.js";
import { CONFIG, game } from "../core/game.js";
import { Hooks } from "../core/hooks.js";
import { refuseOldForms } from "../core/strict.js";
import {
  ArrayField,
  BooleanField,
  HTMLField,
  NumberField,
  SchemaField,
  StringField,
} from "../data/fields.js";
import { Roll } from "../dice/roll.js";
import * as shared from "./document-fields.js";
import { Document } from "./document.js";

const { DocumentIdField } = shared;

class RollField extends StringField {
  _cleanType(roll, { fail }) {
    const json = typeof roll === "string" ? roll : JSON.stringify(roll);
    return JSON.parse(json).evaluated ? json : fail("a message can only hold evaluated rolls");
  }
}

export class ChatMessage extends Document {
  static documentName = "ChatMessage";

  static defineSchema() {
    return {
      ...shared.baseFields(),
      ...shared.typedFields("ChatMessage", "base"),
      style: shared.integerField(0),
      author: new shared.ForeignDocumentField("User", { nullable: false, initial: () => game.userId }),
      timestamp: new NumberField({ required: true, nullable: false, initial: () => Date.now() }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({
        scene: new DocumentIdField(),
        actor: new DocumentIdField(),
        token: new DocumentIdField(),
        alias: new StringField(),
      }),
      whisper: new ArrayField(new DocumentIdField()),
      blind: new BooleanField(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ nullable: true, initial: null }),
    };
  }

  static applyRollMode() {
    refuseOldForms("applyRollMode");
  }

  static applyMode(data, mode = game.settings.get("core", "messageMode")) {
    if (!Object.hasOwn(CONFIG.ChatMessage.modes, mode)) throw new Error(`"${mode}" is not a message mode.`);
    const gamemasters = this.getWhisperRecipients("GM").map(({ id }) => id);
    const toGamemasters = data.whisper?.length ? data.whisper : gamemasters;
    const whisper = { gm: toGamemasters, blind: toGamemasters, self: [game.user.id] }[mode] ?? [];
    return Object.assign(data, { whisper, blind: mode === "blind" });
  }

  static getWhisperRecipients(name) {
    return game.users.filter((user) => (name.toUpperCase() === "GM" ? user.isGM : user.name === name));
  }

  static getSpeaker({ actor, token, alias } = {}) {
    const speaking = actor ?? token?.actor ?? game.user.character;
    const placed = token?.document ?? token ?? speaking?.token ?? speaking?.getActiveTokens(true, true)[0];
    return {
      scene: game.scenes.current?.id ?? null,
      actor: speaking?.id ?? null,
      token: placed?.id ?? null,
      alias: alias ?? placed?.name ?? speaking?.name ?? game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }) {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  get speakerActor() {
    return this.constructor.getSpeakerActor(this.speaker);
  }

  get alias() {
    return this.speaker.alias || this.author.name;
  }

  get isAuthor() {
    return this.author === game.user;
  }

  get isRoll() {
    return this.rolls.length > 0;
  }

  /** A whispered roll is listed for everyone, with its content masked. */
  get visible() {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.user.id);
  }

  get isContentVisible() {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.user.id) || (this.isAuthor && !this.blind);
  }

  getUserLevel(user) {
    return user === this.author ? LEVELS.OWNER : LEVELS.NONE;
  }

  applyMode(mode) {
    this.updateSource(this.constructor.applyMode({ whisper: this.whisper }, mode));
  }

  prepareDerivedData() {
    this.rolls = this._source.rolls.map((json) => Roll.fromJSON(json));
  }

  async renderHTML(options = {}) {
    const html = await (this.system.renderHTML?.(options) ?? renderMessage(this));
    Hooks.callAll("renderChatMessageHTML", this, html, options);
    return html;
  }

  async _preCreate(data, options, user) {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (options.messageMode && this.isRoll) this.applyMode(options.messageMode);
  }
}
