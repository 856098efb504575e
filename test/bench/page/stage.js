/** Sets the stage for the stopwatch. */

/** Filling a world need not draw it. The page must be reloaded afterwards. */
function unseen(job) {
  document.body.style.display = "none";
  ui.chat.updateMessage = () => {};
  return job();
}

/**
 * Rolls until the log has so many cards: a check, a check with a bonus, a roll with a cost and an attack, in turn. The
 * roller gets back what they spent.
 */
export const playCards = (uuid, { check, bonus, attack, paid, refill }, foe, count) =>
  unseen(async () => {
    const { roll, actions } = game.system.api;
    const hero = fromUuidSync(uuid);
    const strike = (await actions(uuid)).find(({ action }) => action.startsWith(attack))?.action ?? attack;
    const start = hero.system.toObject();
    const turns = [[check], [check, { [bonus]: 1 }], paid, [strike]];
    while (game.messages.size < count) {
      const [action, chips] = turns[game.messages.size % turns.length];
      game.user._chooseTargets(action === strike ? [fromUuidSync(foe).object] : []);
      if (action === paid[0] && chips === paid[1]) await hero.update({ system: start, ...refill });
      if (!(await roll(uuid, action, chips))) throw new Error(`${action} posted no card.`);
    }
    await hero.update({ system: start });
    game.user._chooseTargets([]);
  });

const more = (have, want, make) =>
  Array.from({ length: Math.max(0, want - have) }, (_, index) => make(index));
const copy = (document, index) => ({
  ...document.toObject(),
  _id: undefined,
  name: `${document.name} ${index}`,
});

/** Fills the world to a size: the hero's items, the actors, the PCs among them, the cards and the combatants. */
export const grow = (uuid, size) => unseen(() => fill(uuid, size));

async function fill(uuid, size) {
  const hero = fromUuidSync(uuid);
  const demon = game.actors.find(({ type }) => type === "demon");
  const pcs = game.actors.filter(({ type }) => type === hero.type).length;
  await Actor.createDocuments(more(pcs, size.pcs, (index) => copy(hero, index)));
  await Actor.createDocuments(
    more(game.actors.size, size.actors, (index) => copy(demon, index)),
    { render: false },
  );

  const [items] = Object.values(hero.itemTypes).sort((a, b) => b.length - a.length);
  const copies = more(hero.items.size, size.items, (index) => copy(items[index % items.length], index));
  await hero.createEmbeddedDocuments("Item", copies);

  // Without its flags, a copy is not taken for a card that has yet to be paid for.
  const cards = game.messages.map((message) => ({ ...message.toObject(), flags: {} }));
  await ChatMessage.createDocuments(more(cards.length, size.cards, (index) => cards[index % cards.length]));

  const parent = game.scenes.current;
  if (!game.combat) await (await globalThis.practiceTable.placeToken(hero)).toggleCombatant();
  const foes = more(game.combat.combatants.size, size.combatants, () =>
    demon.getTokenDocument({}, { parent }),
  );
  const tokens = await parent.createEmbeddedDocuments("Token", await Promise.all(foes));
  const joining = tokens.map(({ id, actorId }) => ({ tokenId: id, sceneId: parent.id, actorId }));
  await game.combat.createEmbeddedDocuments("Combatant", joining);
  if (!game.combat.started) await game.combat.startCombat();
}

export async function reopen(uuid, times) {
  const { sheet } = fromUuidSync(uuid);
  for (let count = 0; count < times; count++) {
    await sheet.close({ animate: false });
    await sheet.render({ force: true });
  }
}
