name: Bread Is Too Good for Me
type: virtue-flaw
icon: cracked-mask
tint: blood
system:
  description: >-
    One lapse proves what you always suspected about yourself.
  virtue: temperance
  trigger: >-
    You break your word or lose your temper, and somebody sees it.
  behaviour: >-
    You put aside food, armour, comfort and company, and seek out the meanest and most painful work that
    there is.
  restraint: >-
    You fast and keep silent, but stay with your companions and keep your gear.
  lasts: day
  figures: { physical: -2, social: -3, mdv: 1 }
