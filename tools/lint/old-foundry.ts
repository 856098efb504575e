// The published Foundry types describe v13, so the compiler accepts these forms although v14 has left them.

const GLOBALS = {
  "foundry.utils": `mergeObject getProperty setProperty hasProperty deepClone duplicate diffObject expandObject
    flattenObject isEmpty isNewerVersion randomID debounce`,
  "foundry.dice.terms": "Die DiceTerm",
  "foundry.applications.handlebars": "renderTemplate loadTemplates getTemplate",
  "foundry.applications.ux": "TextEditor ContextMenu DragDrop FormDataExtended",
  "foundry.documents.collections": "Actors Items",
  "the ApplicationV2 classes in foundry.applications":
    "Application FormApplication DocumentSheet ActorSheet ItemSheet Dialog DocumentSheetConfig ChatLog",
};

export const oldGlobals = Object.entries(GLOBALS).flatMap(([home, names]) =>
  names.split(/\s+/).map((name) => ({ name, message: `Use ${home}.` })),
);

const named = (pattern: string) =>
  `:matches(Identifier[name=/^(${pattern})$/], Literal[value=/^(${pattern})$/])`;
const member = (object: string, property: string) =>
  `MemberExpression[object.name="${object}"][property.name="${property}"]`;
const hook = (name: string) => `CallExpression[callee.object.name="Hooks"][arguments.0.value="${name}"]`;
const withKey = (name: string) => `:has(> Property[key.name="${name}"])`;

const OLD_OPERATOR = String.raw`/(^|\.)(-=|==)(\w|$)/`;
const STATUSES = member("CONFIG", "statusEffects");

const FORMS: [selector: string, replacement: string][] = [
  [named(String.raw`(core\.)?rollMode|publicroll|gmroll|blindroll|selfroll|DICE_ROLL_MODES`), "messageMode"],
  [named("applyRollMode|rollModes"), "ChatMessage.applyMode and CONFIG.ChatMessage.modes"],
  [`Literal[value=${OLD_OPERATOR}], TemplateElement[value.raw=${OLD_OPERATOR}]`, "_del and _replace"],
  [named("performDeletions"), "applyOperators"],
  [named("objectsEqual"), "foundry.utils.equals"],
  [named("ACTIVE_EFFECT_MODES|legacyTransferral"), "an effect's system.changes, with string types"],
  [
    `Property[key.name="changes"] ObjectExpression${withKey("key")}${withKey("mode")}`,
    "a change's string type",
  ],
  [
    'CallExpression[callee.property.name="applyActiveEffects"][arguments.length=0]',
    "a phase, initial or final",
  ],
  [
    `ObjectExpression${withKey("callback")}:matches(${withKey("name")}, ${withKey("condition")})`,
    "label, visible and onClick in a menu entry",
  ],
  [
    `AssignmentExpression > ${STATUSES}.left, CallExpression > .callee > ${STATUSES}`,
    "CONFIG.statusEffects[id]",
  ],
  [hook("renderChatMessage"), "the renderChatMessageHTML hook"],
  [named("MeasuredTemplate|MeasuredTemplateDocument"), "Regions"],
  [named("CHAT_MESSAGE_TYPES"), "CHAT_MESSAGE_STYLES"],
  [named("tinymce|tinyMCE|TinyMCE"), "the prose-mirror element"],
  [member("Math", "clamped"), "Math.clamp"],
  [member("foundry", "appv1"), "ApplicationV2"],
];

export const oldSyntax = FORMS.map(([selector, replacement]) => ({
  selector,
  message: `This form is from before Foundry v14. Use ${replacement}.`,
}));
