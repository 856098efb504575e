name: Language
type: reincarnated-merit
icon: talk
system:
  description: |
    You speak, read and write one more language. Take this merit once for each. Riverspeak is the tongue of trade, High Realm and Low Realm are those of the empire's nobles and commoners, and Old Realm is that of gods, demons and ancient books.
  lowest: 1
  highest: 1
