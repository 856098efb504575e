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
  - from: "@worx-opponents/road-bandits"
    system: { members: { value: 4, max: 4 } }
  - from: "@worx-opponents/city-watch"
    system: { members: { value: 3, max: 3 } }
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
  - Four @[worx-opponents/road-bandits] are the ushers. They drag two runaways back to the benches every round, and nobody has told them what the music is for.
  - Three of the @[worx-opponents/city-watch] arrive in the third round, to arrest whoever is making the most noise. They are tired, and will gladly take any empty seat.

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
nights:
  - name: "Night Two: Sold as Lake Bed"
    text: |
      > The company's office is on the ninth floor of a dry house on the rich bank, and nobody stops you on the stairs. In the middle of the room stands a model of Nexus as large as a barge, correct to the washing lines. A small man in sleeve guards is pouring water into it from a teapot. It fills the Tanners' Quarter to the eaves, and he sets a little ship on it, and sighs with pleasure. "You will be the people from the concert," he says. "Do sit. Which of you owns property?"

      Ask each player: **what is on the model that only you should know about?**

      ## What is moving

      - @[threats/the-lake-bed-company] advances whenever the party is noticed, and each time that they rest.
      - @[threats/the-river] fills in six days. Press **New day**, and describe the rain.
      - If @[threats/the-note] was played, the quarter is a lake already. The charter still needs it to be empty, and there are three thousand people on the roofs.

      ## Who wants what

      - **Honest Weights**, the secretary, wants the harbour. It would feed a hundred thousand, and he has done the sum against ten thousand many times. He offers each of them a fair price.
      - **Mother Tollgate**, who leads the tanners, wants the rich bank's sluices opened. That floods forty mansions and no bedrooms.
      - The last usher of the @[worx-opponents/road-bandits] wants to reach morning. He carried the demon's fee, and knows who signed for it.

      ## Three pieces of proof

      Any two will stop the charter. Each failure brings the @[worx-opponents/city-watch].

      | The proof | Where | Roll |
      | --- | --- | --- |
      | The lamp-oil accounts | Under the model | Coordination + Stealth, then Sense + Scrutinize at difficulty 4 |
      | The usher | In a tanning pit, breathing through a reed | Charm + Plead, before the others find him |
      | Tamsa's report, with notes in the margin | Her own House's embassy | Charm + Graces at difficulty 5. The hand is her mother's |

      ## End on

      A playbill, pasted over an eviction notice. By popular demand: a duet.

      _These notes are our addition, model-written._
  - name: "Night Three: The Duet"
    text: |
      > The charter is to be sealed at midnight, on a pleasure barge, with music. All the rich bank has come, under two hundred umbrellas. The river is so high that the barge looks down on the roofs of the quarter, where nobody has gone to bed. In the bow something is tuning up. From far away across the water, at the foot of the wall, something else gives it the note. A steward hands you a programme. There is one item on it, and no interval.

      Ask each player: **who has come tonight because you told them that it would be all right?**

      ## What is moving

      Set @[threats/the-lake-bed-company] one step from its end, and @[threats/the-river] likewise. Empty @[threats/the-note] and run it again. This time the guests are the audience, and there are far more than fifty.

      ## Three places at once

      Open the battle window, and let them split up. It is two rounds from any place to another.

      | Place | What is there | What wins it |
      | --- | --- | --- |
      | The barge | The councillor with the seal, and the @[worx-opponents/city-watch] | Command + Inspire at difficulty 7, less 2 for each proof |
      | The wall | The @[demons/hurdigaunt], and fresh @[worx-opponents/road-bandits] | A fight; or Charm + Lie, to tell it that its partner is flat |
      | The sluices | A wheel that has not turned in a century | Body + Athletics, until the widths add up to 8 |

      The barge stops the company, the wall stops the Note, and the sluices stop the river. They will be lucky to get all three. Say so beforehand.

      ## Who wants what

      - The second musician is the first one's teacher, and each would rather ruin the piece than be thought the accompanist.
      - Honest Weights wants to be shown a mistake in his sum. If anyone finds one, he changes sides at once, and brings the keys.
      - Mother Tollgate has brought two hundred tanners in boats, with hooks. She will wait for exactly three rounds.

      ## Afterwards

      Somebody is under water by morning, and knows whom to blame. The company turns out to have one shareholder, who has been dead for sixty years and is buying harbours all the way to the sea. This ends a story: award it with **End the night**.

      _These notes are our addition, model-written._
