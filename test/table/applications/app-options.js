import { deepClone, isPlainObject } from "../data/objects.js";

/** Objects merge and arrays concatenate, as `DEFAULT_OPTIONS` do along a chain of classes. */
export function mergeOptions(options, more) {
  for (const [key, value] of Object.entries(more)) {
    if (Array.isArray(value) && Array.isArray(options[key])) options[key].push(...deepClone(value));
    else if (isPlainObject(value) && isPlainObject(options[key])) mergeOptions(options[key], value);
    else options[key] = deepClone(value);
  }
  return options;
}

/** A class and its ancestors, the class first. */
export function classChain(Class) {
  return !Class.prototype ? [] : [Class, ...classChain(Object.getPrototypeOf(Class))];
}

export const BASE_OPTIONS = {
  id: "app-{id}",
  classes: [],
  tag: "div",
  window: {
    frame: true,
    positioned: true,
    title: "",
    icon: "",
    controls: [],
    resizable: false,
    contentTag: "section",
    contentClasses: [],
  },
  actions: {},
  form: { handler: undefined, submitOnChange: false, closeOnSubmit: false },
  position: { width: "auto", height: "auto" },
};
