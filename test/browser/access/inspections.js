/** Runs inside the page. Each inspection takes a window or a card and returns `[element, fault]` pairs. */

const shown = (root, selector) =>
  [...root.querySelectorAll(selector)].filter((element) => element.checkVisibility());

function* textsIn(root) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const { data, parentElement } = walker.currentNode;
    const isSeen = !parentElement.closest(".eh-unseen, textarea, select") && parentElement.checkVisibility();
    if (data.trim() && isSeen) yield walker.currentNode;
  }
}

const ALL_RULES = { type: "tag", values: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa"] };
const COLOUR_RULES = { type: "rule", values: ["color-contrast", "link-in-text-block"] };

async function violations(root, runOnly) {
  const options = {
    runOnly,
    preload: false,
    elementRef: true,
    selectors: false,
    resultTypes: ["violations"],
  };
  // The rich-text editor is Foundry's.
  const ours = { include: [root], exclude: [...root.querySelectorAll("prose-mirror")] };
  const theme = game.settings.get("table", "theme");
  return (await globalThis.axe.run(ours, options)).violations.flatMap(({ id, nodes }) =>
    nodes.map(({ element, any }) => [element, `${id} (${theme}) ${any[0]?.message ?? ""}`]),
  );
}

/** Every WCAG A and AA rule in one theme, and in the other those about colour, which alone can differ. */
async function axeInBothThemes(root) {
  const faults = await violations(root, ALL_RULES);
  await game.settings.set(
    "table",
    "theme",
    game.settings.get("table", "theme") === "dark" ? "light" : "dark",
  );
  return [...faults, ...(await violations(root, COLOUR_RULES))];
}

const SLACK_PX = 2;

function misfit(text, root) {
  const range = document.createRange();
  range.selectNodeContents(text);
  if (range.getClientRects().length > text.data.trim().split(/[\s-]+/).length + 1) return "is squeezed";
  const { left, right, top, bottom } = range.getBoundingClientRect();
  const middle = (top + bottom) / 2;
  let isScrolled = false;
  for (let box = text.parentElement; box !== root.parentElement; box = box.parentElement) {
    const { display, position, overflowY, textOverflow } = getComputedStyle(box);
    if (["inline", "contents"].includes(display)) continue;
    const tooltip = box.closest("[data-tooltip-text]")?.dataset.tooltipText;
    if (textOverflow === "ellipsis" && tooltip?.includes(text.data.trim())) return undefined;
    // A tree of prerequisites is meant to scroll sideways.
    if (box.matches(".eh-tree")) return undefined;
    const edges = box.getBoundingClientRect();
    isScrolled ||= overflowY === "auto";
    if (left < edges.left - SLACK_PX || right > edges.right + SLACK_PX)
      return `is wider than .${box.className}`;
    if (!isScrolled && (middle < edges.top || middle > edges.bottom))
      return `is taller than .${box.className}`;
    if (position === "fixed") return undefined;
  }
  return undefined;
}

const fit = (root) => [...textsIn(root)].map((text) => [text.parentElement, misfit(text, root)]);

const isTabStop = (control) =>
  control.matches("button, input, select, summary, [href], [tabindex]") && control.tabIndex >= 0;

/** A tree has one tab stop, and each of its nodes names the sibling that each arrow key leads to. */
function isReachedByArrows(control) {
  const siblings = [...control.parentElement.children];
  const reached = new Set(siblings.filter(isTabStop));
  for (const { dataset } of reached) {
    const neighbours = [dataset.up, dataset.down, dataset.left, dataset.right].filter(Boolean);
    for (const sibling of siblings) if (neighbours.includes(sibling.dataset.value)) reached.add(sibling);
  }
  return reached.has(control);
}

/** A closed tab is reached with the arrow keys. A control that hides until the pointer comes is not reached. */
function reach(root) {
  const controls = shown(root, ':is([data-do], [data-action], a):not([role="tab"], prose-mirror *)');
  return controls.map((control) => [
    control,
    !isTabStop(control) && !isReachedByArrows(control) && "cannot be reached with Tab",
  ]);
}

const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });

function luminance(colour, ground) {
  for (const fill of [ground, colour]) Object.assign(pen, { fillStyle: fill }).fillRect(0, 0, 1, 1);
  const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => (value / 255) ** 2.2);
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
}

const SHAPES = [
  "content",
  "fontWeight",
  "textDecorationLine",
  "borderWidth",
  "boxShadow",
  "backgroundPosition",
  "rotate",
];

function looksOf(control) {
  const parts = [
    [control],
    [control, "::before"],
    [control, "::after"],
    ...[...control.children].map((child) => [child]),
  ];
  const styles = parts.map((part) => getComputedStyle(...part));
  const ground = getComputedStyle(control).colorScheme === "dark" ? "#17161d" : "#f6efdf";
  return {
    shape: styles.flatMap((style) => SHAPES.map((name) => style[name])).join(),
    shades: styles.flatMap(({ backgroundColor, borderBottomColor, borderBottomWidth }) =>
      [backgroundColor, borderBottomWidth === "0px" ? ground : borderBottomColor].map((colour) =>
        luminance(colour, ground),
      ),
    ),
  };
}

/** A control that is on differs from itself switched off in shape, or by 3 to 1 in lightness. */
function colour(root) {
  return ["aria-pressed", "aria-selected", "aria-checked"].flatMap((state) => {
    const kinds = new Map(shown(root, `[${state}="true"]`).map((control) => [control.className, control]));
    return [...kinds.values()].map((control) => {
      const twin = control.cloneNode(true);
      twin.setAttribute(state, "false");
      twin.classList.remove(...[...control.classList].filter((name) => name.startsWith("is-")));
      control.after(twin);
      const [on, off] = [looksOf(control), looksOf(twin)];
      twin.remove();
      const ratios = on.shades.map((shade, at) => Math.max(shade / off.shades[at], off.shades[at] / shade));
      return [control, on.shape === off.shape && Math.max(...ratios) < 3 && "is on by its colour alone"];
    });
  });
}

/** Markup that became an element is caught as it arrives. These are the other two ways to get it wrong. */
const markup = (root) => [
  ...shown(root, '[data-tooltip*="<x-x"], [data-tooltip-html*="<x-x"]').map((owner) => [
    owner,
    "has markup in its tooltip",
  ]),
  ...[...textsIn(root)].map((text) => [
    text.parentElement,
    text.data.includes("&lt;x-x") && "is escaped twice",
  ]),
];

export const INSPECTIONS = { axe: axeInBothThemes, fit, reach, colour, markup };
