import template from "#templates/games/world/exalt/legend.hbs";
import { say } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { ask } from "../../../ui/dialogs.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { record, release } from "../changes/records.ts";
import {
  boonTrait,
  curseOf,
  enlightenmentsOf,
  hasSetting,
  traitsByOwner,
  type HeldTrait,
} from "../models/legend.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Move } from "../models/items.ts";
import { blanksContext } from "../builder/exaltation-blanks.ts";
import { traitContext } from "../builder/traits.ts";

function recordsOf(exalt: Exalt, move: ItemWith<Move>) {
  const { key, records } = move.system;
  const recordsRoll = hasSetting(exalt, move, "recordsRoll");
  const entries = Object.entries(exalt.system.records).filter(([, entry]) => entry.move === key);
  if (!records && !recordsRoll && !entries.length) return undefined;
  return {
    heading: records || say("EH.World.Trait.Entries"),
    recordsRoll,
    move: key,
    entries: entries.map(([id, entry]) => ({ id, ...entry })),
  };
}

export async function renderLegend({ subject: exalt, editing }: Page<Exalt>): Promise<string> {
  const { playbook, exaltation, moves, advances } = exalt.system;
  const shown = (held: HeldTrait[]) => held.map((trait) => traitContext(exalt, trait, editing));
  const traits = traitsByOwner(exalt);
  const ofMoves = moves.map((move) => ({
    name: move.name,
    img: move.img,
    traits: shown(traits.get(move) ?? []),
    records: recordsOf(exalt, move),
  }));
  const boons = Object.entries(advances).filter(
    ([, { kind, isEnlightenment }]) => kind === "boon" && !isEnlightenment,
  );
  return template({
    editing,
    exaltation: exaltation && { name: exaltation.name, img: exaltation.img, ...curseOf(exalt) },
    blanks: editing && blanksContext(exalt),
    holdings: [
      ...(playbook
        ? [{ name: playbook.name, img: playbook.img, traits: shown(traits.get(playbook) ?? []) }]
        : []),
      ...ofMoves.filter(({ traits, records }) => traits.length || records),
    ],
    boons: boons.map(([slot, { label, prompt }]) => ({
      label,
      traits: shown(prompt ? [boonTrait(exalt.system, slot, prompt)] : []),
    })),
    enlightenments: await Promise.all(
      enlightenmentsOf(exalt).map(async ({ item, answers }) => ({
        name: item.name,
        img: item.img,
        description: await enrich(item.system.description, item),
        answers: answers.map((answer, index) => ({ answer, prompt: item.system.prompts[index] })),
      })),
    ),
  });
}

export const legendActions: Actions<Exalt> = {
  async addRecord({ subject: exalt }, { move, heading: title = "" }) {
    const name = await ask(title, say("EH.World.Trait.NameRecord"));
    const changes = [record.on(exalt.uuid, { row: foundry.utils.randomID(), move, name })];
    if (name) await announce(exalt, { title, img: exalt.img, changes });
  },

  releaseRecord({ subject: exalt }, { row = "" }) {
    const name = exalt.system.records[row]?.name ?? "";
    return announce(exalt, { title: name, img: exalt.img, changes: [release.on(exalt.uuid, { row, name })] });
  },
};
