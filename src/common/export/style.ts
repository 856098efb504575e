import type { ItemWith } from "../../documents/models.ts";
import type { Style } from "../styles/models/style.ts";
import { printStyle } from "../styles/rules/print-style.ts";
import { publicText } from "./prose.ts";

/** A rank, and whether a tongue is native, belong to whoever has learnt it. */
export default function styleText({ name, system }: ItemWith<Style>): string {
  const { kind, rank, description, language, ...written } = system.toObject();
  const { native, ...tongue } = language;
  return printStyle({
    ...written,
    name,
    description: publicText(description),
    bonuses: system.bonusList,
    isLanguage: kind === "language",
    language: tongue,
  });
}
