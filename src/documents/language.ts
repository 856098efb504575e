import { RuleError } from "../dice/limits.ts";

export type Terms = Record<string, string | number>;

/** The language file's text for a key. The result is plain text, to be escaped like any other. */
export const say = <Key extends string>(key: KnownKey<Key>, terms?: Terms): string =>
  terms ? game.i18n.format(key, terms as Record<string, string>) : game.i18n.localize(key);

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

/** Rounds to a whole percentage, but never up to a certainty or down to an impossibility. */
export function percent(chance: number): string {
  const exact = Math.round(chance * 1e12) / 1e10;
  if (exact > 99 && exact < 100) return ">99%";
  return exact > 0 && exact < 1 ? "<1%" : `${Math.round(exact)}%`;
}

/** Making one is slow, and a change of language reloads the page. */
const listFormats: Partial<Record<Intl.ListFormatType, Intl.ListFormat>> = {};

export const listed = (names: string[], type: Intl.ListFormatType = "conjunction"): string =>
  names.length < 2
    ? (names[0] ?? "")
    : (listFormats[type] ??= new Intl.ListFormat(game.i18n.lang, { type })).format(names);

/** An error that the user can act on. Views and the queue show it as a notification. */
export const refusal = <Key extends string>(key: KnownKey<Key>, terms: Terms = {}): RuleError =>
  new RuleError(key, terms, say<string>(key, terms));

export const explain = (error: unknown): string => {
  if (error instanceof RuleError) return say(error.key, error.data);
  return error instanceof Error ? error.message : String(error);
};

/** Notifications are HTML, and these may quote what users typed. */
export const inform = (message: string): void =>
  void ui.notifications.info(foundry.utils.escapeHTML(message));

export function report(error: unknown): void {
  ui.notifications.warn(foundry.utils.escapeHTML(explain(error)));
  if (!(error instanceof RuleError)) console.error(error);
}
