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
opening: |
  > You have brought two hundred freed slaves through the snow for six days, and the border is the far end of this bridge. Behind you the slavers' horns have stopped, which means that they no longer need them. Across the roadway lies a mastiff as large as an ox, with a striped pole through its shoulders. Beside it a heron-headed clerk opens a drawer in its coat and reads from a slip. "The toll is one in ten. You may choose them yourselves." An old woman near the front sighs, and begins handing out her things.

  Ask each player: **which of the two hundred have you made a promise to?** Then ask what they do.

  ## Who wants what

  - The @[demons/dravvock] wants its toll, from everybody. That includes the slaver who summoned it, who has forgotten this and is twenty minutes behind with sixty riders.
  - The @[demons/corvaunt] wants the paperwork to be right. It must read the whole contract to anyone who asks, and the contract says one in ten of _what is brought across_. It does not say people.
  - The @[demons/skerrow] is the gravel on the road. It runs ahead of the riders, and gets up as soon as anyone draws a blade or turns back.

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
