import type { Plugin } from "vite";

const LAZY_IMPORT = /\bimport\((?=["'`]\.\/)/g;

/** Sends each `import()` of another script through `src/ui/scripts.ts`, which outlasts a failed fetch. */
export const lazyImports = (): Plugin => ({
  name: "lazy-imports",
  renderChunk: (code) => ({ code: code.replace(LAZY_IMPORT, "exaltedHacksImport("), map: null }),
});
