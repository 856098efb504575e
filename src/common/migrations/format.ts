import type { Migration } from "../../documents/models.ts";
import { renames } from "../../documents/renames.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";

export const FIRST_FORMAT = 1;

interface Migrating {
  migrations?: Migration[];
}

/** The format that a model's data has once all its migrations have run. */
export const formatOf = (model: object): number =>
  Math.max(FIRST_FORMAT, ...((model as Migrating).migrations ?? []).map(({ format }) => format));

/** The format that this version writes. It follows from the migrations, so nobody can forget to raise it. */
export const currentFormat = (): number =>
  Math.max(
    ...renames.map(({ format }) => format),
    ...[CONFIG.Actor, CONFIG.Item, CONFIG.ChatMessage].flatMap(({ dataModels }) =>
      Object.values(dataModels as Record<string, object>).map(formatOf),
    ),
  );

export const isWorldNewer = (): boolean => game.settings.get(SYSTEM_ID, "format") > currentFormat();
