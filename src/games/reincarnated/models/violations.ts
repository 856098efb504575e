import type { Violations } from "../../../rolls/violations.ts";
import { violationsInPlay } from "../rules/violations.ts";
import { characterFrom } from "./character.ts";
import type { ExaltData } from "./exalt.ts";

/** Until a character is finished, the builder names its violations instead. */
const violations: Violations<ExaltData> = (data, items) =>
  data.isBuilt ? violationsInPlay(characterFrom(data, items)) : [];

export default violations;
