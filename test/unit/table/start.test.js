import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, readdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, afterEach, beforeAll, beforeEach, expect, test } from "vitest";
import WebSocket from "ws";
import { buildTinySystem } from "../../browser/table/build-tiny-system.js";

const START = fileURLToPath(new URL("../../table/start.js", import.meta.url));
let system, scratch, worldFile;
let children = [];

beforeAll(async () => void (system = await buildTinySystem()));
afterAll(() => rm(system, { recursive: true }));

beforeEach(async () => {
  scratch = await mkdtemp(join(tmpdir(), "table-start-"));
  worldFile = join(scratch, "world.json");
});

async function stopAll() {
  const running = children.filter((child) => child.exitCode === null);
  children = [];
  await Promise.all(running.map((child) => child.kill() && once(child, "exit")));
}

afterEach(async () => {
  await stopAll();
  await rm(scratch, { recursive: true });
});

/** Resolves to the address that the table prints, or to its complaint if it exits. */
function start(folder = system, PORT = "0", ...options) {
  const env = { ...process.env, CI: "1", PORT, TABLE_WORLD: worldFile };
  const child = spawn(process.execPath, [START, folder, ...options], { env });
  children.push(child);
  let complaint = "";
  child.stderr.on("data", (text) => (complaint += text));
  return new Promise((resolve) => {
    child.stdout.on("data", (text) => resolve({ url: new URL(/http:\S+/.exec(text)[0]) }));
    child.on("close", (status) => resolve({ status, complaint }));
  });
}

async function joinAs(url, user, options) {
  const socket = new WebSocket(`ws://${url.host}/socket?user=${user}`, options);
  const welcome = JSON.parse((await once(socket, "message"))[0]).body;
  const request = (kind, body) =>
    new Promise((resolve) => {
      socket.on("message", (json) => JSON.parse(json).kind === "reply" && resolve(JSON.parse(json)));
      socket.send(JSON.stringify({ kind, id: 1, body }));
    });
  return { welcome, request };
}

async function statusOf(url, path, headers) {
  const [response] = await once(get(new URL(path, url), { headers }), "response");
  return response.resume().statusCode;
}

test("the world survives a restart, and a refused batch leaves no trace", async () => {
  const gm = await joinAs((await start()).url, "gm");
  const create = (...entries) => gm.request("modify", { action: "create", type: "Actor", entries });
  await gm.request("seeded");
  const [_id] = (await create({ name: "Ada" })).body;
  expect((await create({ name: "Bo" }, { _id, name: "Twin" })).error).toContain("already taken");
  await stopAll();

  const { welcome } = await joinAs((await start()).url, "player");
  expect(welcome.documents.Actor).toEqual([{ _id, name: "Ada" }]);
  expect(welcome.seed).toBeNull();
});

test("--empty starts a world with nothing in it, and leaves the saved one alone", async () => {
  await writeFile(worldFile, "another world");
  const { welcome, request } = await joinAs((await start(system, "0", "--empty")).url, "gm");
  expect([welcome.seed, welcome.settings, welcome.documents.Actor]).toEqual([null, {}, []]);
  const { body } = await request("modify", { action: "create", type: "Actor", entries: [{ name: "Ada" }] });
  expect(body).toHaveLength(1);
  expect(await readFile(worldFile, "utf8")).toBe("another world");
  expect((await start(system, "0", "--emtpy")).complaint).toContain("--emtpy");
});

test("it serves the system without touching its packs", async () => {
  const pack = join(system, "packs", "gear");
  const describeFile = async (name) => [name, (await stat(join(pack, name))).mtimeMs];
  const listing = async () => Promise.all((await readdir(pack)).map(describeFile));
  const before = await listing();
  const { url } = await start();
  expect(url.hostname).toBe("127.0.0.1");
  expect(await statusOf(url, "/systems/tiny/tiny.js")).toBe(200);
  expect(await statusOf(url, "/systems/tiny/missing.js")).toBe(404);
  expect(await statusOf(url, "/game?user=nobody")).toBe(302);
  expect(await listing()).toEqual(before);
});

test("it refuses a foreign Host or Origin", async () => {
  const { url } = await start();
  expect(await statusOf(url, "/", { host: `elsewhere.test:${url.port}` })).toBe(403);
  expect(await statusOf(url, "/", { origin: "http://elsewhere.test" })).toBe(403);
  await expect(joinAs(url, "gm", { origin: "http://elsewhere.test" })).rejects.toThrow("403");
});

test("it names what stops it from starting", async () => {
  const failure = (text) => ({ status: 1, complaint: expect.stringContaining(text) });
  expect(await start(scratch)).toEqual(failure("is not a built system: it has no system.json"));
  await writeFile(join(scratch, "system.json"), JSON.stringify({ id: "x", esmodules: ["x.js"] }));
  expect(await start(scratch)).toEqual(failure("it has no x.js"));
  expect(await start(system, "http")).toEqual(failure("PORT must be"));
  const { port } = (await start()).url;
  expect(await start(system, port)).toEqual(failure(`Port ${port} is taken`));

  await writeFile(worldFile, "{ cut off");
  expect(await start()).toEqual(failure(`Cannot read ${worldFile}`));
  expect(await readFile(worldFile, "utf8")).toBe("{ cut off");
});
