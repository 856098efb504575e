/** A card's row for each target, and the amendments that its controls make. */
import { refusal } from "../../../documents/language.ts";
import { findActor } from "../../../documents/lookup.ts";
import type { GameActor } from "../../../documents/models.ts";
import { packedArgs } from "../../../rolls/amendment-args.ts";
import type { CardData } from "../../../rolls/card-model.ts";
import type { Amendment } from "../../../rolls/card.ts";
import { owns } from "../../../rolls/rights.ts";
import type { Option } from "../../../ui/view.ts";
import type { diceContext } from "./outcome.ts";

export interface Button {
  label: string;
  amendment: string;
  value: string;
  /** Keeps the button, and the focus on it, through a redraw that changes its value. */
  key?: string;
  isPrimary?: boolean;
  chance?: string;
  price?: string;
  /** One of the card's own actions, in place of `amend`. */
  action?: string;
}

/** A list that makes an amendment, or that sets the `local` key of the page's state. */
export interface Select {
  label: string;
  options: Option[];
  value?: string;
  blank?: string;
  amendment?: string;
  local?: string;
}

/** For `common/pools/rows`: how the card stands with one target. */
export interface Row {
  name: string;
  text: string;
  note?: string;
  dice?: ReturnType<typeof diceContext>;
  /** Lists that come before the buttons, and after them. */
  leads?: Select[];
  selects?: Select[];
  buttons?: Button[];
}

/** Replaces the usual change of target with one that also records the new target's figures. */
export const reaiming = <Data extends CardData>(
  aim: (draft: Data, targets: GameActor[], roller: GameActor | undefined) => Promise<unknown>,
): Amendment<Data> => ({
  allows: (card, user) => owns(user, card.roller),
  async revise(draft, uuid, { roller }) {
    const target = findActor(uuid);
    if (uuid && !target) throw refusal("EH.Card.Gone");
    if (draft.targets.join() === uuid) return;
    draft.targets = target ? [uuid] : [];
    await aim(draft, target ? [target] : [], roller);
  },
});

/** The arguments of an amendment about one target: its UUID, and what was chosen. */
export const targetChoice = packedArgs({ uuid: "", choice: "" });

export const ownsTarget = (_card: unknown, user: User, { uuid }: { uuid: string }): boolean =>
  owns(user, findActor(uuid));
