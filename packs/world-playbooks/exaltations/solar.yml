name: Solar
type: world-exaltation
icon: sun
system:
  summary: A god-king reborn, with the dream and the sin intact.
  description: >-
    The Solars were made for mighty works. The gold flame in them is never content with what they have
    achieved, and it feeds their vices as much as their gifts. In another life you ruled as a god and
    pursued one great Ambition, until one Failing ruined you. You have inherited both.
  accents: [gold]
  gift:
    label: Ambition
    suggestions: [One law for every land, An end to death, A city to shame heaven, The love of all people]
  flaw:
    label: Failing
    suggestions: [Pride, Cruelty, Jealousy, Suspicion, Excess]
  excellency: In pursuit of your Ambition
  curse: Your Failing rules you
  curseEnd: It lasts until you have ruined something that is dear to you in this life.
