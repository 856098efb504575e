import { refuseOldForms } from "../core/strict.js";
import { ForcedDeletion, ForcedReplacement } from "./operators.js";

export function isPlainObject(value) {
  if (typeof value !== "object" || value === null) return false;
  // A headless test passes objects of its own realm, which has another `Object.prototype`.
  const prototype = Object.getPrototypeOf(value);
  return prototype === null || Object.getPrototypeOf(prototype) === null;
}

export function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));
}

/** Like Foundry's, it copies arrays and plain objects and shares everything else. */
export function deepClone(value) {
  if (Array.isArray(value)) return value.map(deepClone);
  return isPlainObject(value) ? mapValues(value, deepClone) : value;
}

export function getProperty(object, path) {
  if (!path || !object) return undefined;
  if (path in object) return object[path];
  return path.split(".").reduce((part, key) => (typeof part === "object" ? part?.[key] : undefined), object);
}

export function hasProperty(object, path) {
  return getProperty(object, path) !== undefined;
}

function checkKey(key) {
  if (/^(-=|==)/.test(key)) throw new Error(`The key "${key}" is a v13 form. Use _del or _replace.`);
  if (key === "__proto__") throw new Error(`"${key}" cannot be used as a key.`);
}

export function setProperty(object, path, value) {
  const keys = path.split(".");
  keys.forEach(checkKey);
  const last = keys.pop();
  const holder = keys.reduce(
    (part, key) => (Object.hasOwn(part, key) ? part[key] : (part[key] = {})),
    object,
  );
  const changed = holder[last] !== value;
  holder[last] = value;
  return changed;
}

export function expandObject(value) {
  if (Array.isArray(value)) return value.map(expandObject);
  if (!isPlainObject(value)) return value;
  const expanded = {};
  for (const [path, inner] of Object.entries(value)) setProperty(expanded, path, expandObject(inner));
  return expanded;
}

export function flattenObject(object) {
  const entries = Object.entries(object).flatMap(([key, value]) => {
    if (!isPlainObject(value) || isEmpty(value)) return [[key, value]];
    return Object.entries(flattenObject(value)).map(([path, inner]) => [`${key}.${path}`, inner]);
  });
  return Object.fromEntries(entries);
}

export function isEmpty(value) {
  if (value === undefined || value === null) return true;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return (Array.isArray(value) || isPlainObject(value)) && Object.keys(value).length === 0;
}

export function equals(a, b) {
  if (a instanceof Set && b instanceof Set) return a.size === b.size && [...a].every((item) => b.has(item));
  const comparable = (Array.isArray(a) && Array.isArray(b)) || (isPlainObject(a) && isPlainObject(b));
  if (!comparable) return a === b;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => equals(a[key], b[key]));
}

export function mergeObject(original, other = {}, options = {}) {
  refuseOldForms(...Object.keys(options));
  const { inplace = true, insertKeys = true, insertValues = true } = options;
  const { overwrite = true, recursive = true, applyOperators = false } = options;
  const merge = (target, changes, insert) => {
    for (const [key, value] of Object.entries(changes)) {
      checkKey(key);
      const exists = Object.hasOwn(target, key);
      if (applyOperators && value instanceof ForcedDeletion) delete target[key];
      else if (applyOperators && value instanceof ForcedReplacement) target[key] = deepClone(value.value);
      else if (recursive && exists && isPlainObject(value) && isPlainObject(target[key])) {
        merge(target[key], value, insertValues);
      } else if (exists ? overwrite : insert) {
        target[key] = isPlainObject(value) ? merge({}, value, true) : value;
      }
    }
    return target;
  };
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** Applies an update to plain data in place: objects merge, arrays are replaced and operators act. */
export function applyChanges(source, changes) {
  return mergeObject(source, changes, { applyOperators: true });
}

/** The part of `changes` that made `after` differ from `before`, with its values as they were stored. */
export function effectiveChanges(changes, before, after) {
  const diff = {};
  for (const [key, change] of Object.entries(changes)) {
    if (equals(before[key], after[key])) continue;
    if (change instanceof ForcedDeletion) diff[key] = change;
    else if (change instanceof ForcedReplacement) diff[key] = new ForcedReplacement(deepClone(after[key]));
    else if ([change, before[key], after[key]].every(isPlainObject)) {
      diff[key] = effectiveChanges(change, before[key], after[key]);
    } else diff[key] = deepClone(after[key]);
  }
  return diff;
}
