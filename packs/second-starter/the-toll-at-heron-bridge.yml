name: The Toll at Heron Bridge
icon: stone-bridge
tint: red
caption: Two hundred runaways, one bridge, and a demon that charges one traveller in ten.
characters:
  - "@second-characters/ishara-vey"
  - "@second-characters/oru-three-winters"
  - "@second-characters/sefa-nine-ledgers"
  - "@second-characters/juniper-of-the-ninth-wing"
foes:
  - from: "@demons/dravvock"
    system: { face: written }
  - from: "@demons/skerrow"
    system: { face: written }
  - from: "@demons/corvaunt"
    system: { face: written }
threats:
  the-sixty-riders:
    name: The Sixty Riders
    icon: cavalry
    system:
      want: Two hundred head of stock back, and one example made.
      cast: ["@demons/skerrow"]
      notes: Advance it whenever the party spends five minutes, or fails a roll.
      steps:
        - The gravel on the road begins to chatter.
        - The first rider tops the ridge, and waits.
        - Arrows fall among the stragglers.
        - The slaver rides onto the bridge, and is asked for the toll.
  the-hungry-winter:
    name: The Hungry Winter
    icon: snowflake-2
    system:
      want: One in ten, like everybody else.
      days: 12
      steps:
        - The last of the millet is shared out.
        - The border town shuts its gate, and offers to take the strong ones as bondsmen.
        - A cough goes through the children.
        - Twenty people walk back to the bridge to give themselves up.
  the-filed-promises:
    name: The Filed Promises
    icon: quill-ink
    system:
      want: Every promise made at the bridge kept to the letter.
      cast: ["@demons/corvaunt", "@demons/dravvock"]
      days: 84
      steps:
        - Each promiser finds a receipt in a boot.
        - A reminder arrives, with the promise's exact words underlined.
        - The corvaunt calls to collect, and brings the mastiff.
scene:
  name: Heron Bridge
  backdrop: heron-bridge
  tokens:
    - { actor: "@second-characters/ishara-vey", at: [14, 9] }
    - { actor: "@second-characters/oru-three-winters", at: [13, 10] }
    - { actor: "@second-characters/sefa-nine-ledgers", at: [12, 8] }
    - { actor: "@second-characters/juniper-of-the-ninth-wing", at: [11, 10] }
    - { actor: "@demons/dravvock", at: [21, 9], size: 2 }
    - { actor: "@demons/corvaunt", at: [20, 8] }
    - { actor: "@demons/skerrow", at: [9, 10], hidden: true }
    - { actor: "@demons/skerrow", at: [8, 9], hidden: true }
    - { actor: "@demons/skerrow", at: [7, 10], hidden: true }
    - { actor: "@demons/skerrow", at: [9, 8], hidden: true }
opening: |
  > You have brought two hundred freed slaves through the snow for six days, and the border is the far end of this bridge. Behind you the slavers' horns have stopped, which means that they no longer need them. Across the roadway lies a mastiff as large as an ox, with a striped pole through its shoulders. Beside it a heron-headed clerk opens a drawer in its coat and reads from a slip. "The toll is one in ten. You may choose them yourselves." An old woman near the front sighs, and begins handing out her things.

  Ask each player: **which of the two hundred have you made a promise to?** Then ask what they do.

  ## Who wants what

  - The @[demons/dravvock] wants its toll, from everybody. That includes the slaver who summoned it, who has forgotten this and is twenty minutes behind with sixty riders.
  - The @[demons/corvaunt] wants the paperwork to be right. It must read the whole contract to anyone who asks, and the contract says one in ten of _what is brought across_. It does not say people.
  - Four @[demons/skerrow] are the gravel on the road. They run ahead of the riders, and get up as soon as anyone draws a blade or turns back.

  ## The first roll

  | If they | Roll |
  | --- | --- |
  | Study the road | Perception + Awareness, difficulty 2, to see that the gravel is teeth |
  | Go over the contract | Wits + Awareness, difficulty 3, to catch the missing word |
  | Cross the gorge below | Stamina + Survival, difficulty 4, to get everyone over in time |
  | Talk the toll down | A social attack on the corvaunt, from the Combat tab |
  | Refuse to pay | Join Battle, once you have added the party and the demons in the battle window |

  Give stunt dice freely. There are icicles as long as lances, a frozen waterfall, and a long way down.

  ## When it goes badly

  The old woman starts across by herself. The pole comes down and splits a family. The first rider tops the ridge. Someone sees an anima flare, and is more afraid of that than of the slavers.

  ## Afterwards

  Anyone who crosses is free, hungry and in a foreign country in winter. The corvaunt has filed every promise made in its hearing tonight, and will call about them in the spring.

  _This opening is our addition, model-written. It is no part of the game's own text._
nights:
  - name: "Night Two: The Gate of Kettle"
    text: |
      > The free town of Kettle is built over hot springs, and you can smell its bread from a mile off. Snow melts on its walls. Over the gate is carved NO ONE IS A SLAVE HERE, and under the carving the gate is shut. A basket comes down on a rope, with a hot loaf in it and a letter. The council rejoices at your deliverance. It has grain for its own people until the thaw, and forty places for strong workers, on a bond of only nineteen years. Behind you, somebody asks what the letter says, and you see the strong ones already not looking at the others.

      Ask each player: **what have you been going without, so that nobody would notice the shortage?**

      ## What is moving

      - @[threats/the-hungry-winter] fills in twelve days. Press **New day** for each attempt below. A real supply of food turns it back a step.
      - @[threats/the-filed-promises] takes its first step tonight. Write down what each character promised at the bridge, in the player's own words.
      - If @[threats/the-sixty-riders] were not broken, they are camped across the gorge, cooking where the wind will carry it.

      ## Who wants what

      - **Dagny Under-the-Ice**, the reeve, wants not to repeat the year when she opened the gate and buried a fifth of the town. Her figures are honest. Her granary is not: the bottom half is sand, and she does not know.
      - **Grandfather Steam**, god of the springs, wants worshippers, and has warm caves for two hundred. He would like them never to leave.
      - **Wen Half-Price**, of the Guild, has the missing grain in a barn. He will sell it for the name of whoever led the escape.

      ## Finding food

      | If they | Roll |
      | --- | --- |
      | Hunt the high valleys | Perception + Survival, difficulty 3. Each success over feeds everyone for a day |
      | Go through the town's books | Intelligence + Bureaucracy, difficulty 3, to find the sand |
      | Bargain with the god | Manipulation + Occult, difficulty 4, for a lease with an end to it |
      | Move the reeve | A social attack. Her Principle is "Never again", at 4 |

      ## End on

      Whoever is warm and fed at last takes off a boot, and finds a receipt in it.

      _These notes are our addition, model-written._
  - name: "Night Three: Payable in Spring"
    text: |
      > The thaw comes in one night, with a noise like furniture being moved. In the morning there is a desk in the middle of the street. The heron-headed clerk has laid out its slips in rows, with a pebble on each, and the mastiff is lying across the only road out. "A courtesy call," it says. "Two hundred and six promises were made in my hearing. Most were to gods, and I have passed those on. I have here that somebody would see her sister again, that somebody would kill a certain man, and that everything was going to be all right." It looks up. "That one was yours."

      Ask each player: **how have you spent the winter, and who has come to rely on it?** Pass a season with **Downtime** first, so that training is done.

      ## What is moving

      Fill @[threats/the-filed-promises]. They have until sunset to keep, or be released from, each promise made at the bridge. For every one left over, the @[demons/dravvock] takes one person in ten. Empty @[threats/the-sixty-riders] and run it by the hour: the pass is open, and the slaver has come with the sister, to trade.

      ## Who wants what

      - The @[demons/corvaunt] wants its files closed. A promise is void if the one to whom it was made gives it back freely, or if it conflicts with an earlier one. It will say so if asked, and is longing to be asked.
      - The slaver, **Ragara Senn**, wants out of his own contract. He promised the demons a tenth of his stock, and has none. The @[demons/skerrow] has started to follow him about.
      - The old woman from the bridge wants to be useful. She is going from door to door, offering to be the one in ten.

      ## Closing the files

      | If they | Roll |
      | --- | --- |
      | Ask to be let off | Charisma + Presence. It is easy, and the player must say the words |
      | Set two promises against each other | Wits + Bureaucracy, difficulty 4 |
      | Have the debt moved to the slaver | Manipulation + Politics, difficulty 5, or 3 with his contract in hand |
      | Tear up the slips | Join Battle, against all three demons, in a street full of people |

      Breaking a promise to someone's face may defy a Principle. Let it.

      ## Afterwards

      The two hundred want to found a town, and to name it after the wrong person. One slip is left, since nobody can say yet whether everything will be all right. The corvaunt will call again each spring. At **End the night**, award the story and the season.

      _These notes are our addition, model-written._
