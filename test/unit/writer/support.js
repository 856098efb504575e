import { openTable } from "../support/table.js";

export { PLAYED } from "./games.js";

/** A table where each player has a character of the game with a token, and a demon has two. */
export async function seat({ game, names, readiness }, options = {}) {
  const opened = await openTable({ ...options, settings: { game, ...options.settings } });
  const { table, gm, player, player2 } = opened;
  const heroes = [];
  for (const [index, owner] of [player, player2].entries()) {
    heroes.push(await table.importActor(`${game}-characters`, names[index], { owner }));
    if (readiness) await gm.update(heroes[index], readiness);
  }
  const tokens = [await table.placeToken(heroes[0]), await table.placeToken(heroes[1])];
  const demon = await table.importActor("demons", "Farisyya");
  const foes = [await table.placeToken(demon), await table.placeToken(demon)];
  return { ...opened, hero: heroes[0], heroes, tokens, foes, foe: foes[0] };
}

/** An action that ends in a colon means the first of its kind on the sheet. */
export const actionOf = async (tab, actor, wanted) =>
  wanted.endsWith(":")
    ? (await tab.api.actions(actor)).find(({ action }) => action.startsWith(wanted)).action
    : wanted;

export const healthOf = (tab, actor) => tab.read(actor, "system.bars.health.value");

export const actorsOn = ({ game }) => [
  ...game.actors,
  ...game.scenes.current.tokens.filter((token) => !token.actorLink).map((token) => token.actor),
];

/** What changes can alter, for every actor and token. */
export const playState = (tab) =>
  JSON.parse(
    JSON.stringify({
      time: tab.game.time.worldTime,
      ...Object.fromEntries(
        actorsOn(tab).map((actor) => [
          actor.uuid,
          {
            system: tab.module("documents/writes.ts").draftOf(actor),
            items: Object.fromEntries(actor.items.map((item) => [item.id, item.system.toObject()])),
          },
        ]),
      ),
    }),
  );

/** Every rule that any actor now breaks. */
export async function violationsOn(tab) {
  const { violationRules } = tab.module("rolls/registries.ts");
  const lists = actorsOn(tab).map(async (actor) => {
    const violations = (await violationRules.get(actor.type)?.())?.default;
    return (violations?.(actor.system.toObject(), actor.items.contents) ?? []).map(
      ({ id }) => `${actor.name}: ${id}`,
    );
  });
  return (await Promise.all(lists)).flat();
}
