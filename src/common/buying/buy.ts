/** The one way to buy, to be refunded and to get the GM's leave. */
import { refusal, say } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import type { CardMessage } from "../../rolls/card.ts";
import { announce } from "../../rolls/notice.ts";
import { applyDirectly } from "../../rolls/out-of-play.ts";
import { confirm } from "../../ui/dialogs.ts";
import { setRefused } from "./refused.ts";
import { shops, type Offer, type Order, type Purchase, type Shop } from "./shop.ts";

export async function shopOf(actor: GameActor): Promise<Shop> {
  const load = shops.get(actor.type);
  if (!load) throw refusal("EH.Buy.NoShop", { name: nameOf(actor) });
  return (await load()).default;
}

export async function requireOffer(actor: GameActor, id: string): Promise<Offer> {
  const offers = await (await shopOf(actor)).offers(actor);
  const offer = offers.find((each) => each.id === id && !each.isOwned);
  if (!offer) throw refusal("EH.Buy.NoOffer", { name: nameOf(actor) });
  return offer;
}

/** Everything that stops an offer from being bought now. */
export const obstaclesTo = ({ violations, shortfall }: Offer): string[] =>
  shortfall ? [...violations, shortfall] : violations;

export const lockedBy = ({ label }: Offer, obstacles: string[]) =>
  refusal("EH.Buy.Locked", { name: label, reasons: obstacles.join(" ") });

/** Posts a purchase or a refund on a card, from which it can be undone. The writer judges it. */
export const postPurchase = (actor: GameActor, { title, img, change }: Purchase, isAllowed = false) =>
  announce(actor, { title, img, changes: [change] }, { isAllowed });

/** Posts a card on which the GM can allow a change in spite of the `reasons` against it. */
export const askLeave = (actor: GameActor, { img, change }: Purchase, reasons: string[]) =>
  announce(actor, {
    title: say("EH.Buy.Leave.Title"),
    img,
    lines: reasons,
    isSecret: true,
    changes: [{ ...change, timing: "leave" }],
  });

/** A GM is asked whether to allow what stands in the way, and a player is refused but may then ask for leave. */
export async function buy(
  actor: GameActor,
  offer: Offer,
  { price = offer.price, way }: Partial<Order> = {},
): Promise<CardMessage | undefined> {
  const obstacles = way || price !== offer.price ? offer.violations : obstaclesTo(offer);
  const hasLeave = obstacles.length > 0;
  if (hasLeave && !game.user.isGM) {
    setRefused(actor, offer);
    throw lockedBy(offer, obstacles);
  }
  if (hasLeave && !(await confirm(offer.label, say("EH.Card.AllowAnyway"), obstacles))) return;
  const purchase = await (await shopOf(actor)).grant(actor, offer, { price, way, hasLeave });
  return purchase && postPurchase(actor, purchase, hasLeave);
}

export async function askToBuy(actor: GameActor, offer: Offer): Promise<void> {
  const purchase = await (await shopOf(actor)).grant(actor, offer, { price: offer.price, hasLeave: true });
  if (purchase) await askLeave(actor, purchase, obstaclesTo(offer));
}

/** A builder takes anything, with no card, and lists the broken rules until they are mended or allowed. */
export async function buyInBuilder(actor: GameActor, offer: Offer): Promise<void> {
  const purchase = await (await shopOf(actor)).grant(actor, offer, { price: offer.price });
  if (purchase) await applyDirectly(actor, [purchase.change]);
}
