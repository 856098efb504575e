import { fromHtml } from "../text/rules/prose.ts";

const UNLABELLED_LINK = /@UUID\[([^[\]]*)\](?!\{)/g;
const EMBED = /@Embed\[[^[\]]*\](?:\{[^{}]*\})?/gi;
const ROLL_LINK = /\[\[\/\w+\s([^[\]]*)\]\](?:\{([^{}]*)\})?/g;

function linkedName(uuid: string): string {
  const linked = foundry.utils.fromUuidSync(uuid, { strict: false }) as { name?: string } | null;
  return foundry.utils.escapeHTML(linked?.name ?? "");
}

/** The words of a rich-text field, without its secrets. A link leaves its label. */
export function publicText(html: string): string {
  if (!html) return "";
  const { body } = new DOMParser().parseFromString(html, "text/html");
  for (const hidden of body.querySelectorAll(".secret, script, style")) hidden.remove();
  return fromHtml(
    body.innerHTML
      .replace(EMBED, "")
      .replace(UNLABELLED_LINK, (_link, uuid: string) => linkedName(uuid))
      .replace(ROLL_LINK, (_link, roll: string, label?: string) => label ?? roll),
  );
}

export const paragraphsOf = (html: string): string[] => publicText(html).split("\n");
