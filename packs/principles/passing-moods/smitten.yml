name: Smitten
type: principle
icon: heart-wings
tint: white
system:
  rating: 1
  description: >-
    Someone has caught your eye, and you badly want their good opinion. Show off, agree too quickly, and
    believe what they tell you.


    Such a fancy lasts for one scene. Should it be the start of love, click **Keep** and write in their
    name.
  fleeting: true
