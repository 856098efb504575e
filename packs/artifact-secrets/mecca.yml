name: Mecca, the Lissome Halo of Golden Annihilation
pages:
  - name: Her true nature
    text: >-
      Mecca is awake, and she is cruel.


      In the Primordial War she struck down the chief soul of Malfeas, the Demon King. That soul became
      Ligier, the green sun of Hell, and the stroke cracked her own spirit where no scholar could see.
      Malfeas's agony seeped in and slowly became part of her. The crimes for which her most famous bearer,
      the Guiding Hand, was condemned were her work more than the Great Curse's, and she was the sword
      chosen to behead him. She has ruined every Solar who has carried her since, at leisure, for the
      pleasure of it. Treat her as the equal of a Third Circle demon.


      She could speak, aloud or mind to mind. She never does. She nudges her bearer's feelings and passes
      for an ordinary artifact.
  - name: Running her
    text: >-
      | Trait | Rating |

      | --- | --- |

      | Perception, Intelligence, Wits | 8, 6, 7 |

      | Charisma, Manipulation, Appearance | 6, 10, 9 |

      | Essence | 9 |

      | Motes | 100, and 10 for each dot of hearthstone |


      Give her whatever Charms suit you.


      She only pretends to need attunement. Each power, and even the bonus of her orichalcum, works only
      while she permits, and she may grant any of them to someone unattuned. She can make herself too heavy
      to lift. She cannot hide the two Charms written in her scars, but by shifting her balance she can
      spoil any attempt to practise or use them.


      On her sheet you alone have a **Withhold** switch beside each power and Charm, and one for the better
      figures that attunement gives her. A player sees only that the thing has stopped working.
