import { say } from "../../../documents/language.ts";
import { changeKind } from "../../../rolls/change.ts";
import { isExalt } from "../models/beings.ts";
import type { ExaltData } from "../models/exalt.ts";

export const record = changeKind({
  id: "world.record",
  args: { row: "", move: "", name: "", detail: "" },
  accepts: isExalt,
  describe: ({ name }) => say("EH.World.Change.Record", { name }),
  apply: (draft: ExaltData, { row, ...entry }) => void (draft.records[row] = entry),
});

export const release = changeKind({
  id: "world.release",
  args: { row: "", name: "" },
  accepts: isExalt,
  describe: ({ name }) => say("EH.World.Change.Release", { name }),
  apply: (draft: ExaltData, { row }) => void delete draft.records[row],
});
