import template from "#templates/common/styles/preview.hbs";
import { say } from "../../../documents/language.ts";
import type { GameActor } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import type { ItemData } from "../../../documents/writes.ts";
import { createPasted } from "../../text/create-pasted.ts";
import { openPasteWindow, type Read } from "../../text/paste-window.ts";
import { toHtml } from "../../text/rules/prose.ts";
import { parseStyles, type PastedStyle } from "../rules/parse-styles.ts";
import { MAX_RANK, RANK_KEYS } from "../rules/style.ts";
import { abilityNames, designProblems } from "../words.ts";
import { bonusRows } from "./details.ts";

const itemDataOf = ({ name, description, bonuses, isLanguage, line, ...written }: PastedStyle): ItemData => ({
  name,
  type: "style",
  ...(isLanguage && { img: iconPath("talk", "blue") }),
  system: {
    ...written,
    kind: isLanguage ? "language" : "style",
    description: toHtml(description),
    bonuses: Object.fromEntries(RANK_KEYS.map((key, index) => [key, bonuses[index]])),
  },
});

const preview = (style: PastedStyle): string =>
  template({
    name: style.name,
    abilities: abilityNames(style.abilities),
    otherNames: style.otherNames.join("; "),
    description: toHtml(style.description),
    bonuses: bonusRows({ bonusList: style.bonuses, rank: MAX_RANK }),
    faults: style.isLanguage ? [] : designProblems(style),
  });

function read(text: string): Read<PastedStyle> {
  const { styles, problems } = parseStyles(text);
  let entry = -1;
  const placed = problems.map(({ line, kind, detail }) => {
    while ((styles[entry + 1]?.line ?? Infinity) <= line) entry++;
    return {
      line,
      key: `EH.Style.Paste.Problem.${kind}`,
      data: { detail },
      entry: entry < 0 ? undefined : entry,
    };
  });
  return { entries: styles, problems: placed };
}

/** The Styles go to an actor, or without one into the world's items. */
export const openStylePaste = (actor?: GameActor): Promise<void> =>
  openPasteWindow<PastedStyle>({
    id: `paste-styles.${actor?.uuid ?? "world"}`,
    title: say("EH.Style.Paste.Title"),
    hint: say("EH.Style.Paste.Hint"),
    example: say("EH.Style.Paste.Example"),
    read,
    preview,
    mayShare: !actor,
    create: (styles, isShared) => createPasted(styles.map(itemDataOf), actor, isShared),
  });
