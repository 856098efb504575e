/** What the keyboard needs beyond the browser's own handling of buttons and fields. */

/** Arrow keys, Home and End open a neighbouring tab. */
export function turnTabs(event: KeyboardEvent): void {
  const tab = event.target as HTMLElement;
  if (tab.role !== "tab") return;
  const tabs = [...(tab.parentElement?.children ?? [])] as HTMLElement[];
  const at = tabs.indexOf(tab);
  const index = { ArrowLeft: at - 1, ArrowRight: (at + 1) % tabs.length, Home: 0, End: -1 }[event.key];
  if (index === undefined) return;
  event.preventDefault();
  // Foundry would move the selected token.
  event.stopPropagation();
  tabs.at(index)?.focus();
  tabs.at(index)?.click();
}

/** An arrow key opens the sibling whose `data-value` is in a control's `data-up`, `-down`, `-left` or `-right`. */
export function followArrows(event: KeyboardEvent): void {
  const control = event.target as HTMLElement;
  const value = event.key.startsWith("Arrow") ? control.dataset[event.key.slice(5).toLowerCase()] : undefined;
  if (value === undefined) return;
  event.preventDefault();
  event.stopPropagation();
  const siblings = [...(control.parentElement?.children ?? [])] as HTMLElement[];
  const next = siblings.find(({ dataset }) => dataset.value === value);
  next?.focus();
  next?.click();
}

/** The links that Foundry puts in rich text have no address, so the Tab key would pass them by. */
export function makeLinksReachable(root: HTMLElement): void {
  for (const link of root.querySelectorAll<HTMLElement>("a:not([href], [tabindex], prose-mirror *)")) {
    link.tabIndex = 0;
    link.role ??= "link";
  }
}
