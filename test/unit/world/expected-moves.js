/**
 * What each rolled move does, from the rules text and not from the pack.
 * A result is its choices in order ("who how count/of", and the options to click, counted from 1 in the
 * text's order), then the changes that follow. "Hero" rolls against the NPC "Foe".
 */
const NOTHING = { choices: [], changes: [] };
const result = (choices, ...changes) => ({ choices, changes });
const take = (of, ...picks) => ({ who: "player", of, picks });
const stTakes = (of, ...picks) => ({ who: "storyteller", of, picks });
const bar = (of, ...picks) => ({ who: "player", how: "to rule out", of, picks });
const stBars = (of, ...picks) => ({ who: "storyteller", how: "to rule out", of, picks });
const offer = (of, ...picks) => ({ who: "player", how: "to shortlist", of, picks });

const GRIEVOUS = /^Foe takes grievous harm/;

export const MOVES = [
  [
    "Smite A Foe",
    "Wrathful",
    result([], GRIEVOUS),
    result([take(3, 1)], /^Hero takes 1 Harm/, GRIEVOUS),
    NOTHING,
  ],
  ["Unveil Animus", "Wrathful", NOTHING, result([take(3, 1)], /^Hero takes 1 Harm/), NOTHING],
  [
    "Demand Obedience",
    "Commanding",
    result([take(3, 1, 2)], /^Foe takes Disadvantage/, /^Foe takes Advantage/),
    result([take(3, 3)]),
    NOTHING,
  ],
  ["Command Your Lessers", "Commanding", NOTHING, result([take(3, 2)]), NOTHING],
  [
    "Hold Fast",
    "Unyielding",
    result([], /^Hero takes \+1 ongoing/),
    result([take(2, 1)], /^Hero takes \+1 ongoing/, /^Hero takes −1 ongoing/),
    NOTHING,
  ],
  ["Stand Unbreakable", "Unyielding", NOTHING, NOTHING, NOTHING],
  [
    "Survey The Field",
    "Cunning",
    result([take(5, 1, 2, 5)], /^Hero takes \+1 ongoing/),
    result([take(5, 4)], /^Hero takes \+1 ongoing/),
    NOTHING,
  ],
  ["Enact A Deception", "Cunning", NOTHING, result([take(3, 3)]), NOTHING],
  [
    "Oracular Divinations",
    "Eldritch",
    result([take(4, 1, 2, 4)], /^Hero takes \+1 forward/),
    result([take(4, 1)]),
    NOTHING,
  ],
  ["Conduct Prayers", "Eldritch", result([bar(4, 1, 3), stTakes(2, 2)]), result([stTakes(4, 4)]), NOTHING],

  [
    "Butterfly Eyes Assault",
    "Cunning",
    result([take(3, 1)], /^Hero takes \+1 forward/),
    result([take(3, 2)]),
    NOTHING,
  ],
  ["Artful Maiming Onslaught", "Wrathful", NOTHING, result([take(3, 1, 3)], GRIEVOUS), NOTHING],
  [
    "General Of The All-Seeing Sun",
    "Cunning",
    result([take(3, 1, 2)], /^Hero takes \+1 forward/, /^Foe takes Disadvantage/),
    result([take(3, 3)], /^Hero adds/),
    NOTHING,
  ],
  [
    "Rose-Lipped Seduction Style",
    "Commanding",
    NOTHING,
    result([take(3, 1)], /^Hero takes −1 ongoing/),
    NOTHING,
  ],
  ["Sealing Of The Pact", "Eldritch", NOTHING, result([stTakes(3, 2)]), NOTHING],
  [
    "Warlord Of Earth And Heaven",
    "Unyielding",
    result([take(5, 5)], /^Hero adds A Hunger/),
    result([take(5, 1), stTakes(4, 1)]),
    NOTHING,
  ],
  ["Tiger Warrior Training Technique", "Unyielding", NOTHING, NOTHING, NOTHING],
  ["Iron Kettle Body", "Unyielding", result([take(3, 1, 2)]), result([take(3, 2)]), NOTHING],
  ["Just As Planned", "Cunning", result([take(5, 1, 2, 3)], GRIEVOUS), result([take(5, 4, 5)]), NOTHING],
  [
    "As Expected",
    "Unyielding",
    result([take(5, 1, 2)]),
    result([offer(5, 1, 3, 5), stTakes(3, 1, 3)]),
    NOTHING,
  ],
  ["Easily Overlooked Presence Method", "Cunning", NOTHING, NOTHING, NOTHING],
  ["Venomous Whispers Technique", "Unyielding", result([take(3, 1)]), NOTHING, NOTHING],
  [
    "Celestial Circle Sorcery",
    "Eldritch",
    result([take(5, 1), stTakes(4, 1)], /^Hero adds/),
    result([stTakes(5, 2, 3)], /^Hero adds/),
    result([], /^Hero adds/),
  ],
  ["Utterance Of Dire Intent", "Wrathful", result([take(4, 1)]), result([take(4, 4)]), NOTHING],
  [
    "Demon-Binding Redemption",
    "Eldritch",
    result([take(5, 1, 2, 3)], /^Hero adds/),
    result([take(5, 4)], /^Hero adds/),
    NOTHING,
  ],
  ["Ghost-Eating Technique", "Eldritch", NOTHING, NOTHING, NOTHING],
].map(([name, stat, strong, weak, miss]) => ({ name, stat, strong, weak, miss }));

/** The other options that change a sheet, and the moves that change other moves. */
export const VARIANTS = [
  { name: "Smite A Foe", weak: result([take(3, 3)], /^Foe takes 1 Harm/) },
  { name: "Artful Maiming Onslaught", weak: result([take(3, 1, 2)]) },
  {
    name: "Hold Fast",
    weak: result(
      [take(2, 2)],
      /^Hero takes \+1 ongoing/,
      /^Hero gives opponents \+1 ongoing/,
      /^Foe takes Advantage/,
    ),
  },
  { with: "Ideal Battle Knowledge", name: "Survey The Field", weak: result([take(8, 8)], /\+1 ongoing/) },
  { with: "All-Encompassing Sorcerer's Sight", name: "Oracular Divinations", weak: result([take(6, 6)]) },
  { with: "Lightning Stroke Attack", name: "Smite A Foe", miss: result([], GRIEVOUS) },
  {
    with: "Emissary Of Heaven",
    name: "Conduct Prayers",
    strong: result([stBars(4, 1, 2), take(2, 1)]),
    weak: result([bar(4, 1), stTakes(3, 3)]),
  },
  {
    with: "Blossom Hides Thorns",
    chip: "Engrossed foe",
    name: "Smite A Foe",
    stat: "Commanding",
    says: /Nobody can be sure.*Nobody notices/s,
    strong: result([], GRIEVOUS),
  },
  { chip: "Among your People", name: "Smite A Foe", stat: "Commanding", strong: result([], GRIEVOUS) },
  {
    with: "Wise-Eyed Courtier Method",
    name: "Demand Obedience",
    says: /thought of it themselves/,
    weak: result([take(3, 3)]),
  },
  {
    with: "Gathering The Congregation",
    name: "Command Your Lessers",
    says: /counts as your Chosen People/,
    strong: NOTHING,
  },
  { with: "Asserting The Mandate", name: "Unveil Animus", says: /Spirits flee/, strong: NOTHING },
  {
    with: "Authority-Radiating Stance",
    chip: "Among your People",
    name: "Command Your Lessers",
    says: /Authority-Radiating Stance \+1/,
    strong: NOTHING,
  },
];
