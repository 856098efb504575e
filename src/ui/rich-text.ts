const KEPT = 500;
const enriched = new Map<string, string>();

/** Links and embeds start with "@", and show what other documents say now. */
const refersToOthers = (html: string) => html.includes("@");

/**
 * Rich text with its links made live. `relativeTo` is the document that holds it, for links such as `.Item.id`.
 * Results are kept where they cannot go stale, as enriching costs more than the rest of a redraw.
 */
export async function enrich(html: string, relativeTo?: Actor | Item, secrets = false): Promise<string> {
  const key = `${secrets}${html}`;
  const kept = enriched.get(key);
  if (kept !== undefined) return kept;
  const { implementation } = foundry.applications.ux.TextEditor;
  const live = await implementation.enrichHTML(html, { secrets, relativeTo });
  // Foundry would give every reader of a revealed secret the button that hides it.
  const result = secrets ? live : live.replace(/<\/?secret-block>/g, "");
  if (enriched.size >= KEPT) enriched.clear();
  if (!refersToOthers(html)) enriched.set(key, result);
  return result;
}

/** Plain text as a paragraph of rich text. */
export const paragraph = (text: string): string => (text ? `<p>${foundry.utils.escapeHTML(text)}</p>` : "");

/** Rich text without the secrets that have not been revealed. */
export function withoutSecrets(html: string): string {
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const secret of body.querySelectorAll(".secret:not(.revealed)")) secret.remove();
  return body.innerHTML;
}
