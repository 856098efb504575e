import path from "node:path";
import type { UserConfig } from "vite";
import { chunkGroups } from "./tools/build/chunks.ts";
import { lazyImports } from "./tools/build/lazy-imports.ts";
import { Project } from "./tools/build/project.ts";
import { splitModules } from "./tools/build/split-modules.ts";
import { styles } from "./tools/build/styles.ts";
import { templateCompiler, templates } from "./tools/build/templates.ts";

const CLASSES_ONLY = { class: true, function: false };

/** The script and stylesheet. `npm run build` adds the packs, icons, language file and manifest. */
export function bundleConfig(project: Project, compile = templateCompiler(project)): UserConfig {
  const { id } = project.manifest;
  const entry = path.join(project.root, "src", "main.ts");
  return {
    root: project.root,
    base: "./",
    publicDir: false,
    plugins: [splitModules(project), templates(project, compile), styles(project, entry), lazyImports()],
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
          codeSplitting: { groups: chunkGroups(project) },
          chunkFileNames: "scripts/[name]-[hash].js",
          assetFileNames: "[name][extname]",
        },
      },
    },
  };
}

export default () => bundleConfig(new Project());
