const FOLDED = '.is-bookkeeping [data-local="bookkeeping"]';

/** A card with its line of costs opened into rows, each with its own Undo. */
export async function unfolded(tab, message) {
  const card = await tab.card(message);
  if (card.has(FOLDED)) await card.click(FOLDED);
  return card;
}
