/** Buying, which posts a card in play and is silent in the builder. */
import { factLine } from "../../../common/holder/amounts.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, type ItemWith } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { addItems, asUpdate, write } from "../../../documents/writes.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import { ask } from "../../../ui/dialogs.ts";
import type { Actions } from "../../../ui/view.ts";
import { acquire, learn, raise, specialise } from "../changes/purchases.ts";
import { characterOf } from "../models/character.ts";
import type { Exalt } from "../models/exalt.ts";
import { MeritItem, PowerItem } from "../models/items.ts";
import { powersOf } from "../rolling/powers.ts";
import { meritPrice, POWER_PRICES, SPECIALTY_PRICE, traitPrice } from "../rules/advancement.ts";

export function meritPriceText(from: number, to: number): string {
  const { resources, keystones } = meritPrice(from, to);
  return factLine(
    say("EH.Reincarnated.Merit.Resources", { resources }),
    keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
  );
}

/** The builder takes anything and names the broken rule itself. In play the writer judges the purchase. */
async function buy(exalt: Exalt, img: string, change: Change): Promise<void> {
  if (exalt.system.isBuilt) {
    await announce(exalt, { title: say("EH.Reincarnated.Shop.Title"), img, changes: [change] });
    return;
  }
  const { granted, edits } = await rehearse(exalt, [change]);
  await addItems(exalt, granted);
  await write(exalt, asUpdate(edits));
}

const knownAs = (exalt: Exalt, name: string) =>
  powersOf(exalt).find((held) => plainWord(held.name) === plainWord(name));

export function requireNew(exalt: Exalt, { name }: { name: string }): void {
  if (knownAs(exalt, name)) throw refusal("EH.Reincarnated.Error.Known", { name, exalt: exalt.name });
}

export function buyPower(exalt: Exalt, item: ItemWith<PowerItem>) {
  requireNew(exalt, item);
  const { name, uuid, img } = item;
  const price = POWER_PRICES[item.system.tier];
  return buy(exalt, img, learn.on(exalt.uuid, { name, uuid, price, at: Date.now() }));
}

/** `from` is the rating of a merit that is held, and 0 for a new one. */
export function buyMerit(exalt: Exalt, { id, uuid, name, img, system }: ItemWith<MeritItem>, from = 0) {
  const rating = from ? from + 1 : system.lowest;
  return buy(exalt, img, acquire.on(exalt.uuid, { name, from, rating, ...(from ? { id } : { uuid }) }));
}

export const purchaseActions: Actions<Exalt> = {
  async buyDot({ subject: exalt }, { trait: id }) {
    const trait = characterOf(exalt).traits.find((each) => each.id === id);
    if (!trait) return;
    const args = { id, name: trait.name, rating: trait.rating + 1, price: traitPrice(trait), at: Date.now() };
    await buy(exalt, iconPath("upgrade"), raise.on(exalt.uuid, args));
  },

  async buySpecialty({ subject: exalt }, { trait: id }) {
    const trait = characterOf(exalt).traits.find((each) => each.id === id);
    const specialty = trait && (await ask(trait.name, say("EH.Reincarnated.Shop.SpecialtyPrompt")));
    if (!trait || !specialty) return;
    const args = {
      id,
      name: `${trait.name}: ${specialty}`,
      specialty,
      price: SPECIALTY_PRICE,
      at: Date.now(),
    };
    await buy(exalt, iconPath("upgrade"), specialise.on(exalt.uuid, args));
  },

  async buyItem({ subject }, { uuid }) {
    const item = await findItem(uuid);
    if (has(item, PowerItem)) await buyPower(subject, item);
    else if (has(item, MeritItem)) await buyMerit(subject, item);
  },

  async raiseMerit({ subject }, { itemId }) {
    const held = subject.system.heldMerits.find(({ item }) => item.id === itemId);
    if (held) await buyMerit(subject, held.item, held.rating);
  },
};
