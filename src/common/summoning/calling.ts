/** Opening a summoning. */
import type { Plan } from "../../rolls/roller.ts";
import type { Breed, Sorcerer } from "./models/fields.ts";
import { reaches } from "./rules/rites.ts";
import type { Rite } from "./summoners.ts";

/** The pages that a rite can call, weakest first. */
export const callableBy = ({ system }: Sorcerer, rite: Pick<Rite, "summons" | "circle">) =>
  Object.values(system.grimoire)
    .filter((page) => reaches(rite, page))
    .sort((a, b) => a.enlightenment - b.enlightenment || a.name.localeCompare(b.name));

export const calledFrom = ({ breed, name, epithet, img, nature, enlightenment, drawback }: Breed): Breed => ({
  breed,
  name,
  epithet,
  img,
  nature,
  enlightenment,
  drawback,
});

/** The card on which the breed is chosen. It starts with `breed`, or with the only one that the rite can call. */
export function summoningPlan(sorcerer: Sorcerer, { name, img, ...rite }: Rite, breed?: string): Plan {
  const pages = callableBy(sorcerer, rite);
  const page = pages.length === 1 ? pages[0] : pages.find((each) => each.breed === breed);
  return {
    type: "summoning",
    title: name,
    img,
    targets: [],
    system: { rite, ...(page && { called: calledFrom(page) }) },
  };
}
