/** Names that a release had and that have changed since. See docs/maintainers/stored-worlds.md. */
export interface Renames {
  /** The world format that it leads to. */
  format: number;
  /** Old file to new, as in `released/images.txt`. */
  images?: Record<string, string>;
  /** Old document to new, as in `released/documents.txt`. Null withdraws one, with what it holds. */
  documents?: Record<string, string | null>;
  /** By old id: a kind of change's new id, and its arguments' new names. Null drops an argument. */
  changes?: Record<string, { id?: string; args?: Record<string, string | null> }>;
}

/** What every feature declares, oldest first. */
export const renames: Renames[] = [];
