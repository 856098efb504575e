import template from "#templates/games/world/exalt/moves.hbs";
import { say, signed } from "../../../documents/language.ts";
import type { ItemWith } from "../../../documents/models.ts";
import { announce } from "../../../rolls/notice.ts";
import { optionsOf } from "../../../ui/context.ts";
import { shortened } from "../../../ui/long-lists.ts";
import { enrich } from "../../../ui/rich-text.ts";
import type { Actions, Page } from "../../../ui/view.ts";
import { endModifier } from "../changes/modifiers.ts";
import type { Exalt } from "../models/exalt.ts";
import type { Move } from "../models/items.ts";
import type { Stakes } from "../rolling/stakes.ts";
import { endingWith } from "../rules/modifiers.ts";
import { ARMINGS } from "../rules/moves.ts";
import { modifierName, statName, withCause } from "../words.ts";
import { edgesInPlay } from "./edges.ts";
import { moveText } from "../advancement/move-text.ts";

async function moveEntry(page: Page<Exalt>, stakes: Stakes, move: ItemWith<Move>) {
  const { stat, trigger, description } = move.system;
  const roll = stat && stakes.ofRoll(stat, move);
  const isExpanded = Boolean(page.state[`move-${move.id}`]);
  return {
    id: move.id,
    uuid: move.uuid,
    name: move.name,
    img: move.img,
    trigger,
    isExpanded,
    roll: roll && { odds: roll.odds, summary: `${statName(roll.stat)} ${signed(roll.bonus)}` },
    ...(isExpanded && {
      ...moveText(stakes.rulesOf(move), Boolean(stat)),
      advice: await enrich(description, move),
    }),
  };
}

export async function renderMoves(page: Page<Exalt>, stakes: Stakes): Promise<string> {
  const { moves, modifiers } = page.subject.system;
  async function entries(name: string, isStandard: boolean) {
    const { rows, more } = shortened(
      page,
      name,
      moves.filter(({ system }) => system.isStandard === isStandard),
      2 / 3,
    );
    return { rows: await Promise.all(rows.map((move) => moveEntry(page, stakes, move))), more };
  }
  return template({
    editing: page.editing,
    standard: await entries("standard", true),
    own: await entries("own", false),
    modifiers: Object.entries(modifiers).map(([id, modifier]) => ({
      id,
      ...modifier,
      name: modifierName(modifier),
    })),
    armings: optionsOf(ARMINGS, "EH.World.Arming"),
    edges: edgesInPlay(),
  });
}

export const moveActions: Actions<Exalt> = {
  endModifier({ subject: exalt }, { row = "" }) {
    const { modifiers } = exalt.system;
    const changes = endingWith(modifiers, row).flatMap((id) => {
      const ended = modifiers[id];
      if (!ended) return [];
      const label = withCause(modifierName(ended), ended.condition);
      return endModifier.on(exalt.uuid, { row: id, label });
    });
    return announce(exalt, {
      title: modifiers[row]?.source || say("EH.World.Modifier.Heading"),
      img: exalt.img,
      changes,
    });
  },
};
