format: 2
id: false-timeout
title: Slow to start, so declared dead

params:
  fix: [without, accept-late]
  timeouts: [early, late]

# Early: the boss cannot tell a slow worker from a dead one.
timeouts: { param: timeouts }

files:
  activity: false
  record: dispatched

members:
  boss:
    turns:
      - do:
          - send: { to: worker, facts: { job: index } }
      - when: { received: result }
        do:
          - only: { fix: without }
            write: { record: done }
            if: { not: { knows: revoked } }
          # The fix: a result counts even after the boss has given up on it.
          - only: { fix: accept-late }
            write: { record: done }
      - timeout: true
        when: { not: { knows: result } }
        do:
          - read: { active: activity }
          - set: { revoked: true }
            if: &silent { equal: [$active, false] }
          - write: { record: failed }
            if: *silent

  worker:
    turns:
      - when: { received: job }
        do:
          - work: Starting up
          - write: { activity: true }
          - work: Indexing
          - send: { to: boss, facts: { result: indexed } }

goal: { equal: [{ file: record }, done] }

expect:
  - title: Finished work is recorded as failed
    reaches: [pass, fail]
  - title: Only a wait that is always long enough would hide it
    set: { timeouts: late }
    reaches: [pass]
  - title: Accepting a late result cures it
    set: { fix: accept-late }
    reaches: [pass]
