/** Decides which script each module goes in, so that a player loads little, and in few requests. */
import path from "node:path";
import { normalizePath, type Rolldown } from "vite";
import type { Project } from "./project.ts";

/** The lazy modules below `src/` that any sheet and card need. */
const EVERY_GAME = [
  "common/launch/arrange",
  "common/integration/status-icons",
  "common/first-sheet",
  "ui/sheet-host",
  "rolls/card-view",
  "common/buying/leave-notice",
  "common/sources/notices",
];

/** For each game: the further ones that a player needs up to a first card, and the most gzipped bytes in all. */
export const FIRST_CARD: Record<string, { needs: string[]; limit: number }> = {
  world: {
    needs: ["games/world/sheets/exalt", "games/world/rolling/exalt-roller", "games/world/cards/move-card"],
    limit: 123_000,
  },
  worx: {
    needs: ["games/worx/sheets/exalt", "games/worx/rolling/roller", "games/worx/cards/roll"],
    limit: 124_000,
  },
  second: {
    needs: ["games/second/sheets/exalt", "games/second/rolling/roller", "common/pools/cards/check"],
    limit: 138_000,
  },
  reincarnated: {
    needs: [
      "games/reincarnated/sheets/exalt",
      "games/reincarnated/rolling/roller",
      "games/reincarnated/cards/roll",
    ],
    limit: 138_000,
  },
};

const fileOf = (project: Project, name: string) =>
  normalizePath(path.join(project.root, "src", `${name}.ts`));

export const firstCardFiles = (project: Project, game: string): string[] =>
  [...EVERY_GAME, ...(FIRST_CARD[game]?.needs ?? [])].map((name) => fileOf(project, name));

const gameOf = (id: string) => /\/(?:src|templates)\/games\/(\w+)/.exec(id)?.[1];

/**
 * A small script gzips badly, so most sets of games share one. Only Second Edition and Reincarnated have enough in
 * common for another, and WORX has too little room for any.
 */
const isWidelyShared = (games: string[]) =>
  games.includes("worx") || (games.includes("world") && games.length > 1);

interface Tier {
  /** The modules that each user loads: start-up, a game or a lazy module. */
  roots(lazy: string[]): Map<string, string[]>;
  /** The script for a module that these users need, if it belongs in this tier. */
  scriptFor(users: string[], id: string): string | false;
}

/**
 * A module goes in the first tier that takes it, so a script imports only earlier ones and never in a circle. What no
 * tier takes, the bundler puts in a script of its own with the one lazy module that needs it.
 */
function tiersOf(project: Project): Tier[] {
  const eachGame = (filesOf: (game: string) => string[]) => () =>
    new Map(Object.keys(FIRST_CARD).map((game) => [game, filesOf(game)]));
  const firstCard = eachGame((game) => firstCardFiles(project, game));
  const laterTabs = eachGame((game) => [fileOf(project, `games/${game}/sheets/later-tabs`)]);
  const only =
    (...names: string[]) =>
    () =>
      new Map([["", names.map((name) => fileOf(project, name))]]);
  const eachLazy = (lazy: string[]) => new Map(lazy.map((id) => [id, [id]]));
  return [
    { roots: only("main"), scriptFor: () => "start" },
    { roots: firstCard, scriptFor: (users, id) => !gameOf(id) && isWidelyShared(users) && "shared" },
    { roots: firstCard, scriptFor: (users, id) => !gameOf(id) && users.length > 1 && "pools" },
    { roots: firstCard, scriptFor: ([game], id) => !gameOf(id) && `common-for-${game}` },
    { roots: firstCard, scriptFor: (_users, id) => `${gameOf(id)}` },
    { roots: only("rolls/writer/index", "rolls/writer/undo"), scriptFor: () => "writer" },
    { roots: laterTabs, scriptFor: (_users, id) => !gameOf(id) && "common-tabs" },
    { roots: laterTabs, scriptFor: (_users, id) => `${gameOf(id)}-tabs` },
    { roots: eachLazy, scriptFor: (users, id) => users.length > 1 && !gameOf(id) && "common-more" },
    { roots: eachLazy, scriptFor: (users, id) => users.length > 1 && `${gameOf(id)}-more` },
  ];
}

/** For each tier, the script of each module in it. */
function planScripts(project: Project, graph: Rolldown.ChunkingContext): Map<string, string>[] {
  const reach = (roots: string[], next: (module: Rolldown.ModuleInfo) => string[]) => {
    const reached = new Set(roots.flatMap((id) => graph.getModuleInfo(id)?.id ?? []));
    for (const id of reached) {
      const module = graph.getModuleInfo(id);
      for (const other of module ? next(module) : []) reached.add(other);
    }
    return [...reached];
  };
  const all = reach([fileOf(project, "main")], (module) => [
    ...module.importedIds,
    ...module.dynamicallyImportedIds,
  ]);
  const lazy = all.filter((id) => graph.getModuleInfo(id)?.dynamicImporters.length);
  const unplaced = new Set(all);
  return tiersOf(project).map((tier) => {
    const users = new Map<string, string[]>();
    for (const [user, roots] of tier.roots(lazy)) {
      const needed = reach(roots, ({ importedIds }) => importedIds.filter((id) => unplaced.has(id)));
      for (const id of needed) users.set(id, [...(users.get(id) ?? []), user]);
    }
    const scripts = new Map<string, string>();
    for (const [id, its] of users) {
      const script = tier.scriptFor(its, id);
      if (script && unplaced.delete(id)) scripts.set(id, script);
    }
    return scripts;
  });
}

export function chunkGroups(project: Project): Rolldown.CodeSplittingGroup[] {
  let plan: Map<string, string>[] | undefined;
  return tiersOf(project).map((_tier, index, { length }) => ({
    name: (id, graph) => (plan ??= planScripts(project, graph))[index]?.get(id),
    priority: length - index,
  }));
}
