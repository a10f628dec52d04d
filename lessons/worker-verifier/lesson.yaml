format: 1
id: worker-verifier
title: A program runs the loop
order: 3

params:
  retries: [1, 2, 3]
  decision: [correct, accept, stop]
  worker: [colleague, tool]

controls: []

# The engine is no member: it is each task's `verify` gate, and the order of the batches.
files: &files { specs: offline, prices: usd12 }

tasks:
  note: &note
    brief: { price: $price }
    verify: { by: [verifier], retries: 2 }

members:
  owner: &owner
    knows: { price: usd10 }
    turns:
      - &plan { do: [{ id: planned, create: [note] }] }

  worker: &worker
    may: { read: [specs], write: [note], message: [owner] }
    turns:
      - &produce
        when: { ready: note }
        repeat: true
        do:
          - &claim { id: claimed, claim: note }
          - &research { if: { not: { knows: feature } }, read: { feature: specs } }
          - &draft { id: drafted, write: { note: &text { record: { feature: $feature, price: $price } } } }
          - &hand-in { id: handed-in, complete: note }

  verifier:
    may: &critic { write: [], message: [owner] }
    turns:
      - when: { awaits: note }
        repeat: true
        do:
          - &compare { id: compared, read: { draft: note, price: prices } }
          - id: judged
            verdict:
              task: note
              pass: &right-price { equal: [{ get: [$draft, price] }, $price] }
              feedback: { price: $price }

truth: &truth { price: { file: prices } }
goal: &goal
  equal: [{ file: note }, &true-text { record: { feature: { file: specs }, price: { file: prices } } }]

scene:
  files:
    specs: document
    prices: document
    catalog: document
    note: document
    price-line: document
    feature-line: document
    email: chat
  hide: { facts: [decision, catalog] }

figures:
  sent-back:
    scenario: retry
    from: evidence
    to: passed
    members: [worker, verifier]
    panels: [team, board]

story:
  - { id: team }
  - &brief { id: brief, play: [planned] }
  - &first-draft { id: first-draft, play: [drafted] }
  - &to-verify { id: to-verify, play: [handed-in] }
  - id: no-talking
    play: ['worker:send:verifier:price']
    ask:
      say: ask-message
      about: 'mailbox:verifier'
      options: [{ is: 1, say: message-arrives }, { is: 0, say: message-refused }]
      why: why-engine
  - { id: evidence, play: [compared] }
  - { id: verdict, play: [judged] }
  - id: resumes
    play: [claimed]
    ask:
      say: ask-context
      about: 'knows:worker:feature'
      options: [{ is: null, say: context-lost }, { is: offline, say: context-kept }]
      why: why-same-worker
  - &fixed { id: fixed, play: [handed-in] }
  - &passed { id: passed, play: [judged] }

closing: closing-retry

scenarios:
  retry:

  batches:
    model:
      files: { catalog: { record: { feature: offline, price: usd12 } } }
      tasks:
        price-line: { batch: 1, brief: { price: $price }, verify: &checked { by: [verifier], retries: 2 } }
        feature-line: { batch: 1, brief: { feature: $feature }, verify: *checked }
        assemble: { batch: 2, verify: *checked }
      members:
        owner:
          knows: { price: usd10, feature: offline }
          turns: [{ do: [{ id: planned, create: [price-line, feature-line, assemble] }] }]
        worker:
          may: { message: [owner] }
          turns:
            - when: { ready: price-line }
              repeat: true
              do:
                - { id: price-claimed, claim: price-line }
                - write: { price-line: $price }
                - { id: price-handed-in, complete: price-line }
        coworker:
          may: { message: [owner] }
          turns:
            - when: { ready: feature-line }
              repeat: true
              do:
                - { id: feature-claimed, claim: feature-line }
                - write: { feature-line: $feature }
                - { id: feature-handed-in, complete: feature-line }
            - when: { ready: assemble }
              repeat: true
              do:
                - claim: assemble
                - read: { feature: feature-line, price: price-line }
                - write: { note: *text }
                - { id: handed-in, complete: assemble }
        verifier:
          may: *critic
          turns:
            - each: { part: [price, feature] }
              when: { awaits: <part>-line }
              repeat: true
              do:
                - read: { draft: <part>-line, catalog: catalog }
                - id: <part>-judged
                  verdict:
                    task: <part>-line
                    pass: { equal: [$draft, { get: [$catalog, <part>] }] }
                    feedback: { <part>: { get: [$catalog, <part>] } }
            - when: { awaits: assemble }
              repeat: true
              do:
                - read: { draft: note, catalog: catalog }
                - { id: judged, verdict: { task: assemble, pass: { equal: [$draft, $catalog] } } }
      truth: { price: { get: [{ file: catalog }, price] } }
      goal: { equal: [{ file: note }, { file: catalog }] }
    story:
      - { id: team, say: team-of-four }
      - { id: brief, play: [planned], say: brief-batches }
      - { id: first-draft, play: [price-claimed, feature-claimed], say: side-by-side }
      - { id: to-verify, play: [feature-handed-in], say: feature-in }
      - { id: evidence, play: [feature-judged], say: feature-passes }
      - { id: price-in, play: [price-handed-in] }
      - { id: barrier, play: ['coworker:claim:assemble'] }
      - id: verdict
        play: [price-judged]
        ask:
          say: ask-batch
          about: 'task:feature-line'
          options: [{ is: returned, say: whole-batch }, { is: verified, say: one-task }]
          why: why-one-task
        say: price-returned
      - { id: fixed, play: [price-handed-in], say: price-fixed }
      - { id: released, play: [price-judged] }
      - { id: assembled, play: [handed-in] }
      - { id: passed, play: [judged], say: batches-passed }
    closing: closing-batches

  escalation:
    controls: [retries]
    model:
      files: *files
      tasks:
        note:
          brief: { price: $price }
          verify: { by: [verifier], retries: { param: retries }, escalate: [owner, client] }
      members:
        owner:
          knows: { price: usd10 }
          may: { read: [] }
          turns:
            - *plan
            - { when: { awaits: note }, repeat: true, do: [{ id: passed-up, escalate: note }] }
        worker: *worker
        # Its feedback names the fault and not the remedy, so no retry can differ from the last.
        verifier: &vague-verifier
          may: *critic
          turns:
            - id: review-turn
              when: { awaits: note }
              repeat: true
              do:
                - *compare
                - id: judged
                  verdict: { task: note, pass: *right-price, feedback: { feedback: wrong-price } }
        client:
          person: true
          turns:
            - when: { awaits: note }
              repeat: true
              do:
                - { id: looked, read: { draft: note, price: prices } }
                - { id: chosen, choose: decision }
                - id: corrected
                  if: { equal: [$decision, correct] }
                  decide: { task: note, ruling: retry, feedback: { price: $price } }
                - { id: accepted, if: { equal: [$decision, accept] }, decide: { task: note, ruling: accept } }
                - { id: stopped, if: { equal: [$decision, stop] }, decide: { task: note, ruling: stop } }
      truth: *truth
      goal: *goal
    story:
      - { id: team, say: team-with-you }
      - *brief
      - *first-draft
      - *to-verify
      - &vague { id: verdict, play: [judged], say: verdict-vague }
      - { id: resumes, play: [handed-in], say: same-again }
      - id: last-retry
        until: { task:note: reported, failures:note: { same: 'param:retries' } }
      - id: limit-reached
        play: [judged]
        ask:
          say: ask-limit
          about: task:note
          options: [{ is: returned, say: back-again }, { is: escalated, say: handed-up }, verified]
          why: why-limit
      - { id: to-person, play: [passed-up] }
      - { id: your-call, play: [looked] }
      - id: ruling
        play: [corrected, accepted, stopped]
        say:
          - { if: { task:note: returned }, say: ruling-correct }
          - { if: { task:note: verified }, say: ruling-accept }
          - { say: ruling-stop }
      - *fixed
      - *passed
    closing:
      - { if: { outcome: pass }, say: closing-corrected }
      - { if: { task:note: verified }, say: closing-accepted }
      - { say: closing-stopped }

  self-review:
    model:
      files: *files
      tasks:
        note:
          brief: { price: $price }
          verify: { by: [worker], independent: false, retries: 2 }
      members:
        owner: *owner
        worker:
          turns:
            - *produce
            - id: review-turn
              when: { awaits: note }
              repeat: true
              do:
                - { id: compared, read: { draft: note } }
                - { id: judged, verdict: { task: note, pass: *right-price } }
      truth: *truth
      goal: *goal
    story:
      - { id: team, say: team-no-verifier }
      - *brief
      - *first-draft
      - { id: to-verify, play: [handed-in], say: to-self }
      - { id: evidence, play: [compared], say: rereads }
      - id: verdict
        play: [judged]
        ask:
          say: ask-self
          about: 'task:note'
          options: [returned, verified]
          why: why-self
        say: self-approved
    closing: closing-self

  no-limit:
    extra: true
    limit: 31
    model:
      files: *files
      tasks:
        note:
          brief: { price: $price }
          verify: { by: [verifier], retries: unlimited }
      members: { owner: *owner, worker: *worker, verifier: *vague-verifier }
      truth: *truth
      goal: *goal
    story:
      - { id: team, say: team-no-limit }
      - *brief
      - *first-draft
      - *to-verify
      - *vague
      - id: resumes
        play: [handed-in]
        ask:
          say: ask-retry
          about: 'knows:worker:price'
          options: [usd10, usd12]
          why: why-no-price
        say: same-again
      - { id: round-two, play: [judged] }
      - { id: round-three, play: [handed-in, judged] }
      - { id: for-ever, play: [handed-in, judged] }
    closing: closing-endless

  memory:
    extra: true
    controls: [worker]
    scene:
      hide: { facts: [feature], files: [specs] }
    model:
      files: *files
      tasks:
        note: *note
        email: { after: [note], brief: { price: $price }, verify: *checked }
      members:
        owner:
          knows: { price: usd10 }
          turns: [{ do: [{ id: planned, create: [note, email] }] }]
        worker:
          may: { message: [owner] }
          turns:
            - when: { ready: note }
              repeat: true
              do:
                - *claim
                - {
                    id: noted,
                    only: { worker: colleague },
                    if: { knows: advice },
                    remember: { advice: $advice },
                  }
                - &look-up { if: { equal: [$advice, check-prices] }, read: { price: prices } }
                - *research
                - *draft
                - *hand-in
            - when: { done: note }
              do: [{ id: restarted, restart: true }]
            - when: { ready: email }
              repeat: true
              do:
                - claim: email
                - *look-up
                - *research
                - write: { email: *text }
                - { id: email-handed-in, complete: email }
        verifier:
          may: *critic
          turns:
            - each: { job: [note, email] }
              when: { awaits: <job> }
              repeat: true
              do:
                - read: { draft: <job>, price: prices }
                - id: <job>-judged
                  verdict: { task: <job>, pass: *right-price, feedback: { advice: check-prices } }
      truth: *truth
      goal: { all: [*goal, { equal: [{ file: email }, *true-text] }] }
    story:
      - id: team
        say:
          - { if: { param:worker: colleague }, say: team-colleague }
          - { say: team-tool }
      - { id: brief, play: [planned], say: brief-two-jobs }
      - *first-draft
      - { id: verdict, play: [handed-in, note-judged], say: verdict-advice }
      - id: fixed
        play: [handed-in]
        say:
          - { if: { count:remembered: 0 }, say: fixed-unnoted }
          - { say: fixed-noted }
      - { id: passed, play: [note-judged] }
      - id: new-context
        play: [restarted]
        say:
          - { if: { source:worker:advice: notebook }, say: new-context-notebook }
          - { say: new-context-empty }
      - id: second-job
        play: [email-handed-in]
        ask:
          say: ask-second-job
          about: 'knows:worker:price'
          options: [usd10, usd12]
          why:
            - { if: { stale:worker:price: true }, say: why-forgotten }
            - { say: why-notebook }
        say:
          - { if: { stale:worker:price: true }, say: second-job-repeats }
          - { say: second-job-avoids }
      - id: second-verdict
        play: [email-judged]
        say:
          - { if: { task:email: verified }, say: second-passes }
          - { say: second-returned }
      - { id: paid-twice, play: [email-handed-in, email-judged] }
    closing:
      - { if: { failures:email: 0 }, say: closing-colleague }
      - { say: closing-tool }

tables:
  - { say: table-decisions, in: [escalation], rows: decision, show: ['task:note', 'file:note', outcome] }

challenges:
  waste-the-retries:
    scenario: retry
    break: { task:note: failed }
    allow: ['worker:drop', 'worker:duplicate']
    most: 2
    solution: [planned, handed-in, judged, 'worker:drop', handed-in, judged, 'worker:drop']
    wrong: [planned, handed-in, judged, 'worker:drop']
  outside-evidence:
    scenario: self-review
    fix:
      review-turn:
        add:
          - { id: specs-reread, read: { feature: specs } }
          - { id: prices-read, read: { price: prices } }
          - { id: draft-reread, read: { draft: note } }
    solution: { review-turn: [compared, prices-read, judged] }
    wrong: { review-turn: [compared, draft-reread, judged] }
  end-the-loop:
    scenario: no-limit
    fix:
      review-turn:
        add:
          - { id: worker-told, send: { to: worker, facts: { price: $price } } }
          - {
              id: judged-with-price,
              verdict: { task: note, pass: *right-price, feedback: { price: $price } },
            }
        remove: [judged]
    solution: { review-turn: [compared, judged-with-price] }
    wrong: { review-turn: [compared, judged, worker-told] }

expect:
  # Retry.
  - title: The first draft has the price from the brief
    at: to-verify
    that: { task:note: reported, file:note: &wrong { is: { feature: offline, price: usd10 } } }
  - title: A Worker cannot message its Verifier
    at: no-talking
    that: { refusals: [cannot-message], mailbox:verifier: 0 }
  - title: A Verifier cannot message its Worker
    schedule:
      [owner, owner, worker, worker, worker, worker, worker, verifier, verifier, 'verifier:send:worker:price']
    that: { refusals: [cannot-message], mailbox:worker: 0 }
  - title: A Worker cannot pass its own work
    schedule: [owner, owner, worker, worker, worker, worker, worker, 'worker:verdict:note:pass']
    that: { refusals: [own-receipt], task:note: reported }
  - title: The engine carries the feedback, which waits in the mailbox
    at: verdict
    that: { task:note: returned, mailbox:worker: 1, knows:worker:price: usd10 }
  - title: A rejected Worker resumes with its context and the feedback
    at: resumes
    that:
      {
        task:note: in_progress,
        knows:worker:feature: offline,
        knows:worker:price: usd12,
        source:worker:price: mail,
      }
  - title: The retry passes, and the research is not repeated
    that:
      {
        task:note: verified,
        failures:note: 1,
        countBy:worker:read: 1,
        stale:owner:price: true,
        outcome: pass,
      }

  # Batches.
  - title: The tasks of a batch run in parallel
    scenario: batches
    at: first-draft
    that: { task:price-line: in_progress, task:feature-line: in_progress, ready:assemble: false }
  - title: Handed in is not enough to start the next batch
    scenario: batches
    at: barrier
    that:
      { task:feature-line: verified, task:price-line: reported, refusals: [blocked], task:assemble: pending }
  - title: Only the faulty task goes back
    scenario: batches
    at: verdict
    that: { task:feature-line: verified, task:price-line: returned, ready:assemble: false }
  - title: The next batch is ready once all of this one have passed
    scenario: batches
    at: released
    that: { task:feature-line: verified, task:price-line: verified, ready:assemble: true }
  - title: The batches pass
    scenario: batches
    that: { task:assemble: verified, outcome: pass }

  # Escalation.
  - title: One retry allows two attempts
    scenario: escalation
    at: limit-reached
    that: { task:note: escalated, failures:note: 2, mailbox:owner: 1, mailbox:worker: 0 }
  - title: A higher limit buys more of the same draft
    scenario: escalation
    set: { retries: 3 }
    at: limit-reached
    that: { task:note: escalated, failures:note: 4, file:note: *wrong }
  - title: The Owner hands the decision to a person
    scenario: escalation
    at: your-call
    that: { task:note: escalated, countBy:owner:escalated: 1, knows:client:price: usd12 }
  - title: Correct and retry passes
    scenario: escalation
    set: { decision: correct }
    that: { knows:worker:price: usd12, task:note: verified, outcome: pass }
  - title: Accept anyway records a wrong note as done
    scenario: escalation
    set: { decision: accept }
    that: { task:note: verified, file:note: *wrong, outcome: fail }
  - title: Stop records the failure
    scenario: escalation
    set: { decision: stop }
    that: { task:note: failed, file:note: *wrong, outcome: fail }

  # No limit, self-review and memory.
  - title: With no limit, the loop is still going when the run is cut
    scenario: no-limit
    that: { task:note: returned, failures:note: 4, file:note: *wrong, count:escalated: 0, outcome: running }
    reaches: [endless]
  - title: The author approves its own error
    scenario: self-review
    that: { checkers: [worker], task:note: verified, failures:note: 0, file:note: *wrong, outcome: fail }
  - title: A colleague with a notebook avoids its earlier mistake
    scenario: memory
    that: { source:worker:advice: notebook, failures:note: 1, failures:email: 0, outcome: pass }
  - title: A fresh tool repeats it
    scenario: memory
    set: { worker: tool }
    that: { failures:note: 1, failures:email: 1, outcome: pass }
