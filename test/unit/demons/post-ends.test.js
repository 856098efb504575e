/** What a forum post has below a demon's last Charm. */
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parseDemons } from "../../../src/common/demons/rules/parse.ts";

const plain = readFileSync(new URL("../../fixtures/demons/plain.txt", import.meta.url), "utf8").trim();
const { demons } = parseDemons(plain);
const firstLineBelow = plain.split("\n").length + 2;

it.each([
  "Thoughts?",
  "Let me know if the soak is too high.",
  "That's all for tonight, folks.\nMore tomorrow.",
  "I wrote this one for a heist.",
  "Comments welcome!",
  "P.S. The name is stolen from a cat.",
  "Thanks for reading",
])("the remark %j is reported, and joins no Charm", (remark) => {
  const read = parseDemons(`${plain}\n\n${remark}`);
  expect(read.demons).toEqual(demons);
  expect(read.problems[0]).toMatchObject({ line: firstLineBelow, key: "EH.Demon.Problem.chatter" });
});

it("whatever follows a ruled line is a remark", () =>
  expect(parseDemons(`${plain}\n\n---\n\nWritten on a long train ride.`)).toMatchObject({
    demons,
    problems: [{}],
  }));

it("a demon may speak in its own Charm", () => {
  const { demons: read, problems } = parseDemons(
    `${plain}\n\nIt says “I know what you owe”, and is believed.`,
  );
  expect([read[0].charms.at(-1).text.endsWith("believed."), problems]).toEqual([true, []]);
});

it.each([
  "Mud-Sliding Style (Athletics)\nEels know it.\n1: +1 dice in mud\n2: You never slip.\n3: +1 soak against falls",
  "[b]Mud-Sliding Style[/b]\nAbilities: Athletics\nRank 1: +1 dice in mud\nRank 2: +1 dice in silt",
  "New Style: Mud-Sliding Style\nEels know it.",
  "Mud-Sliding Style\n• +1 dice in mud\n•• +1 dice in silt",
])("the Style %j is reported, and is no Charm", (style) => {
  const read = parseDemons(`${plain}\n\n${style}\n\nLast Word\nKeywords: None\nIt always has it.`);
  expect(read.demons[0].charms.slice(0, -1)).toEqual(demons[0].charms);
  expect(read.problems).toMatchObject([{ line: firstLineBelow, data: { name: "Mud-Sliding Style" } }]);
});

it("a Charm may be called a Style", () =>
  expect(
    parseDemons(`${plain}\n\nGrand Style\nKeywords: None\nIt preens.`).demons[0].charms.at(-1).name,
  ).toBe("Grand Style"));
