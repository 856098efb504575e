import { shareAGame } from "../../documents/games.ts";
import { refusal } from "../../documents/language.ts";
import { tokenOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { statusesOf } from "../../documents/vitals.ts";
import { enlist } from "../battle/enlist.ts";
import { battleGames } from "../battle/games.ts";
import { openBattle } from "../battle/open.ts";
import { showFoe } from "../gm-screen/entrances.ts";
import { party } from "../gm-screen/roster.ts";
import { isIndividual } from "./breeds.ts";
import { makeCopies, placeTokens } from "./copies.ts";

/** Those of the party who could fight these foes. */
export const partyAgainst = (foes: GameActor[], members = party()): GameActor[] =>
  members.filter(
    (member) => !statusesOf(member).includes("dead") && foes.some((foe) => shareAGame(foe, member)),
  );

async function withoutMap(foes: GameActor[]): Promise<GameActor[]> {
  const individuals = foes.filter(isIndividual);
  const copies = await makeCopies(
    foes.filter((foe) => !isIndividual(foe)),
    { isShown: true },
  );
  for (const { uuid } of individuals) await showFoe(uuid, true);
  return [...individuals, ...copies];
}

async function onMap(foes: GameActor[]): Promise<GameActor[]> {
  const scene = game.scenes.current;
  if (!scene) throw refusal("EH.Bestiary.Error.NoScene");
  const present = foes.filter((foe) => isIndividual(foe) && tokenOf(foe));
  const arriving = foes.filter((foe) => !present.includes(foe));
  return [...present, ...(await placeTokens(arriving, scene, partyAgainst(foes)))];
}

/** Brings in one foe for each entry, and opens their fight with the party. A game with no order of action has the GM's screen. */
export async function startLineUp(foes: GameActor[], { isOnMap }: { isOnMap: boolean }): Promise<void> {
  const arrived = await (isOnMap ? onMap(foes) : withoutMap(foes));
  if (![...battleGames.values()].some(({ fights }) => arrived.some(fights)))
    return (await import("../gm-screen/window.ts")).openScreen();
  await enlist([...partyAgainst(arrived), ...arrived]);
  await openBattle();
}
