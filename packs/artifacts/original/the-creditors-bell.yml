name: The Creditor's Bell
type: artifact
icon: ringing-bell
tint: black
system:
  rating: 4
  description: >-
    A soulsteel handbell with no clapper. Only those who owe its bearer something can hear it, and they hear
    it anywhere, through any wall, asleep or dead.


    *Original to this project.*
  material:
    name: Soulsteel
    tier: magical
    family: soulsteel
    kin: [abyssal]
    melee: { accuracy: 2 }
    ranged: { accuracy: 2 }
    armour: { lethal: 2, bashing: 2, hardness: 1 }
  motes: 6
  sockets: 1
  qualities: ["Every debtor hears it, living or dead", No one who owes its bearer can rest while it rings]
  powers:
    reminder:
      name: A Gentle Reminder
      mode: situational
      description: When you ask something of a person who is truly in your debt, their MDV is 2 lower.
      effects:
        - { kind: targetMdv, value: -2, rolls: social }
    due:
      name: Payment Due
      mode: switched
      description: >-
        While it rings, your debtors must roll Temperance at difficulty 2, or blurt out what they owe. It
        reaches 20 yards for each dot of your Essence. Enemies who hear it can hardly think, and lose a die
        from every roll.
      test: { virtue: temperance, difficulty: 2, yards: 20, per: essence }
      effects:
        - { kind: dice, value: -1, who: foes }
  secrets: "@artifact-secrets/the-creditors-bell"
