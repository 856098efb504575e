/** Foundry can detach any window into a browser window of its own. What the user opens from there opens there too. */

let pressedIn: Document | undefined;

function notePress({ currentTarget }: Event): void {
  pressedIn = (currentTarget as Node).ownerDocument ?? document;
}

/** Follows the user between the main browser window and whichever one holds this element. */
export function followPresses(element: HTMLElement): void {
  for (const target of [document, element])
    for (const press of ["pointerdown", "keydown"]) target.addEventListener(press, notePress, true);
}

/** The document of the browser window in which the user last clicked or typed. */
export const activeDocument = (): Document =>
  pressedIn?.defaultView?.closed === false ? pressedIn : document;

function activeWindowId(): string | undefined {
  const active = activeDocument();
  const neighbour = [...foundry.applications.instances.values()].find(
    ({ element }) => element?.ownerDocument === active,
  );
  return (neighbour?.window as { windowId?: string } | undefined)?.windowId;
}

/** Render options for a dialog, which floats over the window that asks. */
export function overActiveWindow(): object {
  const windowId = activeWindowId();
  return windowId ? { window: { windowId } } : {};
}

/** Render options for a sheet or window. It may be larger than a detached opener, so it is detached too. */
export function besideActiveWindow({ element }: { element?: HTMLElement | null }): object {
  const windowId = !element?.isConnected && activeWindowId();
  return windowId ? { window: { detached: true, windowId } } : {};
}
