name: Hawk-Eyed Sniper Style
type: style
icon: eye-target
tint: green
system:
  abilities: [ranged]
  description: The best place to be in a battle is a long way from it. The sniper arrives early, learns the
    wind, chooses one person and waits as long as it takes. A second shot is a small professional
    embarrassment.
  formWeapons: Long bows, long-barrelled firearms
  restrictions: Gives nothing at close range.
  bonuses:
    first: { kind: accuracy, value: 1, when: on your first shot at someone unsuspecting }
    second: { kind: dice, value: 1, when: to stay hidden while you shoot from cover }
    third: { kind: damage, value: 1, when: on a called shot }
  occasions: { third: calledShot }
