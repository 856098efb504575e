/** What the checker knows of a template's values without running it. */

/** Stands for text that is known only when the template runs. */
export const UNKNOWN = "*";

/** The member name for each entry of a list or record. */
export const ENTRY = "[]";

export interface Value {
  /** Each text that it may print. */
  readonly texts: string[];
  /** Notes that the template reads this member at this place. */
  member(name: string, at: string, isOptional?: boolean): Value;
  /** The context that this one only marks, and that Handlebars therefore sees as the same. */
  readonly original?: Value;
}

export const textValue = (texts: string[]): Value => ({ texts, member: () => unknownValue });

export const unknownValue: Value = textValue([UNKNOWN]);

export const eitherValue = (values: Value[]): Value => ({
  texts: values.flatMap(({ texts }) => texts),
  member: (...read) => eitherValue(values.map((value) => value.member(...read))),
});

/** Every way to join one text of each part. */
export const joined = (parts: string[][], separator = ""): string[] =>
  parts.reduce((heads, tails) => [
    ...new Set(heads.flatMap((head) => tails.map((tail) => head + separator + tail))),
  ]);

/** A part of the context that code passes in, with all that the template reads of it. */
export class ContextValue implements Value {
  readonly texts = [UNKNOWN];
  readonly members = new Map<string, ContextValue>();
  /** The first place that cannot do without it. */
  requiredAt: string | undefined;

  member(name: string, at: string, isOptional = false): ContextValue {
    const member = this.members.get(name) ?? new ContextValue();
    this.members.set(name, member);
    if (!isOptional) member.requiredAt ??= at;
    return member;
  }
}

/** A partial's context: its caller's, under the named arguments. */
export class ArgumentsValue implements Value {
  readonly texts = [UNKNOWN];
  readonly unread: Set<string>;

  constructor(
    readonly base: Value,
    readonly named: Map<string, Value>,
  ) {
    this.unread = new Set(named.keys());
  }

  member(name: string, at: string, isOptional?: boolean): Value {
    this.unread.delete(name);
    return this.named.get(name) ?? this.base.member(name, at, isOptional);
  }
}

export const withOptional = (base: Value, names: string[]): Value => ({
  texts: base.texts,
  original: base.original ?? base,
  member: (name, at, isOptional) => base.member(name, at, isOptional || names.includes(name)),
});
