import { requireChoice } from "../../dice/limits.ts";
import { refusal } from "../../documents/language.ts";
import { nameOf } from "../../documents/lookup.ts";
import type { GameActor, GameItem } from "../../documents/models.ts";
import { requireAnyActor } from "../../rolls/macros.ts";
import { exporters, type Exporter } from "./index.ts";
import { FORMATS, writeProfile, type Format } from "./rules/formats.ts";
import type { NamedProfile } from "./rules/profile.ts";

export type Shareable = GameActor | GameItem;

/** As on its sheet, a disguise holds against all but its owners. */
export const sheetName = (subject: Shareable): string =>
  subject instanceof Actor && (subject.isToken || !subject.isOwner) ? nameOf(subject) : subject.name;

/** Whoever may read the whole sheet may share it. */
export async function sharedOf(subject: Shareable): Promise<NamedProfile | string> {
  const name = sheetName(subject);
  const mayRead = subject.pack
    ? game.packs.get(subject.pack)?.visible
    : subject.testUserPermission(game.user, "OBSERVER");
  if (!mayRead) throw refusal("EH.Export.NotObserver");
  const exporter = (await exporters.get(subject.type)?.())?.default as Exporter<Shareable> | undefined;
  if (!exporter) throw refusal("EH.Export.NothingToShare", { name });
  const shared = exporter(subject);
  return typeof shared === "string" ? shared : { ...shared, name };
}

export const textOf = (shared: NamedProfile | string, format: Format): string =>
  typeof shared === "string" ? shared : writeProfile(shared, format);

export async function exportForMacro(given: unknown, format: unknown = "text"): Promise<string> {
  const chosen = requireChoice("format", format, FORMATS);
  return textOf(await sharedOf(await requireAnyActor(given)), chosen);
}
