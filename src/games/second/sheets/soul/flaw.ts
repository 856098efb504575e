/** The Virtue Flaw, and the kept Virtues that are strong enough to compel. */
import template from "#templates/games/second/sheets/soul/flaw.hbs";
import { composureOf, defy } from "../../../../common/holdings/degeneration.ts";
import { compels, virtueId, VIRTUES, type Virtue } from "../../../../common/principles/rules/principles.ts";
import { gainItem, loseItem } from "../../../../common/tracks/changes.ts";
import { poolOdds } from "../../../../dice/pools.ts";
import { percent, say } from "../../../../documents/language.ts";
import { catalogue, findItem } from "../../../../documents/lookup.ts";
import { has, itemsOf } from "../../../../documents/models.ts";
import { copyOf } from "../../../../documents/writes.ts";
import { makeChanges } from "../../../../rolls/intents.ts";
import { announce } from "../../../../rolls/notice.ts";
import { applyDirectly } from "../../../../rolls/out-of-play.ts";
import { isInPlay } from "../../../../ui/field-edits.ts";
import type { Page } from "../../../../ui/view.ts";
import { endBreak } from "../../changes/curse.ts";
import type { Exalt } from "../../models/exalt.ts";
import { flawItemOf, flawOf } from "../../models/flaw.ts";
import { VirtueFlaw } from "../../models/soul-items.ts";
import { soulRolls } from "../../rolling/soul-rolls.ts";
import { PLAIN_BREAK } from "../../rules/curse.ts";
import { LIMIT_BREAK } from "../../rules/traits.ts";
import { flawNotes } from "../items/virtue-flaw.ts";

const virtueName = (virtue: Virtue) => say(`EH.Principle.Virtue.${virtue}`);

const chanceOf = (dice: number, difficulty: number) =>
  poolOdds({ dice: Math.max(0, dice), difficulty }).success;

/** The chance of a break is told only when there is one, and the track is not already full. */
function triggerOdds({ system: { curse, limit } }: Exalt, dice: number): string {
  if (curse.wasProvoked) return say("EH.Second.Curse.Done");
  const chance = limit < LIMIT_BREAK ? chanceOf(dice, LIMIT_BREAK - limit) : 0;
  const rolled = say("EH.Second.Curse.Odds", { dice });
  return chance ? `${rolled} ${say("EH.Second.Curse.Risk", { chance: percent(chance) })}` : rolled;
}

async function flawContext(
  { subject: actor, editing, editable }: Page<Exalt>,
  composure: number,
  isBuilder: boolean,
) {
  const [item, flaw] = [flawItemOf(actor), flawOf(actor)];
  const stock = editing || (editable && !item) ? await catalogue("virtue-flaw", VirtueFlaw) : [];
  const dice = Math.max(0, flaw.rating - composure);
  return {
    name: flaw.name,
    id: editing && item?.id,
    facts: `${flaw.source} ${flaw.rating}`,
    notes: flawNotes(flaw, item?.system.figures ?? PLAIN_BREAK),
    rolls: isBuilder
      ? []
      : soulRolls(actor).filter(({ action }) => action === "flaw" || action === "fullMoon"),
    odds: !isBuilder && triggerOdds(actor, dice),
    stock: stock.map(({ uuid, name, system }) => ({
      id: uuid,
      label: `${name} (${virtueName(system.virtue)})`,
    })),
  };
}

export async function renderFlaw(page: Page<Exalt>, { isBuilder = false } = {}): Promise<string> {
  const { hasLimit, keepsVirtues, virtues, holdings } = page.subject.system;
  const { dice: composure } = await composureOf(page.subject);
  const compelling = keepsVirtues && !isBuilder ? VIRTUES.filter((virtue) => compels(virtues[virtue])) : [];
  return template({
    flaw: hasLimit && (await flawContext(page, composure, isBuilder)),
    virtues: compelling.map((id) => ({
      id,
      name: virtueName(id),
      isSilenced: holdings.silenced[virtueId(id)],
      chance: chanceOf(virtues[id] - composure, 1),
    })),
  });
}

/** A character has one Flaw, so a new one replaces the old. */
export async function chooseFlaw(page: Page<Exalt>, uuid: string | undefined): Promise<void> {
  const [actor, chosen] = [page.subject, await findItem(uuid)];
  if (!has(chosen, VirtueFlaw)) return;
  const changes = [
    gainItem.on(actor.uuid, { name: chosen.name, json: JSON.stringify(copyOf(chosen)) }),
    ...itemsOf(actor, VirtueFlaw).map(({ id, name }) => loseItem.on(actor.uuid, { item: id, name })),
  ];
  await (isInPlay(page) ? makeChanges(chosen.name, changes) : applyDirectly(actor, changes));
}

export const endLimitBreak = (actor: Exalt) =>
  announce(actor, {
    title: flawOf(actor).name,
    img: flawItemOf(actor)?.img,
    changes: [endBreak.on(actor.uuid)],
  });

/** Suppressing the Flaw's own Virtue earns Limit. */
export async function defyVirtue(page: Page<Exalt>, wanted: string | undefined): Promise<void> {
  const actor = page.subject;
  const virtue = VIRTUES.find((known) => known === wanted);
  if (!virtue) return;
  const name = virtueName(virtue);
  await defy(actor, {
    id: virtueId(virtue),
    name,
    rating: actor.system.virtue(virtue),
    flaw: flawOf(actor).source === name,
  });
  page.redraw();
}
