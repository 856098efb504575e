name: Proclaim Your Destiny
type: world-enlightenment
icon: star-formation
tint: white
system:
  identifier: proclaim-your-destiny
  description: >-
    Name what your character will accomplish, and the Storyteller will give you a real chance to do it. Any
    spirit or seer can read this destiny in you. Once it is done, you may retire.
  prompts: ["What is your destiny?"]
  retirement: may
