name: Perfection of the Ascending Sun
type: artifact
icon: sunrise
tint: gold
system:
  rating: 5
  form: weapon
  description: >-
    Also called the Fomenter of the Ever Victorious Legion. The Twilight Caste Solar known as Vicar of
    Origination Sublime made it as a love gift for Solomon of Teir, first among the Deliberative's generals.
    It is long, broad, single-edged and quite unadorned, with four sockets along its spine. In its
    moonsilver case it weighs nothing, whoever carries it.


    *From the Exalted Past campaign. Its rating, its figures when unattuned and its legendary qualities are
    this project's own. It takes 8 motes to attune, as the campaign's prose says; its table says 5.*
  material:
    name: Orichalcum
    tier: magical
    family: orichalcum
    kin: [solar]
    melee: { accuracy: 1, defence: 1, rate: 1 }
    ranged: { accuracy: 1, damage: 1, range: 50 }
    armour: { lethal: 2, bashing: 2, hardness: 1 }
  motes: 8
  exalts: [solar]
  castes: [Dawn]
  sockets: 4
  stones:
    acclimation:
      name: Gem of Acclimation
      rating: 2
      aspect: Air
      description: |-
        Its bearer soon feels at home in any weather, and adds two dice to endure heat, cold or thin air.

        *The campaign gives only this stone's name and rating. Its effect is this project's own.*
      mode: situational
      effects:
        - { kind: dice, value: 2 }
  weapon:
    tags: { piercing: true }
    line: { speed: 5, accuracy: 2, damage: 10, defence: 2, rate: 3, overwhelming: 2, strength: 2 }
  qualities:
    - Walls, ships and mountains part before it
    - It brings true daylight to any battlefield
    - It comes to its bearer's hand from miles away
  powers:
    enduring:
      name: Beyond Breaking
      needsAttunement: false
      description: Nothing in Creation can destroy it, and no Charm or spell can send it Elsewhere.
    breaker:
      name: Breaker of Walls
      mode: situational
      description: >-
        Its raw damage is doubled against lifeless things of Earth or Fire, such as forts, engines and
        warstriders. This does not work on wood, soulsteel, the undead or anything that someone is wearing.
        If something else also doubles the damage, it is tripled in all.
      effects:
        - { kind: doubling, value: 1, rolls: attack }
    terror:
      name: Terror of the Drawn Blade
      mode: switched
      description: >-
        While it is out of its case, enemies within 10 yards for each dot of the bearer's Essence must roll
        Valour at difficulty 2, or flee. Any who stay lose attack dice equal to the bearer's Valour.
      test: { virtue: valour, difficulty: 2, yards: 10, per: essence }
      effects:
        - { kind: accuracy, value: -1, per: valour, who: foes, rolls: attack }
    recall:
      name: Called to Hand
      description: >-
        The bearer can call it from its case to their hand without using an action, across as many miles as
        their Essence plus Valour. The case stays behind, and the blade must be carried back to it.
    legion:
      name: Ever Victorious Legion
      mode: switched
      description: >-
        When its bearer leads in mass combat, true sunlight fills the sky and ends even magical darkness.
        Within a mile, friendly troops pass every Morale check and cannot be frightened. They gain a die in
        combat, and their units gain 2 Might, even past its usual maximum. Enemies lose a die in combat and
        a success on Valour rolls. Bystanders are untouched.
      effects:
        - { kind: might, value: 2, who: allies }
        - { kind: wardsFear }
        - { kind: wardsFear, who: allies }
        - { kind: dice, value: 1, who: allies, rolls: combat }
        - { kind: dice, value: -1, who: foes, rolls: combat }
        - { kind: success, value: -1, who: foes, rolls: valour }
  secrets: "@artifact-secrets/perfection-of-the-ascending-sun"
