/** What browsers have and Node 20 lacks. It runs inside a tab, so that each result belongs to the tab's realm. */

function provide(holder, members) {
  for (const [name, value] of Object.entries(members)) {
    if (!(name in holder)) Object.defineProperty(holder, name, { value, writable: true, configurable: true });
  }
}

function groupBy(items, keyOf) {
  const groups = new Map();
  [...items].forEach((item, index) => {
    const key = keyOf(item, index);
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key).push(item);
  });
  return groups;
}

function structuredClone(value) {
  if (typeof value === "function") throw new Error("A function could not be cloned.");
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return Array.from(value, structuredClone);
  const tag = Object.prototype.toString.call(value).slice("[object ".length, -1);
  if (["Set", "Map"].includes(tag)) return new globalThis[tag](structuredClone([...value]));
  if (tag === "Date") return new Date(value);
  return Object.fromEntries(Object.entries(value).map(([key, inner]) => [key, structuredClone(inner)]));
}

provide(globalThis, { structuredClone, window: globalThis });
provide(Map, { groupBy });
provide(Object, { groupBy: (items, keyOf) => Object.fromEntries(groupBy(items, keyOf)) });
provide(Promise, {
  withResolvers() {
    const parts = {};
    parts.promise = new Promise((resolve, reject) => Object.assign(parts, { resolve, reject }));
    return parts;
  },
});

const setMethods = {
  union: (a, b) => new Set([...a, ...b.keys()]),
  intersection: (a, b) => new Set(a.filter((item) => b.has(item))),
  difference: (a, b) => new Set(a.filter((item) => !b.has(item))),
  isSubsetOf: (a, b) => a.every((item) => b.has(item)),
  isDisjointFrom: (a, b) => !a.some((item) => b.has(item)),
};
for (const [name, method] of Object.entries(setMethods)) {
  provide(Set.prototype, {
    [name](other) {
      return method([...this], other);
    },
  });
}

// These read the whole iterator at once, which the real helpers do not.
const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
for (const name of ["map", "filter", "flatMap", "find", "some", "every", "reduce", "forEach", "toArray"]) {
  provide(iterators, {
    [name](...args) {
      const result = name === "toArray" ? [...this] : [...this][name](...args);
      return ["map", "filter", "flatMap"].includes(name) ? result.values() : result;
    },
  });
}
