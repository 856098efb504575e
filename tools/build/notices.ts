import { readFileSync } from "node:fs";
import path from "node:path";
import { REPOSITORY, type Project } from "./project.ts";

const ICON_CREDIT = `## Icons

The pictures in icons/, tokens/ and banners/ are made from glyphs by Lorc, Delapouite and the other artists of
[game-icons.net](https://game-icons.net), used under
[CC BY 3.0](https://creativecommons.org/licenses/by/3.0/). We tinted and framed them.
[The full list of artists](https://github.com/game-icons/icons/blob/master/license.txt).`;

function licenceSection(kind: string, packageName: string): string {
  const licence = readFileSync(path.join(REPOSITORY, "node_modules", packageName, "LICENSE"), "utf8");
  return [`## ${kind}: ${packageName}`, "", "```text", licence.trim(), "```"].join("\n");
}

/** Ships the licence, the README and the notices that the fonts, icons and bundled libraries ask for. */
export function writeNotices(project: Project, libraries: string[]): void {
  for (const file of ["LICENSE", "README.md"]) {
    if (project.has(file)) project.write(file, project.read(file));
  }
  const styles = project.files("styles", /\.scss$/).map((file) => project.read(file));
  const fonts = new Set(styles.join("\n").match(/@fontsource\/[\w-]+/g));
  const sections = [
    "# Credits",
    ICON_CREDIT,
    ...[...fonts].map((font) => licenceSection("Font", font)),
    ...libraries.map((library) => licenceSection("Library", library)),
  ];
  project.write("CREDITS.md", `${sections.join("\n\n")}\n`);
}
