import type { Overview } from "../overview.ts";
import { waitOnThreat } from "./changes.ts";
import type { ThreatActor } from "./models/threat.ts";

export default {
  glance: () => [],
  passTime: () => [],
  passDays: waitOnThreat.forAll,
} satisfies Overview<ThreatActor>;
