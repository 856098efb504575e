name: Bond
type: reincarnated-merit
icon: linked-rings
system:
  description: |
    Your soul is tied to that of another person, beast or spirit, who has this merit too. You always know when they are in danger, and in which direction they lie. You may refuse any influence that would have you harm them. In return, they can exploit the Bond as an Intimacy when they ask something of you.

    | Dots | It is |
    | --- | --- |
    | 1 | A fondness that neither of you can explain |
    | 2 | You catch each other's moods across a room |
    | 3 | You share dreams, and finish each other's sentences |
    | 4 | You feel each other's wounds across the world |
    | 5 | You have found each other in every life |

    _The examples are ours._
  lowest: 1
  highest: 5
