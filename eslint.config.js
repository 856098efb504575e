import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import { tsImport } from "tsx/esm/api";
import ts from "typescript-eslint";

const { blindCasts } = await tsImport("./tools/lint/casts.ts", import.meta.url);
const { gameLayout, importDirection } = await tsImport("./tools/lint/import-direction.ts", import.meta.url);
const { oldGlobals, oldSyntax } = await tsImport("./tools/lint/old-foundry.ts", import.meta.url);

const FOUNDRY_GLOBALS =
  `foundry game ui canvas CONFIG CONST Hooks Handlebars Roll Actor Item ChatMessage Combat
  Combatant Macro Folder JournalEntry RollTable fromUuid fromUuidSync _del _replace`.split(/\s+/);

export default defineConfig(
  globalIgnores(["dist", "generated", "release", "test-results", "playwright-report", ".table", "gallery"]),
  js.configs.recommended,
  { rules: { eqeqeq: ["error", "smart"], "prefer-const": "error", "max-lines": ["error", 350] } },
  {
    files: ["**/*.js"],
    languageOptions: { globals: globals.nodeBuiltin },
    rules: { "no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }] },
  },
  {
    files: ["test/**/*.js"],
    languageOptions: {
      globals: {
        ...globals.browser,
        ...Object.fromEntries(FOUNDRY_GLOBALS.map((name) => [name, "readonly"])),
      },
    },
    rules: {
      // The practice table defines Foundry's globals, and a Playwright fixture must destructure its argument.
      "no-redeclare": ["error", { builtinGlobals: false }],
      "no-empty-pattern": ["error", { allowObjectPatternsAsParameters: true }],
    },
  },
  {
    files: ["**/*.ts"],
    extends: [ts.configs.recommendedTypeChecked],
    languageOptions: {
      parserOptions: {
        project: ["tsconfig.json", "tools/tsconfig.json"],
        tsconfigRootDir: import.meta.dirname,
      },
    },
    rules: {
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
    },
  },
  {
    files: ["src/**/*.ts"],
    plugins: { project: { rules: { "game-layout": gameLayout, "import-direction": importDirection } } },
    rules: {
      "project/game-layout": "error",
      "project/import-direction": "error",
      "no-restricted-globals": ["error", ...oldGlobals],
      "no-restricted-syntax": ["error", ...oldSyntax, ...blindCasts],
    },
  },
  { files: ["src/documents/foundry-casts.ts"], rules: { "no-restricted-syntax": ["error", ...oldSyntax] } },
  {
    // Only the language's own globals are defined here, so any of Foundry's is an error.
    files: ["src/api.ts", "src/dice/**/*.ts", "src/**/rules/**/*.ts"],
    languageOptions: { globals: { structuredClone: "readonly" } },
    rules: {
      "no-undef": ["error", { typeof: true }],
      "no-restricted-globals": ["error", { name: "globalThis", message: "Pure rules touch no global." }],
    },
  },
  {
    // Declaration merging needs namespaces, and interfaces that look empty or unused.
    files: ["src/types/**/*.ts"],
    rules: {
      "@typescript-eslint/no-namespace": "off",
      "@typescript-eslint/no-empty-object-type": "off",
      "@typescript-eslint/no-unused-vars": "off",
    },
  },
);
