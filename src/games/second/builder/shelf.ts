/** A searchable list of items from the world and its compendia, each added with one click. */
import template from "#templates/games/second/builder/shelf.hbs";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { say } from "../../../documents/language.ts";
import type { GameItem } from "../../../documents/models.ts";
import type { Page } from "../../../ui/view.ts";

const MOST_SHOWN = 60;

export interface Offer {
  item: GameItem;
  /** A line each. */
  facts?: string[];
  /** What the character still lacks for it. */
  lacks?: string;
}

/** `held` is the HTML of what the character has so far, which stands beside the shelf. */
export function renderShelf({ state }: Page<unknown>, held: string, offers: Offer[]): string {
  const key = `search.${state.step}`;
  const sought = plainWord(state[key] ?? "");
  const found = offers
    .filter(({ item, facts = [] }) =>
      plainWord(item.name + say<string>(`TYPES.Item.${item.type}`) + facts.join()).includes(sought),
    )
    .sort((a, b) => Number(Boolean(a.lacks)) - Number(Boolean(b.lacks)));
  return template({
    held,
    key,
    search: state[key],
    offers: found
      .slice(0, MOST_SHOWN)
      .map(({ item: { uuid, name, img }, ...notes }) => ({ ...notes, uuid, name, img })),
    more: found.length > MOST_SHOWN && say("EH.Second.Builder.More", { count: found.length - MOST_SHOWN }),
  });
}
