# Two locks. This run works, but does every order? Search to
# find the race.
# Hint: take locks in one order everywhere. In Bob's turn,
# move `lock: code` above `lock: docs`.
format: 2
id: my-lock
title: Do Ann and Bob always finish?

files:
  edits: 0

members:
  ann:
    turns:
      - do:
          # A member cannot move while another holds the
          # lock that it asks for.
          - lock: code
          - lock: docs
          - read: { count: edits }
          - write: { edits: { sum: [$count, 1] } }
          - unlock: docs
          - unlock: code
  bob:
    turns:
      - do:
          - work: Reading the docs
          - lock: docs
          - lock: code
          - read: { count: edits }
          - write: { edits: { sum: [$count, 1] } }
          - unlock: code
          - unlock: docs

# What success really is: neither edit is lost.
goal:
  equal: [{ file: edits }, 2]

# Once it is cured, uncomment these lines to keep it so.
# expect:
#   - reaches: [pass]
