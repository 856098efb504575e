/** `npm run types` declares each template more exactly, in `generated/`. This serves until it has run. */
declare module "*.hbs" {
  const template: (context: object) => string;
  export default template;
}

/** A compiled template. If the context lacks what it reads, `this` must be the faults, so the error quotes them. */
type Template<Reads extends TemplateCheck.Reads> = <Context extends object>(
  this: Checked<unknown, TemplateCheck.Faults<Context, Reads>>,
  context: Context,
) => string;

/** `Value` if there are no faults. Otherwise the faults, so that the compiler's error quotes them. */
type Checked<Value, Faults> = [Faults] extends [never] ? Value : NoInfer<Faults>;

declare namespace TemplateCheck {
  /** By member, or "[]" for each entry: the message if it is missing, and what is read of it in turn. */
  interface Reads {
    [name: string]: [fault: string, inner: Reads];
  }

  /** Values that `#if` and `#with` skip, so that nothing is read of them. */
  type Blank = undefined | null | false | "" | 0;

  /** A member of any one of a union's types counts, since a template tests before it reads. */
  type Member<Value, Name> = Value extends unknown
    ? Name extends "[]"
      ? Entry<Value>
      : Name extends keyof Value
        ? [Value[Name]]
        : never
    : never;

  type Entry<Value> = Value extends object
    ? [Value extends Iterable<infer Element> ? Element : Value[keyof Value]]
    : never;

  type Faults<Value, Read extends Reads> = [Value] extends [Blank]
    ? never
    : {
        [Name in keyof Read]: MemberFaults<Member<Exclude<Value, Blank>, Name>, Read[Name]>;
      }[keyof Read];

  /** What is found comes in a tuple, to tell an empty list's entries from a missing member. */
  type MemberFaults<Found, Read extends Reads[string]> = [Found] extends [never]
    ? Read[0]
    : [Found] extends [[infer Value]]
      ? [Extract<Value, (...args: never) => unknown>] extends [never]
        ? Faults<Value, Read[1]>
        : `${Read[0]} (it is a function, and templates call none)`
      : never;
}
