format: 1
id: team-shapes
title: Is a team worth it?
order: 5

params:
  shape: [single, relay, subagents, peers, engine]
  size: [2, 4, 6]
  job: [independent, chain, one-file, short]

controls: [job, size]

scenarios:
  single: { set: { shape: single }, controls: [job] }
  relay: { set: { shape: relay } }
  subagents: { set: { shape: subagents } }
  peers: { set: { shape: peers } }
  engine: { set: { shape: engine } }

# The job is a report in four parts of five pages. Files and facts hold numbers of pages.
tasks:
  t<t>: { title: Part <t>, each: &parts { t: { to: 4 } } }

members:
  lead:
    knows: { goal: full-report }
    turns:
      - do:
          - { id: planned, create: [t1, t2, t3, t4], takes: 1 }
          - { id: briefed-1, only: { shape: relay }, send: { to: w1, everything: true } }
          - id: briefed-<m>
            only: { shape: [subagents, peers, engine] }
            each: &workers { m: { to: { param: size } } }
            send: { to: w<m>, facts: { goal: $goal, brief: own-share } }

      # Writing a part. Workers do it with the same steps.
      - only: { shape: single }
        each: *parts
        when: { ready: t<t> }
        do: &write-part
          - { id: claimed, claim: t<t> }
          - only: { shape: engine, job: chain }
            if: { not: &first-part { equal: [t<t>, t1] } }
            read: { part<t-1>: part<t-1> }
          - {
              only: &in-one-file { job: one-file, shape: [single, relay, peers, engine] },
              read: { report: report },
            }
          - { id: drafted, only: { job: [independent, chain, one-file] }, set: { part<t>: 5 }, takes: 10 }
          - { id: drafted, only: { job: short }, set: { part<t>: 5 }, takes: 1 }
          - { id: saved, only: *in-one-file, write: { report: { sum: [$report, $part<t>] } } }
          - only: { job: &own-files [independent, chain, short], shape: [single, relay, peers, engine] }
            write: { part<t>: $part<t> }
          - { only: { shape: subagents }, send: { to: lead, facts: { part<t>: $part<t> } } }
          - only: { shape: peers, job: chain }
            each: *workers
            if: &next-is-another
              all:
                - not:
                    equal:
                      - w<m>
                      - &writer
                        get:
                          # Who writes which part, by team size. Beyond four, a worker has no part.
                          - &shares
                            get:
                              - record:
                                  '2': { record: { t1: w1, t2: w1, t3: w2, t4: w2 } }
                                  '4': &one-each { record: { t1: w1, t2: w2, t3: w3, t4: w4 } }
                                  '6': *one-each
                              - { param: size }
                          - t<t>
                - equal: [w<m>, { get: [*shares, t<t+1>] }]
            send: &pass-part { to: w<m>, facts: { part<t>: $part<t> } }
          - complete: t<t>

      # Subagents cannot reach each other, so a chain passes through Lead.
      - only: { shape: subagents, job: chain }
        each: { t: { to: 3 }, m: { to: { param: size } } }
        when: { all: [{ knows: part<t> }, *next-is-another] }
        do:
          - { send: *pass-part, takes: 1 }

      - only: { shape: [single, subagents, peers] }
        when: { all: [{ done: t1 }, { done: t2 }, { done: t3 }, { done: t4 }] }
        do: &check-report
          - { only: { shape: subagents, job: *own-files }, each: *parts, write: { part<t>: $part<t> } }
          - only: { shape: subagents, job: one-file }
            write: { report: &all-parts { sum: [$part1, $part2, $part3, $part4] } }
          - { only: { job: *own-files }, read: { part1: part1, part2: part2, part3: part3, part4: part4 } }
          - { only: { job: *own-files }, check: { name: pages, value: *all-parts, expect: 20 }, takes: 1 }
          - { only: { job: one-file }, read: { report: report } }
          - { only: { job: one-file }, check: { name: pages, value: $report, expect: 20 }, takes: 1 }

  w<n>:
    only: { shape: [relay, subagents, peers, engine] }
    each: { n: { to: { param: size } } }
    turns:
      - when: &briefed { knows: goal }
        do:
          - { id: caught-up, work: catching-up, takes: 4 }
      - each: *parts
        when:
          all:
            - *briefed
            - equal: [w<n>, *writer]
            - ready: t<t>
            # A subagent in a chain also waits for Lead to bring it the part before.
            - any:
                - not: { equal: [[{ param: shape }, { param: job }], [subagents, chain]] }
                - *first-part
                - knows: part<t-1>
        do: *write-part

      # In a relay, a worker that has written its share hands over. The last one checks.
      - only: { shape: relay }
        each: *workers
        when: { all: [*briefed, { equal: [w<m>, w<n+1>] }] }
        do:
          - send: { to: w<m>, everything: true }
      - only: { shape: relay }
        when: { all: [*briefed, { equal: [{ get: [{ record: { <n>: last } }, { param: size }] }, last] }] }
        do: *check-report

  verifier:
    only: { shape: engine }
    knows: { goal: full-report }
    turns:
      - each: *parts
        when: { status: [t<t>, reported] }
        do:
          - { only: { job: *own-files }, read: { part<t>: part<t> } }
          - { only: { job: *own-files }, verdict: { task: t<t>, pass: { equal: [$part<t>, 5] } }, takes: 1 }
          - { only: { job: one-file }, read: { report: report } }
          - only: { job: one-file }
            verdict:
              task: t<t>
              pass: { equal: [$report, { get: [{ record: { t1: 5, t2: 10, t3: 15, t4: 20 } }, t<t>] }] }
            takes: 1

variants:
  - only: { job: *own-files }
    files: { part1: 0, part2: 0, part3: 0, part4: 0 }
    goal: { equal: [{ sum: [{ file: part1 }, { file: part2 }, { file: part3 }, { file: part4 }] }, 20] }
  - only: { job: one-file }
    files: { report: 0 }
    goal: { equal: [{ file: report }, 20] }
  - only: { job: chain }
    tasks: &in-order
      t<t>: { each: { t: { from: 2, to: 4 } }, after: [t<t-1>] }
  - only: { shape: engine }
    tasks:
      t<t>: { each: *parts, verify: { by: [verifier] } }
  # The engine's rule for a shared file: one task at a time.
  - only: { shape: engine, job: one-file }
    tasks: *in-order
  - only: &collision { shape: peers, job: one-file }
    truth: { report: { file: report } }

scene:
  files: { part1: document, part2: document, part3: document, part4: document, report: document }
  hide: { facts: [brief] }

figures:
  one-save-survives:
    scenario: peers
    set: { job: one-file, size: 2 }
    from: drafts
    to: first-part
    members: [w1, w2]
    panels: [team, files]

story:
  - id: shape
    say:
      - { if: { param:shape: single }, say: shape-single }
      - { if: { param:shape: relay }, say: shape-relay }
      - { if: { param:shape: subagents }, say: shape-subagents }
      - { if: { param:shape: peers }, say: shape-peers }
      - { say: shape-engine }
  - id: plan
    play: [planned]
    say:
      - { if: { param:job: independent }, say: plan-independent }
      - { if: { param:job: chain }, say: plan-chain }
      - { if: { param:job: short }, say: plan-short }
      - { if: { param:shape: engine }, say: plan-one-file-engine }
      - { say: plan-one-file }
  - id: briefs
    play: [briefed-1, briefed-2, briefed-3, briefed-4, briefed-5, briefed-6]
    say:
      - { if: { param:shape: relay }, say: briefs-relay }
      - { say: briefs }
  - id: catch-up
    play: [caught-up]
    say:
      - { if: { param:shape: relay }, say: catch-up-relay }
      - { say: catch-up }
  - id: under-way
    play: [claimed]
    ask:
      say: ask-at-once
      about: 'count:claimed'
      options: [1, 2, 4]
      why:
        - { if: { param:shape: single }, say: why-alone }
        - { if: { param:shape: relay }, say: why-control }
        - { if: { count:claimed: 1 }, say: why-waits }
        - { say: why-one-each }
    say:
      - { if: { param:shape: single }, say: under-way-single }
      - { if: { param:shape: relay }, say: under-way-relay }
      - { if: { param:job: chain }, say: under-way-chain }
      - { if: { count:claimed: 1 }, say: under-way-queued }
      - { if: { param:size: 6 }, say: under-way-spare }
      - { say: under-way }
  - id: drafts
    play: [drafted]
    say:
      - { if: { param:shape: peers, param:job: one-file }, say: drafts-copies }
      - { if: { count:claimed: 1 }, say: drafts-one }
      - { say: drafts }
  - id: overwritten
    only: *collision
    play: [saved]
    ask:
      say: ask-pages
      about: 'file:report'
      options: [5, 10, 20]
      why: why-replaced
  - id: first-part
    until: { task:t1: { not: in_progress } }
    say:
      - { if: { param:shape: subagents }, say: first-part-returned }
      - { if: { param:shape: engine }, say: first-part-reported }
      - { if: { param:shape: peers, param:job: one-file }, say: first-part-lost }
      - { if: { param:shape: peers }, say: first-part-board }
      - { say: first-part-kept }
  - { id: handoff, only: { shape: relay }, until: { countBy:w2:delivered: 1 } }
  - id: passed-on
    only: { shape: [subagents, peers], job: chain }
    until: { countBy:w2:delivered: 2 }
    say:
      - { if: { param:shape: subagents }, say: passed-through-lead }
      - { say: passed-direct }
  - { id: verdict, only: { shape: engine }, until: { count:judged: 1 } }
  - id: all-written
    until: { count:completed: 4 }
    only: { shape: [single, relay, subagents, peers] }
    say: &all-written
      - { if: { param:job: chain }, say: all-written-chain }
      - { say: all-written }
  - { id: all-written, only: { shape: engine }, until: { count:reported: 4 }, say: *all-written }
  - { id: check, only: { shape: single }, until: &at-rest { outcome: { not: running } }, say: check-single }
  - id: check
    only: { shape: [relay, subagents, peers] }
    until: *at-rest
    ask:
      say: ask-checker
      about: 'countBy:lead:checked'
      options: [{ is: 1, say: by-lead }, { is: 0, say: by-another }]
      why:
        - { if: { param:shape: relay }, say: why-no-return }
        - { say: why-lead }
    say:
      - { if: { passed:pages: false }, say: check-fails }
      - { if: { param:shape: relay }, say: check-relay }
      - { if: { param:shape: subagents }, say: check-subagents }
      - { say: check-peers }
  - { id: check, only: { shape: engine }, until: *at-rest, say: check-engine }

closing:
  - { if: { outcome: fail }, say: closing-lost }
  - { if: { param:shape: single }, say: closing-single }
  - { if: { param:job: short }, say: closing-short }
  - { if: { param:shape: relay }, say: closing-relay }
  - { if: { param:job: chain }, say: closing-chain }
  - { if: { param:shape: engine, param:job: one-file }, say: closing-queued }
  - { say: closing-parallel }

tables:
  - say: table-shapes
    rows: &shapes [single, relay, subagents, peers, engine]
    show: [outcome, time, messages, context, checkers]
  - say: table-sizes
    in: [relay, subagents, peers, engine]
    rows: size
    show: [time, criticalPath, context]
  - { say: table-jobs, rows: *shapes, columns: job, show: [outcome, time] }

challenges:
  lose-one-part:
    scenario: peers
    set: { job: one-file, size: 2 }
    break: { file:report: 15 }
    solution: [planned, briefed-2, caught-up, drafted, saved, w1, w1, w1, w1, w1, w1, w1]
    wrong: [planned, briefed-2, w1, w1, w1, w1, w1, w1, w1, w1, w1, w1, w1, w1, w1, w1]

expect:
  # The five shapes, on independent parts with two workers.
  - title: One agent needs no message, and checks itself
    scenario: single
    that: { outcome: pass, members: 1, time: 42, messages: 0, context: 26, checkers: [lead] }
  - title: A relay saves no time, and control never returns to Lead
    scenario: relay
    that: { outcome: pass, time: 50, messages: 2, context: 36, checkers: [w2], countBy:lead:delivered: 0 }
  - title: Subagents return each result to Lead
    scenario: subagents
    that: { outcome: pass, time: 26, messages: 6, context: 32, checkers: [lead], countBy:lead:delivered: 4 }
  - title: Peers need only their briefs and the board
    scenario: peers
    that: { outcome: pass, time: 26, messages: 2, context: 32, checkers: [lead] }
  - title: An engine has every part verified
    scenario: engine
    that: { outcome: pass, time: 27, messages: 2, context: 44, checkers: [verifier], count:judged: 4 }

  # Size against time, critical path and context.
  - title: Two workers are held back by their number
    scenario: peers
    that: { time: 26, criticalPath: 10, context: 32 }
  - title: Four workers write four parts at once
    scenario: peers
    set: { size: 4 }
    that: { time: 16, criticalPath: 10, context: 36 }
  - title: Six workers only add context
    scenario: peers
    set: { size: 6 }
    that: { time: 16, criticalPath: 10, context: 42, countBy:w5:claimed: 0 }
  - title: The largest team has eight members
    scenario: engine
    set: { size: 6 }
    that: { members: 8, outcome: pass }

  # What travels between members.
  - title: A handoff carries the whole history
    scenario: relay
    at: handoff
    that: { knows:w2:goal: full-report, knows:w2:part1: 5, knows:w2:part2: 5 }
  - title: A chain of subagents passes through Lead
    scenario: subagents
    set: { job: chain }
    at: passed-on
    that: { countBy:lead:sent: 3, knows:w2:part2: 5, knows:w2:part1: null }
  - title: A chain of peers does not
    scenario: peers
    set: { job: chain }
    at: passed-on
    that: { countBy:lead:delivered: 0, knows:w2:part2: 5 }

  # The other jobs.
  - title: Six workers do not beat a chain
    scenario: peers
    set: { job: chain, size: 6 }
    that: { outcome: pass, criticalPath: 40, time: 46 }
  - title: Peers in one file erase each other's work, and the board does not show it
    scenario: peers
    set: { job: one-file }
    that: { outcome: fail, count:completed: 4, file:report: 10, passed:pages: false }
  - title: Subagents leave the one file to Lead
    scenario: subagents
    set: { job: one-file }
    that: { outcome: pass, time: 26, count:wrote: 1, countBy:lead:wrote: 1 }
  - title: The engine turns one file into a chain
    scenario: engine
    set: { job: one-file }
    that: { outcome: pass, criticalPath: 40, time: 49 }
  - title: One agent finishes a short job
    scenario: single
    set: { job: short }
    that: { outcome: pass, time: 6 }
  - title: The quickest team takes longer over it
    scenario: peers
    set: { job: short, size: 4 }
    that: { outcome: pass, time: 7 }
