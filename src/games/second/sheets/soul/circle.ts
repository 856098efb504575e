import template from "#templates/games/second/sheets/soul/circle.hbs";
import { yardsBetween } from "../../../../common/map/distance.ts";
import { factLine, say } from "../../../../documents/language.ts";
import { nameOf, tokenOf } from "../../../../documents/lookup.ts";
import { imageOf } from "../../../../documents/secrecy.ts";
import { announce } from "../../../../rolls/notice.ts";
import { optionsOf } from "../../../../ui/context.ts";
import type { Page } from "../../../../ui/view.ts";
import { declareDistress } from "../../changes/soul.ts";
import { circlematesOf, duressOn } from "../../models/circle.ts";
import type { Exalt } from "../../models/exalt.ts";
import { reachOf, windOf } from "../../rules/circle.ts";

const DISTRESSES = ["body", "mind"] as const;

/** A hidden token, like one on another map, is left for the GM to tell of. */
function whereabouts(actor: Exalt, mate: Exalt): string {
  const [from, to, yards] = [tokenOf(actor), tokenOf(mate), yardsBetween(actor, mate)];
  if (!from || !to || yards === undefined) return say("EH.Second.Circle.Unmapped");
  const reach = reachOf(yards);
  const wind = say(`EH.Second.Circle.Wind.${windOf(to.x - from.x, to.y - from.y)}`);
  return say(`EH.Second.Circle.Reach.${reach}`, { wind });
}

export function renderCircle({ subject: actor, editing, editable }: Page<Exalt>): string {
  const { circle, distress } = actor.system;
  const mates = circlematesOf(actor).map((mate) => {
    const duress = duressOn(mate);
    const facts = factLine(whereabouts(actor, mate), duress && say(`EH.Second.Circle.Duress.${duress}`));
    return { id: mate.uuid, name: nameOf(mate), img: imageOf(mate), facts };
  });
  return template({
    editing,
    circle,
    distress,
    mates,
    distresses: editable && optionsOf(DISTRESSES, "EH.Second.Circle.Duress"),
  });
}

export async function declare(actor: Exalt, value: string | undefined): Promise<void> {
  const distress = DISTRESSES.find((known) => known === value) ?? "";
  if (distress === actor.system.distress) return;
  const changes = [declareDistress.on(actor.uuid, { distress })];
  await announce(actor, { title: say("EH.Second.Circle.Heading"), img: imageOf(actor), changes });
}
