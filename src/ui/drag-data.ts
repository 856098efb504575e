import { SYSTEM_ID } from "../documents/system-id.ts";

/** What a hotbar macro needs. It is put in the drag data under the system's id. */
export interface Shortcut {
  name: string;
  img: string;
  command: string;
}

/** One drag can be both a document, for other sheets, and a roll, for the hotbar. */
export function setDragData(
  event: DragEvent,
  data: { type?: string; uuid?: string },
  shortcut?: Shortcut,
): void {
  event.stopPropagation();
  const { type = `${SYSTEM_ID}.roll`, uuid } = data;
  event.dataTransfer?.setData("text/plain", JSON.stringify({ type, uuid, [SYSTEM_ID]: shortcut }));
}
