import { mkdirSync, writeFileSync } from "node:fs";
import path from "node:path";
import { Project } from "./build/project.ts";
import { declarationsOf } from "./views/declarations.ts";

const project = new Project(process.argv[2]);
const folder = path.join(project.root, "generated");
mkdirSync(folder, { recursive: true });
writeFileSync(path.join(folder, "declarations.d.ts"), declarationsOf(project));
