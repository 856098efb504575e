import { existsSync, readdirSync, readFileSync } from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";

const pages = [
  "README.md",
  ...readdirSync("docs", { recursive: true }).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];

const anchorsOf = (file) =>
  [...readFileSync(file, "utf8").matchAll(/^#+ (.*)$/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );

it.each(pages)("every link in %s leads somewhere", (page) => {
  const links = [...readFileSync(page, "utf8").matchAll(/\]\((?!https?:)([^)#]*)(?:#([^)]*))?\)/g)];
  const broken = links.filter(([, target, anchor]) => {
    const file = target ? path.join(path.dirname(page), target) : page;
    return !existsSync(file) || (anchor && !anchorsOf(file).includes(anchor));
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});

it.each(["docs", "docs/maintainers"])("the index of %s lists every page beside it", (folder) => {
  const index = readFileSync(`${folder}/README.md`, "utf8");
  const beside = readdirSync(folder).filter((name) => name.endsWith(".md") && name !== "README.md");
  expect(beside.filter((name) => !index.includes(`](${name})`))).toEqual([]);
});

it.each(["exalted-world", "worx", "second-edition", "reincarnated"])(
  "%s opens with a link to the primer",
  (game) => {
    const [opening] = readFileSync(`docs/${game}.md`, "utf8").split("\n## ");
    expect(opening).toContain("](creation.md)");
  },
);
