import template from "#templates/common/styles/panel.hbs";
import { factLine, say } from "../../../documents/language.ts";
import { isCharacter, itemById, itemsOf, type ItemWith } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { openSheet } from "../../../ui/common-actions.ts";
import { gainItem } from "../../../ui/item-edits.ts";
import type { Actions } from "../../../ui/view.ts";
import { isStandingKind } from "../../gear/rules/powers.ts";
import type { HoldingActor } from "../../holder/models/state.ts";
import { rowOf, type HolderPage } from "../../holder/rows.ts";
import { isExalt } from "../../holder/rules/bearer.ts";
import { dropGuard, guardWith } from "../changes.ts";
import { isBarred, pickOf, readPick, STYLE_CHIP } from "../chips.ts";
import { stylesOf } from "../models/held.ts";
import { Style } from "../models/style.ts";
import { fluencies, languageDots, tongueKey } from "../rules/languages.ts";
import { MAX_RANK, STARTING_DOTS } from "../rules/style.ts";
import { abilityNames } from "../words.ts";
import { bonusRows, fluencyName, languageOf, styleNotes } from "./details.ts";

async function styleRow(page: HolderPage, item: ItemWith<Style>) {
  const { bearer, holdings } = page.subject.system;
  const { rank, abilities } = item.system;
  const { usesStyleBonuses } = bearer.treatment;
  const bonuses = bonusRows(item.system).map((bonus) => {
    const pick = pickOf(item.id, bonus.rank);
    const use = isStandingKind(bonus.kind)
      ? { action: "guardWith", value: pick, label: say("EH.Style.Guard.Use") }
      : { action: "armChip", value: JSON.stringify(pick), label: say("EH.Holdings.Arm") };
    return { ...bonus, use: !bonus.isLocked && use };
  });
  return {
    ...(await rowOf(page, item)),
    rank,
    chip: STYLE_CHIP,
    bonuses: usesStyleBonuses ? bonuses : [],
    notes: styleNotes(item.system),
    facts: factLine(
      abilityNames(abilities),
      holdings.guard.style === item.id && say("EH.Style.Guard.Held"),
      isBarred(page.subject, item.system) && say("EH.Style.Barred"),
    ),
  };
}

const languagesOf = (actor: HoldingActor) =>
  itemsOf(actor, Style).filter(({ system }) => system.kind === "language");

const givenTongues = ({ system }: HoldingActor) =>
  isExalt(system.bearer.exalt) ? [say("EH.Style.Language.OldRealm")] : [];

async function languageContext(page: HolderPage) {
  const items = languagesOf(page.subject);
  const given = givenTongues(page.subject).map((tongue) => ({
    tongue,
    rank: MAX_RANK,
    native: true,
    close: [],
    distant: [],
  }));
  const isGiven = (tongue: string) => given.some((other) => tongueKey(other.tongue) === tongueKey(tongue));
  const learnt = items
    .map(languageOf)
    .map((language) => ({ ...language, native: language.native || isGiven(language.tongue) }));
  const rows = items.map(async (item, index) => {
    const { tongue, native, rank } = learnt[index] ?? languageOf(item);
    const facts = native ? say("EH.Style.Language.Native") : fluencyName(rank);
    return { ...(await rowOf(page, item)), name: tongue, rank: native ? MAX_RANK : rank, native, facts };
  });
  const hasRow = (tongue: string) => learnt.some((language) => language.tongue === tongue);
  const others = fluencies([...learnt, ...given]).filter(({ tongue, through }) => through ?? !hasRow(tongue));
  return {
    languages: await Promise.all(rows),
    understood: others.map(({ tongue, fluency, through }) => ({
      label: tongue,
      text: through
        ? say("EH.Style.Language.Through", { grade: fluencyName(fluency), through })
        : say("EH.Style.Language.Exalted"),
    })),
  };
}

/** The dots that an actor's Styles and languages have cost. */
export const styleDots = (actor: HoldingActor): number =>
  stylesOf(actor).reduce((dots, { system }) => dots + system.rank, 0) +
  languageDots(languagesOf(actor).map(languageOf), givenTongues(actor));

export async function renderStyles(page: HolderPage): Promise<string> {
  const actor = page.subject;
  const { usesStyleBonuses } = actor.system.bearer.treatment;
  const spoken = await languageContext(page);
  const advice = isCharacter(actor) ? "EH.Style.Advice" : "EH.Style.Dots";
  return template({
    ...spoken,
    rows: await Promise.all(stylesOf(actor).map((item) => styleRow(page, item))),
    editing: page.editing,
    showsLanguages:
      page.editing || spoken.languages.length > 0 || (usesStyleBonuses && spoken.understood.length > 0),
    advice:
      usesStyleBonuses && page.editing && say(advice, { dots: styleDots(actor), budget: STARTING_DOTS }),
  });
}

export const styleActions: Actions<HoldingActor> = {
  guardWith({ subject }, { value = "" }) {
    const pick = readPick(value);
    const name = itemById(subject, pick.style || subject.system.holdings.guard.style)?.name ?? "";
    const change = pick.style
      ? guardWith.on(subject.uuid, { ...pick, name })
      : dropGuard.on(subject.uuid, { name });
    return makeChanges(say("EH.Style.Guard.Label"), [change]);
  },

  async addLanguage(page) {
    const native = !languagesOf(page.subject).some(({ system }) => system.language.native);
    const system = { kind: "language", abilities: ["lore"], language: { native } };
    const name = say("EH.Style.Kind.language");
    openSheet(await gainItem(page, { type: "style", name, img: iconPath("talk", "blue"), system }));
  },

  pasteStyles: async ({ subject }) => (await import("./paste.ts")).openStylePaste(subject),
};
