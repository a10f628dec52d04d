format: 2
id: orphaned-claim
title: The owner died and kept the task

params:
  fix: [without, with]

tasks:
  build: { group: jobs }
  ship: { group: jobs, after: [build] }

members:
  worker<n>:
    each: { n: { to: 2 } }
    group: workers
    turns:
      - when: { ready: jobs }
        repeat: true
        do:
          - claim: { from: jobs, as: task }
          - work: Working
          - complete: $task

  lead:
    turns:
      # The fix: a task that has gone quiet goes back on the board.
      - only: { fix: with }
        each: { task: [build, ship] }
        timeout: true
        when: { status: [<task>, in_progress] }
        do:
          - release: <task>

expect:
  - title: Nothing shows while everybody lives
    reaches: [pass]
  - title: A worker that stops takes its task with it
    faults: 1
    faultKinds: [stop]
    faultOn: [workers]
    reaches: [pass, stalled]
  - title: Releasing the task cures it
    set: { fix: with }
    faults: 1
    faultKinds: [stop]
    faultOn: [workers]
    reaches: [pass]
