name: The Wall Is Listening
icon: dam
tint: green
caption: Somebody has hired a demon to play one note to the flood wall of Nexus, with ten thousand asleep below it.
characters:
  - "@worx-characters/ysane-of-the-ninth-ford"
  - "@worx-characters/odo-marrowgate"
  - "@worx-characters/rook-in-the-reeds"
  - "@worx-characters/peleps-tamsa"
foes:
  - from: "@demons/hurdigaunt"
    system: { face: worx }
  - "@worx-opponents/road-bandits"
  - "@worx-opponents/city-watch"
threats:
  the-note:
    name: The Note
    icon: pipe-organ
    system:
      want: To be played once, perfectly, to a full house.
      cast: ["@demons/hurdigaunt", "@worx-opponents/road-bandits"]
      notes: Advance it at the end of each round in which fifty listeners are on the benches.
      steps:
        - The lanterns crack.
        - Mortar runs from the joints like sand.
        - A jet of river takes a hat from the front row.
        - The wall opens.
  the-lake-bed-company:
    name: The Lake Bed Company
    icon: wax-seal
    system:
      want: The Tanners' Quarter under water, and a harbour where it stood.
      cast: ["@worx-opponents/road-bandits", "@worx-opponents/city-watch"]
      steps:
        - The ushers who talked are found in the tanning pits.
        - The watch is handed four good likenesses, and a reward.
        - Eviction notices go up on every door below the wall.
        - The company hires a second musician.
        - The harbour's charter is sealed, and the flood becomes lawful.
  the-river:
    name: The Rising River
    icon: big-wave
    system:
      want: Its old bed back.
      days: 6
      steps:
        - The cellars fill, and the rats move upstairs.
        - The last bridge out of the quarter closes.
        - The river comes over the wall, unless somebody has opened the rich bank's sluices.
scene:
  name: The Tanners' Wall
  backdrop: flood-wall
  tokens:
    - { actor: "@worx-characters/ysane-of-the-ninth-ford", at: [14, 15] }
    - { actor: "@worx-characters/odo-marrowgate", at: [16, 15] }
    - { actor: "@worx-characters/rook-in-the-reeds", at: [12, 16] }
    - { actor: "@worx-characters/peleps-tamsa", at: [15, 17] }
    - { actor: "@demons/hurdigaunt", at: [14, 6], size: 2 }
    - { actor: "@worx-opponents/road-bandits", at: [21, 12], size: 2 }
    - { actor: "@worx-opponents/city-watch", at: [23, 14], size: 2, hidden: true }
opening: |
  > Midnight, the ninth night of rain. The river stands a hand below the top of the Tanners' Wall, and the roofs of the quarter lie thirty feet beneath it. You followed a cart of lamp oil here and found a concert. Lanterns, benches, fifty beggars paid a coin each to sit still. Before them something like a crab, as broad as a gate, has laid one claw against the stones and is listening. It sounds a low note from the brass pipes on its back. Every puddle in the street shivers into rings. "Nearly," it says.

  Ask each player: **who do you know that is asleep below this wall?** Then ask what they do.

  ## Who wants what

  - The @[demons/hurdigaunt] wants to finish its recital. It needs four more rounds to find the note. It will not play to fewer than fifty listeners, and only those on the benches count.
  - The @[worx-opponents/road-bandits] are the ushers. They drag two runaways back to the benches every round, and nobody has told them what the music is for.
  - The @[worx-opponents/city-watch] arrive in the third round, to arrest whoever is making the most noise. They are tired, and will gladly take any empty seat.

  ## The first roll

  | If they | Roll |
  | --- | --- |
  | Work out what is going on | Sense + Scrutinize. Any set reveals the count of fifty |
  | Frighten off a listener | Charm + Lie, difficulty 4. Each point of width empties one seat |
  | Rush the ushers | Body + Fight. Open the battle window from a sheet, and add everyone |
  | Stop up the pipes | Coordination + Athletics, difficulty 6. Each success delays it a round |

  ## As the note nears

  First the lanterns crack. Then mortar runs out of the joints like sand. Then a jet of river, as thin as a spear, takes the hat off someone in the front row. On the fourth round the wall opens, and the story is about boats.

  ## Afterwards

  The ushers were paid in tokens of a company that bought up the whole quarter last week, as lake bed. Odo has seen its seal on nine burned warehouses. Ysane has seen it on a slave barge, and Rook on the dam that drowned his village. Tamsa sent it a report on exactly where this wall was weakest.

  _This opening is our addition, model-written. It is no part of the game's own text._
