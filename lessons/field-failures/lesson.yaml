format: 1
id: field-failures
title: Failures from real teams
order: 6

params:
  fix: [without, with]

controls: [fix]

# Every team is announcing a launch. The first scenario uses the model below, and the others bring their own.
tasks:
  announce: &announce { title: Announce the launch }

files: { calendar: friday, draft: null, post: null }

members:
  lead:
    knows: { day: monday }
    turns:
      - id: lead-starts
        do:
          - { id: created, create: [announce] }
          - { id: calendar-read, read: { day: calendar } }
          - { id: corrected, send: { to: worker, facts: { day: $day } } }
      - id: lead-answers
        only: { fix: with }
        when: { knows: question }
        do:
          - { id: go-given, send: &go { to: worker, facts: { reply: go-ahead } } }

  worker:
    knows: { day: monday }
    turns:
      - id: worker-starts
        when: { ready: announce }
        do:
          - &claim { id: claimed, claim: announce }
          - { id: drafted, write: { draft: $day } }
          - { id: asked, only: { fix: with }, send: { to: lead, facts: { question: may-i-post } } }
          - { id: posted-at-once, only: { fix: without }, write: { post: $day } }
          - { id: completed-at-once, only: { fix: without }, complete: announce }
      - id: worker-resumes
        only: { fix: with }
        when: { knows: reply }
        do:
          - &post { id: posted, write: { post: $day } }
          - &complete { id: completed, complete: announce }

truth: &truth { day: friday }
goal: &right-post { equal: [{ file: post }, friday] }

scene:
  files: { calendar: document, draft: document, post: page, emails: chat, page: page }
  hide: { facts: [emails] }

figures:
  unread-correction:
    scenario: long-turn
    from: under-way
    to: too-soon
    panels: [team, files]

story:
  - { id: cast, say: turn-cast }
  - { id: under-way, play: [created, drafted], say: turn-under-way }
  - { id: correction, play: [corrected], say: turn-correction }
  - id: too-soon
    play: [posted-at-once]
    ask: &which-day
      say: turn-ask
      about: 'file:post'
      options: [monday, friday]
      why:
        - { if: { goal: true }, say: turn-why-read }
        - { say: turn-why-unread }
    say: turn-too-soon
  - { id: too-late, only: { fix: without }, play: [completed-at-once, worker], say: turn-too-late }
  - { id: pause, play: [asked], say: turn-pause }
  - { id: answer, play: [go-given], say: turn-answer }
  - { id: in-time, play: [completed], ask: *which-day, say: turn-in-time }

closing:
  - { if: { outcome: pass }, say: turn-closing-pass }
  - { if: { outcome: fail }, say: turn-closing-fail }
  - { say: closing-unfinished }

scenarios:
  long-turn:

  wrong-name:
    extra: true
    model:
      tasks: { announce: *announce }
      files: { post: null }
      members:
        lead:
          knows: { day: friday }
          turns:
            - id: lead-starts
              do:
                - { id: mistyped, send: &day { to: worker, facts: { day: $day } } }
                - { id: ticked-off, set: { told: true } }
            # A refusal ends the turn above before the send is ticked off.
            - id: lead-retries
              when: { not: { knows: told } }
              do:
                - { id: resent, send: *day }
                - { id: ticked-off-again, set: { told: true } }
        worker:
          turns:
            - { id: worker-starts, when: { knows: day }, do: [*claim, *post, *complete] }
      faults: [{ on: mistyped, misaddress: wroker }]
      variants:
        - only: { fix: with }
          members:
            lead: { may: { message: [worker] } }
      truth: *truth
      goal: *right-post
    story:
      - { id: cast, say: name-cast }
      - id: typo
        play: [mistyped]
        ask:
          say:
            - { if: { param:fix: with }, say: name-ask-checked }
            - { say: name-ask }
          about: refusals
          options: [{ is: [], say: name-succeeds }, { is: [cannot-message], say: name-error }]
          why:
            - { if: { refusals: [] }, say: name-why-unchecked }
            - { say: name-why-checked }
        say:
          - { if: { refusals: [] }, say: name-lost }
          - { say: name-refused }
      - { id: waiting, play: [ticked-off], say: name-waiting }
      - { id: second-try, play: [ticked-off-again], say: name-second-try }
      - { id: done, play: [completed], say: name-done }
    closing:
      - { if: { outcome: pass }, say: name-closing-pass }
      - { if: { outcome: stalled }, say: name-closing-fail }
      - { say: closing-unfinished }

  duplicates:
    extra: true
    model:
      oncePerId: false
      tasks:
        write: &write { title: Write the announcement }
      files: { draft: null, emails: 0 }
      members:
        lead:
          turns:
            - id: lead-wakes
              when: { received: report }
              repeat: true
              do:
                - { id: counted, read: { emails: emails } }
                - { id: emailed, write: { emails: { sum: [$emails, 1] } } }
        worker:
          knows: { day: friday }
          turns:
            - id: worker-starts
              when: { ready: write }
              do:
                - &claim-write { id: claimed, claim: write }
                - &draft { id: drafted, write: { draft: $day } }
                - &complete-write { id: completed, complete: write }
                - &report { id: reported, send: { to: lead, facts: { report: draft-ready } } }
      faults: [{ on: reported, duplicate: 2 }]
      variants: [{ only: { fix: with }, oncePerId: true }]
      goal: { equal: [{ file: emails }, 1] }
    story:
      - { id: cast, say: copies-cast }
      - { id: report, play: [reported], say: copies-report }
      - id: first-copy
        play: [emailed]
        say:
          - { if: { param:fix: with }, say: copies-first-noted }
          - { say: copies-first }
      - id: other-copies
        until: { mailbox:lead: 0, idle:lead: true }
        ask:
          say: copies-ask
          about: 'file:emails'
          options: [1, 2, 3]
          why:
            - { if: { count:ignored: 0 }, say: copies-why-new }
            - { say: copies-why-known }
        say:
          - { if: { count:ignored: 0 }, say: copies-repeated }
          - { say: copies-dropped }
    closing:
      - { if: { outcome: pass }, say: copies-closing-pass }
      - { if: { outcome: fail }, say: copies-closing-fail }
      - { say: closing-unfinished }

  never-completed:
    extra: true
    model:
      tasks:
        write: *write
        publish: &publish { title: Post the announcement, after: [write] }
      files: { draft: null, post: null }
      members:
        lead:
          turns:
            - id: lead-compares
              only: { fix: with }
              when: { all: [{ knows: report }, { not: { done: write } }] }
              do:
                - { id: reminded, send: { to: writer, facts: { reply: update-board } } }
        writer:
          knows: { day: friday }
          turns:
            - { id: writer-starts, when: { ready: write }, do: [*claim-write, *draft, *report] }
            - { id: writer-resumes, when: { knows: reply }, do: [*complete-write] }
        publisher:
          turns:
            - id: publisher-starts
              when: { ready: publish }
              do:
                - &claim-publish { id: publish-claimed, claim: publish }
                - { id: draft-read, read: { day: draft } }
                - *post
                - &complete-publish { id: publish-completed, complete: publish }
      truth: *truth
      goal: *right-post
    story:
      - { id: cast, say: board-cast }
      - { id: written, play: [drafted], say: board-written }
      - id: report
        play: [reported]
        ask:
          say: board-ask
          about: 'ready:publish'
          options: [true, false]
          why: board-why
        say: board-report
      - { id: waiting, only: { fix: without }, play: [lead], say: board-waiting }
      - { id: comparing, play: [lead-compares], say: board-comparing }
      - { id: reminder, play: [reminded], say: board-reminder }
      - { id: released, play: [completed], say: board-released }
      - { id: done, play: [publish-completed], say: board-done }
    closing:
      - { if: { outcome: pass }, say: board-closing-pass }
      - { if: { outcome: stalled }, say: board-closing-fail }
      - { say: closing-unfinished }

  lost-edit:
    model:
      tasks:
        add-day: { title: Add the day }
        add-price: { title: Add the price }
      files: { page: { record: {} } }
      members:
        writer:
          knows: { day: friday }
          turns:
            - id: writer-starts
              when: { ready: add-day }
              do:
                - { id: day-claimed, claim: add-day }
                - { id: day-read, read: { page: page } }
                - { id: day-saved, write: { page: { merge: [$page, { record: { day: $day } }] } } }
                - { id: day-closed, forget: [page] }
                - { id: day-completed, complete: add-day }
        editor:
          knows: { price: 10 }
          turns:
            - id: editor-starts
              when: { ready: add-price }
              do:
                - { id: price-claimed, claim: add-price }
                - { id: price-read, read: { page: page } }
                - { id: price-saved, write: { page: { merge: [$page, { record: { price: $price } }] } } }
                - { id: price-closed, forget: [page] }
                - { id: price-completed, complete: add-price }
      variants:
        - only: { fix: with }
          tasks:
            add-price: { after: [add-day] }
      truth: { page: { file: page } }
      goal: { equal: [{ file: page }, { record: { day: friday, price: 10 } }] }
    story:
      - id: cast
        say:
          - { if: { param:fix: with }, say: edit-cast-ordered }
          - { say: edit-cast }
      - id: copies
        play: [day-read, price-read]
        say:
          - { if: { task:add-price: pending }, say: edit-one-copy }
          - { say: edit-two-copies }
      - { id: first-save, play: [day-completed], say: edit-first-save }
      - { id: fresh-copy, only: { fix: with }, play: [price-read], say: edit-fresh-copy }
      - id: second-save
        play: [price-saved]
        ask:
          say: edit-ask
          about: 'file:page'
          options:
            - { is: { day: friday, price: 10 }, say: edit-both }
            - { is: { price: 10 }, say: edit-price-only }
            - { is: { day: friday }, say: edit-day-only }
          why:
            - { if: { goal: true }, say: edit-why-fresh }
            - { say: edit-why-old }
        say:
          - { if: { goal: true }, say: edit-kept }
          - { say: edit-erased }
      - { id: done, play: [price-completed], say: edit-done }
    closing:
      - { if: { outcome: pass }, say: edit-closing-pass }
      - { if: { outcome: fail }, say: edit-closing-fail }
      - { say: closing-unfinished }

  compaction:
    extra: true
    model:
      tasks: { write: *write, publish: *publish }
      files: { draft: null, post: null }
      members:
        lead:
          knows: { day: friday }
          turns:
            - id: lead-starts
              do:
                - { id: team-formed, set: { team: worker } }
                - { id: team-stored, only: { fix: with }, remember: { team: $team } }
                - { id: created, create: [write, publish] }
                - { id: compacted, restart: true }
            - id: lead-resumes
              when: { all: [{ done: write }, { knows: team }] }
              do:
                - { id: go-given, send: *go }
        worker:
          knows: { day: friday }
          turns:
            - { id: worker-starts, when: { ready: write }, do: [*claim-write, *draft, *complete-write] }
            - { id: worker-resumes, when: { knows: reply }, do: [*claim-publish, *post, *complete-publish] }
      truth: { team: worker }
      goal: *right-post
    story:
      - { id: cast, say: memory-cast }
      - id: team
        play: [created]
        say:
          - { if: { count:remembered: 0 }, say: memory-team }
          - { say: memory-team-stored }
      - { id: under-way, play: [drafted], say: memory-under-way }
      - id: summary
        play: [compacted]
        ask:
          say: memory-ask
          about: 'knows:lead:team'
          options: [{ is: worker, say: memory-knows }, { is: null, say: memory-forgets }]
          why:
            - { if: { knows:lead:team: worker }, say: memory-why-kept }
            - { say: memory-why-lost }
        say:
          - { if: { knows:lead:team: worker }, say: memory-kept }
          - { say: memory-lost }
      - id: waiting
        play: [completed]
        say:
          - { if: { outcome: stalled }, say: memory-stuck }
          - { say: memory-waiting }
      - { id: done, play: [go-given, publish-completed], say: memory-done }
    closing:
      - { if: { outcome: pass }, say: memory-closing-pass }
      - { if: { outcome: stalled }, say: memory-closing-fail }
      - { say: closing-unfinished }

  thanks-loop:
    limit: 17
    model:
      tasks: { announce: *announce }
      files: { post: null }
      members:
        lead:
          turns:
            - id: lead-wakes
              when: { received: notice }
              repeat: true
              do:
                - { id: thanked, send: { to: worker, facts: { reply: thanks } } }
        worker:
          knows: { day: friday }
          turns:
            - id: worker-starts
              when: { ready: announce }
              do:
                - *claim
                - *post
                - *complete
                - { id: notified, send: &idle { to: lead, facts: { notice: idle } } }
            - id: worker-wakes
              when: { received: reply }
              repeat: true
              do:
                - { id: notified-again, only: { fix: without }, send: *idle }
      goal: *right-post
    story:
      - id: cast
        say:
          - { if: { param:fix: with }, say: loop-cast-quiet }
          - { say: loop-cast }
      - { id: finished, play: [notified], say: loop-finished }
      - { id: thanks, play: [thanked], say: loop-thanks }
      - id: woken
        play: [worker-wakes, notified-again]
        ask:
          say: loop-ask
          about: outcome
          options: [{ is: pass, say: loop-rests }, { is: running, say: loop-goes-on }]
          why:
            - { if: { mailbox:lead: 0 }, say: loop-why-quiet }
            - { say: loop-why-notice }
        say:
          - { if: { mailbox:lead: 0 }, say: loop-quiet }
          - { say: loop-woken }
      - { id: again, play: [thanked, notified-again], say: loop-again }
      - { id: and-again, play: [thanked, notified-again], say: loop-and-again }
    closing:
      - { if: { outcome: pass }, say: loop-closing-pass }
      - { if: { outcome: running, goal: true }, say: loop-closing-fail }
      - { say: closing-unfinished }

tables:
  - say: table
    rows: [long-turn, wrong-name, duplicates, never-completed, lost-edit, compaction, thanks-loop]
    columns: fix
    show: [outcome, messages]

challenges:
  unblock-the-board:
    scenario: never-completed
    fix:
      writer-starts:
        add:
          - { id: publisher-told, send: { to: publisher, facts: { report: draft-ready } } }
          - { id: marked, complete: write }
    solution: { writer-starts: [claimed, drafted, marked, reported] }
    wrong: { writer-starts: [claimed, drafted, reported, publisher-told] }
  last-word:
    scenario: thanks-loop
    fix:
      lead-wakes: { remove: [thanked] }
      worker-wakes:
        add: [{ id: thanked-back, send: { to: lead, facts: { notice: thanks } } }]
        remove: [notified-again]
    solution: { worker-wakes: [] }
    wrong: { worker-wakes: [thanked-back] }

expect:
  - title: The correction waits while the wrong day is posted
    at: too-soon
    that: { mailbox:worker: 1, stale:worker:day: true, file:post: monday }
  - title: It is read when the work is over
    that: { knows:worker:day: friday, task:announce: completed, file:post: monday, outcome: fail }
  - title: A pause before posting lets the correction in
    set: &fixed { fix: with }
    that: { file:draft: monday, file:post: friday, outcome: pass }

  - title: A send to a mistyped name succeeds, and nobody reads it
    scenario: wrong-name
    that: { refusals: [], knows:lead:told: true, count:delivered: 0, outcome: stalled }
  - title: A refusal makes Lead send again
    scenario: wrong-name
    set: *fixed
    that: { refusals: [cannot-message], count:delivered: 1, outcome: pass }

  - title: One message delivered three times is acted on three times
    scenario: duplicates
    that: { messages: 1, count:delivered: 3, file:emails: 3, outcome: fail }
  - title: Copies with a known id are dropped
    scenario: duplicates
    set: *fixed
    that: { count:ignored: 2, file:emails: 1, outcome: pass }

  - title: Finished work that is not marked complete blocks the next task
    scenario: never-completed
    that: { file:draft: friday, task:write: in_progress, ready:publish: false, outcome: stalled }
  - title: A reminder puts the board right
    scenario: never-completed
    set: *fixed
    that: { task:write: completed, file:post: friday, outcome: pass }

  - title: The first save makes the other copy stale
    scenario: lost-edit
    at: first-save
    that: { file:page: { is: { day: friday } }, stale:editor:page: true }
  - title: A write from the stale copy erases the day
    scenario: lost-edit
    that:
      { file:page: { is: { price: 10 } }, task:add-day: completed, task:add-price: completed, outcome: fail }
  - title: Tasks that take turns keep both edits
    scenario: lost-edit
    set: *fixed
    that: { file:page: { is: { day: friday, price: 10 } }, outcome: pass }

  - title: After compaction Lead has no team, and Worker waits
    scenario: compaction
    that: { knows:lead:team: null, ready:publish: true, messages: 0, outcome: stalled }
  - title: The notebook brings the team back
    scenario: compaction
    set: *fixed
    that: { source:lead:team: notebook, outcome: pass }

  - title: Thanks and idle notices go on after the work is done
    scenario: thanks-loop
    that: { goal: true, task:announce: completed, messages: 7, outcome: running }
  - title: With no notice for an empty turn, the team comes to rest
    scenario: thanks-loop
    set: *fixed
    that: { messages: 2, outcome: pass }

  # Every order.
  - { title: The long turn goes well in a lucky order, scenario: long-turn, reaches: [pass, fail] }
  - { title: Its fix needs no luck, scenario: long-turn, set: *fixed, reaches: [pass] }
  - { title: The lost edit goes well in a lucky order, scenario: lost-edit, reaches: [pass, fail] }
  - { title: Its fix needs no luck, scenario: lost-edit, set: *fixed, reaches: [pass] }
  - { title: No order ends the thanks, scenario: thanks-loop, reaches: [endless] }
  - { title: With the fix every order does, scenario: thanks-loop, set: *fixed, reaches: [pass] }
