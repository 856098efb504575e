/** A redraw skips what has not changed, and must still show all that has. */
import { describe, expect, test } from "vitest";
import { UNCHANGED, withoutUnchanged } from "../../../src/ui/unchanged.ts";
import { openTable } from "../support/table.js";

describe("the parts of a page", () => {
  const page = (head, foot) =>
    `<!--part--> <header data-key="head">${head}</header> <!--/part--><p>Body</p><!--part--><div class="a" data-key="foot"><div>${foot}</div></div><!--/part-->`;

  test("are all given at first", () => {
    expect(withoutUnchanged(page("A", "B"))).toBe(
      '<header data-key="head">A</header><p>Body</p><div class="a" data-key="foot"><div>B</div></div>',
    );
  });

  test("are left empty where they are as shown", () => {
    expect(withoutUnchanged(page("C", "B"), page("A", "B"))).toBe(
      `<header data-key="head">C</header><p>Body</p><div class="a" data-key="foot" ${UNCHANGED}></div>`,
    );
  });

  test("need a key, without which nothing could be kept in their place", () => {
    const html = "<!--part--><p>Text</p><!--/part-->";
    expect(withoutUnchanged(html, html)).toBe(html);
  });
});

test("turning to another tab leaves what follows the tab's body in place", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const { morph } = gm.module("ui/morph.ts");
  const root = gm.window.document.createElement("div");
  const page = (tab) =>
    `<div><div class="eh-body" data-key="${tab}"><p>${tab}</p></div><p>Foot</p><b data-key="tray"></b></div>`;
  morph(root, page("first"), true);
  const [body, ...rest] = root.firstChild.children;
  morph(root, page("second"), true);
  expect(root.innerHTML).toBe(page("second"));
  expect([...root.firstChild.children].map((child) => [body, ...rest].indexOf(child))).toEqual([-1, 1, 2]);
});

test("an unchanged part outlasts the replacing of what holds it", async () => {
  const { gm } = await openTable({ seats: ["gm"] });
  const { ViewHost } = gm.module("ui/view-host.ts");
  const host = new ViewHost({}, { editable: true, state: {} });
  const container = gm.window.document.createElement("div");
  const part = '<p data-key="part">Kept</p>';
  const page = (tab) =>
    `<div><div class="eh-body" data-key="${tab}"><!--part-->${part}<!--/part--></div></div>`;
  host.show(page("first"), container);
  expect(host.show(page("second"), container).querySelector(".eh-body").innerHTML).toBe(part);
});

const HEROES = [
  { game: "world", name: "Harrow of the Dawn" },
  { game: "worx", name: "Peleps Tamsa" },
  { game: "second", name: "Ishara Vey" },
  { game: "reincarnated", name: "Dessa of the Broken Gate" },
];

test.each(HEROES)("each tab of a sheet in $game is drawn as it would be afresh", async ({ game, name }) => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game } });
  const hero = await table.importActor(`${game}-characters`, name);
  const sheet = await gm.sheet(hero);
  const [first, ...later] = sheet.all('[role="tab"]').map(({ dataset }) => dataset.value);
  const turnTo = (tab) => sheet.click(`[role="tab"][data-value="${tab}"]`);
  for (const tab of later) await turnTo(tab);
  await gm.update(hero, { name: "Renamed" });
  await gm.finish(gm.actor(hero).modifyTokenAttribute("bars.health", -2, true));
  await turnTo(first);
  const turned = sheet.text;
  expect([turned.includes("Renamed"), sheet.html.includes(UNCHANGED)]).toEqual([true, false]);

  await sheet.close();
  expect((await gm.sheet(hero)).text).toBe(turned);
});

test("a turn of the tab keeps the tray, and any other redraw works it out again", async () => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game: "second" } });
  const hero = await table.importActor("second-characters", "Ishara Vey");
  const sheet = await gm.sheet(hero);
  const roller = await gm.module("rolls/tray.ts").rollerOf(gm.actor(hero));
  const { chips } = roller;
  let listings = 0;
  roller.chips = (...given) => (listings++, chips(...given));

  await sheet.click('[role="tab"][data-value="combat"]');
  expect(listings).toBe(0);
  await sheet.click('[data-chip="stunt"] [data-by="1"]');
  expect([listings, sheet.all('[data-chip="stunt"] output')[0].textContent]).toEqual([1, "1"]);
});

test("a sheet that closed before its tab could turn does not open with the tray that it had", async () => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game: "second" } });
  const hero = await table.importActor("second-characters", "Ishara Vey");
  const sheet = await gm.sheet(hero, { editing: true });
  table.hold();
  // The turn waits for the name to be saved.
  await sheet.enter('[data-field="name"]', "Renamed");
  await sheet.click('[role="tab"][data-value="combat"]');
  await sheet.close();
  await table.release();
  await table.settle();
  gm.module("rolls/tray.ts").arm(gm.actor(hero), { stunt: 2 });
  expect((await gm.sheet(hero)).has("Reset the tray")).toBe(true);
});

test("a field that was being typed in catches up at the next redraw", async () => {
  const { gm, table } = await openTable({ seats: ["gm"], settings: { game: "worx" } });
  const hero = await table.importActor("worx-characters", "Peleps Tamsa");
  const sheet = await gm.sheet(hero);
  const [motes] = sheet.all(".eh-tracks .eh-gauge input");
  const before = motes.value;
  motes.focus();
  motes.value = "1";
  await gm.update(hero, { "system.motes.value": 7 });
  expect(motes.value).toBe("1");

  motes.value = before;
  motes.blur();
  await sheet.click('[role="tab"][data-value="combat"]');
  expect(motes.value).toBe("7");
});
