name: Low Water
icon: ancient-ruins
tint: violet
caption: The marsh has drained for one hour, and the Wyld Hunt is opening a tomb that used to be yours.
characters:
  - "@reincarnated-characters/dessa-of-the-broken-gate"
  - "@reincarnated-characters/tamsin-reed-walker"
  - "@reincarnated-characters/pell-the-unremembered"
  - "@reincarnated-characters/yarrow-glass-tongue"
foes:
  - "@reincarnated-foes/wyld-hunt-captain"
  - "@reincarnated-foes/legion-soldier"
  - "@reincarnated-foes/hungry-ghost"
threats:
  the-returning-water:
    name: The Returning Water
    icon: big-wave
    system:
      want: To put the city back where it was.
      cast: ["@reincarnated-foes/legion-soldier"]
      notes: Advance it in the first, third, fifth and seventh rounds.
      steps:
        - It is at the ankles.
        - It is at the knees, and the soldiers look at the road.
        - It is at the chest, and armour is a way to drown.
        - The square is gone, with whatever was left in the tomb.
  the-wyld-hunt:
    name: The Wyld Hunt
    icon: hunting-horn
    system:
      want: The Anathema dead, and this time for good.
      cast: ["@reincarnated-foes/wyld-hunt-captain", "@reincarnated-foes/legion-soldier"]
      days: 28
      steps:
        - A hawk leaves for the garrison with four descriptions.
        - Monks question everyone who has sold the circle a meal.
        - A village that sheltered them is made to watch its boats burn.
        - The Hunt reaches the next city on the map first, and waits there.
  the-empty-niche:
    name: The Empty Niche
    icon: sarcophagus
    system:
      want: The circle together again, exactly as it was, with itself at the head.
      cast: ["@reincarnated-foes/hungry-ghost"]
      steps:
        - Someone has paid for the circle's lodging, under a name fifteen centuries old.
        - A gift arrives for each of them, which they loved in another life.
        - A friend from this life goes missing, as a distraction that they can do without.
        - The steward is called back to its first master.
        - It comes to dinner.
scene:
  name: The Drowned Square
  backdrop: drowned-square
  tokens:
    - { actor: "@reincarnated-characters/dessa-of-the-broken-gate", at: [14, 16] }
    - { actor: "@reincarnated-characters/tamsin-reed-walker", at: [12, 16] }
    - { actor: "@reincarnated-characters/pell-the-unremembered", at: [15, 17] }
    - { actor: "@reincarnated-characters/yarrow-glass-tongue", at: [17, 16] }
    - { actor: "@reincarnated-foes/wyld-hunt-captain", at: [14, 12] }
    - { actor: "@reincarnated-foes/legion-soldier", at: [11, 9] }
    - { actor: "@reincarnated-foes/legion-soldier", at: [12, 11] }
    - { actor: "@reincarnated-foes/legion-soldier", at: [16, 11] }
    - { actor: "@reincarnated-foes/hungry-ghost", at: [15, 6], hidden: true }
opening: |
  > The marsh has drained overnight. Where there were ten miles of brown water there is a city of white stone, dripping, with eels flapping in its avenues. You have never seen it, and you know the way. You know which step is loose. In the central square stands a tomb with a row of statues on its lid, and although the faces are nothing like yours, one of them is standing exactly as you are now. Somebody has got here first: there are crowbars under the lid, and a woman in blue jade is counting to three. Far off, with a sound like a long breath, the water has begun to come back.

  Ask each player: **what do you suddenly remember doing in this square, and why are you ashamed of it?** Then ask what they do.

  The characters are Exalted, and their power has had other bearers, whose lives they half remember. The tomb holds those earlier selves. The Wyld Hunt is a holy order that calls such people Anathema, meaning demons, and kills them.

  ## Who wants what

  - The @[reincarnated-foes/wyld-hunt-captain] wants the bodies burned, believing that this will stop them being reborn. She is some months too late, and has not yet noticed who is behind her.
  - Each @[reincarnated-foes/legion-soldier] wants to be out of here before the water. There are three. They hold for as long as the captain is watching.
  - The @[reincarnated-foes/hungry-ghost] in the tomb was their steward, and was buried alive to wait on them. It has kept their things in perfect order for fifteen centuries, and wants its wages. It knows them at once.

  ## The first roll

  | If they | Roll |
  | --- | --- |
  | Creep closer | Dexterity + Subterfuge, difficulty 2. Success is an ambush |
  | Search their memory | Intelligence + Lore, difficulty 2, for the sluice that holds back the marsh |
  | Warn the soldiers about the water | Charisma + Command, against Resolve |
  | Attack | A Maneuver to build Impulse. Only a Strike can hurt the captain |

  ## As the water rises

  It is at the ankles in the first round, the knees in the third and the chest in the fifth. On a failure, the lid comes off; or a soldier goes under in his armour, calling for help; or a street that they remember has fallen in.

  ## Afterwards

  Whoever pays the steward, in any coin, gains a servant who remembers their past lives and approves of none. The tomb holds a map with five more cities on it. It also has one niche too many, which was opened from the inside.

  _This opening is our addition, model-written. It is no part of the game's own text._
nights:
  - name: "Night Two: The Usual Rooms"
    text: |
      > The inn at Eel Stairs is the first roof in three days, and the landlord is waiting in the road with a lamp. Your rooms are ready. They were paid for a month ago, in square gold coins that he has had to have explained to him. There is a parcel on each bed. The table is laid with one place more than you need, and the cook has been sent a list of what you like. You have never tasted any of it. It is the best meal of your life. Across the yard, two monks are showing the stable boy some drawings.

      Ask each player: **what is in your parcel, and who did you take it from, the first time?**

      ## What is moving

      - @[threats/the-empty-niche] takes its first two steps as you read. Advance it again whenever someone uses a gift, or answers to an old name.
      - @[threats/the-wyld-hunt] fills in four weeks, and a step sooner for each anima that flares before strangers.
      - @[threats/the-returning-water] is spent. Whatever they left in the tomb is in one of the parcels, dry.

      ## Who wants what

      - @[reincarnated-foes/sister-persimmon], the elder monk, wants to be sure before she sends the hawk. She was wrong once. She will sit down in the empty place and ask to hear about their travels.
      - **Noi**, the stable boy, wants to come with them. He lies to the monks, unasked and badly.
      - The steward, the @[reincarnated-foes/hungry-ghost], wants not to be asked who the last niche was for. It was told to forget by all of them, and it has always done as it was told.

      ## Finding out

      | If they | Roll | And learn |
      | --- | --- | --- |
      | Study the coins | Intelligence + Lore, difficulty 2 | They are new, from the second city on the map |
      | Sleep beside a gift | Insight + Integrity, difficulty 3 | They all voted, and it was unanimous |
      | Press the steward | Charisma + Command, against Resolve | The last of the circle was not dead when they closed the lid |
      | Dine with the monk | Charisma + Socialize, against Resolve | Something has been killing the Hunt's scouts, on their behalf |

      If it comes to blows, a @[reincarnated-foes/hired-knife] has been paid in square gold to see that no witness troubles them.

      ## End on

      Noi's bed is empty, and neatly made. On the pillow is a card: _You were always too soft with pets. Come to dinner._

      _These notes are our addition, model-written._
  - name: "Night Three: The Head of the Table"
    text: |
      > The second city is on a mountain, and somebody has swept it. Every street, every stair, for what must have been years. The lamps are lit. In the hall at the top a table is laid with your own cups, and the stable boy is standing very straight behind a chair, holding a jug, unhurt. The person at the head of the table is thin as a rake and has no fingernails left. It gets up so quickly that it knocks over its wine. "You came," it says. "I am not angry. I want to say that first. I had a long time to think, and I have decided that you were tired."

      Ask each player: **what did it do, that you voted to bury it? And what did it once do for you?** Every answer is true.

      ## What is moving

      Fill @[threats/the-empty-niche]. If @[threats/the-wyld-hunt] is full, the @[reincarnated-foes/wyld-hunt-captain] is in the kitchens already, with a dozen of the @[reincarnated-foes/legion-soldier]. If not, advance it with each course.

      ## Who wants what

      - The host wants everything as it was. Use the @[reincarnated-stock/legend], with the Intimacies "We were happy" and "I was right". It has never died, so it alone remembers everything, and it never lies.
      - The captain wants the oldest Anathema most. She will offer a truce until dawn, and keep it to the minute.
      - The steward wants to be given one order that it can be proud of.

      ## Three courses

      | With | The host | They might |
      | --- | --- | --- |
      | The soup | Tells each of them something lovely that they have forgotten | Read its intentions: Insight + Socialize |
      | The fish | Unrolls its plan for the five cities, and the people now living in the way | Weaken "I was right", with what they answered above |
      | The fruit | Asks them to send the boy away, and everyone like him | Refuse, and roll initiative; or ask a life-changing task of it |

      An apology, if a player really makes one, counts as exploiting an Intimacy. Nobody has tried it.

      ## Afterwards

      Dead, it will be born again within the year, remembering none of this, and somebody should be there. Alive, it is the most dangerous friend in Creation. Either way they have an empty city, very clean: award a Keystone, the rare prize that the greatest Projects need, and ask what Project they begin.

      _These notes are our addition, model-written._
