/** Follows a template through its blocks and partials, and notes what it reads and what its controls name. */
import Handlebars from "handlebars";
import type { Project } from "../build/project.ts";
import {
  ArgumentsValue,
  ContextValue,
  eitherValue,
  ENTRY,
  joined,
  textValue,
  UNKNOWN,
  unknownValue,
  withOptional,
  type Value,
} from "./values.ts";

const ATTRIBUTE = /\bdata-(do|change|enter|amendment|field|item-id)="([^"]*)("?)/g;

/** A comment such as `Optional: min, max.` lists what only some users of a template supply. */
const OPTIONAL = /^\s*Optional: (.+?)\.?\s*$/s;

export interface Control {
  kind: "action" | "amendment" | "field";
  /** It may hold `UNKNOWN`. */
  name: string;
  at: string;
  /** An element before it has `data-item-id`, so a field may be an item's. */
  mayBeOnItem: boolean;
  /** Not every view that draws the template shows this control. */
  isOptional?: boolean;
}

export interface Reading {
  readonly context: ContextValue;
  readonly controls: Control[];
  /** Named arguments that their partial never reads. */
  readonly strayArguments: { name: string; partial: string; at: string }[];
}

interface Scope {
  /** The templates that led here, outermost first, and the places where each used the next. */
  readonly templates: string[];
  readonly callers: string;
  /** `this`, then `..`, and so on. */
  readonly contexts: Value[];
  readonly blockParams: Record<string, Value>;
  readonly optional: string[];
  readonly partialBlock?: (context: Value) => void;
}

type Call = Pick<hbs.AST.SubExpression, "params" | "hash" | "loc"> & { path: hbs.AST.Expression };
type PartialUse = hbs.AST.PartialStatement & { program?: hbs.AST.Program };
type Parse = (name: string) => hbs.AST.Program | undefined;

const placeOf = ({ loc }: { loc: hbs.AST.SourceLocation }, scope: Scope, linesDown = 0) =>
  `${scope.callers}${scope.templates.at(-1)}.hbs:${loc.start.line + linesDown}`;

const nameOf = (path: hbs.AST.Expression) => String((path as hbs.AST.PathExpression).original);

/** Handlebars adds a level for `../` only where the context changes. */
function within(scope: Scope, context: Value): Scope {
  const [current = unknownValue, ...outer] = scope.contexts;
  const isSame = (context.original ?? context) === (current.original ?? current);
  return { ...scope, contexts: [context, ...(isSame ? outer : scope.contexts)] };
}

const optionalNames = (template: hbs.AST.Program | undefined): string[] =>
  (template?.body ?? []).flatMap((statement) => {
    if (statement.type !== "CommentStatement") return [];
    return OPTIONAL.exec((statement as hbs.AST.CommentStatement).value)?.[1]?.split(/,\s*/) ?? [];
  });

class Reader implements Reading {
  readonly context = new ContextValue();
  readonly controls: Control[] = [];
  readonly strayArguments: Reading["strayArguments"] = [];
  #hasItemId = false;

  constructor(
    readonly parse: Parse,
    name: string,
  ) {
    this.#template(name, this.context, {
      templates: [],
      callers: "templates/",
      contexts: [],
      blockParams: {},
      optional: [],
    });
  }

  /** False if it is not followed: it is missing or broken, which the bundler reports, or it uses itself. */
  #template(name: string, context: Value, outer: Scope): boolean {
    const template = this.parse(name);
    if (!template || outer.templates.includes(name)) return false;
    const optional = optionalNames(template);
    const contexts = [withOptional(context, optional)];
    this.#program(template, {
      ...outer,
      templates: [...outer.templates, name],
      contexts,
      blockParams: {},
      optional,
    });
    return true;
  }

  /** Inside an attribute, it returns each text that the program may print. */
  #program(program: hbs.AST.Program | undefined, scope: Scope, isInAttribute = false): string[] {
    if (isInAttribute)
      return joined([[""], ...(program?.body ?? []).map((part) => this.#statement(part, scope, true))]);
    let open: { attribute: string; parts: string[][]; at: string } | undefined;
    for (const statement of program?.body ?? []) {
      if (statement.type !== "ContentStatement") {
        const texts = this.#statement(statement, scope, Boolean(open));
        open?.parts.push(texts);
        continue;
      }
      const html = (statement as hbs.AST.ContentStatement).value;
      open?.parts.push(html.split('"', 1));
      if (open && html.includes('"')) {
        this.#attribute(open.attribute, joined(open.parts), open.at, scope);
        open = undefined;
      }
      for (const { 1: attribute = "", 2: text = "", 3: isClosed, index } of html.matchAll(ATTRIBUTE)) {
        const at = placeOf(statement, scope, html.slice(0, index).split("\n").length - 1);
        if (isClosed) this.#attribute(attribute, [text], at, scope);
        else open = { attribute, parts: [[text]], at };
      }
    }
    return [UNKNOWN];
  }

  #attribute(attribute: string, names: string[], at: string, scope: Scope): void {
    if (attribute === "item-id") return void (this.#hasItemId = true);
    const kind = attribute === "field" || attribute === "amendment" ? attribute : "action";
    for (const name of names.filter((name) => name && name !== UNKNOWN)) {
      const isOptional = scope.templates.some((template) =>
        optionalNames(this.parse(template)).includes(name),
      );
      this.controls.push({ kind, name, at, mayBeOnItem: this.#hasItemId, isOptional });
    }
  }

  #statement(statement: hbs.AST.Statement, scope: Scope, isInAttribute: boolean): string[] {
    switch (statement.type) {
      case "ContentStatement":
        return [(statement as hbs.AST.ContentStatement).value];
      case "MustacheStatement": {
        const call = statement as hbs.AST.MustacheStatement;
        return (call.params.length || call.hash ? this.#helper(call, scope) : this.#value(call.path, scope))
          .texts;
      }
      case "BlockStatement":
        return this.#block(statement as hbs.AST.BlockStatement, scope, isInAttribute);
      case "PartialStatement":
      case "PartialBlockStatement":
        this.#partial(statement as PartialUse, scope);
        return [UNKNOWN];
      default:
        return [""];
    }
  }

  #block(block: hbs.AST.BlockStatement, scope: Scope, isInAttribute: boolean): string[] {
    const helper = nameOf(block.path);
    const [subject = unknownValue] = block.params.map((param) => this.#value(param, scope));
    let inner = scope;
    if (helper === "each" || helper === "with") {
      const context = helper === "each" ? subject.member(ENTRY, placeOf(block, scope)) : subject;
      const names = block.program.blockParams ?? [];
      const named = Object.fromEntries(names.map((name, index) => [name, index ? unknownValue : context]));
      inner = { ...within(scope, context), blockParams: { ...scope.blockParams, ...named } };
    }
    return [
      ...this.#program(block.program, inner, isInAttribute),
      ...this.#program(block.inverse, scope, isInAttribute),
    ];
  }

  #partial(use: PartialUse, scope: Scope): void {
    const [partial, at] = [nameOf(use.name), placeOf(use, scope)];
    const base = use.params[0] ? this.#value(use.params[0], scope) : (scope.contexts[0] ?? unknownValue);
    const withArguments = use.hash && new ArgumentsValue(base, this.#named(use.hash, scope));
    const context = withArguments ?? base;
    if (partial === "@partial-block") return scope.partialBlock?.(context);
    const partialBlock = use.program
      ? (inner: Value) => void this.#program(use.program, within(scope, inner))
      : scope.partialBlock;
    if (!this.#template(partial, context, { ...scope, callers: `${at} > `, partialBlock })) return;
    for (const name of withArguments?.unread ?? []) this.strayArguments.push({ name, partial, at });
  }

  #named(hash: hbs.AST.Hash | undefined, scope: Scope): Map<string, Value> {
    return new Map(hash?.pairs.map(({ key, value }) => [key, this.#value(value, scope)]));
  }

  #value(expression: hbs.AST.Expression, scope: Scope): Value {
    if (expression.type === "SubExpression") return this.#helper(expression as hbs.AST.SubExpression, scope);
    if (expression.type === "PathExpression") return this.#path(expression as hbs.AST.PathExpression, scope);
    const { value } = expression as { value?: string | number | boolean };
    return textValue([value === false ? "" : String(value ?? "")]);
  }

  #path(path: hbs.AST.PathExpression, scope: Scope): Value {
    const [head = "", ...tail] = path.parts;
    const follow = (start: Value | undefined, names: string[]) =>
      names.reduce(
        (value, name) => value.member(name, placeOf(path, scope), scope.optional.includes(name)),
        start ?? unknownValue,
      );
    if (path.data) return head === "root" ? follow(this.context, tail) : unknownValue;
    if (path.original.startsWith(head) && Object.hasOwn(scope.blockParams, head))
      return follow(scope.blockParams[head], tail);
    // A partial cannot see past its own context, so one `../` too many is read as a member that nothing has.
    const context = scope.contexts[path.depth];
    return context ? follow(context, path.parts) : follow(this.context, [path.original]);
  }

  #helper(call: Call, scope: Scope): Value {
    const values = call.params.map((param) => this.#value(param, scope));
    this.#named(call.hash, scope);
    const texts = values.map((value) => value.texts);
    switch (nameOf(call.path)) {
      case "ehPath":
        return textValue(joined(texts, "."));
      case "concat":
        return textValue(joined(texts));
      case "ifThen":
        return eitherValue(values.slice(1));
      case "lookup":
        return values[0]?.member(ENTRY, placeOf(call, scope)) ?? unknownValue;
      default:
        return unknownValue;
    }
  }
}

/** Gives a function that reads a template by its name, such as `ui/dots`. */
export function templateReader(project: Project): (name: string) => Reading {
  const parsed = new Map<string, hbs.AST.Program | undefined>();
  const parse: Parse = (name) => {
    if (parsed.has(name)) return parsed.get(name);
    try {
      parsed.set(name, Handlebars.parseWithoutProcessing(project.read(`templates/${name}.hbs`)));
    } catch {
      parsed.set(name, undefined);
    }
    return parsed.get(name);
  };
  return (name) => new Reader(parse, name);
}
