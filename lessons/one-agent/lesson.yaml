format: 1
id: one-agent
title: How a long job goes wrong alone
order: 4

params:
  remedy: [without, with]

controls: [remedy]

# The job is the same in every scenario: a sales report with a total, a chart and its sources.
# The first scenario uses the model below, and each of the others brings its own cast.
tasks:
  report: &report { title: Write the sales report }

files: { total: null, chart: null, sources: null }

members:
  user:
    person: true
    knows: { criteria: { record: { total: true, chart: true, sources: true } } }
    turns:
      - do:
          - { id: posted, create: [report] }
      - when: { received: question }
        do:
          - { id: told-to-go-on, send: { to: agent, facts: { reply: go-on } } }
      - when: { received: question }
        do:
          - { id: told-to-finish, send: { to: agent, facts: { reply: just-finish } } }

  agent:
    knows: &request { sales: 120, year: 2025 }
    turns:
      - when: { ready: report }
        do:
          - &claim { id: claimed, claim: report }
          - &total { id: total-written, write: { total: $sales } }
          - id: asked
            if: &unsure { not: { knows: criteria } }
            send: { to: user, facts: { question: shall-i-go-on } }
      - when: { any: [{ knows: criteria }, { knows: reply }] }
        do:
          - &chart { id: chart-drawn, write: { chart: $year } }
          - { id: asked-again, if: *unsure, send: { to: user, facts: { question: anything-else } } }
      - when: { any: [{ knows: criteria }, { equal: [$reply, just-finish] }] }
        do:
          - { if: { equal: [{ get: [$criteria, sources] }, true] }, write: { sources: listed } }
          - &hand-in { id: handed-in, complete: report }

variants:
  - only: { remedy: with }
    tasks:
      report: { brief: { criteria: $criteria } }

truth: &truth { sales: 120, year: 2025 }
goal: &right-report
  equal: [[{ file: total }, { file: chart }, { file: sources }], [120, 2025, listed]]

scene:
  files: { total: document, chart: document, sources: list, template: document, ledger: document }

figures:
  drift-confirmed:
    scenario: drift
    from: total
    to: rereads
    panels: [team, files, checks]

story:
  - { id: job, say: done-job }
  - id: posted
    play: [posted]
    say:
      - { if: { param:remedy: with }, say: posted-criteria }
      - { say: posted }
  - id: claimed
    play: [claimed]
    say:
      - { if: { source:agent:criteria: brief }, say: claimed-criteria }
      - { say: claimed }
  - { id: total, play: [total-written] }
  - { id: asks, play: [asked] }
  - { id: go-on, play: [told-to-go-on] }
  - id: chart
    play: [chart-drawn]
    say:
      - { if: { source:agent:criteria: brief }, say: chart-unasked }
      - { say: chart }
  - { id: asks-again, play: [asked-again] }
  - { id: just-finish, play: [told-to-finish] }
  - id: result
    play: [handed-in]
    ask:
      say: ask-sources
      about: 'file:sources'
      options: [listed, { is: null, say: left-out }]
      why:
        - { if: { goal: true }, say: why-criteria }
        - { say: why-no-criteria }
    say:
      - { if: { goal: true }, say: nothing-skipped }
      - { say: skipped }

closing:
  - { if: { outcome: pass }, say: done-closing-pass }
  - { say: done-closing-fail }

scenarios:
  unclear-done: {}

  drift:
    scene:
      hide: { facts: [sales], files: [sources] }
    model:
      tasks: { report: *report }
      files: { template: 2024, total: null, chart: null, sources: null }
      members:
        agent:
          knows: *request
          turns:
            - id: long-turn
              when: { ready: report }
              do:
                - *claim
                - *total
                - { id: template-read, read: { year: template } }
                - *chart
                - &sources { id: sources-listed, write: { sources: listed } }
                - &look-at-chart { id: chart-read, read: { shown: chart } }
                - { id: reread, check: &self-check { name: self-check, value: $shown, expect: $year } }
                - *hand-in
            - id: corrected
              when: { received: year }
              do:
                - claim: report
                - write: { chart: $year }
                - *look-at-chart
                - check: *self-check
                - { id: handed-in-again, complete: report }
        reviewer:
          only: { remedy: with }
          knows: { year: 2025 }
          may: { read: [total, chart, sources], write: [] }
          turns:
            - when: &reported { status: [report, reported] }
              repeat: true
              do:
                - { id: product-read, read: { shown: chart } }
                - id: judged
                  verdict: { task: report, pass: { equal: [$shown, $year] }, feedback: { year: $year } }
      variants:
        - only: { remedy: with }
          tasks:
            report: { verify: { by: [reviewer], retries: 1 } }
      truth: *truth
      goal: *right-report
    story:
      - id: job
        say:
          - { if: { param:remedy: with }, say: drift-job-reviewer }
          - { say: drift-job }
      - { id: total, play: [total-written], say: started }
      - { id: drifts, play: [template-read] }
      - { id: chart, play: [sources-listed], say: chart-drifted }
      - id: rereads
        play: [reread]
        ask:
          say: ask-self-check
          about: 'passed:self-check'
          options: [{ is: true, say: finds-nothing }, { is: false, say: finds-it }]
          why: why-same-year
      - id: hands-in
        play: [handed-in]
        say:
          - { if: { task:report: reported }, say: awaits-review }
          - { say: drift-delivered }
      - { id: fresh-eyes, play: [product-read] }
      - id: sent-back
        play: [judged]
        say: drift-caught
        ask:
          say: ask-review
          about: 'task:report'
          options: [verified, returned]
          why: why-own-context
      - { id: redrawn, play: [handed-in-again] }
      - { id: result, play: [judged], say: drift-verified }
    closing:
      - { if: { outcome: pass }, say: drift-closing-pass }
      - { say: drift-closing-fail }

  no-answer:
    scene:
      hide: { facts: [sales, year] }
    model:
      tasks: { report: *report }
      files: { total: null, chart: null, sources: null }
      members:
        user:
          person: true
          turns:
            - when: { any: [{ status: [report, in_progress] }, { done: report }] }
              do:
                - {
                    id: enquired,
                    only: { remedy: without },
                    send: { to: agent, facts: &how { question: how-far } },
                  }
                - { id: enquired-of-lead, only: { remedy: with }, send: { to: lead, facts: *how } }
            - when: { received: answer }
              do:
                - { id: answer-read, check: { name: in-time, value: $answer, expect: under-way } }
        lead:
          only: { remedy: with }
          turns:
            - do:
                - create: [report]
                - { id: delegated, set: { progress: under-way } }
            - &answers
              when: { knows: question }
              do:
                - { id: answered, send: { to: user, facts: { answer: $progress } } }
            - each: { stage: [chart-ready, report-ready] }
              when: { equal: [$milestone, <stage>] }
              do:
                - { id: <stage>-passed-on, send: { to: user, facts: { milestone: $milestone } } }
        agent:
          knows: *request
          turns:
            - when: { ready: report }
              do:
                - *claim
                - set: { progress: under-way }
                - *total
                - *chart
                - id: milestone-sent
                  only: { remedy: with }
                  send: { to: lead, facts: { milestone: chart-ready } }
                - *sources
                - set: { progress: finished }
                - *hand-in
                - id: end-sent
                  only: { remedy: with }
                  send: { to: lead, facts: { milestone: report-ready, progress: $progress } }
            - *answers
      truth: *truth
      goal: { all: [*right-report, { passed: in-time }] }
    story:
      - id: job
        say:
          - { if: { param:remedy: with }, say: answer-job-lead }
          - { say: answer-job }
      - { id: delegates, play: [delegated] }
      - { id: total, play: [total-written], say: long-turn }
      - id: question
        play: [enquired, enquired-of-lead]
        say:
          - { if: { mailbox:agent: 1 }, say: question-to-agent }
          - { say: question-to-lead }
      - id: chart
        play: [chart-drawn, lead, lead]
        ask:
          say: ask-answered
          about: 'mailbox:user'
          options: [{ is: 1, say: has-answer }, { is: 0, say: still-waiting }]
          why:
            - { if: { mailbox:user: 0 }, say: why-mid-turn }
            - { say: why-lead-free }
        say:
          - { if: { mailbox:user: 0 }, say: unanswered }
          - { say: answered-at-once }
      - { id: in-time, only: { remedy: with }, play: [answer-read] }
      - { id: milestone, play: [milestone-sent, chart-ready-passed-on] }
      - { id: hands-in, play: [handed-in], say: long-turn-done }
      - { id: answers-late, only: { remedy: without }, play: [answered] }
      - id: result
        play: [answer-read, end-sent, report-ready-passed-on, user]
        say:
          - { if: { passed:in-time: true }, say: kept-informed }
          - { say: too-late }
    closing:
      - { if: { outcome: pass }, say: answer-closing-pass }
      - { say: answer-closing-fail }

  role-play:
    scene:
      hide: { facts: [year], files: [chart, sources] }
    model:
      tasks: { report: *report }
      files: { ledger: 120, total: null, chart: null, sources: null }
      members:
        agent:
          only: { remedy: without }
          knows: { year: 2025 }
          may: { use: [search, editor] }
          turns:
            - do:
                - *claim
                - set: { role: researcher }
                - &guess { id: guessed, set: { sales: 150 } }
                - { id: handed-over, set: { role: writer } }
                - &draft {
                    id: drafted,
                    using: editor,
                    write: { total: $sales, chart: $year, sources: listed },
                  }
                - { id: checker-starts, set: { role: checker } }
                # Alone or in a team, a checker looks up only what it does not already know.
                - &look-up { if: { not: { knows: sales } }, using: search, read: { sales: ledger } }
                - &look-at-total { read: { shown: total } }
                - { id: compared, check: &fact-check { name: fact-check, value: $shown, expect: $sales } }
                - *hand-in
        researcher:
          only: { remedy: with }
          may: { use: [search] }
          turns:
            - do:
                - *guess
                - { id: handed-over, send: { to: writer, facts: { sales: $sales } } }
        writer:
          only: { remedy: with }
          knows: { year: 2025 }
          may: { use: [editor] }
          turns:
            - when: { received: sales }
              repeat: true
              do: [*claim, *draft, *hand-in]
        checker:
          only: { remedy: with }
          may: { use: [search] }
          turns:
            - id: checker-starts
              when: *reported
              do:
                - *look-up
                - *look-at-total
                - { id: compared, check: *fact-check }
                - {
                    id: overstepped,
                    if: { not: { equal: [$shown, $sales] } },
                    using: editor,
                    write: { total: $sales },
                  }
            - when: *reported
              repeat: true
              do:
                - *look-at-total
                - check: *fact-check
                - id: judged
                  verdict: { task: report, pass: { equal: [$shown, $sales] }, feedback: { sales: $sales } }
      variants:
        - only: { remedy: with }
          tasks:
            report: { verify: { by: [checker], retries: 1 } }
      truth: *truth
      goal: *right-report
    story:
      - id: job
        say:
          - { if: { param:remedy: with }, say: roles-job-team }
          - { say: roles-job }
      - id: guess
        play: [guessed]
        say:
          - { if: { param:remedy: with }, say: guess-team }
          - { say: guess }
      - id: total
        play: [handed-over, drafted]
        say:
          - { if: { param:remedy: with }, say: draft-team }
          - { say: draft }
      - { id: to-check, only: { remedy: with }, play: [handed-in, checker-starts] }
      - { id: new-role, only: { remedy: without }, play: [checker-starts] }
      - id: compares
        play: [compared]
        ask:
          say: ask-fact-check
          about: 'passed:fact-check'
          options: [{ is: true, say: finds-nothing }, { is: false, say: finds-it }]
          why:
            - { if: { passed:fact-check: true }, say: why-guess-known }
            - { say: why-guess-unknown }
        say:
          - { if: { passed:fact-check: true }, say: inherits }
          - { say: looks-up }
      - id: refused
        play: [overstepped]
        ask:
          say: ask-fix
          about: 'file:total'
          options: [120, 150]
          why: why-no-tool
      - { id: sent-back, play: [judged], say: guess-caught }
      - id: hands-in
        play: [handed-in]
        say:
          - { if: { task:report: reported }, say: rewritten }
          - { say: guess-delivered }
      - { id: result, play: [judged], say: roles-verified }
    closing:
      - { if: { outcome: pass }, say: roles-closing-pass }
      - { say: roles-closing-fail }

tables:
  - say: table
    rows: [unclear-done, drift, no-answer, role-play]
    columns: remedy
    show: [outcome, members, context]

challenges:
  forget-the-brief:
    scenario: unclear-done
    set: { remedy: with }
    break: { task:report: completed, file:sources: null }
    allow: ['user:wipe', 'agent:wipe']
    solution: [posted, claimed, 'agent:wipe']
    wrong: [posted, 'user:wipe']
  stop-the-drift:
    scenario: drift
    fix:
      long-turn:
        add:
          - { id: checked-twice, check: *self-check }
          - { id: restarted, restart: true }
    solution:
      long-turn:
        [
          claimed,
          total-written,
          template-read,
          restarted,
          chart-drawn,
          sources-listed,
          chart-read,
          reread,
          handed-in,
        ]
    wrong:
      long-turn:
        [
          claimed,
          total-written,
          template-read,
          chart-drawn,
          sources-listed,
          chart-read,
          reread,
          checked-twice,
          handed-in,
        ]

expect:
  - title: With no clear done, the agent stops to ask
    at: asks
    that: { idle:agent: true, mailbox:user: 1, task:report: in_progress, file:chart: null }
  - title: It asks twice, then skips a step
    that: { countBy:agent:sent: 2, file:sources: null, task:report: completed, members: 1, outcome: fail }
  - title: With criteria on the board, it neither asks nor skips
    set: { remedy: with }
    that: { source:agent:criteria: brief, messages: 0, file:sources: listed, members: 1, outcome: pass }

  - title: Rereading confirms the drift
    scenario: drift
    that:
      {
        stale:agent:year: true,
        passed:self-check: true,
        file:chart: 2024,
        task:report: completed,
        outcome: fail,
      }
  - title: A reviewer catches what the self-check passed
    scenario: drift
    set: { remedy: with }
    at: sent-back
    that:
      {
        passed:self-check: true,
        source:reviewer:shown: file,
        knows:reviewer:year: 2025,
        task:report: returned,
      }
  - title: The feedback undoes the drift
    scenario: drift
    set: { remedy: with }
    that:
      { source:agent:year: mail, file:chart: 2025, failures:report: 1, task:report: verified, outcome: pass }

  - title: A question waits through the turn
    scenario: no-answer
    at: hands-in
    that: { task:report: completed, mailbox:agent: 1, knows:agent:question: null, mailbox:user: 0 }
  - title: The report is right, and the answer is too late
    scenario: no-answer
    that: { file:total: 120, file:chart: 2025, file:sources: listed, check:in-time: finished, outcome: fail }
  - title: A lead answers while the work goes on
    scenario: no-answer
    set: { remedy: with }
    at: in-time
    that: { task:report: in_progress, idle:agent: false, knows:user:answer: under-way }
  - title: A lead reports at both milestones
    scenario: no-answer
    set: { remedy: with }
    that: { owner:report: agent, countBy:lead:sent: 3, knows:user:milestone: report-ready, outcome: pass }

  - title: The checker's role inherits the researcher's guess
    scenario: role-play
    that:
      {
        knows:agent:role: checker,
        knows:agent:sales: 150,
        passed:fact-check: true,
        file:total: 150,
        outcome: fail,
      }
  - title: A checker with its own context looks the figure up
    scenario: role-play
    set: { remedy: with }
    at: compares
    that: { source:checker:sales: file, knows:checker:sales: 120, passed:fact-check: false }
  - title: A member is refused a tool that it does not have
    scenario: role-play
    set: { remedy: with }
    at: refused
    that: { refusals: [no-tool], countBy:checker:refused: 1, file:total: 150 }
  - title: The writer makes the correction, and the checker verifies it
    scenario: role-play
    set: { remedy: with }
    that:
      {
        file:total: 120,
        task:report: verified,
        checkers: [checker],
        stale:researcher:sales: true,
        outcome: pass,
      }
