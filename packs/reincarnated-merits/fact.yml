name: Fact
type: reincarnated-merit
icon: quill-ink
system:
  description: |
    One more thing about your past is simply true, such as "I sailed with the pearl fleet". Write it beside this merit. Where that past would help, you succeed at difficulty 1 or 2 without rolling, and at anything harder you may roll its 3 dots in place of an Ability. Every character starts with two Facts for free.
  lowest: 3
  highest: 3
