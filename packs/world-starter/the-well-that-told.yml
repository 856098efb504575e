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

  _Anathema_ is the Empire's word for any Exalt who is not Dragonblooded. The law says that they are demons, and must be killed.

  Ask each player: **what did you whisper to the well, and which of the others was it about?** Then ask what they do.

  ## Who wants what

  - The @[world-npcs/imperial-knight] wants a clean duel before witnesses. He has twenty lancers, and keeps every promise that he makes.
  - The @[world-npcs/provincial-magistrate] wants nothing to have happened. The law says that a village which shelters Anathema is burned, and she has burned one before.
  - The @[world-npcs/well-sprite] wants to be useful. It will answer anyone, truthfully and at the top of its voice.
  - The @[world-npcs/hungry-ghost] was headman of that other village. The magistrate had him dropped down this well, and he climbs a little higher every dusk. He is one night's climb from the top.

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
nights:
  - name: "Night Two: Four Hundred Names"
    text: |
      > You wake to find that somebody has washed your feet. Outside the door are eleven bowls of rice, a goat, and a woman who has carried her father over two mountains so that you can tell him to walk. Across the square the magistrate's clerk has set up his table, and the villagers are queuing there too, as patiently as they queued for tax. He asks each one the same question: "Did you see them?" Nobody in Nine Ladles has ever lied to an official. They have put on their good clothes for it.

      Ask each player: **what has a villager asked of you that you cannot do?**

      ## What is moving

      - @[threats/the-report] fills in nine days. Press **New day** whenever they sleep or travel, and let them watch it.
      - @[threats/the-kneeling-village] advances whenever an Exalt solves a problem that the village could have solved.
      - @[threats/the-ghost-in-the-well] has one step left. If he did not climb out on the first night, he does at this dusk. If he was put down, his village had three hundred other dead, and the rope is still there.

      ## Who wants what

      - The @[world-npcs/provincial-magistrate] comes by night, alone. She will lose the report if they rid her of the ghost without hearing what he has to say. If she is dead, her clerk makes the offer: he held the rope.
      - The @[world-npcs/hungry-ghost] wants his village's names read aloud by the one who burned it. He would settle for her life, and thinks it much the worse bargain.
      - **Bright Millet**, who is twelve, has made herself high priestess. She has begun to issue commandments, and they are rather good.

      ## Three ways to stop a report

      | If they | The move is | And it costs |
      | --- | --- | --- |
      | Write a better one | @[world-moves/enact-a-deception] | The well must be kept from talking, for ever |
      | Catch the rider | @[world-moves/survey-the-field] | He is Bright Millet's brother, and proud of the job |
      | Make the magistrate more afraid of them | @[world-moves/unveil-animus] | It is seen in three valleys |

      ## End on

      A second rider, whom nobody mentioned, comes back from the capital. He delivered a copy of the report.

      _These notes are our addition, model-written._
  - name: "Night Three: The Cart of Lamp Oil"
    text: |
      > It comes up the valley at the pace of an ox: one cart, forty jars, and a driver eating plums. Behind it, in no more hurry, walk five hundred soldiers. Before it walks a barefoot old woman with a sword wrapped in a shawl. She stops at the boundary stone and calls out that she has been sent to burn a village for sheltering Anathema, and that if there were no Anathema in it by sunrise she would be in a real difficulty. Behind you, four hundred people have begun to sing your names, and to hand out hoes.

      Ask each player: **which of the others do you expect to do the wrong thing tonight?**

      ## What is moving

      Advance @[threats/the-report] to its last step. If they stopped it well, the cart has been sent for the next village instead, where the rumour ended up. Advance @[threats/the-kneeling-village] on every miss. If it reaches its last step tonight, the villagers kill the cart's driver.

      ## Who wants what

      - The @[world-npcs/sword-saint] wants a reason to go home. She will accept their leaving, a single combat, or proof that the magistrate has burned a village on a false report before.
      - The @[world-npcs/imperial-knight], if he lives, wants to keep whatever he promised on the first night. It now conflicts with his orders.
      - The @[world-npcs/well-sprite] is that proof. It heard everything, and has only been waiting for somebody to ask.
      - The village wants to die for them. It has never been asked to do anything important.

      ## Before sunrise

      Give each Exalt one scene alone with another, and ask what they say. Limits should be near, and this is the night to break one. On a miss, a jar is found empty; or the children are hidden in the granary, which is where the fire will be set; or the saint unwraps the sword.

      ## Afterwards

      If they leave, the village lives and never forgives them. If they win, they have a country one valley wide, at war with the world. Ask what it is called. Then make a threat of whoever lost most by it.

      _These notes are our addition, model-written._
