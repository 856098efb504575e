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
    - { actor: "@reincarnated-foes/legion-soldier", at: [18, 8] }
    - { actor: "@reincarnated-foes/hungry-ghost", at: [15, 6], hidden: true }
opening: |
  > The marsh has drained overnight. Where there were ten miles of brown water there is a city of white stone, dripping, with eels flapping in its avenues. You have never seen it, and you know the way. You know which step is loose. In the central square stands a tomb with a row of statues on its lid, and although the faces are nothing like yours, one of them is standing exactly as you are now. Somebody has got here first: there are crowbars under the lid, and a woman in blue jade is counting to three. Far off, with a sound like a long breath, the water has begun to come back.

  Ask each player: **what do you suddenly remember doing in this square, and why are you ashamed of it?** Then ask what they do.

  ## Who wants what

  - The @[reincarnated-foes/wyld-hunt-captain] wants the bodies burned, believing that this will stop them being reborn. She is some months too late, and has not yet noticed who is behind her.
  - Each @[reincarnated-foes/legion-soldier] wants to be out of here before the water. There are four. They hold for as long as the captain is watching.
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
