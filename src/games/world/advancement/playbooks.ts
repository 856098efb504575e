/** Giving an Exalt a playbook or an Exaltation, in place of any that it has. */
import { listed, say } from "../../../documents/language.ts";
import { catalogue, findItem } from "../../../documents/lookup.ts";
import { has, type ItemWith } from "../../../documents/models.ts";
import { originOf } from "../../../documents/origin.ts";
import { makeChanges } from "../../../rolls/intents.ts";
import { applyDirectly } from "../../../rolls/out-of-play.ts";
import { confirm } from "../../../ui/dialogs.ts";
import { changeExaltation, changePlaybook, playbookMarks } from "../changes/nature.ts";
import { traitsByOwner } from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import { Move, type Exaltation, type Playbook } from "../models/items.ts";
import { STATS } from "../rules/stats.ts";

/** The moves that a playbook lists and that can still be found, each with the Exalt's copy of it. */
export async function movesOfPlaybook(exalt: Exalt, playbook: ItemWith<Playbook>) {
  const found = await Promise.all(
    playbook.system.moves.map(async ({ uuid, role }) => ({ role, move: await findItem(uuid) })),
  );
  const owned = new Map(exalt.system.moves.map((move) => [move.system.key, move]));
  return found.flatMap(({ role, move }) => {
    if (!has(move, Move)) return [];
    const copy =
      owned.get(move.system.key) ?? exalt.system.moves.find((held) => originOf(held)?.uuid === move.uuid);
    return { role, move, copy, isOwned: Boolean(copy) };
  });
}

/** A playbook's moves, without those that the Exalt gained from advances. */
export async function startingMovesOf(exalt: Exalt, playbook: ItemWith<Playbook>) {
  const earned = new Set(Object.values(exalt.system.advances).map(({ itemId }) => itemId));
  return (await movesOfPlaybook(exalt, playbook)).filter(({ copy }) => !copy || !earned.has(copy.id));
}

/** The standard moves, ordered by stat. The world's own version of one replaces the compendium's. */
async function missingStandardMoves(exalt: Exalt) {
  const standard = (await catalogue("move", Move)).filter((move) => move.system.isStandard);
  const worldLast = standard.sort((a, b) => Number(!a.pack) - Number(!b.pack));
  const byKey = new Map(worldLast.map((move) => [move.system.key, move]));
  for (const { system } of exalt.system.moves) byKey.delete(system.key);
  const order = ({ system: { stat } }: ItemWith<Move>) => (stat ? STATS.indexOf(stat) : STATS.length);
  return [...byKey.values()].sort((a, b) => order(a) - order(b));
}

async function lossesOf(exalt: Exalt, playbook: ItemWith<Playbook>) {
  const marked = Object.entries(exalt.system.advances).filter(([, { isEnlightenment }]) => !isEnlightenment);
  const fromAdvances = exalt.system.moves.filter(({ id }) => marked.some(([, { itemId }]) => itemId === id));
  const own = (await movesOfPlaybook(exalt, playbook)).flatMap(({ copy }) => copy ?? []);
  const moves = [...new Set([...own, ...fromAdvances])];
  const traits = [playbook, ...moves]
    .flatMap((owner) => traitsByOwner(exalt).get(owner) ?? [])
    .filter(({ answers }) => answers.length);
  const records = Object.entries(exalt.system.records).filter(([, { move }]) =>
    moves.some(({ system }) => system.key === move),
  );
  const questions = playbook.system.questions
    .map((text, index) => ({ id: `question-${index}`, text }))
    .filter(({ id }) => exalt.system.named[id]);
  const named = (key: string, names: string[]) => (names.length ? [say(key, { names: listed(names) })] : []);
  const lines = [
    ...named(
      "EH.World.Loss.Moves",
      moves.map(({ name }) => name),
    ),
    ...named("EH.World.Loss.Traits", [
      ...traits.map(({ label }) => label),
      ...records.map(([, { name }]) => name),
    ]),
    ...named(
      "EH.World.Loss.Advances",
      marked.map(([, { label }]) => label),
    ),
    ...questions.map(({ text }) => say("EH.World.Loss.Answer", { text })),
  ];
  return { moves, traits, records, questions, slots: playbookMarks(exalt.system), lines };
}

export async function adoptPlaybook(exalt: Exalt, playbook: ItemWith<Playbook>): Promise<void> {
  const old = exalt.system.playbook;
  const losses = old && (await lossesOf(exalt, old));
  // Ask first only if the character is finished, or has choices that would be lost.
  const isAtStake =
    exalt.system.isBuilt || losses?.traits.length || losses?.slots.length || losses?.questions.length;
  if (old && losses && isAtStake) {
    const question = say("EH.World.Loss.Question", { old: old.name, next: playbook.name });
    if (!(await confirm(say("EH.World.Loss.Title"), question, losses.lines))) return;
  }

  const lost = losses?.moves ?? [];
  const starting = (await movesOfPlaybook(exalt, playbook)).filter(
    ({ role, copy }) => role === "starting" && (!copy || lost.includes(copy)),
  );
  const gained = [playbook, ...(await missingStandardMoves(exalt)), ...starting.map(({ move }) => move)];
  const change = changePlaybook.on(exalt.uuid, {
    name: playbook.name,
    gained: gained.map(({ uuid }) => uuid),
    lost: old ? [old, ...lost].map(({ id }) => id) : [],
    traits: losses?.traits.map(({ key }) => key),
    records: losses?.records.map(([id]) => id),
    slots: losses?.slots,
    questions: losses?.questions.map(({ id }) => id),
  });
  await (isAtStake ? makeChanges(playbook.name, [change]) : applyDirectly(exalt, [change]));
}

export async function adoptExaltation(exalt: Exalt, exaltation: ItemWith<Exaltation>): Promise<void> {
  const { exaltation: old, gift, flaw, isBuilt } = exalt.system;
  const { name, uuid } = exaltation;
  const isAtStake = isBuilt || gift || flaw;
  if (old && isAtStake) {
    const question = say("EH.World.Loss.Question", { old: old.name, next: name });
    if (!(await confirm(say("EH.World.Loss.Title"), question, [gift, flaw].filter(Boolean)))) return;
  }
  const change = changeExaltation.on(exalt.uuid, { name, gained: uuid, lost: old?.id });
  await (isAtStake ? makeChanges(name, [change]) : applyDirectly(exalt, [change]));
}
