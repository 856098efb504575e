import { RuleError } from "../dice/limits.ts";

export type Terms = Record<string, string | number>;

/** A redraw asks for hundreds of texts, and a change of language reloads the page. */
const texts = new Map<string, string>();

/** The language file's text for a key. The result is plain text, to be escaped like any other. */
export function say<Key extends string>(key: KnownKey<Key>, terms?: Terms): string {
  if (terms) return game.i18n.format(key, terms as Record<string, string>);
  const text = texts.get(key) ?? game.i18n.localize(key);
  // Until the language has loaded, Foundry answers with the key.
  if (text !== key) texts.set(key, text);
  return text;
}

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

/** Short facts on one line, without those that do not apply. */
export const factLine = (...facts: (string | false | 0 | undefined)[]): string =>
  facts.filter(Boolean).join(" · ");

/** An error that the user can act on. Views and the queue show it as a notification. */
export const refusal = <Key extends string>(key: KnownKey<Key>, terms: Terms = {}): RuleError =>
  new RuleError(key, terms, say<string>(key, terms));

/** Foundry's ids are 16 random letters and digits, and a UUID is made of them. */
export const holdsId = (text: string): boolean => /\b(?=\w*(\d|[a-z][A-Z]))[A-Za-z\d]{16}\b/.test(text);

/** The checks of `dice/limits.ts` may know an input only by its name in the code, such as `armourSoak`. */
function inputName(name: string): string {
  const key = `EH.Dice.Input.${name.replace(/\W.*/, "")}`;
  if (!/^[a-z]\S*$/.test(name)) return name;
  if (game.i18n.has(key)) return say<string>(key);
  const words = name
    .replace(/\[.*/, "")
    .replace(/[A-Z.]/g, (mark) => ` ${mark.toLowerCase().replace(".", "")}`);
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** An error's own words, for a report that a maintainer may read. Users get `explainPlainly`. */
export const explain = (error: unknown): string => {
  if (!(error instanceof RuleError)) return error instanceof Error ? error.message : String(error);
  const { key, data } = error;
  return say(key, key.startsWith("EH.Dice.Error.") ? { ...data, name: inputName(String(data.name)) } : data);
};

/** A fault in the code, or Foundry's complaint about some data, is no use to a player, so it goes to the console alone. */
export function explainPlainly(error: unknown): string {
  const text = explain(error);
  const isProse =
    (error as Error | undefined)?.name === "Error" && !holdsId(text) && !/[[{_]|\w[.(]\w/.test(text);
  return error instanceof RuleError || isProse ? text : say("EH.Error.Unexpected");
}

/** Notifications are HTML, and these may quote what users typed. */
export const inform = (message: string): void =>
  void ui.notifications.info(foundry.utils.escapeHTML(message));

export function report(error: unknown): void {
  ui.notifications.warn(foundry.utils.escapeHTML(explainPlainly(error)));
  if (!(error instanceof RuleError)) console.error(error);
}
