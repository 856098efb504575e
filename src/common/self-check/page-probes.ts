/** Tests our assumptions about Foundry's windows, rich text and chat log. Keys are as in `probes.ts`. */
import type { GameActor } from "../../documents/models.ts";
import { write } from "../../documents/writes.ts";
import { post } from "../../rolls/post.ts";
import { enrich } from "../../ui/rich-text.ts";
import { leafThrough, withSheet } from "./sheets.ts";
import { expectSame, until } from "./steps.ts";

const DESCRIPTION = "system.description";
const TITLE_BAR_PX = 100;

const descriptionOf = (actor: GameActor) => String(foundry.utils.getProperty(actor, DESCRIPTION));

async function elementsIn(text: string, actor: GameActor, selector: string): Promise<HTMLElement[]> {
  const page = new DOMParser().parseFromString(await enrich(text, actor), "text/html");
  return [...page.querySelectorAll<HTMLElement>(selector)];
}

export const pageProbes: Record<string, (actor: GameActor) => unknown> = {
  minimised: (actor) =>
    withSheet(actor, async (sheet) => {
      const isSmall = () => sheet.element.offsetHeight < TITLE_BAR_PX;
      await sheet.minimize();
      await until(isSmall);
      expectSame(isSmall(), true);
    }),

  /** A browser opens a window only on a click, so nothing is detached. */
  detaching: (actor) =>
    withSheet(actor, (sheet) => Promise.resolve(expectSame(typeof sheet.detachWindow, "function"))),

  async rollLink(actor) {
    const links = await elementsIn("[[/act Dodge]]", actor, "a");
    expectSame(
      links.map(({ className }) => className),
      ["eh-roll-link"],
    );
  },

  async relativeLink(actor) {
    const [item] = actor.items;
    const links = await elementsIn(`@UUID[.Item.${item?.id}]`, actor, "a");
    expectSame(
      links.map(({ dataset }) => dataset.uuid),
      [item?.uuid],
    );
  },

  async secret(actor) {
    await write(actor, { [DESCRIPTION]: '<section class="secret" id="secret-probe"><p>…</p></section>' });
    const isRevealed = () => descriptionOf(actor).includes("revealed");
    await withSheet(actor, (sheet) =>
      leafThrough(sheet, async () => {
        const button = sheet.element.querySelector<HTMLElement>("secret-block button");
        if (!button || isRevealed()) return;
        button.click();
        await until(isRevealed);
      }),
    );
    expectSame(isRevealed(), true);
  },

  async sanitised(actor) {
    await write(actor, { [DESCRIPTION]: '<p onclick="void 0">…</p>' });
    expectSame(descriptionOf(actor), "<p>…</p>");
  },

  async cardAdditions(actor) {
    const message = await post(actor, { type: "notice", title: actor.name, isSecret: true });
    const addition = document.createElement("aside");
    const listener = Hooks.on("renderChatMessageHTML", (drawn, html) => {
      if (drawn.id === message.id) html.querySelector(".message-content")?.append(addition.cloneNode());
    });
    const html = await message.renderHTML().finally(() => Hooks.off("renderChatMessageHTML", listener));
    const counts = [".eh", "aside", "p"].map(
      (part) => html.querySelectorAll(`.message-content > ${part}`).length,
    );
    expectSame(counts, [1, 1, 0]);
  },

  async scriptCopy() {
    const address = URL.createObjectURL(new Blob(["export default(7)"], { type: "text/javascript" }));
    // eslint-disable-next-line project/import-direction -- The address is known only at run time.
    const copy = (await import(/* @vite-ignore */ address)) as { default: unknown };
    expectSame(copy.default, 7);
  },
};
