name: Muster of the Unburied
type: worx-spell
icon: raise-zombie
tint: black
system:
  description: >-
    Call the roll of an old battlefield. Five corpses per point of width stand up and obey you until
    sunrise, as a mob of Threat 2. If you target a mob of the dead that you already lead, it is first
    brought back to full strength.


    *An addition of this project.*
  magic: necromancy
  rank: 4
  skill: tactics
  interval: minute
  effects:
    - { kind: muster, amount: 15 }
    - kind: establish
      amount: 1
      text: |-
        The dead hold this ground against all comers.
        The dead march where you point.
        The dead dig, haul or build until dawn.
