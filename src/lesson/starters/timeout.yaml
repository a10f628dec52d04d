# A timeout. This run works, but does every order? Search to
# find the race.
# Hint: only a task's owner may complete it, and a refused
# step ends the turn. So move `complete: refund` above
# `add: { payments: 1 }`.
format: 2
id: my-timeout
title: Is the refund always paid just once?

# A wait may run out at any moment, since nobody can tell
# slow from dead.
timeouts: early

tasks:
  refund:
    title: Refund the customer

files:
  payments: 0

members:
  worker<n>:
    each: { n: { to: 2 } }
    turns:
      - when: { ready: refund }
        repeat: true
        do:
          - claim: refund
          - add: { payments: 1 }
          - complete: refund
  lead:
    turns:
      # What Lead does when it tires of waiting.
      - timeout: true
        when: { status: [refund, in_progress] }
        do:
          - work: Looking for signs of life
          # Frees the task. Its owner is not told.
          - release: refund

# A rule is tested after every move, and a run that breaks
# it fails there.
always:
  never-paid-twice:
    atMost: [{ file: payments }, 1]

# What success really is, whatever the board says.
goal:
  equal: [{ file: payments }, 1]

# Once it is cured, uncomment these lines to keep it so.
# expect:
#   - reaches: [pass]
