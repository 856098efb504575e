import template from "#templates/common/gear/panel.hbs";
import { factLine, say } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import { itemsOf, type GameActor, type ItemWith } from "../../../documents/models.ts";
import { targetOptions } from "../../../rolls/targets.ts";
import type { Page } from "../../../ui/view.ts";
import { isHolder, type HoldingActor } from "../../holder/models/state.ts";
import { rowOf, type HolderPage } from "../../holder/rows.ts";
import { attunablesOf, gearHeldBy } from "../models/carried.ts";
import { Hearthstone, Material } from "../models/gear.ts";
import { artifactIn, attunementOf, emptySockets, type GearItem } from "../models/held.ts";
import { totals } from "../rules/attunement.ts";
import { effectText } from "../words.ts";
import { controlsOf } from "./controls.ts";
import { detailsOf, gearFacts } from "./details.ts";
import { lineSummary } from "./figures.ts";

/** For `common/gear/give`: those to whom an unfolded item can be given. */
function giftContext({ subject, editable, state }: Page<GameActor>, id: string) {
  if (!editable || subject.pack) return undefined;
  const receivers = targetOptions().filter(
    ({ id: uuid }) => uuid !== subject.uuid && isHolder(findActor(uuid)),
  );
  return receivers.length ? { id, receivers, receiver: state[`receiver.${id}`] } : undefined;
}

async function gearRow(page: HolderPage, item: GearItem) {
  const { treatment, exalt } = page.subject.system.bearer;
  const row = await rowOf(page, item);
  const artifact = artifactIn(item);
  const summary = treatment.usesGearFigures && lineSummary(item, exalt);
  return {
    ...row,
    rating: treatment.attunesGear && artifact?.rating,
    facts: summary ? factLine(item.system.material.name, summary) : gearFacts(item),
    controls: controlsOf(item),
    gift: row.isOpen && giftContext(page, item.id),
    details: row.isOpen && (await detailsOf(item)),
    qualities: !treatment.attunesGear && !row.isOpen && artifact?.qualities,
  };
}

async function stoneRow(page: HolderPage, stone: ItemWith<Hearthstone>) {
  const { rating, aspect, effects } = stone.system;
  const { usesGearFigures } = page.subject.system.bearer.treatment;
  const row = await rowOf(page, stone);
  return {
    ...row,
    gift: row.isOpen && giftContext(page, stone.id),
    rating,
    facts: factLine(
      say("TYPES.Item.hearthstone"),
      aspect,
      ...(usesGearFigures ? effects.map((effect) => effectText(effect)) : []),
    ),
    homes: gearHeldBy(page.subject)
      .filter(emptySockets)
      .map(({ id, name }) => ({ id, name, stone: stone.uuid })),
  };
}

function tally(actor: HoldingActor) {
  const { bearer } = actor.system;
  const attunables = attunablesOf(actor);
  const { motes, ratings } = totals(attunables.map(attunementOf), bearer);
  if (bearer.artifactLimit)
    return attunables.length > 0 && say("EH.Gear.Limit", { ratings, limit: bearer.artifactLimit.limit });
  return bearer.treatment.usesGearFigures && motes > 0 && say("EH.Gear.Committed", { motes });
}

export async function renderGear(page: HolderPage): Promise<string> {
  const actor = page.subject;
  const rows = await Promise.all([
    ...gearHeldBy(actor).map((item) => gearRow(page, item)),
    ...itemsOf(actor, Hearthstone).map((stone) => stoneRow(page, stone)),
    ...itemsOf(actor, Material).map(async (item) => ({
      ...(await rowOf(page, item)),
      facts: say("TYPES.Item.material"),
    })),
  ]);
  if (!rows.length && !page.editing) return "";
  return template({
    rows,
    editing: page.editing,
    tally: tally(actor),
    usesGearFigures: actor.system.bearer.treatment.usesGearFigures,
  });
}
