/** What opening a sheet leaves on the heap. */
import { record } from "./figures.js";
import { ask, forEachGame } from "./support.js";

const OPENINGS = 100;

/** The kilobytes of everything on the heap but machine code, which the engine goes on compiling as it runs. */
async function heapOf(page) {
  const session = await page.context().newCDPSession(page);
  const chunks = [];
  session.on("HeapProfiler.addHeapSnapshotChunk", ({ chunk }) => chunks.push(chunk));
  await page.waitForTimeout(300);
  await session.send("HeapProfiler.takeHeapSnapshot");
  await session.detach();
  const { snapshot, nodes } = JSON.parse(chunks.join(""));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [code, size] = [types[0].indexOf("code"), fields.indexOf("self_size")];
  let bytes = 0;
  for (let at = 0; at < nodes.length; at += fields.length) if (nodes[at] !== code) bytes += nodes[at + size];
  return bytes / 1024;
}

forEachGame("heap", async (gm, uuid, { game }) => {
  await ask(gm, "reopen", uuid, OPENINGS);
  const before = await heapOf(gm);
  await ask(gm, "reopen", uuid, OPENINGS);
  const value = Math.round((await heapOf(gm)) - before);
  record({ table: "heap", row: `kB added by opening a sheet ${OPENINGS} times`, column: game, value });
});
