import { test } from "vitest";
import { openTable, withTable, GAMES } from "../support/table.js";
test("probe", async () => {
  for (let i=0;i<5;i++){ const t=performance.now(); await withTable({},()=>{}); console.log(performance.now()-t); }
  const { gm, player, player2, table } = await openTable();
  const hero = await table.importActor("world-characters", "Harrow of the Dawn", { owner: player });
  const foe = await table.placeToken(await table.importActor("world-npcs", "Imperial Knight"));
  const m = await player.roll(hero, "move:Smite A Foe", { faces:[6,6], targets:[foe] });
  for (const t of [gm,player,player2]) { const c = await t.card(m); console.log(c.text, c.buttons); }
  const s = await player.sheet(hero); console.log(s.text.slice(0,300), s.buttons.join("|"), s.html.match(/<[^>]*"editing"[^>]*>|<[^>]*role="tab"[^>]*>/g));
  await s.click("Take 1 Harm"); console.log(gm.read(hero,"system.harm"), (await player.card()).buttons);
  for (const g of GAMES) { const p = gm.game.packs.get(`exalted-hacks.${g}-characters`); const names=p.index.map(e=>e.name); const a = await table.importActor(`${g}-characters`, names[0], {owner:player});
   const t=performance.now(); const v = await player.sheet(a); console.log(names, performance.now()-t, JSON.stringify(await player.api.actions(a)).slice(0,300));
   for (const editing of [false,true]) for (const tab of v.all('[role="tab"]').map(e=>e.dataset.value)) await player.sheet(a,{tab,editing}); await v.close(); console.log(performance.now()-t) }
  console.log((await gm.sidebar("Actors")).buttons, player.notifications);
});
