/** What compiled templates call: Handlebars' blocks and `@` variables. See `tools/build/template-compiler.ts`. */
import { say } from "../documents/language.ts";

type Draw = (context: unknown, key?: string | number) => string;

interface Variables {
  root?: unknown;
  index?: number;
  key?: string | number;
  first?: boolean;
  last?: boolean;
  "partial-block"?: Draw;
}

/** The `@` variables of the block that is being drawn. Drawing never waits, so one record serves all. */
export let variables: Variables = {};

function drawWith(own: Variables, draw: Draw, context: unknown): string {
  const outer = variables;
  variables = own;
  try {
    return draw(context, own.key);
  } finally {
    variables = outer;
  }
}

export const template = (draw: Draw) => (root: unknown) => drawWith({ root }, draw, root);

export const escape = (value: unknown): string => Handlebars.escapeExpression(value as string);

export const holds = (value: unknown): boolean => (Array.isArray(value) ? value.length > 0 : Boolean(value));

export const within = (value: unknown, draw: Draw, otherwise?: () => string): string =>
  value === 0 || holds(value) ? draw(value) : (otherwise?.() ?? "");

export function each(list: unknown, draw: Draw, otherwise?: () => string): string {
  const all = typeof list === "object" && list ? list : [];
  const keys = Symbol.iterator in all ? undefined : Object.keys(all);
  const entries: unknown[] = keys ? Object.values(all) : [...(all as Iterable<unknown>)];
  let html = "";
  entries.forEach((entry, index) => {
    const place = { index, key: keys?.[index] ?? index, first: !index, last: index === entries.length - 1 };
    html += drawWith({ ...variables, ...place }, draw, entry);
  });
  return entries.length ? html : (otherwise?.() ?? "");
}

/** Draws a partial around a block. Inside that block, `@partial-block` is again the one from further out. */
export function around(partial: Draw, context: unknown, block: Draw): string {
  const outer = variables["partial-block"];
  const inner: Draw = (given) => drawWith({ ...variables, "partial-block": outer }, block, given);
  return drawWith({ ...variables, "partial-block": inner }, partial, context);
}

type Helper = (...values: unknown[]) => unknown;

/** Calls one of Foundry's helpers or ours. The named arguments come last, as Handlebars gives them. */
export const helperWith = (hash: object, name: string, ...values: unknown[]): unknown =>
  (Handlebars.helpers[name] as Helper)(...values, { hash });

export const helper = (name: string, ...values: unknown[]): unknown => helperWith({}, name, ...values);

export const localize = (key: unknown, terms?: object): unknown =>
  terms ? helperWith(terms, "localize", key) : say<string>(key as string);

export const escapedText = (key: unknown, terms?: object): string => escape(localize(key, terms));
