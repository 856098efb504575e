/**
 * Turns a Handlebars template into a module with one template literal, which calls `src/ui/template-runtime.ts`.
 * That is less than half the size of what `Handlebars.precompile` writes, and quicker to run.
 */
import Handlebars from "handlebars";

export const RUNTIME = "#template-runtime";

const IMPORTS =
  "around, each, escape, escapedText, helper, helperWith, holds, localize, template, variables, within";
const SPACED_ELEMENT = /(<(?:textarea|pre)\b|<\/(?:textarea|pre)>)/;

type Call = Pick<hbs.AST.SubExpression, "params" | "hash" | "loc"> & { path: hbs.AST.Expression };
type PartialUse = hbs.AST.PartialStatement & { program?: hbs.AST.Program };

interface Scope {
  /** The variables that hold `this`, then `..`, and so on. */
  readonly contexts: string[];
  /** The variable of each name in an `as |name|`. */
  readonly names: Record<string, string>;
}

export interface Surroundings {
  /** The template's own name, such as `ui/dots`. */
  readonly name: string;
  readonly helpers: readonly string[];
  hasPartial(name: string): boolean;
}

const quoted = (text: string) => JSON.stringify(text);
const member = (name: string) => (/^[A-Za-z_]\w*$/.test(name) ? `?.${name}` : `?.[${quoted(name)}]`);
const nameOf = (path: hbs.AST.Expression) => String((path as hbs.AST.PathExpression).original);
const fault = ({ loc }: { loc: hbs.AST.SourceLocation }, message: string) =>
  new Error(`line ${loc.start.line}: ${message}`);

class Compiler {
  readonly partials: string[] = [];
  #variables = 0;
  #keepsSpaces = false;

  constructor(readonly surroundings: Surroundings) {}

  /** An expression for the text of a template or of one branch of a block. */
  program(program: hbs.AST.Program | undefined, scope: Scope): string {
    const [only, ...more] = (program?.body ?? []).flatMap((statement) => this.#statement(statement, scope));
    if (only && !more.length && "code" in only && only.isText) return only.code;
    const parts = (only ? [only, ...more] : []).map((part) =>
      "code" in part ? `\${${part.code}}` : part.text.replace(/[`\\]|\$(?=\{)/g, "\\$&"),
    );
    return `\`${parts.join("")}\``;
  }

  #statement(statement: hbs.AST.Statement, scope: Scope): Part[] {
    switch (statement.type) {
      case "CommentStatement":
        return [];
      case "ContentStatement":
        return this.#content((statement as hbs.AST.ContentStatement).value);
      case "MustacheStatement":
        return [this.#mustache(statement as hbs.AST.MustacheStatement, scope)];
      case "BlockStatement":
        return [{ code: this.#block(statement as hbs.AST.BlockStatement, scope), isText: true }];
      case "PartialStatement":
      case "PartialBlockStatement": {
        const use = statement as PartialUse;
        return [...this.#content(use.indent ?? ""), { code: this.#partial(use, scope), isText: true }];
      }
      default:
        throw fault(statement, "inline partials and decorators are not supported");
    }
  }

  /** A run of white space becomes one space, except in the elements that show it. */
  #content(html: string): Part[] {
    const pieces = html.split(SPACED_ELEMENT).map((piece) => {
      if (SPACED_ELEMENT.test(piece)) this.#keepsSpaces = !piece.startsWith("</");
      return this.#keepsSpaces ? piece : piece.replace(/[ \t\r\n]+/g, " ");
    });
    return html ? [{ text: pieces.join("") }] : [];
  }

  #mustache(mustache: hbs.AST.MustacheStatement, scope: Scope): Part {
    const isCall = mustache.params.length > 0 || Boolean(mustache.hash);
    const code = isCall ? this.#call(mustache, scope) : this.#value(mustache.path, scope);
    if (!mustache.escaped) return { code: `${code} ?? ""`, isText: false };
    const isKey = isCall && nameOf(mustache.path) === "localize";
    return { code: isKey ? code.replace("localize", "escapedText") : `escape(${code})`, isText: true };
  }

  #block(block: hbs.AST.BlockStatement, scope: Scope): string {
    const kind = nameOf(block.path);
    const [param] = block.params;
    if (!["if", "unless", "each", "with"].includes(kind)) throw fault(block, `unknown helper ${kind}`);
    if (!param || block.params.length > 1 || block.hash) throw fault(block, `#${kind} takes one value`);
    const subject = this.#value(param, scope);
    if (kind === "if" || kind === "unless") {
      const branches = [this.program(block.program, scope), this.program(block.inverse, scope)];
      const [then, otherwise] = kind === "if" ? branches : branches.reverse();
      return `(holds(${subject}) ? ${then} : ${otherwise})`;
    }
    const draw = this.#inner(block.program, scope, subject !== scope.contexts[0]);
    const otherwise = block.inverse ? `, () => ${this.program(block.inverse, scope)}` : "";
    return `${kind === "each" ? "each" : "within"}(${subject}, ${draw}${otherwise})`;
  }

  /** A function that draws a block. Handlebars adds a level for `../` only where the context changes. */
  #inner(program: hbs.AST.Program, scope: Scope, isNewContext: boolean): string {
    const own = [`context${++this.#variables}`, `key${this.#variables}`] as const;
    const named = (program.blockParams ?? []).map((name, index) => [name, own[index ? 1 : 0]] as const);
    const contexts = [own[0], ...scope.contexts.slice(isNewContext ? 0 : 1)];
    const body = this.program(program, { contexts, names: { ...scope.names, ...Object.fromEntries(named) } });
    return `(${own.slice(0, Math.max(1, named.length)).join(", ")}) => ${body}`;
  }

  #partial(use: PartialUse, scope: Scope): string {
    const [param] = use.params;
    const base = param ? this.#value(param, scope) : scope.contexts[0];
    const context = use.hash ? `{ ...${base}, ${this.#named(use.hash, scope)} }` : base;
    const draw = this.#drawerOf(use);
    if (!use.program) return `${draw}(${context})`;
    return `around(${draw}, ${context}, ${this.#inner(use.program, scope, context !== scope.contexts[0])})`;
  }

  #drawerOf(use: PartialUse): string {
    if (use.name.type === "SubExpression") {
      throw fault(use, "a partial's name cannot be computed, since the build must import it");
    }
    const name = use.name.original;
    if (name === "@partial-block") return 'variables["partial-block"]';
    if (name === this.surroundings.name) return "draw";
    if (!this.surroundings.hasPartial(name))
      throw fault(use, `the partial templates/${name}.hbs does not exist`);
    if (!this.partials.includes(name)) this.partials.push(name);
    return `partial${this.partials.indexOf(name)}`;
  }

  #named(hash: hbs.AST.Hash, scope: Scope): string {
    return hash.pairs.map(({ key, value }) => `${quoted(key)}: ${this.#value(value, scope)}`).join(", ");
  }

  #call(call: Call, scope: Scope): string {
    const name = nameOf(call.path);
    const values = call.params.map((param) => this.#value(param, scope));
    const named = call.hash ? [`{ ${this.#named(call.hash, scope)} }`] : [];
    if (name === "lookup") return `${values[0]}?.[${values[1]}]`;
    if (name === "localize") return `localize(${[values[0], ...named].join(", ")})`;
    if (!this.surroundings.helpers.includes(name)) throw fault(call, `unknown helper ${name}`);
    return `${call.hash ? "helperWith" : "helper"}(${[...named, quoted(name), ...values].join(", ")})`;
  }

  #value(expression: hbs.AST.Expression, scope: Scope): string {
    if (expression.type === "SubExpression") return this.#call(expression as hbs.AST.SubExpression, scope);
    if (expression.type !== "PathExpression") {
      const { value } = expression as { value?: string | number | boolean };
      return expression.type === "NullLiteral" ? "null" : (JSON.stringify(value) ?? "undefined");
    }
    const path = expression as hbs.AST.PathExpression;
    const [head = "", ...tail] = path.parts;
    if (path.data && path.depth)
      throw fault(path, `${path.original} is not supported: use "as |entry index|"`);
    if (path.data)
      return `variables${path.parts
        .map(member)
        .join("")
        .replace(/^\?\.(?=\[)|^\?/, "")}`;
    if (path.original.startsWith(head) && Object.hasOwn(scope.names, head)) {
      return `${scope.names[head]}${tail.map(member).join("")}`;
    }
    return `${scope.contexts[path.depth] ?? "undefined"}${path.parts.map(member).join("")}`;
  }
}

/** Literal text, or an expression. One that `isText` always gives a string. */
type Part = { text: string } | { code: string; isText: boolean };

/** The module's default export draws the template. Other templates import `draw`, to use it as a partial. */
export function compileTemplate(source: string, surroundings: Surroundings): string {
  const compiler = new Compiler(surroundings);
  const body = compiler.program(Handlebars.parse(source), { contexts: ["context"], names: {} });
  return [
    `import { ${IMPORTS} } from "${RUNTIME}";`,
    ...compiler.partials.map((name, at) => `import { draw as partial${at} } from "#templates/${name}.hbs";`),
    `export const draw = (context) => ${body};`,
    "export default /* @__PURE__ */ template(draw);",
  ].join("\n");
}
