name: Medium armour
type: reincarnated-gear
icon: chain-mail
tint: silver
system:
  description: |
    A coat of mail, or of small plates laced together. It adds 1 to Soak and takes 1 from Evasion.
  form: armour
  weight: medium
