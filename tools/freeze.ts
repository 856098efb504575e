import { Project } from "./build/project.ts";
import { extendRecord } from "./build/released/record.ts";
import { buildSystem } from "./build/system.ts";
import { fail } from "./commands.ts";

const project = new Project(process.argv[2]);
const { shipped } = await buildSystem(project);

if (!shipped || project.problems.size > 0) {
  fail(`${[...project.problems].sort().join("\n")}\n\nThe build failed, so nothing was recorded.`);
}
console.log(`New names in released/: ${extendRecord(project, shipped)}.`);
