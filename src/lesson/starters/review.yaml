# A review gate. This run works, but does every order?
# Search to find the race.
# Hint: ship the very thing that was reviewed. Replace
# `read: { code: branch }` with `inspect: change`.
format: 2
id: my-review
title: Is what ships always what was reviewed?

# `verify` is the gate: the task is done only when Reviewer
# passes it.
tasks:
  change:
    title: Fix the login page
    verify: { by: [reviewer] }

members:
  author:
    turns:
      - do:
          - claim: change
          - write: { branch: tested }
          # Hands the task in, with a receipt of facts.
          - report: { task: change, facts: { code: tested } }
      - when: { done: change }
        do:
          - work: Trying a new idea
          - write: { branch: untested }
  reviewer:
    turns:
      - when: { awaits: change }
        do:
          # Copies the receipt into Reviewer's own facts.
          - inspect: change
          - verdict: { task: change, pass: { equal: [$code, tested] } }
  shipper:
    turns:
      - when: { done: change }
        do:
          - read: { code: branch }
          - write: { live: $code }

# What success really is, whatever the board says.
goal:
  equal: [{ file: live }, tested]

# Once it is cured, uncomment these lines to keep it so.
# expect:
#   - reaches: [pass]
