/** Tells a pasted spell from a Charm, and reads it. */
import { spelledOut } from "../../../../common/text/rules/exact.ts";
import { paragraphsOf } from "../../../../common/text/rules/prose.ts";
import type { Art } from "../sorcery.ts";
import { SPELL_SECTION, type Block } from "./blocks.ts";
import { readCost } from "./fields.ts";
import type { Label } from "./labels.ts";
import { CIRCLE_TAG, type Title } from "./names.ts";
import { isNothing } from "./words.ts";

const CIRCLES: [Art | undefined, RegExp[]][] = [
  ["necromancy", [/\b(?:shadowlands?|iron)\b/i, /\b(?:labyrinth|onyx)\b/i, /\b(?:void|obsidian)\b/i]],
  ["sorcery", [/\b(?:terrestrial|emerald)\b/i, /\b(?:celestial|sapphire)\b/i, /\b(?:solar|adamant)\b/i]],
  [
    undefined,
    [
      /\b(?:first|1st)\b|^(?:1|one|i)\b/i,
      /\b(?:second|2nd)\b|^(?:2|two|ii)\b/i,
      /\b(?:third|3rd)\b|^(?:3|three|iii)\b/i,
    ],
  ],
];

/** The circle that some words name, and its art if the name tells it. */
export function circleIn(text: string): { art: Art | undefined; circle: number } | undefined {
  for (const [art, names] of CIRCLES) {
    const circle = names.findIndex((name) => name.test(text)) + 1;
    if (circle) return { art, circle };
  }
  return undefined;
}

/** What the block itself says of its sort, outside a Circle field. */
const tagsOf = ({ fields, caption = "" }: Block, { tags }: Title) =>
  [fields.get("type")?.text ?? "", caption.replace(/[()]/g, ""), ...tags]
    .map((tag) => tag.replace(/\W+$/, "").replace(/^new /i, ""))
    .filter((tag) => CIRCLE_TAG.test(tag));

export function isSpell(block: Block, title: Title): boolean {
  const { fields, section } = block;
  if (fields.has("circle") || tagsOf(block, title).length) return true;
  if (fields.has("mins") || fields.has("prerequisites") || fields.has("needs")) return false;
  return SPELL_SECTION.test(section) || (!fields.has("type") && (fields.has("target") || fields.size === 1));
}

/** Fields that the item has no place for, as the first lines of its text. */
export const keptAsText = (labels: Label[], said: (label: Label) => string): string[] =>
  labels.flatMap((label) => (isNothing(said(label)) ? [] : `${spelledOut(label)}: ${said(label)}`));

export function spellOf(block: Block, title: Title, said: (label: Label) => string) {
  const sources = [
    said("circle"),
    ...tagsOf(block, title),
    SPELL_SECTION.test(block.section) ? block.section : "",
  ];
  // A Circle field that cannot be read is never overruled by a heading.
  const found = (said("circle") ? sources.slice(0, 1) : sources).map(circleIn).find(Boolean);
  const isNecromancy = sources.some((text) => /necroman/i.test(text));
  const { cost, unread } = readCost(said("cost"));
  const others: Label[] = [
    ...(found ? [] : ["circle" as const]),
    "mins",
    "type",
    "keywords",
    "needs",
    "prerequisites",
  ];
  const spell = {
    name: title.name,
    description: [...keptAsText(others, said), ...paragraphsOf(block.body)].join("\n"),
    circle: found?.circle ?? 1,
    art: found?.art ?? (isNecromancy ? "necromancy" : "sorcery"),
    cost,
    target: said("target"),
    duration: said("duration"),
  };
  return { spell, unreadCost: unread, hasCircle: Boolean(found) };
}

export type PastedSpell = ReturnType<typeof spellOf>["spell"];
