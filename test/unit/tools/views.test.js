import path from "node:path";
import ts from "typescript";
import { beforeAll, describe, expect, it } from "vitest";
import { Project } from "../../../tools/build/project.ts";
import { checkViews, FRAMES } from "../../../tools/views/check.ts";
import { Code } from "../../../tools/views/code.ts";
import { declarationsOf } from "../../../tools/views/declarations.ts";
import { read, REPOSITORY, workspace } from "./workspace.js";

const projectOf = (files) => new Project(workspace({ "system.json": {}, "package.json": {}, ...files }));

describe("the type check", () => {
  const PARTIALS = {
    "templates/field.hbs": "{{!-- Optional: hint. --}}{{label}}{{#if hint}}{{hint.text}}{{/if}}",
    "templates/frame.hbs": "{{title}}{{> @partial-block}}",
    "templates/tree.hbs": "{{name}}{{#each children}}{{> tree}}{{/each}}",
  };

  // A template, its context, and what the compiler must say is missing.
  const TEMPLATES = [
    ["{{name}} {{size.wide}}", "{ name: 1, size: { wide: 2 } }", []],
    ["\n{{nmae}}", "{ name: 1 }", ["2: the context has no nmae"]],
    ["{{#if isGm}}{{/if}}", "{ isGM: true }", ["1: the context has no isGm"]],
    ["{{localize 'A' count=(or total)}}", "{}", ["1: the context has no total"]],
    ["{{#each rows}}{{id}}{{di}}{{/each}}", "{ rows: [{ id: 1 }] }", ["1: the context has no rows[].di"]],
    ["{{#each rows}}{{di}}{{/each}}", "{ rows: { a: { id: 1 } } }", ["1: the context has no rows[].di"]],
    ["{{#each name}}{{/each}}", "{ name: String(1) }", ["1: name is not a list"]],
    ["{{#each rows}}{{id}}{{else}}{{none}}{{/each}}", "{ rows: [], none: 1 }", []],
    ["{{#each rows}}{{#if id}}{{../top}}{{@root.top}}{{/if}}{{/each}}", "{ rows: [{ id: 1 }], top: 1 }", []],
    ["{{#each rows}}{{top}}{{/each}}", "{ rows: [{}], top: 1 }", ["1: the context has no rows[].top"]],
    ["{{../top}}", "{ top: 1 }", ["1: the context has no ../top"]],
    [
      "{{#each a as |x|}}{{#with ../b}}{{x.id}}{{/with}}{{/each}}",
      "{ a: [{}], b: {} }",
      ["1: the context has no a[].id"],
    ],
    ["{{#with box}}{{a}}{{b}}{{/with}}", "{} as { box?: false | { a: 1 } | { b: 1 } }", []],
    ["{{box.a}}", "{ box: Promise.resolve({ a: 1 }) }", ["1: the context has no box.a"]],
    ["{{> field label='A'}}", "{}", []],
    ["{{> field}}", "{}", ["1 > field.hbs:1: the context has no label"]],
    [
      "{{> field label=1 hint=tip}}",
      "{ tip: { txet: 1 } }",
      ["1 > field.hbs:1: the context has no tip.text"],
    ],
    ["{{> field box}}", "{ box: { label: 1 } }", []],
    ["{{#> frame title=1}}{{title}}{{inner}}{{/frame}}", "{}", ["1: the context has no inner"]],
    ["{{> tree}}", "{ name: 1, children: [] }", []],
  ];

  // A call, and the keys that the compiler must say are missing.
  const CALLS = [
    ['say("EH.Stat.wits")', []],
    ['say("EH.Stat.wist")', ["EH.Stat.wist"]],
    ['(id: "wits" | "grace") => say(`EH.Stat.${id}`)', []],
    ['(id: "wits" | "might") => say(`EH.Stat.${id}`)', ["EH.Stat.might"]],
    ['(id?: "wits") => say(`EH.Stat.${id}`)', ["EH.Stat.undefined"]],
    ["(id: string) => say(`EH.Stat.${id}`)", []],
    ['say("COMMON.Cancel")', []],
    ['optionsOf(["", "wits", "grace"], "EH.Stat")', []],
    ['optionsOf(["wits", "might"], "EH.Stat")', ["EH.Stat.might"]],
  ];

  let errorsIn;
  beforeAll(() => {
    const files = { ...PARTIALS, "lang/en.json": { EH: { Stat: { wits: "Wits", grace: "Grace" } } } };
    for (const name of ["templates", "language"])
      files[`src/${name}.d.ts`] = read(REPOSITORY, `src/types/${name}.d.ts`);
    files["src/words.d.ts"] = `
      declare function say<Key extends string>(key: KnownKey<Key>): string;
      declare function optionsOf<Id extends string, Prefix extends string>(ids: readonly Id[], prefix: KnownPrefix<Prefix, Id>): void;`;
    TEMPLATES.forEach(([template, context], index) => {
      files[`templates/t${index}.hbs`] = template;
      files[`src/t${index}.ts`] = `import template from "#templates/t${index}.hbs"; template(${context});`;
    });
    CALLS.forEach(([call], index) => (files[`src/c${index}.ts`] = `export default ${call};`));
    const project = projectOf(files);
    const generated = path.join(workspace({ "all.d.ts": declarationsOf(project) }), "all.d.ts");
    const sources = project.files("src", /\.ts$/).map((file) => path.join(project.root, file));
    const options = { strict: true, noErrorTruncation: true, lib: ["lib.es2015.d.ts"], types: [] };
    const program = ts.createProgram([...sources, generated], options);
    errorsIn = (file) =>
      program
        .getSemanticDiagnostics(program.getSourceFile(path.resolve(project.root, file)))
        .map(({ messageText }) => messageText.messageText ?? messageText);
    for (const file of [generated, "src/templates.d.ts", "src/language.d.ts"])
      expect(errorsIn(file)).toEqual([]);
  });

  it.each(TEMPLATES.map((row, index) => [...row, index]))(
    "reads %j with %s",
    (_text, _context, faults, index) => {
      expect(errorsIn(`src/t${index}.ts`)).toEqual(
        faults.map((fault) => expect.stringContaining(`"templates/t${index}.hbs:${fault}"`)),
      );
    },
  );

  it.each(CALLS.map((row, index) => [...row, index]))("checks the keys of %s", (_call, keys, index) => {
    expect(errorsIn(`src/c${index}.ts`)).toEqual(
      keys.map((key) => expect.stringContaining(`"missing language key ${key}"`)),
    );
  });
});

describe("the build's check of controls", () => {
  const subType = (name, fields) => ({ model: { name }, shape: { fields } });
  const hero = {
    wits: {},
    notes: { isFree: true },
    arms: { isList: true, entry: { fields: { speed: {} } } },
  };
  const SUB_TYPES = new Map([
    ["Actor", new Map(Object.entries({ hero: subType("Hero", hero), foe: subType("Foe", { threat: {} }) }))],
    ["Item", new Map([["charm", subType("Charm", { cost: {} })]])],
  ]);

  const FILES = {
    "templates/dots.hbs":
      '<b data-do="{{#if dotAction}}{{dotAction}}{{else}}set{{/if}}" data-field="{{field}}">',
    "templates/panel.hbs": '<b data-do="rest">',
    "templates/card.hbs": '<b data-do="amend" data-amendment="reroll">',
    "src/frames.ts": "const commonActions = { set() {} }; const cardActions = { amend() {} };",
    "src/models.ts": "class Hero {} export type HeroActor = ActorWith<Hero>;",
    "src/panel.ts": `import panel from "#templates/panel.hbs";
      export const renderPanel = () => panel({});
      export const handlers: Actions<unknown> = { rest() {} };`,
    "src/other.ts": "export const other: View<null> = { actions: { flee() {} } };",
    "src/card.ts": `import card from "#templates/card.hbs";
      export default { outcome: card, amendments: { reroll: {} } } satisfies CardKind;`,
    "src/sheet.ts": `import sheet from "#templates/sheet.hbs";
      import type { HeroActor } from "./models.ts";
      import { other } from "./other.ts";
      import { handlers, renderPanel } from "./panel.ts";
      export default {
        render: () => sheet({ panel: renderPanel() }),
        actions: { ...handlers, strike: () => open(other) },
      } satisfies View<HeroActor>;`,
  };

  function problemsOf(sheet, changes) {
    const project = projectOf({ ...FILES, "templates/sheet.hbs": sheet, ...changes });
    checkViews(project, SUB_TYPES);
    return [...project.problems];
  }

  const noAction = (name) => `the action "${name}" is not supplied by the view in src/sheet.ts`;
  const noField = (name) => `the field ${name} is not in the schema of hero`;

  it.each([
    '<b data-do="strike" data-change="rest" data-enter="set" data-field="name">',
    '{{> dots field="system.wits" dotAction="strike"}}',
    '{{#each arms}}{{> dots field=(ehPath "system.arms" @index "speed")}}{{/each}}',
    '<b data-field="system.notes.any.thing"> <b data-field="{{root}}.speed"> <b data-do="{{action}}">',
    '<p data-item-id="{{id}}"><b data-field="system.cost">',
    '{{!-- Optional: flee, system.threat. --}}<b data-do="flee" data-field="system.threat">',
  ])("passes %s", (sheet) => expect(problemsOf(sheet)).toEqual([]));

  it.each([
    ['\n<b\ndata-do="strik">', `3: ${noAction("strik")}`],
    ['<b data-change="flee">', `1: ${noAction("flee")}`],
    ['<b data-enter="{{#if a}}strike{{else}}stroke{{/if}}">', `1: ${noAction("stroke")}`],
    ['{{> dots dotAction="rate"}}', `1 > dots.hbs:1: ${noAction("rate")}`],
    ['{{> dots dotActoin="strike"}}', "1: the partial dots reads no dotActoin"],
    ['{{!-- Optional: fly. --}}<b data-do="fly">', '1: the action "fly" is not supplied by any view'],
    ['<b data-field="system.threat">', `1: ${noField("system.threat")}`],
    ['<b data-field="system.cost">', `1: ${noField("system.cost")}`],
    ['<b data-field="wits">', `1: ${noField("wits")}`],
    ['<b data-field="system.arms.speed">', `1: ${noField("system.arms.speed")}`],
    ['<b data-field="{{root}}.sped">', `1: ${noField("*.sped")}`],
    [
      '{{> dots field=(ifThen a (ehPath "system.arms" @index "sped") "")}}',
      `1 > dots.hbs:1: ${noField("system.arms.*.sped")}`,
    ],
  ])("refuses %j", (sheet, problem) => expect(problemsOf(sheet)).toEqual([`templates/sheet.hbs:${problem}`]));

  it("knows the frames by the names that they have in src/", () => {
    const names = new Code(new Project()).declarations.map(({ name }) => name);
    expect(
      Object.values(FRAMES)
        .flat()
        .filter((name) => !names.includes(name)),
    ).toEqual([]);
  });

  it("refuses a view that draws a panel and leaves out its actions", () => {
    const changes = { "src/sheet.ts": FILES["src/sheet.ts"].replace("...handlers,", "") };
    expect(problemsOf("", changes)).toEqual([`templates/panel.hbs:1: ${noAction("rest")}`]);
  });

  it("refuses an amendment that the card's kind lacks", () => {
    expect(problemsOf("", { "templates/card.hbs": '<b data-amendment="redo">' })).toEqual([
      'templates/card.hbs:1: the amendment "redo" is not supplied by the view in src/card.ts',
    ]);
  });

  it("checks the names that code hands to a template", () => {
    const changes = {
      "src/rows.ts": 'const row = (id) => ({ field: `system.arms.${id}.sped`, amendment: "redo" });',
    };
    expect(problemsOf("", changes)).toEqual([
      "src/rows.ts:1: the field system.arms.*.sped is not in the schema of any actor or item",
      'src/rows.ts:1: the amendment "redo" is not supplied by any view',
    ]);
  });
});
