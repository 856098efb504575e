/** The GM writes a breed into a grimoire. */
import { say } from "../../documents/language.ts";
import { actorsOf } from "../../documents/lookup.ts";
import type { GameActor } from "../../documents/models.ts";
import { makeChanges } from "../../rolls/intents.ts";
import type { Option } from "../../ui/view.ts";
import { withoutSecrets } from "../../ui/rich-text.ts";
import { Demon } from "../demons/models/demon.ts";
import { ATTRIBUTES } from "../demons/rules/demon.ts";
import { fromHtml } from "../text/rules/prose.ts";
import { findBreed, teach } from "./changes.ts";
import type { Sorcerer } from "./models/fields.ts";

/** The breeds that a sorcerer lacks, by compendium. The indexes serve, so that no demon is loaded to list it. */
export function lessonsFor({ system }: Sorcerer): { label: string; options: Option[] }[] {
  if (!game.user.isGM) return [];
  const known = new Set(Object.values(system.grimoire).map(({ breed }) => breed));
  const shelf = (label: string, breeds: { uuid: string; name?: string }[]) => ({
    label,
    options: breeds
      .flatMap(({ uuid, name = "" }) => (known.has(uuid) ? [] : { id: uuid, label: name }))
      .sort((a, b) => a.label.localeCompare(b.label)),
  });
  const packed = game.packs
    .filter((pack) => pack.documentName === "Actor")
    .map((pack) =>
      shelf(
        pack.title,
        pack.index.filter((entry) => "type" in entry && entry.type === "demon"),
      ),
    );
  const own = actorsOf(Demon).filter(
    ({ system: { service, nature } }) => !service.state && nature !== "mortal",
  );
  return [shelf(say("EH.Summoning.OfThisWorld"), own), ...packed].filter(({ options }) => options.length);
}

/** The ratings that every game's face is worked out from, and the names of its Charms. */
const figuresOf = (demon: Demon): string[] => [
  ...ATTRIBUTES.map((field) => `${say(`EH.Pool.Field.${field}`)} ${demon[field]}`),
  ...demon.styles.map(({ name, rating }) => `${name} ${rating}`),
  ...demon.charms.map(({ name }) => name),
];

export async function teachBreed(
  sorcerer: GameActor,
  uuid: string,
  { showsFigures = false, knownAs = say("EH.Summoning.ThatBreed") } = {},
) {
  const { name, img, system } = await findBreed(uuid, knownAs);
  const { epithet, nature, enlightenment, drawback, uses } = system;
  const page = { breed: uuid, name, img, epithet, nature, enlightenment, drawback, uses: [...uses] };
  const learnt = {
    ...page,
    lore: fromHtml(withoutSecrets(system.description)),
    figures: showsFigures ? figuresOf(system) : [],
  };
  await makeChanges(say("EH.Summoning.Grimoire"), [teach.on(sorcerer.uuid, learnt)]);
}
