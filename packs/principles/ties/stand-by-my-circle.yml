name: Stand by My Circle
type: principle
icon: three-friends
tint: red
system:
  rating: 3
  description: >-
    Your circle, the companions to whom you are sworn, comes before any cause. Quarrel with them in private,
    and take their side in public.


    It adds its dice when you rescue one of them, or back one up in a fight or an argument. Deserting a
    companion goes against it, and so does lying to one for their own good.
  virtue: valour
