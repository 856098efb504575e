name: Shaken
type: principle
icon: screaming
tint: white
system:
  rating: 1
  description: >-
    Something has just frightened you badly. You watch the exits, start at noises and favour whichever plan
    leads away from it.


    Your nerve returns at the end of the scene. Click **Keep** to make it a lasting fear.
  fleeting: true
