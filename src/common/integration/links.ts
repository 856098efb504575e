import { iconPath } from "../../documents/system-id.ts";
import { macroCalls } from "../../rolls/macro-calls.ts";
import { setDragData } from "../../ui/drag-data.ts";

/** `[[/name text]]{label}` as an element. */
export function rollLink([, name = "", text = "", label]: RegExpMatchArray): HTMLElement {
  const command = `/${name.toLowerCase()} ${text.trim()}`;
  const link = Object.assign(document.createElement("a"), {
    className: "eh-roll-link",
    role: "button",
    tabIndex: 0,
    draggable: true,
  });
  Object.assign(link.dataset, { rollCommand: command, tooltipText: command });
  const die = Object.assign(document.createElement("i"), {
    className: "fa-solid fa-dice",
    ariaHidden: "true",
  });
  link.append(die, label ?? text.trim());
  return link;
}

/** Handlers are assigned, not added, because a redraw can put the same link on the page again. */
export function bindLink(wrapper: HTMLElement): void {
  const link = wrapper.querySelector<HTMLElement>(".eh-roll-link");
  if (!link) return;
  const run = (event: UIEvent) => {
    event.preventDefault();
    event.stopPropagation();
    if (event.detail < 2) void macroCalls.tryCommand(link.dataset.rollCommand);
  };
  link.onclick = run;
  link.onkeydown = (event) => void ([" ", "Enter"].includes(event.key) && !event.repeat && run(event));
  link.ondragstart = (event) => {
    const command = `game.system.api.tryCommand(${JSON.stringify(link.dataset.rollCommand)});`;
    setDragData(event, {}, { name: link.textContent, img: iconPath("rolling-dices"), command });
  };
}
