/** Brings happy-dom in line with browsers where the system's views rely on it. Its windows share these classes. */
import { Element, HTMLElement, HTMLOptionElement, HTMLSelectElement, PropertySymbol } from "happy-dom";
import ValidityState from "happy-dom/lib/validity-state/ValidityState.js";

function define(Class, name, read, write) {
  Object.defineProperty(Class.prototype, name, {
    configurable: true,
    get() {
      return read(this);
    },
    set(value) {
      write(this, value);
    },
  });
}

for (const name of ["Label", "Pressed", "Selected", "Expanded", "Checked"]) {
  const attribute = `aria-${name.toLowerCase()}`;
  const write = (element, value) => element.setAttribute(attribute, value);
  define(Element, `aria${name}`, (element) => element.getAttribute(attribute), write);
}

const select = (option, isOn) => option.toggleAttribute("selected", isOn);
define(HTMLOptionElement, "defaultSelected", (option) => option.hasAttribute("selected"), select);

// An empty `min` or `max` is no limit, where happy-dom reads 0.
const isNumeric = ({ type }) => ["number", "range"].includes(type);
const isAbove = (element, a, b) => isNumeric(element) && parseFloat(element[a]) > parseFloat(element[b]);
define(ValidityState, "rangeOverflow", ({ element }) => isAbove(element, "value", "max"));
define(ValidityState, "rangeUnderflow", ({ element }) => isAbove(element, "min", "value"));

// Of two selected options the later one wins, where happy-dom takes the list's second option.
const updateSelectedness = HTMLSelectElement.prototype[PropertySymbol.updateSelectedness];
HTMLSelectElement.prototype[PropertySymbol.updateSelectedness] = function (chosen) {
  const last = () => [...this.querySelectorAll("option")].findLast(({ selected }) => selected);
  updateSelectedness.call(this, chosen ?? last());
};

Element.prototype.checkVisibility = function () {
  return !this.closest("[hidden]");
};
for (const name of ["showPopover", "hidePopover"]) HTMLElement.prototype[name] ??= () => {};
