import { say } from "../../documents/language.ts";
import type { TrackCalls } from "../../documents/track-calls.ts";
import { makeChanges } from "../../rolls/intents.ts";
import { editField, gainItem, loseItem, moveBar } from "./changes.ts";

export default {
  editField: ({ uuid }, { label, path, item }, { verb, value = null, key }) =>
    makeChanges(label || say("EH.Tracks.OnTheSheet"), [
      editField.on(uuid, { path, item, verb, key, json: JSON.stringify(value) }),
    ]),

  gainItem: ({ uuid }, data) =>
    makeChanges(data.name, [gainItem.on(uuid, { name: data.name, json: JSON.stringify(data) })]),

  loseItem: ({ uuid }, { id, name }) => makeChanges(name, [loseItem.on(uuid, { item: id, name })]),

  moveBar: ({ uuid }, bar, amount, isRelative) =>
    makeChanges(say(`EH.Tracks.Bar.${bar}`), [moveBar.on(uuid, { bar, amount, isRelative })]),

  openRecentChanges: async (actor) => (await import("./recent-changes.ts")).openRecentChanges(actor),
} satisfies TrackCalls;
