name: Contacts
type: reincarnated-merit
icon: spy
system:
  description: |
    People in one place and one walk of life tell you things. Once in each story for each dot, you may declare something that they could have found out, and it is true if the GM agrees. Write down who they are.

    | Dots | It is |
    | --- | --- |
    | 1 | A few gossips in one village or street |
    | 2 | Someone in every quarter of a town |
    | 3 | A web that covers a city and its roads |
    | 4 | Informers throughout a kingdom |
    | 5 | Ears in every port of one quarter of the world |

    _The examples are ours._
  lowest: 1
  highest: 5
