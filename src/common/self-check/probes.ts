/** Tests of our assumptions about how Foundry behaves. Each is named by the language key `EH.Check.Fact.<key>`. */
import { fromFoundry } from "../../documents/foundry-casts.ts";
import { say } from "../../documents/language.ts";
import { findActor } from "../../documents/lookup.ts";
import { UNREADABLE } from "../../documents/mend.ts";
import type { DataModelClass, GameActor } from "../../documents/models.ts";
import { SYSTEM_ID } from "../../documents/system-id.ts";
import { barsOf } from "../../documents/vitals.ts";
import { addItems, cleaned, draftOf, removeItems, write } from "../../documents/writes.ts";
import { post } from "../../rolls/post.ts";
import { rewrite } from "../migrations/runner.ts";
import { applyAndUndo } from "./play.ts";
import { scratchActor, scratchTokens } from "./scratch.ts";
import { EDIT_SWITCH, leafThrough, press, withSheet } from "./sheets.ts";
import { expectSame, until } from "./steps.ts";

const PROBE = `flags.${SYSTEM_ID}.probe`;

const valueOf = (document: object, path: string): unknown => foundry.utils.getProperty(document, path);
const healthOf = (actor: GameActor) => barsOf(actor)?.health.value ?? NaN;

async function copiesOf(actor: GameActor) {
  const [token, other] = (await scratchTokens(actor, 2)) as [TokenDocument, TokenDocument];
  return { token, other, copy: token.actor as GameActor };
}

async function deletesKeys(actor: GameActor): Promise<void> {
  await write(actor, { [PROBE]: { kept: 1, gone: 2 } });
  await write(actor, { [`${PROBE}.gone`]: _del });
  expectSame(valueOf(actor, PROBE), { kept: 1 });
  await write(actor, { [PROBE]: _del });
}

/** Each takes a temporary actor of its own, with a health bar and items. */
export const probes: Record<string, (actor: GameActor) => unknown> = {
  detachedModel: (actor) => expectSame(cleaned(actor, draftOf(actor)), draftOf(actor)),

  deletion: deletesKeys,

  tokenDeletion: async (actor) => deletesKeys((await copiesOf(actor)).copy),

  async tokenCopies(actor) {
    const { token, other, copy } = await copiesOf(actor);
    expectSame(token.name === other.name, false);
    expectSame(findActor(copy.uuid) === copy, true);
    const before = healthOf(actor);
    await applyAndUndo(copy);
    await copy.modifyTokenAttribute("bars.health", -1, true);
    await rewrite({ document: copy, token });
    expectSame([token.actor as GameActor, other.actor as GameActor, actor].map(healthOf), [
      before - 1,
      before,
      before,
    ]);
  },

  async tokenBar(actor) {
    const bar = (await copiesOf(actor)).token.getBarAttribute("bar1");
    expectSame([bar?.value, bar?.editable], [healthOf(actor), true]);
  },

  async tokenDefaults() {
    for (const [type, model] of Object.entries(CONFIG.Actor.dataModels)) {
      const { prototypeToken } = await scratchActor({ name: say("EH.Check.Title"), type });
      expectSame([type, prototypeToken.actorLink], [type, fromFoundry<DataModelClass>(model).isCharacter]);
    }
  },

  async keptIds(actor) {
    const _id = foundry.utils.randomID();
    await addItems(actor, [{ _id, name: actor.name, type: Object.keys(CONFIG.Item.dataModels)[0] ?? "" }]);
    expectSame(actor.items.has(_id), true);
    await removeItems(actor, [_id]);
  },

  async secretCard(actor) {
    const { whisper } = await post(actor, { type: "notice", title: actor.name, isSecret: true });
    const gamemasters = game.users.filter((user) => user.isGM).map(({ id }) => id);
    expectSame([...whisper].sort(), gamemasters.sort());
  },

  async badValue(actor) {
    const data = actor.toObject();
    const broken = Object.fromEntries(Object.keys(draftOf(actor)).map((key) => [key, [[{}]]]));
    const loaded = await scratchActor({ ...data, system: broken });
    expectSame([Boolean(valueOf(loaded, UNREADABLE)), loaded.items.size], [true, actor.items.size]);
    await rewrite({ document: loaded }, "[]");
    expectSame(valueOf(loaded, UNREADABLE), undefined);
  },

  async jsonImport(actor) {
    const contents = (held: GameActor) => [
      draftOf(held),
      held.items.map((item) => [item.id, draftOf(item)]).sort(),
    ];
    const blank = await scratchActor({ name: say("EH.Check.Title"), type: actor.type });
    await blank.importFromJSON(JSON.stringify(actor.toObject()));
    expectSame(contents(blank), contents(actor));
  },

  portrait: (actor) =>
    withSheet(actor, async (sheet) => {
      const [before, img] = [draftOf(actor), CONST.DEFAULT_TOKEN];
      await press(sheet, EDIT_SWITCH);
      sheet.element.querySelector("img[data-edit]")?.setAttribute("src", img);
      await sheet.submit();
      expectSame([actor.img, draftOf(actor)], [img, before]);
    }),

  editor: (actor) =>
    withSheet(actor, async (sheet) => {
      const text = `<p>${foundry.utils.randomID()}</p>`;
      let path = "";
      await leafThrough(sheet, async () => {
        const editor = sheet.element.querySelector<HTMLInputElement & { save?: unknown }>("prose-mirror");
        if (!editor || path) return;
        path = editor.name;
        expectSame(
          [editor.value, editor.offsetHeight > 0, typeof editor.save],
          [valueOf(actor, path), true, "function"],
        );
        editor.value = text;
        await until(() => valueOf(actor, path) === text);
      });
      expectSame(valueOf(actor, path), text);
    }),

  styles: (actor) =>
    withSheet(actor, ({ element }) => {
      const styleOf = (selector: string) => getComputedStyle(element.querySelector(selector) ?? element);
      const seen = [styleOf(".window-content").padding, styleOf(".eh").display, styleOf(".eh h2").textShadow];
      return Promise.resolve(expectSame(seen, ["0px", "flex", "none"]));
    }),

  sidebar() {
    const holds = (tab: unknown, selector: string) =>
      Boolean((tab as { element?: HTMLElement }).element?.querySelector(selector));
    expectSame(
      [holds(ui.actors, ".header-actions [data-opens]"), holds(ui.combat, ".combat-tracker-header")],
      [true, true],
    );
  },
};
