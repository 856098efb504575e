name: The Storyteller
pages:
  - name: Your agenda
    text: |
      *This chapter is our addition. The game says what a hard move is for, and leaves the rest to you.*

      You play everyone and everything except the Exalts. You never roll, and you need no plot. The players have enough power to wreck any plot that you could write, and watching them do it is the game. You have three jobs.

      1. **Give them a world worth ruling.** Fill it with towns, gods and people who want things, and let the Exalts grow fond of some.
      2. **Let power have consequences.** An Exalt can nearly always win. Your question is what the victory breaks, and who has to live in the wreckage.
      3. **Bring the Exalts together.** They grow only through each other, so put what one of them wants in the path of what another loves.

      ## How to do them

      - **Let them be mighty.** Never make an Exalt look clumsy. On a miss the army is still routed, but it flees through the harvest.
      - **Name everyone.** A guard is scenery. Sergeant Pao, who is saving for his daughter's wedding, is someone whom it costs something to smite. **Prompts**, on your screen, has names and wants.
      - **Ask, and use the answers.** "What did this temple look like when you built it?" gives you a setting that the player already cares about.
      - **Make mortals remember.** They carry out an order for years after the Exalt has forgotten giving it.
      - **Offer Excellency its occasion.** Show the Solar a step towards her Ambition, and the Lunar a chance to act like his Totem. The Great Curse is best when the player reached for it.
      - **Give the Curse something to ruin.** It ends only when it has destroyed something precious, so keep precious things in the scene.
      - **Say the price first.** If an act will plainly cost something, tell the player, and ask whether they still do it.

      ## When to call for a move

      Listen to what the player describes, and name the move that it already is. If nothing is at stake, or the victim is helpless, just say what happens. If a player asks an unwilling NPC for something, however politely, that is @[world-moves/command-your-lessers] or @[world-moves/demand-obedience].
  - name: Hard moves
    text: |
      A **soft move** shows trouble coming, and leaves time to act: the dam groans. Make one whenever the players look to you to see what happens next. A **hard move** makes trouble real: the dam bursts. You may make one on any miss, even a miss that Excellency turns into a 7–9, and when the players have knowingly ignored a soft one.

      Pick something that follows from the story, describe it without naming it, and then ask what they do. Your copy of a miss's card lists plain Harm and the hard moves of each foe in play, and carries out any of them in a click.

      | Hard move | For example |
      | --- | --- |
      | **Inflict Harm** | The monk's palm finds the gap under your arm. Take 1 Harm. Keep grievous harm for awakened foes, and for danger that you have shown first. |
      | **Let them succeed too well** | You told the garrison to hold the bridge at any cost. They have burnt the town behind it for firewood. |
      | **Turn the move back on them** | You search the envoy's face for lies, and she reads yours. Tell her what you are most afraid of. |
      | **Endanger what they prize** | The general falls, and as he does his archers find the range of your People's camp. |
      | **Set one Exalt against another** | The only boat belongs to the Herald's contact, and the Warmaster has just killed his brother. |
      | **Wake the First Age** | The door knows you. It greets you by a name that you have never heard, and asks whether the prisoners may be fed now. |
      | **Offend a god** | The river gives back the body as you asked. It will give the village no water until someone apologises. |
      | **Draw the Empire's eye** | Your animus was seen from three provinces. A magistrate is on the road, with a Dragonblooded escort. |
      | **Offer a cruel choice** | You can catch the assassin or the falling child. |
      | **Take something away** | Your steed is lamed, your fetish cracks, or your faithful servant will not meet your eye. |
      | **Advance a threat** | Far away, the ghosts finish the second of their three bridges. Let a sign of it arrive. |

      ## How hard

      Match the blow to the warning. Danger that nobody saw coming should sting. Danger that they walked into with open eyes may kill a friend or fell a city. An Exalt has five boxes of Harm and the Great Curse to fall back on, so Harm alone seldom frightens one. Aim at the things that will not heal.

      ## An example

      Harrow tries to @[world-moves/smite-a-foe]{smite} the bandit queen in a crowded market, and rolls a 5.

      The Storyteller has already said that the queen keeps close to the lamp-oil stalls. She answers: "Your blade goes through the post where her neck was, and through the stall behind it. The oil is alight and running downhill towards the hostel, where you left Seven Reeds' pilgrims. The queen is going over the wall the other way. What do you do?"

      Harrow is still terrifying, he has not got what he wanted, and whichever way he runs another Exalt will have something to say about it.
  - name: Making threats
    text: |
      A **threat** is something that will change the world unless an Exalt stops it. Three at a time are enough for a campaign. Make them after the first night, out of what the players showed that they care about.

      1. **Choose what is at risk.** Take something from a sheet: a People, a Place of Power, a contact, a plan.
      2. **Say who wants what.** Give the threat one want that a reasonable person could share. "Bring the province back under law" makes a better enemy than "destroy everything".
      3. **Give it faces.** Two or three NPCs will do, and at least one should be hard to kill with a clear conscience.
      4. **Write the countdown.** List four to six steps, from a rumour to a change that cannot be undone. Each should be something that the Exalts can see or hear of.
      5. **Make it divide them.** Find one Exalt who loses if the threat wins, and another who would gain.

      Click **New threat** on the GM's screen, and write it there. A miss, a new day or the calendar can then move it on.

      ## Kinds of threat

      | Kind | It wants | It acts by |
      | --- | --- | --- |
      | The Empire | Things to stay as they were | Sending an auditor, then a hostage-taker, then a legion |
      | A warlord | What the Exalts have | Raiding, courting their followers, offering a marriage |
      | A little god | Its due | Withholding rain, sending omens, blessing a rival |
      | The dead | To be remembered, or fed | Haunting, spreading a Shadowland, calling in an ancestor's debt |
      | A relic of the First Age | To finish its orders | Waking, rebuilding, mistaking an Exalt for its master |
      | The Exalts' own followers | To deserve their gods | Purging doubters, starting a war in an Exalt's name |

      ## An example

      **The Grain Census** wants every village to be counted and taxed. Its faces are Magistrate Oshen, who once ended a famine this way, and her young Dragonblooded nephew, who admires the Warmaster.

      1. Clerks arrive, and measure the fields.
      2. A headman who lied to them is flogged.
      3. The granaries are sealed.
      4. The Sovereign's People hide their harvest, and are informed on.
      5. A legion winters in the valley, and eats it bare.

      ## Writing a foe

      An NPC needs only a want, whether it is mortal or awakened, how much Harm it survives, and two or three things that it does to people. Write those on its sheet as its hard moves, each with the Harm that it brings, if any. They then appear on every miss while it is in play.
  - name: A night's play
    text: |
      **Before the first night**, import the starter from the welcome window, or ask each player for one place that their Exalt would hate to lose. Let them answer their Intimacy questions aloud and in detail. Those answers are your first scenes.

      **Open with a demand.** Someone kneels before an Exalt and begs, or stands before one and refuses. Begin as close to that moment as you can.

      **Cut between the Exalts often**, and let them arrive in each other's scenes without a journey. Distance means little to them.

      **Watch The Circle**, in the Actors tab. When a pair reach their Limit, give them a scene with something to settle and nobody to interrupt it.

      **Remind the table of Advantages and Disadvantages.** Any player may spend one, and they are easily forgotten.

      **Finish with End the night**, on your screen. It asks each player for the Intimacy that they owe, and drafts a recap. Then look at each threat, and advance any that nobody hindered.
