/** Tells which program a file or a text comes from, and hands it to that reader. */
import { MAX_PASTE_BYTES } from "../../../../common/text/rules/lines.ts";
import { refusal } from "../../../../documents/language.ts";
import { readAnathema, type Tag } from "../../rules/import/anathema.ts";
import { refused, type Found } from "../../rules/import/character.ts";
import { readExalted2e } from "../../rules/import/exalted2e.ts";
import { readStatBlock } from "../../rules/import/stat-block.ts";

const XML = /^(?:<\?xml|<ExaltedCharacter)/;
const JSON_START = /^(?:\{|\[\s*[{[\]])/;
/** Anathema nests nine deep. */
const MOST_DEPTH = 30;

function tagOf(element: Element, depth = 0): Tag {
  if (depth > MOST_DEPTH) throw refused("NotAnathema");
  const tag: Tag = { name: element.tagName, attributes: {}, text: "", children: [] };
  for (const { name, value } of element.attributes) tag.attributes[name] = value;
  for (const node of element.childNodes) {
    if (node.nodeType === Node.ELEMENT_NODE) tag.children.push(tagOf(node as Element, depth + 1));
    else if (node.nodeType !== Node.COMMENT_NODE) tag.text += node.nodeValue ?? "";
  }
  return { ...tag, text: tag.text.trim() };
}

function readXml(page: Document | null): Found[] {
  if (!page?.documentElement || page.querySelector("parsererror")) throw refused("BrokenXml");
  if (page.doctype) throw refused("NotAnathema");
  return [readAnathema(tagOf(page.documentElement))];
}

/** Of a browser's XML parsers, only this one reads bytes, and so follows the encoding that the file declares. */
function xmlIn(file: Blob): Promise<Document | null> {
  const address = URL.createObjectURL(new Blob([file], { type: "application/xml" }));
  return new Promise((resolve) => {
    const request = new XMLHttpRequest();
    request.open("GET", address);
    request.responseType = "document";
    request.onloadend = () => {
      URL.revokeObjectURL(address);
      resolve(request.responseXML);
    };
    request.send();
  });
}

const tooLarge = () => refusal("EH.Second.Import.Error.TooLarge");

export function readText(pasted: string): Found[] {
  if (pasted.length > MAX_PASTE_BYTES || new TextEncoder().encode(pasted).length > MAX_PASTE_BYTES)
    throw tooLarge();
  const text = pasted.trim();
  if (XML.test(text)) return readXml(new DOMParser().parseFromString(text, "application/xml"));
  return JSON_START.test(text) ? readExalted2e(text) : [readStatBlock(pasted)];
}

export async function readFiles(files: (Blob & { name?: string })[]): Promise<Found[]> {
  if (files.reduce((bytes, { size }) => bytes + size, 0) > MAX_PASTE_BYTES) throw tooLarge();
  const found: Found[][] = [];
  for (const file of files) {
    const text = await file.text();
    const isXml = /\.(?:ecg|xml)$/i.test(file.name ?? "") || XML.test(text.trimStart());
    found.push(isXml ? readXml(await xmlIn(file)) : readText(text));
  }
  return found.flat();
}
