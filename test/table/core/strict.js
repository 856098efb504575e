const REPLACED_IN_V14 = {
  rollMode: "messageMode",
  applyRollMode: "ChatMessage.applyMode",
  rollModes: "CONFIG.ChatMessage.modes",
  performDeletions: "applyOperators",
  objectsEqual: "equals",
  renderChatMessage: "renderChatMessageHTML",
  CHAT_MESSAGE_TYPES: "CHAT_MESSAGE_STYLES",
};

// Promises and JSON ask every object for these.
const PROBES = new Set(["then", "toJSON"]);

export function notProvided(name) {
  return new Error(
    `The practice table does not provide ${name}. See docs/maintainers/practice-table.md to add it.`,
  );
}

/** Throws if any of the names is a form that v14 replaced. */
export function refuseOldForms(...names) {
  const old = names.find((name) => Object.hasOwn(REPLACED_IN_V14, name));
  if (old) throw new Error(`${old} is a v13 form. Use ${REPLACED_IN_V14[old]}.`);
}

/** Makes a namespace on which reading or assigning an unlisted member throws. */
export function strict(path, members) {
  const check = (key) => {
    if (typeof key === "symbol" || key in members || PROBES.has(key)) return;
    refuseOldForms(key);
    throw notProvided(`${path}.${key}`);
  };
  return new Proxy(members, {
    get(target, key, receiver) {
      check(key);
      return Reflect.get(target, key, receiver);
    },
    set(target, key, value) {
      check(key);
      return Reflect.set(target, key, value);
    },
  });
}
