import { DataField } from "../data/data-field.js";
import { DataModel } from "../data/data-model.js";
import { deepClone } from "../data/objects.js";
import { onServerMessage, request } from "./connection.js";
import { game } from "./game.js";
import { Hooks } from "./hooks.js";
import { notProvided, refuseOldForms, strict } from "./strict.js";

const registered = new Map();
const menus = new Map();
let worldValues = {};

export function loadWorldSettings(values) {
  worldValues = values;
}

function lookUp(namespace, key) {
  refuseOldForms(key);
  const setting = registered.get(`${namespace}.${key}`);
  if (!setting) throw new Error(`"${namespace}.${key}" is not a registered game setting.`);
  return setting;
}

function cast({ id, type }, value) {
  if (type instanceof DataField) return type.initialize(type.clean(value, { path: id }));
  if (type?.prototype instanceof DataModel) return new type(value);
  return [String, Number, Boolean].includes(type) && value !== null ? type(value) : deepClone(value);
}

/** The seats usually share one browser, and the GM's message mode must not become a player's. */
const clientKey = ({ id }) => `${game.userId}.${id}`;

function read(setting) {
  const stored =
    setting.scope === "world"
      ? worldValues[setting.id]
      : JSON.parse(localStorage.getItem(clientKey(setting)));
  return cast(setting, stored ?? setting.default);
}

onServerMessage("setting", ({ id, value }) => {
  worldValues[id] = value;
  const setting = registered.get(id);
  setting.onChange?.(read(setting));
  Hooks.callAll("updateSetting", { key: id, value: read(setting) });
});

export const settings = strict("game.settings", {
  settings: registered,
  menus,

  register(namespace, key, data) {
    const { scope = "client", type } = data;
    if (!["client", "world"].includes(scope)) throw notProvided(`settings of scope "${scope}"`);
    const id = `${namespace}.${key}`;
    const fallback = type instanceof DataField ? type.getInitialValue() : null;
    registered.set(id, { ...data, id, namespace, key, scope, default: data.default ?? fallback });
  },

  registerMenu(namespace, key, data) {
    menus.set(`${namespace}.${key}`, data);
  },

  get: (namespace, key) => read(lookUp(namespace, key)),

  async set(namespace, key, given) {
    const setting = lookUp(namespace, key);
    const { id, type } = setting;
    const value = type instanceof DataField ? type.clean(given, { path: id }) : cast(setting, given);
    if (setting.scope === "world") {
      // A world setting is a Setting document, whose hooks may veto the write.
      const hook = id in worldValues ? "preUpdateSetting" : "preCreateSetting";
      if (Hooks.call(hook, { key: id }, { value }, {}, game.userId)) await request("setting", { id, value });
    } else {
      localStorage.setItem(clientKey(setting), JSON.stringify(value));
      setting.onChange?.(read(setting));
      Hooks.callAll("clientSettingChanged", id, read(setting));
    }
    return read(setting);
  },
});
