/** Builds the system's scripts with templates that the browser must compile, as other systems ship theirs. */
import { build } from "vite";
import { Project } from "../../tools/build/project.ts";
import { bundleConfig } from "../../vite.config.ts";

// Foundry renders its own templates with these, so that they can read a data model's getters.
const OPTIONS = "{ allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true }";

const project = Object.assign(new Project(), { dist: process.argv[2] });

function leaveUncompiled(name) {
  const source = project.read(`templates/${name}.hbs`);
  return [
    ...[...source.matchAll(/\{\{~?#?> ?([\w/-]+)/g)].map(
      ([, partial]) => `import "#templates/${partial}.hbs";`,
    ),
    `const template = Handlebars.compile(${JSON.stringify(source)}, { preventIndent: true });`,
    `Handlebars.registerPartial("${name}", template);`,
    `export default (context) => template(context, ${OPTIONS});`,
  ].join("\n");
}

await build({ ...bundleConfig(project, leaveUncompiled), configFile: false, logLevel: "error" });
