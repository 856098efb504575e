/** Prints demons in the guide's layout, in a form that `parseDemons` reads back unchanged. */
import { protect, protectFully, readLines } from "../../text/rules/lines.ts";
import {
  ATTRIBUTES,
  FED_BY,
  type Charm,
  type DamageMode,
  type Demon,
  type HeldItem,
  type Value,
  type DemonWeapon,
} from "./demon.ts";
import { parseDemons } from "./parse.ts";
import { explainingPool, letterOf, poolName, SET } from "./reading/figures.ts";
import { notesOn } from "./reading/held.ts";
import { printed, type Label } from "./reading/labels.ts";
import { harmNotes } from "./reading/threats.ts";
import { titleRank } from "./reading/titles.ts";
import { bestPool, feedingPool, isFed, modesInHand, modesOf, statsOf, stylesOf } from "./values.ts";

const NONE = "None";
const UNNAMED = "Unnamed";

const signed = (value: number) => (value < 0 ? `${value}` : `+${value}`);
const entry = (label: Label, value: string | number) => `${printed(label)}: ${value}`;
const listed = (entries: string[]) => entries.join(", ") || NONE;

type Escapes = "markup" | "lines" | "words";

class Printer {
  private readonly escapes: Escapes;

  constructor(escapes: Escapes) {
    this.escapes = escapes;
  }

  demon(demon: Demon): string {
    const name = this.words(demon.name) || UNNAMED;
    const figures = (...values: Value[]) => values.map((value) => this.figure(demon, value)).join("; ");
    return [
      titleRank(readLines(name)[0]) === 2 && this.escapes !== "words" ? name : entry("name", name),
      ...this.prose(demon.description),
      ...ATTRIBUTES.map((attribute) => {
        const styles = stylesOf(demon, attribute).map((style) => this.rated(style));
        return `${entry(attribute, demon[attribute])}; ${entry(`${attribute}Styles`, listed(styles))}`;
      }),
      entry("enlightenment", demon.enlightenment),
      ...(demon.nature === "demon" ? [] : [entry("nature", demon.nature)]),
      ...(demon.arms.length
        ? demon.arms.map((weapon) => entry("arms", this.weapon(weapon)))
        : [entry("arms", NONE)]),
      entry("armour", `${demon.armour.soak}${this.bracketed(demon.armour.name)}`),
      figures("joinBattle", "dv"),
      figures("accuracy", "damage"),
      figures("soak", "healthLevels"),
      [figures("mdv"), ...this.optional("urge", demon.urge)].join("; "),
      entry("principles", listed(demon.principles.map((principle) => this.rated(principle)))),
      ...demon.held.map((item) => entry("holds", this.held(item))),
      ...this.optional("uses", demon.uses.join(", "), demon.uses.join(", ")),
      ...demon.threats.map((threat) =>
        entry("threat", (this.words(threat.label) || UNNAMED) + this.noted(harmNotes(threat))),
      ),
      ...this.optional("purpose", demon.purpose),
      ...this.optional("drawback", demon.drawback),
      entry("charms", demon.charms.length ? "" : NONE).trim(),
      ...demon.charms.flatMap((charm) => this.charm(charm)),
    ].join("\n");
  }

  private words(text: string): string {
    return this.escapes === "words" ? protectFully(text) : protect(text);
  }

  private line(text: string, mayMislead: boolean): string {
    const isSafe = this.escapes === "markup" || (this.escapes === "lines" && !mayMislead);
    return isSafe ? protect(text) : `\\ ${protect(text)}`;
  }

  private bracketed(text: string): string {
    return text.trim() ? ` (${this.words(text)})` : "";
  }

  private optional(label: Label, text: string, shown = this.words(text)): string[] {
    return text.trim() ? [entry(label, shown)] : [];
  }

  private rated({ name, rating, virtue }: { name: string; rating: number; virtue?: string }): string {
    return `${this.words(name) || UNNAMED} (${rating}${virtue ? `, ${virtue}` : ""})`;
  }

  private held(item: HeldItem): string {
    return (this.words(item.name) || UNNAMED) + this.noted(notesOn(item));
  }

  private noted(notes: string): string {
    return notes && ` (${notes})`;
  }

  private prose(text: string): string[] {
    const paragraphs = text.split("\n").filter((paragraph) => paragraph.trim());
    return paragraphs.length
      ? [paragraphs.map((paragraph) => this.line(paragraph, !/^[^:–—]*\.$/.test(paragraph))).join("\n\n")]
      : [];
  }

  private amounts(modes: DamageMode[], figures: (string | number)[]): string {
    const amount = (mode: DamageMode, index: number) =>
      `${figures[index]}${letterOf(mode.kind)}${this.bracketed(mode.label)}`;
    return modes.map(amount).join(" / ");
  }

  weapon(weapon: DemonWeapon): string {
    const modes = modesOf(weapon);
    const bonuses = modes.map((mode) => signed(mode.damage));
    const parts = [
      `SPD ${weapon.speed}`,
      `ACC ${signed(weapon.accuracy)}`,
      `DMG ${this.amounts(modes, bonuses)}`,
      `DEF ${signed(weapon.defence)}`,
      `Rate ${weapon.rate}`,
      ...(weapon.range.trim() ? [`Range ${this.words(weapon.range)}`] : []),
    ];
    return parts.join(", ") + this.bracketed(weapon.name);
  }

  /** Names the Style behind a figure only when the importer would otherwise guess another. */
  private figure(demon: Demon, value: Value): string {
    const figures = [statsOf(demon)[value]].flat();
    const isSet = demon.overrides[value] !== null;
    const parts = [value === "damage" ? this.amounts(modesInHand(demon), figures) : figures.join()];
    if (isFed(value)) {
      const pool = feedingPool(demon, value);
      const assumed = isSet ? bestPool(demon, FED_BY[value]) : explainingPool(demon, value, figures);
      if (assumed?.style !== pool.style) parts.push(`[${this.words(poolName(pool))}]`);
    }
    return entry(value, [...parts, ...(isSet ? [`[${SET}]`] : [])].join(" "));
  }

  private charm(charm: Charm): string[] {
    const scoped = (dice: number, scope: string) =>
      scope === "all" ? signed(dice) : `${signed(dice)} ${scope}`;
    const mechanics = [
      charm.bonus && `Bonus ${scoped(charm.bonus, charm.bonusScope)}`,
      charm.ease && `Ease ${charm.ease}`,
      charm.resist.trim() && `Resist with ${this.words(charm.resist)}`,
      ...charm.cases.map(
        ({ difficulty, willpower, label }) =>
          `Difficulty ${difficulty}${willpower ? ` or ${willpower} Willpower` : ""}${this.bracketed(label)}`,
      ),
      charm.penalty && `Penalty ${scoped(-charm.penalty, charm.scope)}`,
      charm.levels && `Wounds ${charm.levels}${letterOf(charm.kind)}`,
    ].filter(Boolean);
    return [
      this.line(charm.name.trim() || UNNAMED, /[:\d]/.test(charm.name)),
      entry("keywords", this.words(charm.keywords) || NONE),
      ...(mechanics.length ? [entry("mechanics", mechanics.join("; "))] : []),
      ...this.prose(charm.text),
    ];
  }
}

const [plain, literal, escaped] = [new Printer("markup"), new Printer("lines"), new Printer("words")];

export const armLine = (weapon: DemonWeapon): string => plain.weapon(weapon);

/** A demon whose own words would be misread, as a Style called "Soak 2" would, is printed with backslashes. */
function exportDemon(demon: Demon): string {
  const exact = escaped.demon(demon);
  const readsBack = (text: string) => {
    const { demons, problems } = parseDemons(text);
    return !problems.length && demons.map((read) => escaped.demon(read)).join() === exact;
  };
  return [plain.demon(demon), literal.demon(demon)].find(readsBack) ?? exact;
}

export const exportDemons = (demons: readonly Demon[]): string => `${demons.map(exportDemon).join("\n\n")}\n`;
