name: The Dam Gives Way
type: virtue-flaw
icon: wine-glass
tint: blood
system:
  description: >-
    Every pleasure that you ever refused has been waiting for you, and they all arrive together.
  virtue: temperance
  trigger: >-
    You turn down something that you badly want, for duty's sake.
  behaviour: >-
    You chase drink, dice and lovers until you drop, and no appointment or danger can call you away.
  restraint: >-
    You indulge yourself between duties, and come to each of them late and unsteady.
  lasts: day
  figures: { mental: -4, physical: -2, social: 1, mdv: -2 }
