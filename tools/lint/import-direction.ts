import path from "node:path";
import type { Rule } from "eslint";
import { importChain } from "./folder-graph.ts";

/** Each folder of `src/` may import itself and those after it. Anything else in `src/` stands with main. */
const LAYERS = ["games", "common", "rolls", "ui", "documents", "dice"];

/** The folders of a game. Each may import itself and those after it. */
const GAME_FOLDERS = [
  "sheets",
  "builder",
  "advancement",
  "combat",
  "cards",
  "rolling",
  "changes",
  "models",
  "rules",
];

/** The only files that may stand beside a game's folders. */
const GAME_FILES = ["index.ts", "hooks.ts", "overview.ts", "settings.ts", "words.ts"];

const SOURCE = path.resolve(import.meta.dirname, "../../src");
const TEMPLATES = "#templates/";

/** A path below `src/`, or below `templates/`, which mirrors it. */
type Place = string[];

const placeOf = (file: string): Place => path.relative(SOURCE, file).split(path.sep);
const rankOf = ([layer = ""]: Place) => LAYERS.indexOf(layer);
const gameOf = ([layer, game, ...rest]: Place) => (layer === "games" && rest.length > 0 ? game : undefined);
const isRules = (place: Place) => place[0] === "dice" || place.slice(0, -1).includes("rules");

const commonFolderOf = ([layer, folder, ...rest]: Place) =>
  layer === "common" && rest.length > 0 ? folder : undefined;

/** The order of folders inside one game, or inside `common/`. */
function folderFault(from: Place, to: Place): string | undefined {
  if (gameOf(from) && gameOf(to)) {
    const [own = -1, other = -1] = [from, to].map(([, , folder = ""]) => GAME_FOLDERS.indexOf(folder));
    const isBackwards = to[2] === "index.ts" || (other >= 0 && other < own);
    return isBackwards ? `A game's imports run index.ts → ${GAME_FOLDERS.join(" → ")}.` : undefined;
  }
  const [own, other] = [from, to].map(commonFolderOf);
  const chain = own && other && own !== other && importChain(path.join(SOURCE, "common"), other, own);
  return chain ? `This closes a circle of folders: ${[own, ...chain].join(" → ")}.` : undefined;
}

/** `isLazy` is for `import()`. That may open a window from a folder that it could not otherwise import. */
function faultIn(file: string, specifier: string, isLazy: boolean): string | undefined {
  const from = placeOf(file);
  const isRelative = specifier.startsWith(".");
  const to = isRelative
    ? placeOf(path.resolve(path.dirname(file), specifier))
    : specifier.slice(TEMPLATES.length).split("/");

  if ((isRules(from) || from[0] === "api.ts") && !(isRelative && isRules(to))) {
    return "Pure rules import only dice/ and rules/ folders.";
  }
  if (!isRelative && !specifier.startsWith(TEMPLATES)) return undefined;
  if (to[0] === "..") return "The system imports nothing from outside src/.";
  if (!path.extname(specifier)) return "Write the file's extension.";
  if (rankOf(to) < rankOf(from)) {
    return `${from[0]}/ may not import ${to[0]}. Imports run main → ${LAYERS.join(" → ")}.`;
  }
  if (gameOf(from) && gameOf(to) && gameOf(from) !== gameOf(to)) return "No game imports another.";
  return isRelative && !isLazy ? folderFault(from, to) : undefined;
}

export const importDirection: Rule.RuleModule = {
  meta: { type: "problem", schema: [] },
  create(context) {
    function check(node: Rule.Node) {
      const source = "source" in node ? node.source : undefined;
      if (!source) return;
      const message =
        source.type === "Literal"
          ? faultIn(context.filename, String(source.value), node.type === "ImportExpression")
          : "Import a literal path, so that its direction can be checked.";
      if (message) context.report({ node: source, message });
    }
    return {
      ImportDeclaration: check,
      ImportExpression: check,
      ExportAllDeclaration: check,
      ExportNamedDeclaration: check,
      TSImportType: check,
    };
  },
};

/** Every game has the same folders, so that whoever knows one game can find their way in all. */
export const gameLayout: Rule.RuleModule = {
  meta: { type: "problem", schema: [] },
  create: (context) => ({
    Program(node) {
      const [layer, , name = "", ...below] = placeOf(context.filename);
      if (layer !== "games" || (below.length ? GAME_FOLDERS : GAME_FILES).includes(name)) return;
      const message = `A game holds only ${[...GAME_FILES, ...GAME_FOLDERS.map((folder) => `${folder}/`)].join(", ")}.`;
      context.report({ node, loc: { line: 1, column: 0 }, message });
    },
  }),
};
