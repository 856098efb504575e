name: Master Stylist
type: reincarnated-merit
icon: black-belt
system:
  description: |
    This merit is for mortals, since any Exalt can study a martial art. After a lifetime of practice, you can learn the Lesser Techniques of one style. Write the style beside this merit.
  lowest: 3
  highest: 3
