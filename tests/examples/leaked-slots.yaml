format: 2
id: leaked-slots
title: Finished helpers still hold their seats

params:
  fix: [without, with]
  tidy: [forgets, closes]

controls: [fix]

tasks:
  job<n>:
    each: { n: { to: 3 } }

members:
  lead:
    knows: { finished: 0 }
    turns:
      # Each job gets a new helper, once the last one has reported and has had time to go.
      - each: { n: { to: 3 } }
        timeout: true
        when: { equal: [$finished, <n-1>] }
        do:
          - spawn: { from: helpers, as: helper, facts: { job: job<n>, number: <n> } }
      - only: { fix: without }
        when: { received: finished }
        repeat: true
        do:
          - choose: tidy
          - send: { to: $helper, facts: { close: true } }
            if: { equal: [$tidy, closes] }

  # There are two seats. A helper holds one for as long as it is alive.
  helper<n>:
    each: { n: { to: 2 } }
    group: helpers
    absent: true
    turns:
      - do:
          - claim: $job
          - complete: $job
          - send: { to: lead, facts: { finished: $number } }
          # The fix: a helper leaves by itself.
          - only: { fix: with }
            exit: true
      - when: { received: close }
        do:
          - exit: true

expect:
  - title: The third job finds no seat
    that: { outcome: stalled, refusals: [none-left], 'alive:helper1': true }
  - title: It depends on the lead remembering
    reaches: [pass, stalled]
  - title: Helpers that exit cure it
    set: { fix: with }
    reaches: [pass]
