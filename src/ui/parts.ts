/** Parts of a page that are redrawn alone while the user types, because nothing else depends on that text. */
import type { Page } from "./view.ts";

export interface Part {
  /** The `data-key` of its outermost element. */
  key: string;
  render(): Promise<string>;
}

const parts = new WeakMap<Page<unknown>["state"], Map<string, Part>>();

/** Call this each time the page is drawn. `local` is the `data-local` of a text field inside the part. */
export function redrawAlone({ state }: Page<unknown>, local: string, part: Part): void {
  parts.set(state, (parts.get(state) ?? new Map<string, Part>()).set(local, part));
}

export const partFor = ({ state }: Page<unknown>, local: string): Part | undefined =>
  parts.get(state)?.get(local);
