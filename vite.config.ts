import path from "node:path";
import type { UserConfig } from "vite";
import { lazyImports } from "./tools/build/lazy-imports.ts";
import { Project } from "./tools/build/project.ts";
import { styles } from "./tools/build/styles.ts";
import { templateCompiler, templates } from "./tools/build/templates.ts";

const MACHINERY = /[\\/]src[\\/](ui|rolls)[\\/]/;

const CLASSES_ONLY = { class: true, function: false };

const gameOf = (file: string) => /[\\/](?:src|templates)[\\/]games[\\/](\w+)/.exec(file)?.[1];

/** The script and stylesheet. `npm run build` adds the packs, icons, language file and manifest. */
export function bundleConfig(project: Project, compile = templateCompiler(project)): UserConfig {
  const { id } = project.manifest;
  const entry = path.join(project.root, "src", "main.ts");
  return {
    root: project.root,
    base: "./",
    publicDir: false,
    plugins: [templates(project, compile), styles(project, entry), lazyImports()],
    build: {
      outDir: project.dist,
      target: "es2023",
      // An older target would rewrite light-dark() into properties that Foundry's themes do not set.
      cssTarget: "chrome123",
      reportCompressedSize: false,
      // For reading the profiles that the benchmark saves.
      sourcemap: Boolean(process.env.PROFILE),
      lib: { entry, formats: ["es"], fileName: () => `${id}.js`, cssFileName: id },
      rolldownOptions: {
        checks: { pluginTimings: false },
        output: {
          // Foundry stores rolls and sheet choices by class name. Functions can lose theirs.
          minify: {
            compress: { keepNames: CLASSES_ONLY },
            mangle: { keepNames: CLASSES_ONLY },
            codegen: { removeWhitespace: true },
          },
          comments: { annotation: false, jsdoc: false },
          // Requests are slow on a home server, so a first sheet needs three: shared, common and its game.
          codeSplitting: {
            groups: [
              { name: "start", tags: ["$initial"], priority: 2 },
              { name: "shared", test: MACHINERY, priority: 1 },
              { name: "common", test: (file) => !gameOf(file), minShareCount: 3, priority: 1 },
              { name: gameOf },
            ],
          },
          chunkFileNames: "scripts/[name]-[hash].js",
          assetFileNames: "[name][extname]",
        },
      },
    },
  };
}

export default () => bundleConfig(new Project());
