import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import Handlebars from "handlebars";
import ts from "typescript";
import { describe, expect, test } from "vitest";

function filesIn(folder, extension) {
  const root = fileURLToPath(new URL(`../../../${folder}/`, import.meta.url));
  return readdirSync(root, { recursive: true })
    .filter((file) => file.endsWith(extension))
    .map((file) => ({ file: file.replaceAll("\\", "/"), source: readFileSync(root + file, "utf8") }));
}

const WORD = /\p{L}{2}/u;
const SHOWN_ATTRIBUTE = /\s(?:aria-label|title|alt|placeholder|data-tooltip(?:-text)?)="([^"]*)"/g;
const SHOWN_ARGUMENT = /^(label|title|subtitle|placeholder|blank|hint|name)$/;

/** Gathers a template's HTML with its expressions left out, and the texts that it hands to partials. */
class Reader extends Handlebars.Visitor {
  html = "";
  texts = [];

  ContentStatement({ value }) {
    this.html += `${value} `;
  }

  HashPair(pair) {
    const { key, value } = pair;
    if (SHOWN_ARGUMENT.test(key) && value.type === "StringLiteral" && !value.value.startsWith("EH."))
      this.texts.push(value.value);
    super.HashPair(pair);
  }
}

function wordsInTemplate(source) {
  const reader = new Reader();
  reader.accept(Handlebars.parse(source));
  const attributes = [...reader.html.matchAll(SHOWN_ATTRIBUTE)].map(([, value]) => value);
  const between = reader.html.replaceAll(/&\w+;/g, "").split(/<[^>]*>/);
  return [...reader.texts, ...attributes, ...between]
    .map((text) => text.trim())
    .filter((text) => WORD.test(text));
}

/** Two words in a row, or one with a capital where a label belongs. Errors for programmers may be in English. */
function wordsInScript(source) {
  const found = [];
  const visit = (node) => {
    if (ts.isNewExpression(node) && node.expression.getText().endsWith("Error")) return;
    if (
      ts.isCallExpression(node) &&
      /querySelector|matches|closest|console\./.test(node.expression.getText().split("(").at(-1))
    )
      return;
    if (ts.isStringLiteral(node) || ts.isTemplateLiteralToken(node)) {
      const isLabel =
        ts.isPropertyAssignment(node.parent) && /^(label|title|hint|text)$/.test(node.parent.name.getText());
      if (
        /(^|\s)[A-Za-z][a-z]+ [a-z]{2,}([\s.,]|$)/.test(node.text) ||
        (isLabel && /^[A-Z][a-z]+\b/.test(node.text))
      )
        found.push(node.text);
    }
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile("file.ts", source, ts.ScriptTarget.Latest, true));
  return found;
}

const offences = (files, wordsIn) =>
  files.flatMap(({ file, source }) => wordsIn(source).map((text) => `${file}: ${text}`));

describe("every text comes from the language file", () => {
  test("the check finds words between tags, in attributes and in arguments", () => {
    const source = `<p title="Hello" class="a b">{{#if a}}Yes{{else}}{{localize "EH.No"}}{{/if}}</p>{{> ui/dots label="Harm" shape="box"}}`;
    expect(wordsInTemplate(source)).toEqual(["Harm", "Hello", "Yes"]);
    expect(
      wordsInScript('f({ label: "Harm", id: "harm" }, `${a} takes harm`, new Error("no such id"))'),
    ).toEqual(["Harm", " takes harm"]);
  });

  test("in templates", () => {
    expect(offences(filesIn("templates", ".hbs"), wordsInTemplate)).toEqual([]);
  });

  test("in scripts, apart from the rules, which read and write English stat blocks", () => {
    const scripts = filesIn("src", ".ts").filter(({ file }) => !/(^|\/)(rules|dice)\/|\.d\.ts$/.test(file));
    expect(offences(scripts, wordsInScript)).toEqual([]);
  });
});
