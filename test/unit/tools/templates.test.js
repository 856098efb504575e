import Handlebars from "handlebars";
import { describe, expect, it } from "vitest";
import * as runtime from "../../../src/ui/template-runtime.ts";
import { Project } from "../../../tools/build/project.ts";
import { compileTemplate } from "../../../tools/build/template-compiler.ts";
import { templateCompiler } from "../../../tools/build/templates.ts";
import { templateReader } from "../../../tools/views/reading.ts";
import { ENTRY } from "../../../tools/views/values.ts";
import { registerHelpers } from "../../table/applications/handlebars-helpers.js";
import { seededRandom } from "../../table/headless/random.js";

const project = new Project();
const names = project.files("templates", /\.hbs$/).map((file) => file.slice("templates/".length, -4));
const sourceOf = (name) => project.read(`templates/${name}.hbs`);
const ours = new Set(names.flatMap((name) => sourceOf(name).match(/\beh[A-Z]\w*/g) ?? []));

/** Stands for a helper by printing what it was given. */
const echo = (...args) => JSON.stringify([args.slice(0, -1), Object.entries(args.at(-1).hash).sort()]);

globalThis.Handlebars = Handlebars;
globalThis.game = { i18n: { localize: (key) => echo(key, { hash: {} }) } };
registerHelpers(Handlebars);
for (const name of ["localize", ...ours]) Handlebars.registerHelper(name, echo);
Handlebars.registerHelper("ehMarks", (filled) => [1, 2].map((number) => ({ number, filled })));

/** Runs compiled modules, as the bundler would link them. */
function linker(compile) {
  const modules = new Map();
  const load = (name) => {
    if (modules.has(name)) return modules.get(name);
    const body = compile(name)
      .replace(/^import .* "#template-runtime";$/m, "")
      .replace(/^import \{ draw as (\w+) \} from "#templates\/(.+)\.hbs";$/gm, 'const $1 = drawer("$2");')
      .replace(/^export const/m, "const")
      .replace(/^export default (.*);$/m, "return { draw, render: $1 };");
    const drawer = (partial) => (context) => load(partial).draw(context);
    return modules
      .set(name, new Function("all", "drawer", `with (all) {${body}}`)(runtime, drawer))
      .get(name);
  };
  return (name) => load(name).render;
}

const LEAVES = ["", 'a <b> & "c"', "word", 0, 3, true, false, undefined, null];

/** A random context with the shape that a template reads. */
function sample({ members }, random, isRoot) {
  const pick = (list) => list[Math.floor(random() * list.length)];
  if (!members.size && !isRoot) return pick(LEAVES);
  if (!isRoot && random() < 0.15) return undefined;
  const entry = members.get(ENTRY);
  const whole = entry
    ? Array.from(
        { length: pick([0, 1, 2, 2]) },
        () => sample(entry, random) ?? (entry.members.size ? {} : "entry"),
      )
    : {};
  for (const [name, member] of members) {
    if (!entry || ![ENTRY, "length"].includes(name)) whole[name] = sample(member, random);
  }
  return whole;
}

const squeezed = (html) => html.replace(/\s+/g, " ");

it("draws every template of the system as Handlebars does, apart from runs of white space", () => {
  const [compiled, read, random] = [
    linker(templateCompiler(project)),
    templateReader(project),
    seededRandom(1),
  ];
  for (const name of names)
    Handlebars.registerPartial(name, Handlebars.compile(sourceOf(name), { preventIndent: true }));
  for (const name of names.filter((name) => !sourceOf(name).includes("@partial-block"))) {
    for (let run = 0; run < 8; run++) {
      const context = sample(read(name).context, random, true);
      expect.soft(squeezed(compiled(name)(context)), name).toBe(squeezed(Handlebars.partials[name](context)));
    }
  }
  expect([...project.problems]).toEqual([]);
});

describe("a compiled template", () => {
  const compile = (source) => compileTemplate(source, { name: "own", helpers: [], hasPartial: () => false });
  const draw = (source, context) => linker(() => compile(source))("own")(context);

  it.each([
    ["<p>\n   {{a}}\n</p>", { a: "x\n  y" }, "<p> x\n  y </p>"],
    ["<textarea>\n  {{a}}\n</textarea>\n\n", { a: 1 }, "<textarea>\n  1\n</textarea> "],
    ["`${a}` \\n {{a}} {{{a}}}", { a: "<" }, "`${a}` \\n &lt; <"],
    ["{{#each a}}{{@key}}={{this}}{{/each}}", { a: { x: 1, y: 2 } }, "x=1y=2"],
    ["{{#each a as |entry at|}}{{at}}{{entry}}{{/each}}", { a: new Set("xy") }, "0x1y"],
    ["{{#with a}}{{this}}{{/with}}{{#if a}}y{{else}}n{{/if}}", { a: 0 }, "0n"],
  ])("draws %j", (source, context, html) => expect(draw(source, context)).toBe(html));

  it.each([
    ["\n{{#list}}{{/list}}", "line 2: unknown helper list"],
    ["{{> (pick)}}", "cannot be computed"],
    ['{{#*inline "a"}}{{/inline}}', "inline partials"],
    ["{{@../index}}", "@../index is not supported"],
  ])("refuses %j", (source, message) => expect(() => compile(source)).toThrow(message));
});
