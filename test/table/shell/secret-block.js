import { h } from "../applications/dom.js";

/** Wraps a secret. It adds its button as it enters the page, and leaves the saving to the sheet. */
class SecretBlock extends HTMLElement {
  get secret() {
    return this.querySelector(":scope > .secret");
  }

  get revealed() {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback() {
    if (this.secret.querySelector(":scope > .reveal")) return;
    const onclick = () => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.secret.prepend(h("button.reveal", { type: "button", onclick }, this.revealed ? "Hide" : "Reveal"));
  }

  toggleRevealed(html) {
    const template = h("template", { html });
    template.content.getElementById(this.secret.id)?.classList.toggle("revealed", !this.revealed);
    return template.innerHTML;
  }
}

customElements.define("secret-block", SecretBlock);
