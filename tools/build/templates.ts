import path from "node:path";
import type { Plugin } from "vite";
import { messageOf, REPOSITORY, type Project } from "./project.ts";
import { compileTemplate, RUNTIME } from "./template-compiler.ts";

/** Those that read only their arguments. */
const FOUNDRY_HELPERS = `checked disabled concat ifThen numberFormat eq ne lt gt lte gte not and or`.split(
  " ",
);

const OUR_HELPER = /\beh[A-Z]\w*/g;

/** Gives a function that compiles a template by its name, such as `ui/dots`. */
export function templateCompiler(project: Project): (name: string) => string {
  const ours = project.files("src", /\.ts$/).flatMap((file) => project.read(file).match(OUR_HELPER) ?? []);
  const helpers = [...FOUNDRY_HELPERS, ...ours];
  const hasPartial = (name: string) => project.has(`templates/${name}.hbs`);
  return (name) => {
    const file = `templates/${name}.hbs`;
    try {
      return compileTemplate(project.read(file), { name, helpers, hasPartial });
    } catch (error) {
      project.reporter(file)(messageOf(error));
      return compileTemplate("", { name, helpers, hasPartial });
    }
  };
}

/** Turns `import template from "#templates/….hbs"` into a function from a context to HTML. */
export function templates(project: Project, compile = templateCompiler(project)): Plugin {
  const folder = path.join(project.root, "templates");
  const runtime = path.join(REPOSITORY, "src", "ui", "template-runtime.ts");
  return {
    name: "templates",
    config: () => ({ resolve: { alias: { "#templates": folder, [RUNTIME]: runtime } } }),
    transform: {
      filter: { id: /\.hbs$/ },
      handler(_source, id) {
        const name = path.relative(folder, id).replaceAll(path.sep, "/").slice(0, -".hbs".length);
        return { code: compile(name), map: null, moduleType: "js" };
      },
    },
  };
}
