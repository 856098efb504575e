import { kilobytes, START_UP_LIMIT } from "./build/bundle.ts";
import { Project } from "./build/project.ts";
import { buildSystem } from "./build/system.ts";

const project = new Project(process.argv[2]);
const { bundle, documents } = await buildSystem(project);

if (project.problems.size > 0 || !bundle) {
  console.error([...project.problems].sort().join("\n"));
  console.error(`\nThe build failed. Problems: ${project.problems.size}.`);
  process.exitCode = 1;
} else {
  const size = `${kilobytes(bundle.startUpBytes)} gzipped, of ${kilobytes(START_UP_LIMIT)} allowed`;
  console.log(`Built dist/ with ${documents} pack documents. Start-up script: ${size}.`);
  const games = bundle.firstCardBytes.map(([game, bytes]) => `${game} ${kilobytes(bytes)}`);
  console.log(`Up to a player's first card: ${games.join(", ")}.`);
}
