# A handover. This run works, but does every order? Search
# to find the race.
# Hint: move `write: { price: 12 }` above `complete: quote`.
format: 2
id: my-lesson
title: Does Bob always bill the right price?

# The task board, which every member can see.
tasks:
  quote:
    title: Work out the price

# A member works in turns. Between any two of its steps, the
# others may move.
members:
  ann:
    turns:
      - do:
          - claim: quote
          - complete: quote
          - write: { price: 12 }
  bob:
    turns:
      - when: { done: quote }
        do:
          # Copies a shared file into a fact of Bob's own.
          - read: { amount: price }
          - write: { bill: $amount }

# What success really is, whatever the board says.
goal:
  equal: [{ file: bill }, 12]

# Once it is cured, uncomment these lines to keep it so.
# expect:
#   - reaches: [pass]
