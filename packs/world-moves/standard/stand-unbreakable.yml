name: Stand Unbreakable
type: move
icon: stone-tower
system:
  identifier: stand-unbreakable
  isStandard: true
  stat: unyielding
  trigger: A maiming, a sickness or a poison would cripple you, and you defy it.
  outcomes:
    strong:
      {
        text: "It leaves a mark, such as a scarred eyelid or a crooked hand, but you can still do all that you could before.",
      }
    weak:
      {
        text: "You do lose the limb, the sense or the strength, but the rest of you makes up for it entirely.",
      }
    miss: { text: You are crippled. Only sorcery or a spirit's help can restore you. }
