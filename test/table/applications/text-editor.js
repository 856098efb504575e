import { fromUuid, fromUuidSync } from "../core/from-uuid.js";
import { CONFIG } from "../core/game.js";
import { parseUuid } from "../data/uuid.js";
import { Roll } from "../dice/roll.js";
import { ChatLog } from "./chat-commands.js";
import { h, icon } from "./dom.js";

const GLYPHS = { Actor: "user", Item: "suitcase", RollTable: "table-list" };

const MOST_EMBEDS = 5;

const brokenLink = (label) => h("a.content-link.broken", {}, icon("link-slash"), label ?? "Unknown");

/** `.id` is a sibling of the document that holds the text, and `.Type.id` is its child. */
function absolute(uuid, relativeTo) {
  if (!uuid.startsWith(".") || !relativeTo) return uuid;
  return (uuid.lastIndexOf(".") ? relativeTo.uuid : relativeTo.uuid.replace(/\.\w+$/, "")) + uuid;
}

/** Of the table's documents, only a journal page has a form to embed. */
async function embed([, config, label], { depth = 0, ...options }) {
  const page = await fromUuid(absolute(config.split(" ")[0], options.relativeTo));
  if (page?.documentName !== "JournalEntryPage" || depth >= MOST_EMBEDS) return brokenLink(label);
  const html = await TextEditor.enrichHTML(page.text.content, {
    ...options,
    relativeTo: page,
    depth: depth + 1,
  });
  return h("document-embed.content-embed", { "data-uuid": page.uuid, html });
}

/** `[[2d6]]` is rolled at once. `[[/name …]]` waits for a click, and is taken for any of core's chat commands. */
async function inlineRoll([, command, formula, label]) {
  if (command && !Object.values(ChatLog.CHAT_COMMANDS).some(({ rgx }) => rgx.test(command + formula)))
    return null;
  if (command) return h("a.inline-roll", { "data-formula": formula }, icon("dice-d20"), label ?? formula);
  const roll = await Promise.resolve(formula)
    .then((text) => Roll.create(text).evaluate())
    .catch(() => null);
  return roll && h("a.inline-roll.inline-result", {}, icon("dice-d20"), String(roll.total));
}

function contentLink([, target, label], { relativeTo }) {
  const uuid = absolute(target.split("#")[0], relativeTo);
  const parsed = parseUuid(uuid);
  // A pack's index only knows top-level documents, so a link to a page is checked by its journal.
  const known = fromUuidSync(parsed?.pack ? uuid.split(".").slice(0, 5).join(".") : uuid);
  if (!known) return brokenLink(label);
  const { type } = parsed.steps.at(-1);
  const data = { "data-link": true, "data-uuid": uuid, "data-type": type, draggable: "true" };
  return h("a.content-link", data, icon(GLYPHS[type] ?? "book-open"), label ?? known.name);
}

const CORE_ENRICHERS = [
  { pattern: /@UUID\[([^\]]+)\](?:{([^}]+)})?/g, enricher: contentLink },
  { pattern: /\[\[(\/[a-z]+\s)?(.*?)\]\](?:{([^}]+)})?/gi, enricher: inlineRoll },
];

const EMBEDS = { pattern: /@Embed\[([^\]]+)\](?:{([^}]+)})?/g, enricher: embed };

async function replaceMatches(root, { id, pattern, enricher }, options) {
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes = [];
  while (walker.nextNode()) nodes.push(walker.currentNode);
  for (const node of nodes) {
    for (const match of [...node.data.matchAll(pattern)].reverse()) {
      const replacement = await enricher(match, options);
      if (!replacement) continue;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      matched.replaceWith(id ? h("enriched-content", { enricher: id }, replacement) : replacement);
    }
  }
}

export class TextEditor {
  static get implementation() {
    return TextEditor;
  }

  static getDragEventData(event) {
    try {
      return JSON.parse(event.dataTransfer.getData("text/plain"));
    } catch {
      return {};
    }
  }

  static async enrichHTML(html, options = {}) {
    const root = h("div", { html: html ?? "" });
    if (!options.secrets)
      for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of root.querySelectorAll("section.secret")) {
      const block = h("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    for (const entry of [...CORE_ENRICHERS, ...CONFIG.TextEditor.enrichers, EMBEDS])
      await replaceMatches(root, entry, options);
    return root.innerHTML;
  }
}
