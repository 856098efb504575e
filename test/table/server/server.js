import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { build } from "vite";
import { WebSocketServer } from "ws";
import { findSeat } from "../core/seats.js";
import { Session } from "./session.js";

const TABLE = fileURLToPath(new URL("..", import.meta.url));
const packageFolder = (name) => dirname(createRequire(import.meta.url).resolve(`${name}/package.json`));

/** Keeps out other sites, whether they call the table directly or point their own name at this machine. */
function isLocal({ headers: { host, origin }, socket }) {
  const hosts = ["localhost", "127.0.0.1"].map((name) => `${name}:${socket.localPort}`);
  return hosts.includes(host) && (!origin || origin === `http://${host}`);
}

const seatOf = ({ url }) => findSeat(new URLSearchParams(url.split("?")[1]).get("user"));

let script;

/** The table's own code as one file. A hundred small ones took most of each browser test's time. */
const tableScript = () =>
  (script ??= build({
    configFile: false,
    publicDir: false,
    logLevel: "silent",
    build: {
      write: false,
      minify: false,
      target: "esnext",
      lib: { entry: join(TABLE, "shell/main.js"), formats: ["es"] },
      rolldownOptions: { treeshake: false, output: { keepNames: true } },
    },
  }).then(([{ output }]) => output[0].code));

function serveFiles(system, code) {
  const mounts = Object.entries({
    [`/systems/${system.manifest.id}/`]: system.folder,
    "/vendor/handlebars/": join(packageFolder("handlebars"), "dist"),
    "/vendor/fontawesome/": packageFolder("@fortawesome/fontawesome-free"),
    "/table/": TABLE,
    "/": join(TABLE, "public"),
  }).map(([prefix, folder]) => ({ prefix, serve: sirv(folder, { dev: true, etag: true }) }));

  return (request, response) => {
    const mount = mounts.find(({ prefix }) => request.url.startsWith(prefix));
    if (!mount || !isLocal(request)) return response.writeHead(403).end("The practice table is local only.");
    if (/^\/game(\?|$)/.test(request.url) && !seatOf(request)) {
      return response.writeHead(302, { location: "/" }).end();
    }
    if (request.url === "/table.js")
      return response.writeHead(200, { "content-type": "text/javascript" }).end(code);
    request.url = request.url.slice(mount.prefix.length - 1);
    mount.serve(request, response);
  };
}

/**
 * Serves a system, as `readSystemFolder` returns it, on loopback. Port 0 takes any free port.
 * `lag` is the milliseconds that each message from a tab takes to arrive.
 */
export async function startTable({ port = 0, lag = Number(process.env.TABLE_LAG ?? 0), ...options }) {
  const session = new Session({ ...options, lag });
  const server = createServer(serveFiles(options.system, await tableScript()));
  const sockets = new WebSocketServer({ noServer: true });
  server.on("upgrade", (request, socket, head) => {
    const user = seatOf(request);
    if (!isLocal(request) || !user) return socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    sockets.handleUpgrade(request, socket, head, (client) => {
      client.on("error", () => client.terminate());
      session.join(client, user);
    });
  });
  await once(server.listen(port, "127.0.0.1"), "listening");
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    writes: session.writes,
    async close() {
      for (const client of sockets.clients) client.terminate();
      server.close().closeAllConnections();
      await once(server, "close");
    },
  };
}
