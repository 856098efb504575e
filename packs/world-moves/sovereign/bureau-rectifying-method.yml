name: Bureau-Rectifying Method
type: move
icon: scroll-quill
tint: violet
system:
  identifier: bureau-rectifying-method
  trigger: >-
    Wherever you govern in person, your Chosen People do not suffer their Hardship. It returns when you
    leave.
