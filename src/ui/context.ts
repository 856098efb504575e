/** Ready-made context for the shared partials. */
import { withExpected } from "../documents/expected.ts";
import { say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import type { GameActor, GameItem } from "../documents/models.ts";
import { rememberedFor } from "../documents/prepared.ts";
import { draftOf } from "../documents/writes.ts";
import { howToPlayOf } from "./how-to-play.ts";
import { enrich } from "./rich-text.ts";
import { isLimited, sheetTypes } from "./sheet-content.ts";
import type { Option, Page } from "./view.ts";

/** Options labelled by the language keys `<prefix>.<id>`. A blank id, which means "none", gets no option. */
export const optionsOf = <Id extends string, Prefix extends string>(
  ids: readonly Id[],
  prefix: KnownPrefix<Prefix, Id>,
): Option[] => ids.filter(Boolean).map((id) => ({ id, label: say<string>(`${prefix}.${id}`) }));

/** For `ui/tabs`. A template draws only the open tab. */
export function tabsOf<Id extends string, Prefix extends string>(
  page: Page<unknown>,
  ids: readonly Id[],
  prefix: KnownPrefix<Prefix, Id>,
) {
  const tab = ids.find((id) => id === page.state.tab) ?? ids[0];
  return { tab, tabs: optionsOf<Id, Prefix>(ids, prefix) };
}

/** The colour of a document's sheet and cards, if its model has an `accent`. */
export const accentOf = (document: { system?: unknown } | undefined) =>
  (document?.system as { accent?: string } | undefined)?.accent;

type StoredBy<Model> = Model extends { toObject(isStored?: boolean): infer Data } ? Data : object;

/** For `ui/masthead`, and `source` for inputs, which must show stored values and not derived ones. */
export function sheetContext<Subject extends GameActor | GameItem>(page: Page<Subject>) {
  const { subject, editable, editing, takesItems } = page;
  return {
    uuid: subject.uuid,
    name:
      subject instanceof Actor && !editing && (subject.isToken || !subject.isOwner)
        ? nameOf(subject)
        : subject.name,
    img: subject.img,
    accent: accentOf(subject),
    source: rememberedFor(subject, sheetContext, () => withExpected(subject, draftOf(subject))) as StoredBy<
      Subject["system"]
    >,
    editable,
    editing,
    takesItems,
    hasChanges: editable && subject instanceof Actor && !subject.pack,
    mayShare: Boolean(sheetTypes.get(subject.type)?.share) && !isLimited(subject),
    isGM: game.user.isGM,
    howToPlay: howToPlayOf(page),
  };
}

/** For `ui/rich-text`. */
export const richField = async (page: Page<GameActor | GameItem>, field: string, source: string) => ({
  field,
  source,
  html: await enrich(source, page.subject, page.subject.isOwner),
  uuid: page.subject.uuid,
  editing: page.editing,
});
