name: The Well That Told
icon: well
caption: A village well has named the Anathema out loud, and the Empire's knight was standing beside it.
characters:
  - "@world-characters/harrow-of-the-dawn"
  - "@world-characters/seven-reeds"
  - "@world-characters/mother-of-embers"
  - "@world-characters/the-salt-widow"
foes:
  - "@world-npcs/imperial-knight"
  - "@world-npcs/provincial-magistrate"
  - "@world-npcs/well-sprite"
  - "@world-npcs/hungry-ghost"
threats:
  the-report:
    name: The Report to the Capital
    icon: scroll-unfurled
    system:
      want: To be filed on time, with the name of every person who saw the Anathema.
      cast: ["@world-npcs/provincial-magistrate", "@world-npcs/imperial-knight"]
      days: 9
      steps:
        - The magistrate's clerk takes down four hundred names, the children's last.
        - A rider leaves with the report sewn into his saddle.
        - The capital reads it, and sends back one word and a cart of lamp oil.
  the-ghost-in-the-well:
    name: The Ghost in the Well
    icon: well
    system:
      want: To show the magistrate the bottom of the well.
      cast: ["@world-npcs/hungry-ghost", "@world-npcs/well-sprite", "@world-npcs/provincial-magistrate"]
      clock: { filled: 3 }
      steps:
        - The water tastes of ash.
        - The bucket comes up with finger marks on its underside.
        - The sprite begins saying good evening to somebody.
        - He climbs out at dusk, and goes from door to door asking for the magistrate.
  the-kneeling-village:
    name: The Kneeling Village
    icon: prayer
    system:
      want: Gods of its own, who will stay, and whose fault everything will be.
      cast: ["@world-npcs/well-sprite"]
      steps:
        - Rice is left outside wherever the Exalts sleep.
        - The sick are carried in from three valleys.
        - Two shrines quarrel over which Exalt is the greater.
        - The village kills a tax collector, and brings the head as a present.
scene:
  name: Nine Ladles
  backdrop: village-well
  tokens:
    - { actor: "@world-characters/harrow-of-the-dawn", at: [16, 13] }
    - { actor: "@world-characters/seven-reeds", at: [14, 13] }
    - { actor: "@world-characters/mother-of-embers", at: [12, 13] }
    - { actor: "@world-characters/the-salt-widow", at: [10, 14] }
    - { actor: "@world-npcs/imperial-knight", at: [19, 10] }
    - { actor: "@world-npcs/provincial-magistrate", at: [21, 8] }
    - { actor: "@world-npcs/well-sprite", at: [15, 7] }
    - { actor: "@world-npcs/hungry-ghost", at: [13, 9], hidden: true }
opening: |
  > It is tax day in Nine Ladles, and the whole village is queuing in the heat with its rice. You are in the queue, being nobody. Then a child leans over the well, and the well says, in a bright and helpful voice: "Those ones are Anathema! They told me last night." Four hundred people turn round. A knight in red jade sets down his tea and asks whether you would prefer to be killed here, or somewhere away from the children.

  Ask each player: **what did you whisper to the well, and which of the others was it about?** Then ask what they do.

  ## Who wants what

  - The @[world-npcs/imperial-knight] wants a clean duel before witnesses. He has twenty lancers, and keeps every promise that he makes.
  - The @[world-npcs/provincial-magistrate] wants nothing to have happened. The law says that a village which shelters Anathema is burned, and she has burned one before.
  - The @[world-npcs/well-sprite] wants to be useful. It will answer anyone, truthfully and at the top of its voice.
  - The @[world-npcs/hungry-ghost] was headman of that other village. The magistrate had him dropped down this well, and he climbs a little higher every dusk. He is one rung from the top.

  ## The first roll

  | If they | The move is |
  | --- | --- |
  | Look for a way out | @[world-moves/survey-the-field] |
  | Call the well a liar | @[world-moves/enact-a-deception] |
  | Stop pretending | @[world-moves/unveil-animus] |
  | Take the knight at his word | @[world-moves/smite-a-foe] |

  ## On a miss

  The well repeats what that Exalt whispered. A lancer puts a torch to the granary. The village kneels, and begs to be ruled. The sun touches the hills, and the well rope goes taut.

  ## Afterwards

  However it ends, Nine Ladles is guilty of having seen them, and a report is due in the capital in nine days. Ask who stays to protect it, and who thinks that a mistake. Then give Intimacy.

  _This opening is our addition, model-written. It is no part of the game's own text._
