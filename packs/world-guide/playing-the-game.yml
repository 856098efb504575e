name: Playing the Game
pages:
  - name: Moves
    text: |
      One of you is the Storyteller, and each of the others plays an Exalt with a playbook, ideally all different. The Exalts need not get along. Their fates are knotted together, and that is how they grow.

      When you do something that matters to the story, it is a move; naming a move is also how you say that it matters. Roll 2d6 and add a stat. A total of **10+** is a strong hit, **7–9** is a hit with a catch, and **6 or less** is a miss. A miss means that you do not get what you were after, even if you pull off the act itself, and the Storyteller may make a **hard move** that leaves things worse. The Storyteller never rolls.

      The moves are harsh on purpose. You were built to be a tyrant, whatever life you would prefer. Even a stat of −1 is far beyond any mortal.

      **Forward** counts on the next roll that it fits. **Ongoing** counts on each such roll until its cause is over. An NPC takes an **Advantage** or a **Disadvantage** instead. Anyone may spend it, at any time, by saying what good or ill comes to that NPC from its cause. The Storyteller may scale that up or down, keeping its spirit.
  - name: The standard moves
    text: |
      - @[world-moves/smite-a-foe] can cover an entire battle with a faceless crowd. Killing the helpless takes no move.
      - @[world-moves/unveil-animus] looks however you like, so long as it is terrible and more than human.
      - @[world-moves/demand-obedience] and @[world-moves/command-your-lessers] are what happens whenever you ask for something that would not be freely given, unless you have a better move for it.
      - @[world-moves/hold-fast] and @[world-moves/stand-unbreakable] are how you resist: the first when someone would change your mind, and the second when something would cripple your body.
      - @[world-moves/survey-the-field] lets you ask only the questions that it lists.
      - @[world-moves/enact-a-deception] needs you to say why anyone would believe it. The bigger the lie, the more groundwork.
      - @[world-moves/oracular-divinations] and @[world-moves/conduct-prayers] work anywhere that you can perform a rite, and prayer reaches any spirit that you can name or describe. To deal with a spirit in any other way, go to where it lives or is worshipped.
  - name: Harm
    text: |
      Exalts, spirits, monsters and deeply learned mystics are **awakened**. Ordinary people and animals are **mortal**. **Grievous harm** kills a mortal outright, and is 2 Harm to the awakened.

      | Survives | Such as |
      | --- | --- |
      | 2 Harm | most mortals, a minor spirit |
      | 3 | a tough beast, a knight of the Empire, a wrathful ghost |
      | 4 | an Imperial hero, the lord of a forest's wolves |
      | 5 | a player's Exalt, a warrior of legend, a sacred mountain |
      | 6 or 7 | celestial gods, Primordials and their killers |

      *Our ruling:* a being lives with every box filled, and the next Harm is lethal. Harm heals when the story allows.
  - name: Intimacy and advances
    text: |
      **Intimacy** is the hold that one Exalt has over another, through love or hatred alike. Whoever has more takes +1 on rolls against the other, or +2 with a lead of three.

      Your playbook asks about your past, in this life or the last, and about the future that you feel coming. An answer about the future is only a feeling, and need not come true. Each Exalt that you name gains 1 Intimacy towards you, as does one more who has a hold on you today.

      Each game night you give other Exalts from 1 to 3 more Intimacy towards you, but never more than there are other Exalts. You can give one for each of three reasons: they thwarted or robbed you, they did you a real service, or they found out something that you were hiding.

      When a pair's Intimacy adds up to five, they are at their **Limit** and stay there until a scene settles matters, by a duel, a quarrel, an embrace or anything as decisive. Then both counts return to nothing, and each takes an **advance**.

      After five advances, **Enlightenment** opens. It can end in retirement, which means that the story is complete: what the Exalt changed stays changed, and the Storyteller will neither make a villain of them nor kill them offstage.
