/** Tells the compiler what each template reads and which language keys exist. `src/types/` has the checks. */
import { languageKeys } from "../build/language.ts";
import type { Project } from "../build/project.ts";
import { templateReader } from "./reading.ts";
import { ENTRY, type ContextValue } from "./values.ts";

const TEMPLATE_IMPORT = /"#templates\/([^"]+)\.hbs"/g;

/** The type that `Template` takes: for each member, the message if it is missing, and what is read of it. */
function readsOf({ members }: ContextValue, path = ""): string {
  const lines = [...members].map(([name, member]) => {
    const whole = name === ENTRY || !path ? path + name : `${path}.${name}`;
    const fault = name === ENTRY ? `${path} is not a list` : `the context has no ${whole}`;
    const message = member.requiredAt ? JSON.stringify(`${member.requiredAt}: ${fault}`) : "never";
    return `${JSON.stringify(name)}: [${message}, ${readsOf(member, whole)}];\n`;
  });
  return `{${lines.join("")}}`;
}

export function declarationsOf(project: Project): string {
  const read = templateReader(project);
  const imported = new Set([...project.search(TEMPLATE_IMPORT)].map(([[, name = ""]]) => name));
  const modules = [...imported].map(
    (name) => `declare module "#templates/${name}.hbs" {
const template: Template<${readsOf(read(name).context)}>;
export default template;
}`,
  );
  const keys = languageKeys(project).map((key) => `${JSON.stringify(key)}: true;`);
  return ["// Written by `npm run types`.", ...modules, "interface LanguageKeys {", ...keys, "}\n"].join(
    "\n",
  );
}
