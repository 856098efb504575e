/** Buying, which posts a card in play and is silent in the builder. */
import { factLine } from "../../../common/holdings/amounts.ts";
import { plainWord } from "../../../common/text/rules/plain-word.ts";
import { refusal, say } from "../../../documents/language.ts";
import { findItem } from "../../../documents/lookup.ts";
import { has, type ItemWith } from "../../../documents/models.ts";
import { iconPath } from "../../../documents/system-id.ts";
import { turns } from "../../../documents/turns.ts";
import { addItems, asUpdate, write } from "../../../documents/writes.ts";
import { rehearse } from "../../../rolls/rehearse.ts";
import type { Change } from "../../../rolls/change.ts";
import { announce } from "../../../rolls/notice.ts";
import { ask, confirm } from "../../../ui/dialogs.ts";
import type { Actions } from "../../../ui/view.ts";
import { acquire, learn, raise, specialise } from "../changes/purchases.ts";
import { breachText, characterOf, powerOf } from "../character.ts";
import type { Exalt } from "../models/exalt.ts";
import { MeritItem, PowerItem } from "../models/items.ts";
import { powersOf } from "../rolling/powers.ts";
import {
  meritBreaches,
  meritPrice,
  POWER_PRICES,
  powerBreaches,
  SPECIALTY_PRICE,
  traitBreaches,
  traitPrice,
  xpBreaches,
} from "../rules/advancement.ts";
import type { Breach } from "../rules/character.ts";
import { hasSpecialty } from "../rules/traits.ts";

export function meritPriceText(from: number, to: number): string {
  const { resources, keystones } = meritPrice(from, to);
  return factLine(
    say("EH.Reincarnated.Merit.Resources", { resources }),
    keystones && say("EH.Reincarnated.Merit.Keystones", { keystones }),
  );
}

type Terms = { at: number; isAllowed: boolean };

/** The builder takes anything and names the broken rule itself. In play only the GM can overrule one. */
async function buy(exalt: Exalt, img: string, breaches: Breach[], change: (terms: Terms) => Change) {
  const title = say("EH.Reincarnated.Shop.Title");
  const at = Date.now();
  if (!exalt.system.isBuilt) {
    const { granted, edits } = await rehearse(exalt, [change({ at, isAllowed: true })]);
    await addItems(exalt, granted);
    return write(exalt, asUpdate(edits));
  }
  const [breach] = breaches;
  if (breach && !game.user.isGM) throw refusal(`EH.Reincarnated.Rule.${breach.rule}`, breach.terms);
  if (breach && !(await confirm(title, say("EH.Reincarnated.Shop.Allow"), breaches.map(breachText)))) return;
  await announce(exalt, { title, img, changes: [change({ at, isAllowed: Boolean(breach) })] });
}

const knownAs = (exalt: Exalt, name: string) =>
  powersOf(exalt).find((held) => plainWord(held.name) === plainWord(name));

export function requireNew(exalt: Exalt, { name }: { name: string }): void {
  if (knownAs(exalt, name)) throw refusal("EH.Reincarnated.Error.Known", { name, exalt: exalt.name });
}

export function buyPower(exalt: Exalt, item: ItemWith<PowerItem>) {
  requireNew(exalt, item);
  const character = characterOf(exalt);
  const { name, uuid, img } = item;
  const price = POWER_PRICES[item.system.tier];
  const breaches = [...powerBreaches(character, powerOf(item)), ...xpBreaches(character, price)];
  return buy(exalt, img, breaches, (terms) => learn.on(exalt.uuid, { ...terms, name, uuid, price }));
}

/** `from` is the rating of a merit that is held, and 0 for a new one. */
export function buyMerit(exalt: Exalt, { id, uuid, name, img, system }: ItemWith<MeritItem>, from = 0) {
  const rating = from ? from + 1 : system.lowest;
  return buy(exalt, img, meritBreaches(characterOf(exalt), from, rating), ({ isAllowed }) =>
    acquire.on(exalt.uuid, { name, from, rating, isAllowed, ...(from ? { id } : { uuid }) }),
  );
}

const purchases: Actions<Exalt> = {
  async buyDot({ subject: exalt }, { trait: id }) {
    const character = characterOf(exalt);
    const trait = character.traits.find((each) => each.id === id);
    if (!trait) return;
    const price = traitPrice(trait);
    const breaches = [...traitBreaches(character, trait), ...xpBreaches(character, price)];
    await buy(exalt, iconPath("upgrade"), breaches, (terms) =>
      raise.on(exalt.uuid, { ...terms, id: trait.id, name: trait.name, rating: trait.rating + 1, price }),
    );
  },

  async buySpecialty({ subject: exalt }, { trait: id }) {
    const trait = characterOf(exalt).traits.find((each) => each.id === id);
    const specialty = trait && (await ask(trait.name, say("EH.Reincarnated.Shop.SpecialtyPrompt")));
    if (!trait || !specialty) return;
    const name = `${trait.name}: ${specialty}`;
    if (hasSpecialty(trait, specialty))
      throw refusal("EH.Reincarnated.Error.Known", { name, exalt: exalt.name });
    const args = { id: trait.id, name, specialty, price: SPECIALTY_PRICE };
    await buy(exalt, iconPath("upgrade"), xpBreaches(characterOf(exalt), args.price), (terms) =>
      specialise.on(exalt.uuid, { ...terms, ...args }),
    );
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

/** Makes quick clicks wait for each other, so that each is judged by what the last one left. */
export function oneAtATime(actions: Actions<Exalt>, after?: (exalt: Exalt) => Promise<void>): Actions<Exalt> {
  const inTurn = turns();
  const queued = Object.entries(actions).map(([name, action]): [string, Actions<Exalt>[string]] => [
    name,
    (page, data) =>
      inTurn(page.subject.uuid, async () => {
        await action(page, data);
        await after?.(page.subject);
      }),
  ]);
  return Object.fromEntries(queued);
}

export const purchaseActions = oneAtATime(purchases);
