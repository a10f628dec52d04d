# A pool of workers. This run works, but does every order?
# Search to find the race.
# Hint: a job that is taken is not yet done. Replace
# `not: { ready: jobs }` with `done: jobs`.
format: 2
id: my-pool
title: Does the summary always cover every job?

# `each` makes a copy for every n: job1, job2 and job3.
tasks:
  job<n>:
    each: { n: { to: 3 } }
    group: jobs
    title: Research topic <n>

files:
  findings: 0

members:
  lead:
    turns:
      - when:
          not: { ready: jobs }
        do:
          - work: Outlining the summary
          - read: { count: findings }
          - write: { summary: $count }
  worker<n>:
    each: { n: { to: 2 } }
    turns:
      - when: { ready: jobs }
        repeat: true
        do:
          # Takes a ready job, and notes its id as `job`.
          - claim: { from: jobs, as: job }
          - add: { findings: 1 }
          - complete: $job

# What success really is, whatever the board says.
goal:
  equal: [{ file: summary }, 3]

# Once it is cured, uncomment these lines to keep it so.
# expect:
#   - reaches: [pass]
