name: Celestrium
type: material
icon: metal-bar
tint: green
system:
  description: >-
    Nearly everyone calls it **jade-steel**: iron with a little jade dust in it. The Shogunate built bridges
    and fleets of the stuff, and it melts down well, so a captain's treasured sword may once have been a
    ploughshare.


    So much of it lies waiting to be salvaged that it costs only Resources 3, which also makes it the
    easiest of these materials to craft.


    *This quirk is this project's own.*
  tier: lesser
  family: celestrium
  resources: 3
