name: A Primer on Creation
docs: [docs/creation.md]
glossary: [shared]
