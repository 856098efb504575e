/** Whom the GM can add to the fight, and the controls that add and remove fighters. */
import { findActor, playersActors, sceneCopies } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { targetOptions } from "../../rolls/targets.ts";
import { mayListActors } from "../../ui/long-lists.ts";
import type { Actions, Option, Page } from "../../ui/view.ts";
import { combatantsOf, currentFight, ownFighter } from "./control.ts";
import { enlist } from "./enlist.ts";
import { actorsIn, battleGameOf, battleGames } from "./games.ts";

/** An empty fight is open to every game that has a battle window, and its first fighter settles which it is. */
function recruitsAmong(actors: GameActor[]): GameActor[] {
  const present = actorsIn(game.combat);
  const games = present.length ? [battleGameOf(game.combat)] : [...battleGames.values()];
  return actors.filter((actor) => !present.includes(actor) && games.some((each) => each?.fights(actor)));
}

function ofThisGame(actors: GameActor[]): GameActor[] {
  const battle = battleGameOf(game.combat);
  return recruitsAmong(actors).filter((actor) => battle?.fights(actor));
}

const absentParty = () => ofThisGame(playersActors());

const absentTokens = () => ofThisGame(sceneCopies().filter(({ hasPlayerOwner }) => !hasPlayerOwner));

function recruitOptions(): Option[] {
  const options = targetOptions();
  const open = new Set(
    recruitsAmong(options.flatMap(({ id }) => findActor(id) ?? [])).map(({ uuid }) => uuid),
  );
  return options.filter(({ id }) => open.has(id));
}

export function recruitsContext(page: Page<undefined>) {
  const isListed = mayListActors(page, "recruits");
  const options = isListed ? recruitOptions() : [];
  return {
    options,
    hasList: !isListed || options.length > 0,
    hasParty: absentParty().length > 0,
    tokens: absentTokens().length,
  };
}

export const recruitActions: Actions<undefined> = {
  openFight: () => enlist([]),
  enlistParty: () => enlist(absentParty()),
  enlistTokens: () => enlist(absentTokens()),
  enlist: (_page, { value }) => value && enlist([ownFighter({ fighter: value })]),
  dismiss(_page, data) {
    const combat = currentFight();
    const ids = combatantsOf(combat, ownFighter(data)).flatMap(({ id }) => id ?? []);
    return combat.deleteEmbeddedDocuments("Combatant", ids);
  },
  finish: () => currentFight().endCombat(),
};
