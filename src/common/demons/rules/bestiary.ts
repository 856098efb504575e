export interface Breed {
  readonly name: string;
  readonly enlightenment: number;
  readonly uses: readonly string[];
  /** Further text for a search to match, such as its Charms' names. */
  readonly words: string;
}

/** What the bestiary is filtered by. A blank field matches every demon. */
export interface Filter {
  readonly enlightenment?: string;
  readonly use?: string;
  readonly search?: string;
}

const folded = (text: string) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** The breeds that fit, weakest first and then by name. Every word of the search must occur. */
export function filterBreeds<Entry extends Breed>(breeds: readonly Entry[], filter: Filter): Entry[] {
  const { enlightenment, use, search = "" } = filter;
  const sought = folded(search).split(/\s+/);
  return breeds
    .filter((breed) => !enlightenment || breed.enlightenment === Number(enlightenment))
    .filter((breed) => !use || breed.uses.includes(use))
    .filter((breed) => {
      const text = folded(`${breed.name} ${breed.words}`);
      return sought.every((word) => text.includes(word));
    })
    .sort((a, b) => a.enlightenment - b.enlightenment || a.name.localeCompare(b.name));
}
