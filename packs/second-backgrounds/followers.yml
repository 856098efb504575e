name: Followers
type: background
icon: meeple-group
tint: white
system:
  description: >-
    Ordinary mortals who go where you go and do as you say. They fight as extras, the minor figures who fall
    after three wounds, and they need feeding.
  scale:
    - "About five: a boat's crew, or a few servants."
    - "About twenty-five: a band of outlaws, or a household."
    - "About a hundred: a company of soldiers, or a caravan."
    - "About a thousand: a small army, or a tribe."
    - "About ten thousand: a host, or a city on the move."
