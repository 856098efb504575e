import { expect, test } from "vitest";
import { FORMATS, writeProfile } from "../../../src/common/export/rules/formats.ts";

const profileOf = (words) => ({
  name: words,
  subtitle: words,
  sections: [
    {
      heading: "All",
      figures: [{ label: words, value: 1 }],
      ratings: [{ label: words, rating: 2, note: words }],
      notes: [{ label: words, text: words }],
      entries: [{ name: words, rating: 3, facts: words, paragraphs: [words] }],
      paragraphs: [words],
    },
    { heading: "Nothing", notes: [{ label: "Blank", text: " " }], paragraphs: [""] },
  ],
});

test.each(FORMATS)("%s has every part, and no empty section", (format) => {
  const text = writeProfile(profileOf("Ash"), format);
  expect(text.match(/Ash/g)).toHaveLength(11);
  expect(text).toContain("Ash 2 (Ash)");
  expect(text).not.toMatch(/Nothing|Blank/);
});

test("names and prose add no formatting to Markdown", () => {
  const text = writeProfile(profileOf("# *a* _b_ [c](d) `e` <img> &lt;\n\n> f"), "markdown");
  const title = "# \\# \\*a\\* \\_b\\_ \\[c\\](d) \\`e\\` &lt;img> &amp;lt; > f";
  expect(text.split("\n")[0]).toBe(title);
  expect(text.split(title.slice(2))).toHaveLength(12);
  for (const [opening, escaped] of [
    ["- a", "\\- a"],
    ["1. a", "1\\. a"],
    ["> a", "\\> a"],
  ])
    expect(writeProfile(profileOf(opening), "markdown").trim().split("\n").at(-1)).toBe(escaped);
});

test("names and prose add no tag to BBCode", () => {
  const tagsOf = (words) => writeProfile(profileOf(words), "bbcode").match(/\[[/*\w][^\]]*\]/g);
  expect(tagsOf("[/b][url=x]y[/url] [*] [[b]b]")).toEqual(tagsOf("Ash"));
});
