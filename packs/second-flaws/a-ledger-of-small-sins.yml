name: A Ledger of Small Sins
type: virtue-flaw
icon: scroll-quill
tint: blood
system:
  description: >-
    You hold yourself to a hard rule. The Curse asks why nobody else should have to.
  virtue: temperance
  trigger: >-
    Another's greed, lust or laziness does harm, and goes unpunished.
  behaviour: >-
    You name every failing of everyone you meet, aloud, and punish those that you can.
  restraint: >-
    You lecture without pause, but you leave the punishing to Heaven.
  lasts: day
  figures: { social: -5, mental: 1 }
