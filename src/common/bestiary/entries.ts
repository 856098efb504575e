/** A foe as the bestiary finds it and shows it. */
import { gameOfType } from "../../documents/games.ts";
import { factLine, say } from "../../documents/language.ts";
import { has, type GameActor } from "../../documents/models.ts";
import { barsOf } from "../../documents/vitals.ts";
import { Demon, worldFace } from "../demons/models/demon.ts";
import type { Breed } from "../demons/rules/bestiary.ts";
import { useLabel } from "../demons/sheets/summary.ts";
import { verdictsOf, type Verdict } from "../forecast/verdict.ts";
import { party } from "../gm-screen/roster.ts";
import { overviewOf } from "../overview.ts";
import { currentGame } from "../settings.ts";
import { fromHtml } from "../text/rules/prose.ts";
import { asItArrives, isIndividual } from "./breeds.ts";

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

export function entryOf(foe: GameActor): Entry {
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

/** Its health, its best attack and its defences, in the terms of the game that it plays. */
async function figuresOf(foe: GameActor): Promise<string> {
  const overview = await overviewOf(foe);
  const wounds = await overview?.wounds?.(foe);
  const health = wounds
    ? say("EH.Bestiary.Capacity", { label: wounds.label, max: wounds.max })
    : `${say("EH.Screen.Bar.health")} ${barsOf(foe)?.health.max ?? 0}`;
  return factLine(await overview?.attack?.(foe), health, await overview?.defences?.(foe));
}

const rowOf = async ({ foe, name, epithet, purpose, enlightenment, uses }: Entry, verdict?: Verdict) => ({
  verdict,
  uuid: foe.uuid,
  isBreed: !isIndividual(foe),
  img: foe.img,
  name,
  epithet,
  purpose,
  enlightenment: has(foe, Demon) && foe.system.hasFigures ? enlightenment : 0,
  uses: uses.map(useLabel),
  figures: await figuresOf(foe),
});

type Row = Awaited<ReturnType<typeof rowOf>>;

/** By window: the rows of compendium foes, and the state of play that they were worked out for. */
const known = new WeakMap<object, { state: string; rows: Map<GameActor, Row> }>();

/** A window redraws at every key and click, so a compendium foe's verdict is kept until the party changes. */
export async function rowsOf(entries: Entry[], window: object): Promise<Row[]> {
  const members = party();
  const state = JSON.stringify([
    worldFace(),
    game.combat?.toObject(),
    members.map((member) => member.toObject()),
  ]);
  const earlier = known.get(window);
  const rows = earlier?.state === state ? earlier.rows : new Map<GameActor, Row>();
  known.set(window, { state, rows });
  const stale = entries.filter(({ foe }) => !foe.pack || !rows.has(foe));
  const verdicts = await verdictsOf(
    stale.map(({ foe }) => [asItArrives(foe)]),
    members,
  );
  for (const [index, entry] of stale.entries()) rows.set(entry.foe, await rowOf(entry, verdicts[index]));
  return entries.flatMap(({ foe }) => rows.get(foe) ?? []);
}
