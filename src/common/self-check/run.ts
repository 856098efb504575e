/** The self-check. It knows no game: types come from Foundry's registry, samples from the packs, rolls from the sheets. */
import { say } from "../../documents/language.ts";
import { UNREADABLE } from "../../documents/mend.ts";
import { has, type GameActor, type GameItem } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { barsOf } from "../../documents/vitals.ts";
import { draftOf } from "../../documents/writes.ts";
import { demonFaces } from "../demons/faces.ts";
import { Demon } from "../demons/models/demon.ts";
import { mapProbes } from "./map-probes.ts";
import { pageProbes } from "./page-probes.ts";
import { applyAndUndo, roll } from "./play.ts";
import { probes } from "./probes.ts";
import { fenced, isolate, scratchActor, scratchItem, sweep } from "./scratch.ts";
import { rollsOnSheet } from "./sheets.ts";
import { expectSame, type Steps } from "./steps.ts";
import { tableProbes } from "./table-probes.ts";

type Sample = GameActor | GameItem;

async function readPacks(steps: Steps): Promise<Sample[]> {
  const samples: Sample[] = [];
  for (const pack of game.packs.filter(({ metadata }) => metadata.packageName === SYSTEM_ID)) {
    await steps.run(say("EH.Check.Pack", { name: pack.collection }), async () => {
      const documents: object[] = await pack.getDocuments();
      expectSame([documents.length > 0, documents.length], [true, pack.index.size]);
      expectSame(
        documents.flatMap((document): unknown => foundry.utils.getProperty(document, UNREADABLE) ?? []),
        [],
      );
      const typed = documents.filter(
        (document) => document instanceof Actor || document instanceof Item,
      ) as Sample[];
      samples.push(...typed);
      const type = typed[0]?.type;
      if (!type) return;
      const found: object[] = await pack.getDocuments({ type });
      expectSame(found.length, typed.filter((document) => document.type === type).length);
    });
  }
  return samples;
}

/** The data of a type's fullest pack entry, or of a blank document if no pack has one. */
function sampleOf(samples: Sample[], documentName: string, type: string): object {
  const [fullest] = samples
    .filter((sample) => sample.documentName === documentName && sample.type === type)
    .map((sample) => JSON.stringify(sample.toObject()))
    .sort((a, b) => b.length - a.length);
  return { ...(JSON.parse(fullest ?? "{}") as object), type, name: say("EH.Check.Title") };
}

async function checkActor(steps: Steps, data: object, type: string): Promise<GameActor | undefined> {
  const opened = await steps.run(say("EH.Check.Sheet", { type }), async () => {
    const actor = await scratchActor(data);
    return { actor, actions: await rollsOnSheet(actor) };
  });
  if (!opened) return undefined;
  const { actor, actions } = opened;
  if (barsOf(actor)?.health.value) await steps.run(say("EH.Check.Undo", { type }), () => applyAndUndo(actor));
  for (const action of actions)
    await steps.run(say("EH.Check.Roll", { type, action }), () => fenced(() => roll(actor, action)), true);
  return actor;
}

async function checkAll(steps: Steps): Promise<void> {
  const samples = await readPacks(steps);
  for (const type of Object.keys(CONFIG.Item.dataModels)) {
    const data = sampleOf(samples, "Item", type);
    await steps.run(say("EH.Check.Sheet", { type }), async () => rollsOnSheet(await scratchItem(data)));
  }
  let subject: object | undefined;
  for (const type of Object.keys(CONFIG.Actor.dataModels)) {
    const data = sampleOf(samples, "Actor", type);
    const actor = await checkActor(steps, data, type);
    if (actor?.items.size && barsOf(actor)) subject ??= data;
    if (!has(actor, Demon)) continue;
    for (const face of [...demonFaces.keys()].filter((id) => id !== actor.system.shownFace)) {
      await checkActor(steps, { ...data, system: { ...draftOf(actor), face } }, `${type}/${face}`);
    }
  }
  for (const [key, probe] of Object.entries({ ...probes, ...pageProbes, ...tableProbes, ...mapProbes })) {
    await steps.run(
      say(`EH.Check.Fact.${key}`),
      async () => probe(await scratchActor(subject ?? {})),
      key === "socket",
    );
  }
}

export async function runSelfCheck(steps: Steps): Promise<void> {
  const release = isolate();
  try {
    await checkAll(steps);
  } finally {
    release();
    // The clean-up is not a step, because a step's time limit could cut it short.
    const left = await sweep();
    await steps.run(say("EH.Check.Swept"), () => expectSame(left, []));
  }
}
