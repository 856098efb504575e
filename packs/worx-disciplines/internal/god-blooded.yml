name: God-Blooded Path
type: discipline
icon: family-tree
system:
  key: godBlooded
  group: internal
  openTo: [godBlooded]
  description: >-
    The god-blooded are the children of a spirit and a mortal. The original WORX only hints at this path, so its
    rule is ours. They may also take the Mortal Path.
  ranks:
    - name: Your Parent's Child
      text: >-
        Success wakes the divine half of you. When a roll with a stunt succeeds, you keep its stunt dice for
        your very next roll.
      duration: permanent
      ours: true
      grants:
        - { kind: stuntBank }
