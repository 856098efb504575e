import faultTemplate from "#templates/rolls/card-fault.hbs";
import template from "#templates/rolls/card.hbs";
import { explainPlainly, listed, say } from "../documents/language.ts";
import { nameOf } from "../documents/lookup.ts";
import { isCharacter } from "../documents/models.ts";
import { accentOf } from "../ui/context.ts";
import { placeIn, returnTo, type Place } from "../ui/focus.ts";
import { ViewHost } from "../ui/view-host.ts";
import type { Page, View } from "../ui/view.ts";
import { cardActions } from "./card-actions.ts";
import { changesContext, hasUndoneCost, questionContext } from "./card-context.ts";
import { isHiddenOn, withDisguises } from "./card-secrets.ts";
import { cardOf, changesOf, kindOf, type Card, type CardKind, type CardMessage } from "./card.ts";
import { mentioners, redrawers, unheard } from "./live-cards.ts";
import { readAloud } from "./read-aloud.ts";
import { setbackViews } from "./registries.ts";
import { isPublic, owns } from "./rights.ts";
import { targetSelect } from "./tray-panel.ts";

const ATTACH_MS = 10_000;
const END_SLACK_PX = 24;

/** A foe's miss is no setback for the players. */
function isSetback(kind: CardKind, card: Card): boolean {
  const { roller } = card;
  const isTheirs = !roller || roller.hasPlayerOwner || isCharacter(roller);
  return isTheirs && (kind.isSetback?.(card) ?? false);
}

async function renderCard(kind: CardKind, offers: View<Card>[], page: Page<Card>): Promise<string> {
  const card = page.subject;
  const { title, img, modifiers } = card.data;
  const isTargeted = kind.isTargeted?.(card) ?? false;
  const all = await changesOf(card);
  const isTakenBack = hasUndoneCost(card, all);
  const mayRetarget = isTargeted && !isTakenBack && owns(game.user, card.roller);
  const changes = all.filter((change) => (kind.isShown?.(change) ?? true) && !isHiddenOn(card, change.actor));
  const names = listed(card.targets.map(nameOf));
  const offered = !isTakenBack && offers.length && isSetback(kind, card) ? offers : [];
  return template({
    title,
    img,
    modifiers,
    accent: accentOf(card.roller),
    aim: names && say(kind.isFriendly?.(card) ? "EH.Card.For" : "EH.Card.Against", { names }),
    mayRetarget,
    // Listing every actor on every card would be slow, so the list is drawn only once the user asks to change the
    // target.
    target: mayRetarget && page.state.retargeting && targetSelect(card.targets, card.roller),
    outcome: await kind.outcome(card, page),
    isTakenBack,
    details: !isTakenBack && (await kind.details?.(card, page)),
    questions: !isTakenBack && kind.questions?.(card).map(questionContext),
    setbacks: await Promise.all(offered.map(async (view) => view.render(page))),
    ...changesContext(card, kind, changes, { isTakenBack, isUnfolded: Boolean(page.state.bookkeeping) }),
    mayReveal: !isPublic(card) && (game.user.isGM || card.message.isAuthor),
  });
}

export const cardViewOf = (kind: CardKind, offers: View<Card>[] = []): View<Card> => ({
  // A card that its author has mangled must not stop the log from drawing.
  render: (page) =>
    renderCard(kind, offers, page)
      .then((html) => withDisguises(page.subject, html))
      .catch((error) => faultTemplate({ title: page.subject.data.title, fault: explainPlainly(error) })),
  actions: {
    ...cardActions,
    ...kind.actions,
    ...Object.fromEntries(offers.flatMap((view) => Object.entries(view.actions ?? {}))),
    retarget(page, data) {
      page.state.retargeting = "";
      return cardActions.amend?.(page, { ...data, amendment: "target" });
    },
  },
});

/** One card for this user, wherever it is shown: the log, a notification or a pop-out. */
class LiveCard {
  readonly #message: CardMessage;
  readonly #page: Page<Card>;
  readonly #view: View<Card>;
  #shown: { host: ViewHost<Card>; content: HTMLElement; drawnAt: number }[] = [];
  #place: Place | undefined;
  #outcome: string | undefined;
  #html = "";
  #renders = 0;

  constructor(message: CardMessage, kind: CardKind, offers: View<Card>[]) {
    this.#message = message;
    this.#page = {
      state: {},
      editable: true,
      editing: false,
      get subject() {
        return cardOf(message);
      },
      redraw: () => void this.redraw(),
      close: () => undefined,
    };
    this.#view = cardViewOf(kind, offers);
  }

  async draw(content: HTMLElement): Promise<void> {
    this.#place = this.#shown.map((shown) => placeIn(shown.content)).find(Boolean) ?? this.#place;
    const host = new ViewHost(this.#view, this.#page);
    this.#shown = [...this.#inUse(), { host, content, drawnAt: Date.now() }];
    const { html, isLatest } = await this.#render();
    const root = this.#show(host, html, content);
    if (!isLatest) void this.redraw();
    this.#refocus(root);
    this.#tellNews(root);
  }

  mentions(text: string): boolean {
    return this.#html.includes(text) || JSON.stringify(this.#message.system).includes(text);
  }

  /** Renders can finish out of order, and an older one must not cover a newer. */
  async #render() {
    const mine = ++this.#renders;
    const html = await this.#view.render(this.#page);
    return { html, isLatest: mine === this.#renders };
  }

  /** Redrawing removes what modules added inside the card, so a hook tells them after each draw. */
  #show(host: ViewHost<Card>, html: string, content: HTMLElement): HTMLElement {
    this.#html = html;
    const element = host.show(html, content);
    Hooks.callAll("exalted-hacks.renderCard", { message: this.#page.subject.message, element });
    return element;
  }

  /** A card is read aloud when it arrives, and again when a defence or a reroll changes its outcome. */
  #tellNews(root: HTMLElement): void {
    const { id, message } = this.#page.subject;
    const outcome = root.querySelector(".eh-outcome")?.textContent ?? "";
    if (unheard.delete(id) || outcome !== (this.#outcome ?? outcome)) readAloud(message.alias, root);
    this.#outcome = outcome;
  }

  /** Foundry replaces a message's element on each update, which would drop the focus and what is being typed. */
  #refocus(root: HTMLElement): void {
    if (!this.#place) return;
    const arrival = new MutationObserver(() => {
      if (!root.isConnected) return;
      arrival.disconnect();
      if (this.#place) returnTo(root, this.#place);
      this.#place = undefined;
    });
    arrival.observe(this.#place.control.ownerDocument, { childList: true, subtree: true });
    setTimeout(() => arrival.disconnect(), ATTACH_MS);
  }

  async redraw(): Promise<void> {
    const { html, isLatest } = await this.#render();
    if (!isLatest) return;
    this.#shown = this.#inUse();
    for (const { host, content } of this.#shown.filter((shown) => !shown.host.isShowing(html)))
      keepingEndInView(content, () => this.#show(host, html, content));
  }

  /** Foundry attaches a message some time after drawing it. */
  #inUse() {
    return this.#shown.filter(
      ({ content, drawnAt }) => content.isConnected || Date.now() - drawnAt < ATTACH_MS,
    );
  }
}

/** A card grows as its changes land, and a log that was scrolled to its end should stay there. */
function keepingEndInView(content: HTMLElement, draw: () => void): void {
  const message = content.closest(".chat-message");
  let log = message?.nextElementSibling ? null : message?.parentElement;
  while (log && log.scrollHeight <= log.clientHeight) log = log.parentElement;
  const wasAtEnd = log && log.scrollHeight - log.scrollTop - log.clientHeight < END_SLACK_PX;
  draw();
  if (log && wasAtEnd) log.scrollTop = log.scrollHeight;
}

const liveCards = new WeakMap<CardMessage, LiveCard>();

export async function drawCard(message: CardMessage, content: HTMLElement): Promise<void> {
  const kind = await kindOf(cardOf(message));
  const loaders = game.user.isGM && kind.isSetback ? setbackViews : [];
  const offers = await Promise.all(loaders.map(async (load) => (await load()).default));
  const card = liveCards.get(message) ?? new LiveCard(message, kind, offers);
  liveCards.set(message, card);
  redrawers.set(message.id, () => void card.redraw());
  mentioners.set(message.id, (text) => card.mentions(text));
  await card.draw(content);
}
