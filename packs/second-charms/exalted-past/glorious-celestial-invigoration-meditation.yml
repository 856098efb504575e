name: Glorious Celestial Invigoration Meditation
type: charm
icon: enlightenment
system:
  description: >-
    Through days of shared meditation, you kindle a little of the Sun in a heroic mortal, who rises as a
    Solar Half-Caste. A mortal who is not heroic cannot hold it.


    Once a day the mortal rolls Willpower at difficulty 2, and cannot botch. Twenty successes finish the
    work. One who is already awake to Solar Essence adds successes to each roll equal to their Essence minus
    one. The new anima then blazes at its brightest for twenty hours.


    Your motes and Willpower stay committed throughout, and you can use no other Charm. If you let go, or
    Calibration (the five days between years) arrives, every success is lost, and no new attempt may begin
    until Calibration is over.


    *From the Exalted Past campaign, retold in this project's words. Its prerequisite is this project's
    own.*
  cost: { motes: 30, willpower: 3 }
  trait: lore
  kinds: [solar]
  minTrait: 5
  minEssence: 4
  type: simple
  keywords: [Enlightening, Obvious, Holy, Touch]
  duration: Special
  typeNote: Dramatic Action
  prerequisites: [One Lamp Lights Another]
  ritual:
    goal: 20
    difficulty: 2
    trait: willpower
    interval: day
    byTarget: true
    cannotBotch: true
    addsEssence: true
    awakens: halfCaste
