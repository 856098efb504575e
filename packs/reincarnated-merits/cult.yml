name: Cult
type: reincarnated-merit
icon: prayer
system:
  description: |
    People pray to you, and you can feel it. Each dot adds 2 to your Peripheral motes, which the sheet does for you. Worshippers need guidance from time to time, and the local priests and rulers will not like them.

    | Dots | It is |
    | --- | --- |
    | 1 | A few households and one shrine |
    | 2 | A village, with a priest and a feast day |
    | 3 | A town, with a temple |
    | 4 | A city, or a faith scattered through a kingdom |
    | 5 | A nation |

    _The examples are ours._
  lowest: 1
  highest: 5
  motesPerDot: 2
