/** Amendments that take several arguments. A control has one `value`, so the arguments are packed into it. */
import { refusal } from "../documents/language.ts";
import { argOf, readArgs, type Arg, type ArgsOf } from "./args.ts";
import type { Amendment } from "./card.ts";

type Schema = Record<string, string | number | Arg<string | number>>;

export interface PackedArgs<Args> {
  /** The `value` for a control. */
  pack: (args: Partial<Args>) => string;
  /** Refuses a value that does not fit the schema. */
  unpack: (value: string) => Args;
}

/** Arguments are packed in the schema's order. Only the last may contain the separator. */
export function packedArgs<S extends Schema>(schema: S, separator = " "): PackedArgs<ArgsOf<S>> {
  const entries = Object.entries(schema);
  return {
    pack(args: Record<string, unknown>) {
      const parts = entries.map(([name]) => args[name]);
      return parts.slice(0, parts.findLastIndex((part) => part !== undefined) + 1).join(separator);
    },
    unpack(value) {
      const parts = value.split(separator);
      const given = entries.map(([name, entry], index): [string, unknown] => {
        const text = index < entries.length - 1 ? parts[index] : parts.slice(index).join(separator);
        return [name, text && typeof argOf(entry).initial === "number" ? Number(text) : text || undefined];
      });
      const args = readArgs(schema, Object.fromEntries(given));
      if (!args) throw refusal("EH.Error.CardChanged");
      return args;
    },
  };
}

/** An amendment whose functions are given its arguments, unpacked and checked. */
export const amendmentWith = <Data, Args>(
  { unpack }: PackedArgs<Args>,
  amendment: Amendment<Data, NoInfer<Args>>,
): Amendment<Data> => ({
  allows: (card, user, value) => amendment.allows(card, user, unpack(value)),
  revise: (draft, value, card, step) => amendment.revise(draft, unpack(value), card, step),
  carries: (change, value, card) => amendment.carries?.(change, unpack(value), card) ?? false,
  retracts: (change) => amendment.retracts?.(change) ?? false,
});
