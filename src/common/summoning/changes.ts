/** What teaching and summoning do to a sorcerer. */
import { healed } from "../../documents/copies.ts";
import { refusal, say } from "../../documents/language.ts";
import { has, type GameActor } from "../../documents/models.ts";
import type { ActorData } from "../../documents/writes.ts";
import { changeKind } from "../../rolls/change.ts";
import { digestOf } from "../../documents/digest.ts";
import { withoutSecrets } from "../../ui/rich-text.ts";
import { sideOf } from "../demons/allegiance.ts";
import { Demon, type DemonActor } from "../demons/models/demon.ts";
import { hasGrimoire, type GrimoireData } from "./models/fields.ts";

const { OWNER, LIMITED, NONE } = CONST.DOCUMENT_OWNERSHIP_LEVELS;

export async function findBreed(uuid: string, name: string): Promise<DemonActor> {
  const document: unknown = await foundry.utils.fromUuid(uuid);
  const found = document instanceof Actor ? (document as GameActor) : undefined;
  if (!has(found, Demon)) throw refusal("EH.Summoning.Error.BreedGone", { name });
  return found;
}

export const teach = changeKind({
  id: "summoning.teach",
  args: {
    ...{ breed: "", name: "", epithet: "", img: "", nature: "", enlightenment: 0 },
    ...{ drawback: "", lore: "", uses: [], figures: [] },
  },
  accepts: hasGrimoire,
  isForGM: true,
  describe: ({ name, figures }) =>
    say(figures.length ? "EH.Summoning.LearnsFigures" : "EH.Summoning.Learns", { name }),
  apply: ({ grimoire }: GrimoireData, page) => void (grimoire[digestOf(page.breed)] = structuredClone(page)),
});

export const forget = changeKind({
  id: "summoning.forget",
  args: { key: "", name: "" },
  accepts: hasGrimoire,
  describe: ({ name }) => say("EH.Summoning.Forgets", { name }),
  apply: ({ grimoire }: GrimoireData, { key }) => void delete grimoire[key],
});

/** The summoning card's cost. It is free, and is there so that one Undo takes back all that followed. */
export const begin = changeKind({
  id: "summoning.begin",
  args: {},
  accepts: hasGrimoire,
  isNote: true,
  describe: () => say("EH.Summoning.Begins"),
});

export const conjure = changeKind({
  id: "summoning.conjure",
  recap: { topic: "bindings" },
  args: {
    id: "",
    breed: "",
    name: "",
    isBound: true,
    summoner: "",
    task: "",
    terms: [],
    until: 0,
  },
  accepts: hasGrimoire,
  isForGM: true,
  describe: ({ name, isBound }) => say(isBound ? "EH.Summoning.Binds" : "EH.Summoning.LetsLoose", { name }),
  async creates({ id, breed: uuid, name, isBound, summoner, ...service }, master): Promise<ActorData[]> {
    const breed = await findBreed(uuid, name);
    const copy = breed.pack ? game.actors.fromCompendium(breed, { clearFolder: true }) : breed.toObject();
    const data = {
      ...copy,
      _id: id,
      name,
      type: breed.type,
      img: breed.img,
      system: {
        ...breed.system.toObject(),
        // An actor's owner can read its secrets.
        ...(summoner && { description: withoutSecrets(breed.system.description) }),
        summoner,
        service: { ...service, state: isBound ? "bound" : "loose", master: master.uuid },
      },
      prototypeToken: foundry.utils.mergeObject(breed.toObject().prototypeToken, {
        ...sideOf(summoner),
        name,
        actorLink: true,
      }),
      // Players can aim by name at what a player owns, or at what they have leave to see.
      ownership: summoner ? { default: NONE, [summoner]: OWNER } : { default: LIMITED },
    };
    return [healed(breed, data)];
  },
});

export default [teach, forget, begin, conjure];
