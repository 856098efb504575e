name: Break The Cycle
type: world-enlightenment
icon: breaking-chain
tint: white
system:
  identifier: break-the-cycle
  description: >-
    Your death will be final, for you and for the divine spark too. The spark will never be reborn to
    trouble someone else, and no sorcerer can enslave your ghost. You may choose a quiet end, and retire.
  retirement: may
