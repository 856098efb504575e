/** A foe as the bestiary finds it and shows it. */
import { gameOfType } from "../../documents/games.ts";
import { factLine } from "../../documents/language.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { rememberedFor } from "../../documents/prepared.ts";
import { Demon } from "../demons/models/demon.ts";
import type { Breed } from "../demons/rules/bestiary.ts";
import { useLabel } from "../demons/sheets/summary.ts";
import { currentGame } from "../settings.ts";
import { fromHtml } from "../text/rules/prose.ts";
import { isIndividual } from "./breeds.ts";

/** The kind of every foe that is not built as a demon is. */
export const OTHER = "other";

export interface Entry extends Breed {
  foe: GameActor;
  game: string;
  /** A demon's Nature, or `OTHER`. */
  kind: string;
  epithet: string;
  purpose: string;
}

function readEntry(foe: GameActor): Entry {
  const { name } = foe;
  if (has(foe, Demon)) {
    const {
      nature: kind,
      epithet,
      enlightenment,
      uses,
      urge,
      drawback,
      charms,
      styles,
      threats,
    } = foe.system;
    const [charmNames, styleNames] = [charms.map(({ name }) => name), styles.map(({ name }) => name)];
    const purpose = foe.system.purpose || factLine(...charmNames);
    const words = [
      epithet,
      purpose,
      urge,
      drawback,
      ...charmNames,
      ...styleNames,
      ...threats.map(({ label }) => label),
    ];
    return {
      foe,
      name,
      game: currentGame(),
      kind,
      epithet,
      purpose,
      enlightenment,
      uses,
      words: words.join(" "),
    };
  }
  const { concept = "", description = "" } = foe.system as { concept?: string; description?: string };
  const [opening = ""] = fromHtml(description).split("\n");
  const game = gameOfType.get(foe.type) ?? "";
  const words = `${concept} ${opening}`;
  return {
    foe,
    name,
    game,
    kind: OTHER,
    epithet: "",
    purpose: concept || opening,
    enlightenment: 0,
    uses: [],
    words,
  };
}

/** Each keystroke of a search asks for every foe's. */
export const entryOf = (foe: GameActor): Entry => rememberedFor(foe, readEntry, () => readEntry(foe));

export const rowOf = ({ foe, name, epithet, purpose, enlightenment, uses }: Entry) => ({
  uuid: foe.uuid,
  isBreed: !isIndividual(foe),
  img: foe.img,
  name,
  epithet,
  purpose,
  enlightenment: has(foe, Demon) && foe.system.hasFigures ? enlightenment : 0,
  uses: uses.map(useLabel),
});
