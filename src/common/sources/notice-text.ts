import template from "#templates/common/sources/notices.hbs";
import { listed, say } from "../../documents/language.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { accentOf } from "../../ui/context.ts";

const NAMES_SHOWN = 3;

function namesOf(items: GameItem[]): string {
  const more = items.length - NAMES_SHOWN;
  const names = items.slice(0, NAMES_SHOWN).map(({ name }) => name);
  return listed(more > 0 ? [...names, say("EH.Sources.More", { count: more })] : names);
}

export const renderNotices = (
  subject: GameActor | GameItem,
  hidden: GameItem[],
  outdated: GameItem[],
): string =>
  template({
    accent: accentOf(subject),
    hidden: namesOf(hidden),
    outdated: namesOf(outdated),
    mayDecline: subject instanceof Actor,
  });
