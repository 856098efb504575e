/** A game supplies one actor of each strength, in the pack `<game>-stock`. An NPC is a copy with the prompts written in. */
import { toFoundry } from "../../documents/foundry-casts.ts";
import { refusal, say } from "../../documents/language.ts";
import type { GameActor } from "../../documents/models.ts";
import { paragraph } from "../../ui/rich-text.ts";
import { currentGame } from "../settings.ts";
import { markOf, packed, type Prompt } from "./tables.ts";

export const STRENGTHS = ["commoner", "veteran", "champion", "legend"] as const;
export type Strength = (typeof STRENGTHS)[number];

export type Sketch = Record<Prompt, string>;

export async function makeNpc({ name, person, want, place, complication }: Sketch, strength: Strength) {
  const stock = (await packed<GameActor>(`${currentGame()}-stock`)).find(
    (actor) => markOf(actor, "strength") === strength,
  );
  if (!stock) throw refusal("EH.Prompt.NoStock");
  const notes = [say("EH.Prompt.FoundAt", { place }), say("EH.Prompt.Trouble", { complication })].map(
    paragraph,
  );
  // Players who are shown the NPC can read its description, but not the secrets in it.
  const secret = `<section class="secret" id="secret-${foundry.utils.randomID()}">${notes.join("")}</section>`;
  const data = stock.toObject();
  const written = {
    name,
    "prototypeToken.name": name,
    "prototypeToken.disposition": CONST.TOKEN_DISPOSITIONS.NEUTRAL,
    "system.concept": person,
    "system.description": paragraph(person) + secret,
    [String(markOf(stock, "wantField"))]: want,
  };
  for (const [path, value] of Object.entries(written)) foundry.utils.setProperty(data, path, value);
  return Actor.implementation.create(toFoundry({ ...data, _id: null, folder: null, flags: {} }));
}
