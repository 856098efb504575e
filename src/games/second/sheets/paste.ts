import template from "#templates/games/second/sheets/paste.hbs";
import { createPasted } from "../../../common/text/create-pasted.ts";
import { openPasteWindow, type PasteProblem, type Read } from "../../../common/text/paste-window.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { toHtml } from "../../../common/text/rules/prose.ts";
import { say } from "../../../documents/language.ts";
import { has, type GameActor, type GameItem } from "../../../documents/models.ts";
import type { ItemData } from "../../../documents/writes.ts";
import { mustBeBought } from "../advancement/eligibility.ts";
import { Charm, Spell } from "../models/items.ts";
import {
  isPastedSpell,
  parseCharms,
  readCharms,
  type CharmProblem,
  type Pasted,
} from "../rules/paste/parse-charms.ts";
import { charmNotes, circleName, spellNotes } from "../words.ts";

const nameOf = ({ name }: Pasted) => name || say("EH.Second.Paste.Unnamed");

export const wordsFor = ({ kind, detail }: CharmProblem) => ({
  key: `EH.Second.Paste.Problem.${kind}`,
  data: { detail: kind === "missing" ? say(`EH.Second.Charm.Field.${detail}`) : detail },
});

/** The choice of leaving out an entry that would be there twice. */
export const leavingOut = () => ({ label: say("EH.Second.Paste.LeaveOut"), apply: () => undefined });

/** Gives a function that says whether an actor, or without one the world, has a Charm or spell of some name. */
export function namesakesIn(actor?: GameActor): (name: string) => boolean {
  const items = (actor ?? game).items.contents as GameItem[];
  const names = new Set(
    items.filter((item) => has(item, Charm) || has(item, Spell)).map(({ name }) => plainWord(name)),
  );
  return (name) => names.has(plainWord(name));
}

function read(text: string, actor: GameActor | undefined): Read<Pasted> {
  const { entries, lines, problems } = readCharms(text);
  const isThere = namesakesIn(actor);
  const fix = leavingOut();
  const key = actor ? "EH.Second.Paste.Problem.held" : "EH.Second.Paste.Problem.inWorld";
  const repeats = entries.flatMap(({ name: detail }, entry): PasteProblem<Pasted>[] =>
    isThere(detail)
      ? [{ line: lines[entry], entry, key, data: { detail, actor: actor?.name ?? "" }, fix }]
      : [],
  );
  const faults = problems.map((problem) => ({
    ...{ line: problem.line, entry: problem.entry, ...wordsFor(problem) },
    fix: problem.kind === "twice" ? fix : undefined,
  }));
  return { entries, problems: [...faults, ...repeats] };
}

export const previewPasted = (entry: Pasted): string =>
  template({
    name: nameOf(entry),
    circle: isPastedSpell(entry) && circleName(entry),
    notes: isPastedSpell(entry) ? spellNotes(entry) : charmNotes(entry),
    description: toHtml(entry.description),
    isPlain: !isPastedSpell(entry) && !entry.effects.length,
  });

export function itemDataOf(entry: Pasted, isUnlearnt = false): ItemData {
  const { name, description, ...system } = entry;
  return {
    name: nameOf(entry),
    type: isPastedSpell(entry) ? "spell" : "charm",
    system: { ...system, description: toHtml(description), isUnlearnt },
  };
}

/** The Charms and spells go to an actor, or without one into the world's items. */
export const openCharmPaste = (actor?: GameActor): Promise<void> =>
  openPasteWindow<Pasted>({
    id: `paste-charms.${actor?.uuid ?? "world"}`,
    title: say("EH.Second.Paste.Title"),
    hint: say("EH.Second.Paste.Hint"),
    example: say("EH.Second.Paste.Example"),
    read: (text) => read(text, actor),
    preview: previewPasted,
    mayShare: !actor,
    create: (entries, isShared) =>
      createPasted(
        entries.map((entry) => itemDataOf(entry, mustBeBought(actor))),
        actor,
        isShared,
      ),
  });

/** For `game.system.api`. A description is HTML, as the item stores it. */
export function parseForMacro(text: unknown) {
  const { charms, spells, problems } = parseCharms(text as string);
  const stored = <Entry extends Pasted>(entry: Entry) => ({
    ...entry,
    description: toHtml(entry.description),
  });
  return {
    charms: charms.map(stored),
    spells: spells.map(stored),
    problems: problems.map((problem) => {
      const { key, data } = wordsFor(problem);
      return { line: problem.line, message: say(key, data) };
    }),
  };
}
