import { attempt } from "./optional.ts";

/** What a Create dialog offers. The world's choice of games replaces `choose`. */
export const creation = { choose: (types: string[]): string[] => types };

type DialogArgs = [data?: { type?: string }, options?: object, dialog?: { types?: string[] }];

/** Foundry sorts the types by label, so they are put in our order once the dialog is drawn. */
function orderTypes(types: string[], html: HTMLElement): void {
  const select = html.querySelector<HTMLSelectElement>("select[name=type]");
  if (!select) return;
  const { value } = select;
  select.append(...[...select.options].sort((a, b) => types.indexOf(a.value) - types.indexOf(b.value)));
  select.value = value;
}

/** The arguments of `createDialog`, narrowed to the games in play unless the caller named its types. */
export function narrowed<Args extends unknown[]>(all: string[], args: Args): Args {
  const [data, options, dialog] = args as Args & DialogArgs;
  if (dialog?.types) return args;
  const types = [...new Set([data?.type ?? [], creation.choose(all)].flat())];
  Hooks.once("renderDialogV2", (_dialog, html) => attempt("createDialog", () => orderTypes(types, html)));
  return [{ ...data, type: types[0] }, options, { ...dialog, types }] as Args;
}
