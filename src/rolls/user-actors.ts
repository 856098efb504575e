/** Who acts when a link, a command or a macro names nobody. */
import { gamesOf, isGameOn } from "../documents/games.ts";
import { refusal, say } from "../documents/language.ts";
import { nameOf, worldActors } from "../documents/lookup.ts";
import { isCharacter, type GameActor } from "../documents/models.ts";
import { choose } from "../ui/dialogs.ts";
import { openFrames } from "../ui/pages.ts";
import { findRollable, rollablesOf } from "./rollables.ts";

const owned = (documents: unknown[]): GameActor[] =>
  [...new Set(documents)].filter(
    (actor): actor is GameActor => actor instanceof Actor && actor.isOwner && !actor.pack,
  );

const selected = () => owned((canvas.tokens?.controlled ?? []).map(({ actor }) => actor));

const onOpenSheets = () => owned([...openFrames].map(({ document }) => document));

/** The user's assigned character comes first. A GM owns everyone, so has only that one. */
function ownCharacters(): GameActor[] {
  const others = worldActors().filter(isCharacter);
  return owned([game.user.character, ...(game.user.isGM ? [] : others)]);
}

/** Those whose game is on, if there are any. */
function inPlay(actors: GameActor[]): GameActor[] {
  const playing = actors.filter((actor) => gamesOf(actor).some(isGameOn));
  return playing.length ? playing : actors;
}

/** A roller also takes actions that it does not list, such as `move:Hold Fast`, so those go by their first word. */
async function having(name: string, actors: GameActor[]): Promise<GameActor[]> {
  const lists = await Promise.all(actors.map(rollablesOf));
  const exact = actors.filter((_, index) => findRollable(lists[index] ?? [], name));
  const [family] = /^\w+:/.exec(name) ?? [];
  if (exact.length || !family) return exact;
  return actors.filter((_, index) => lists[index]?.some(({ action }) => action.startsWith(family)));
}

/** The selected token, or else the user's character. */
export function userActor(): GameActor {
  const own = inPlay(ownCharacters());
  const actor = selected()[0] ?? own.find((each) => own.length === 1 || each === game.user.character);
  if (!actor) throw refusal("EH.Integration.NobodySelected");
  return actor;
}

/**
 * The selected tokens; else the open sheet that has this roll; else the user's character who has it. The user
 * chooses between several, and may choose nobody.
 */
export async function actorsToRoll(name: string): Promise<GameActor[]> {
  if (selected().length) return selected();
  const [open, own] = [onOpenSheets(), ownCharacters()];
  const ableAndOpen = await having(name, open);
  const able = ableAndOpen.length ? ableAndOpen : inPlay(await having(name, own));
  if (able.length > 1) {
    const options = able.map((actor) => ({ id: actor.uuid, label: nameOf(actor) }));
    const prompt = say("EH.Integration.WhoRolls", { roll: name });
    const chosen = await choose(say("EH.Integration.WhoseRoll"), prompt, options);
    return able.filter(({ uuid }) => uuid === chosen);
  }
  // If nobody lists it, the likeliest actor's roller takes it or says what is wrong.
  const actor = able[0] ?? open[0] ?? inPlay(own)[0];
  if (!actor) throw refusal("EH.Integration.NobodySelected");
  return [actor];
}
