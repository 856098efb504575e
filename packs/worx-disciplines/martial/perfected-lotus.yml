name: The Perfected Lotus
type: discipline
icon: lotus
system:
  key: lotus
  group: lotus
  description: Anyone can throw a punch and use the simple maneuvers. The Perfected Lotus of Understanding is the rest of the art. Its five ranks open better maneuvers and then the martial arts. Your internal paths, such as the Solar Path, say how many of them you may buy, and at what price.
  ranks:
    - name: Contemplating
      text: You have begun to think about fighting as well as doing it. You can use the advanced maneuvers, on the Combat tab, such as charge, disarm and knockout.
      duration: permanent
    - name: Planting
      text: The art has gone down into your bones. You can use the expert maneuvers, such as redirect and the iron kiss.
      duration: permanent
    - name: Root
      text: You are ready for a school. You can learn terrestrial martial arts, the styles that drill and discipline alone can teach.
      duration: permanent
    - name: Bulb
      text: You can become what you imitate. You can learn celestial martial arts, which spend motes to embody a beast or an ideal.
      duration: permanent
    - name: Blossoming
      text: You can strike at ideas as well as bodies. With a teacher, you can learn sidereal martial arts, which make a metaphor come true.
      duration: permanent
