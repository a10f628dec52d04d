format: 2
id: clinic
title: Six unknown teams
order: 9

params:
  passes: [address, both]

controls: []

# Two cases end well as told, and both go straight to their repair, so the path does not show which is sound.
path:
  - fridge
  - challenge: fridge-moment
  - challenge: fridge-repair
  - concert
  - challenge: concert-repair
  - bakery
  - challenge: bakery-moment
  - challenge: bakery-repair
  - moving
  - challenge: moving-repair
  - flight
  - challenge: flight-moment
  - challenge: flight-repair
  - vet
  - challenge: vet-moment
  - challenge: vet-repair

# The lesson's own model is the article's worked example. Each case brings a model of its own.
members:
  shop:
    knows: { address: mill-lane, code: gate-code }
    turns:
      - do:
          - { id: order-sent, send: { to: planner, facts: { address: $address, code: $code } } }
  planner:
    turns:
      - id: order-read
        when: { knows: address }
        do:
          - id: round-sent
            only: { passes: address }
            send: { to: courier, facts: { address: $address } }
          - id: all-sent
            only: { passes: both }
            send: { to: courier, facts: { address: $address, code: $code } }
  courier:
    knows: { code: old-code }
    turns:
      - id: round-read
        when: { knows: address }
        do:
          - { id: slip-written, write: { slip: { record: { address: $address, code: $code } } } }
truth: { code: gate-code }
goal: { equal: [{ get: [{ file: slip }, code] }, gate-code] }

story:
  - { id: flowers }
  - { id: flowers-ordered, play: [order-sent, order-read] }
  - id: flowers-passed
    play: [round-sent, all-sent, round-read]
    say:
      - { if: { param:passes: both }, say: flowers-passed-both }
      - { say: flowers-passed }
  - id: flowers-out
    play: [slip-written]
    ask:
      say: ask-flowers
      about: knows:courier:code
      options: [gate-code, old-code]
      why: why-flowers
closing:
  - { if: { outcome: pass }, say: closing-flowers-in }
  - { say: closing-flowers-out }

scene:
  files:
    slip: document
    kitchen: list
    tickets: list
    sign: page
    load: document
    van-order: document
    ticket: document
    summary: chat
    diary: document
    reply: chat
  hide: { facts: [page] }

figures:
  follow-the-fact: { scenario: flowers, panels: [team, files] }
  one-change:
    scenario: flowers
    set: { passes: both }
    from: flowers-ordered
    members: [planner, courier]
    panels: [team, files]

scenarios:
  fridge:
    model:
      tasks:
        purchase: { title: Replace the fridge, brief: { job: job-52 } }
      files: { kitchen: 0 }
      members:
        lead:
          turns:
            - timeout: true
              when: { status: [purchase, in_progress] }
              do:
                - { id: freed, release: purchase }
        buyer<n>:
          each: { n: { to: 2 } }
          group: buyers
          knows: { number: number<n> }
          turns:
            - when: { ready: purchase }
              repeat: true
              do:
                - claim: purchase
            # The turn to be edited runs once, so that no edit can send orders without end.
            - id: ordering
              when: { knows: job }
              do:
                - { id: numbered, set: { reference: $number } }
                - { id: ordered, send: { to: supplier, facts: { reference: $reference } } }
                - { id: purchase-completed, complete: purchase }
        supplier:
          delivery: one-at-a-time
          turns:
            - when: { received: reference }
              repeat: true
              do:
                - { add: { kitchen: 1 }, if: { not: { equal: [$reference, $shipped] } } }
                - { id: recorded, set: { shipped: $reference } }
      goal: { equal: [{ file: kitchen }, 1] }
    # The buyers share their step ids, so the story moves each by name.
    story:
      - { id: fridge }
      - id: fridge-sent
        play: [buyer1, buyer1, buyer1, buyer1, buyer1, recorded]
      - { id: fridge-silent, play: ['buyer1:stop'] }
      - id: fridge-handed-on
        play: [freed, purchase-completed, recorded]
        ask:
          say: ask-fridge
          about: file:kitchen
          options:
            - { is: 1, say: once }
            - { is: 2, say: twice }
          why: why-fridge
    closing: closing-fridge

  concert:
    extra: true
    model: &box-office
      files: { tickets: 0 }
      members:
        seller<n>:
          each: { n: { to: 2 } }
          turns:
            - id: selling
              do:
                - { id: counted, read: { sold: tickets } }
                - { id: till-taken, lock: till }
                - { id: issued, add: { tickets: 1 }, if: { equal: [$sold, 0] } }
                - { id: till-freed, unlock: till }
      goal: { equal: [{ file: tickets }, 1] }
    story:
      - { id: concert }
      - { id: concert-begun, play: [seller1, seller1, seller1] }
      - { id: concert-sold, play: [seller1, seller2] }
      - id: concert-over
        play: [seller2, till-freed]
        ask: &how-many
          say: ask-concert
          about: file:tickets
          options:
            - { is: 1, say: one-ticket }
            - { is: 2, say: two-tickets }
          why:
            - { if: { file:tickets: 1 }, say: why-concert }
            - { say: why-encore }
    closing: closing-concert

  bakery:
    extra: true
    model:
      tasks:
        design: { title: Design the sign, verify: { by: [verifier], retries: 1 } }
      members:
        designer:
          knows: { opens: eight }
          turns:
            - id: drafting
              when: { ready: design }
              repeat: true
              do:
                - { id: design-claimed, claim: design }
                - { id: cleared, restart: true }
                - { id: drawn, write: { sign: $opens } }
                - { id: design-completed, complete: design }
        verifier:
          knows: { hours: seven }
          turns:
            - id: proofing
              when: { awaits: design }
              repeat: true
              do:
                - { id: sign-read, read: { shown: sign } }
                - id: sign-judged
                  verdict: { task: design, pass: { equal: [$shown, $hours] }, feedback: { opens: $hours } }
      truth: { opens: seven }
      goal:
        all:
          - equal: [{ file: sign }, seven]
          - status: [design, verified]
    story:
      - { id: bakery }
      - { id: bakery-draft, play: [design-completed] }
      - { id: bakery-returned, play: [sign-judged, drafting] }
      - id: bakery-redrawn
        play: [design-completed, sign-judged]
        ask:
          say: ask-bakery
          about: file:sign
          options: [eight, seven]
          why: why-bakery
    closing: closing-bakery

  moving:
    extra: true
    model:
      tasks:
        survey: { title: Size up the load }
        hire: { title: Order the van, after: [survey] }
      files: { load: large }
      members:
        surveyor:
          turns:
            - id: surveying
              when: { ready: survey }
              do:
                - { id: survey-claimed, claim: survey }
                - { id: measured, read: { van: load } }
                - { id: survey-completed, complete: survey }
                - { id: size-sent, send: { to: mover, facts: { van: $van } } }
        mover:
          knows: { van: small }
          turns:
            # It waits for the message, and not for the board.
            - id: hiring
              when: { received: van }
              do:
                - { id: hire-claimed, claim: hire }
                - { id: van-ordered, write: { van-order: $van } }
                - { id: hire-completed, complete: hire }
      truth: { van: large }
      goal: { equal: [{ file: van-order }, { file: load }] }
    story:
      - { id: moving }
      - { id: moving-measured, play: [measured] }
      - { id: moving-marked, play: [survey-completed] }
      - id: moving-ordered
        play: [size-sent, hire-completed]
        ask:
          say: ask-moving
          about: file:van-order
          options: [small, large]
          why: why-moving
    closing: closing-moving

  flight:
    extra: true
    model:
      tasks:
        book: { title: Book the flight, verify: { by: [verifier], retries: 1 } }
      members:
        booker:
          knows: { passport: katherine, saved: kate }
          turns:
            - when: { ready: book }
              repeat: true
              do:
                - claim: book
                # It corrects only the name that the feedback objects to, so a blind rejection repairs nothing.
                - { set: { saved: $passport }, if: { equal: [$objection, $saved] } }
                - { id: bought, write: { ticket: $saved } }
                - write: { summary: $passport }
                - { id: handed-in, report: { task: book, facts: { name: $passport } } }
        verifier:
          knows: { passport: katherine }
          turns:
            - id: comparing
              when: { awaits: book }
              repeat: true
              do:
                - { id: summary-read, read: { name: summary } }
                - id: name-judged
                  verdict: { task: book, pass: { equal: [$name, $passport] }, feedback: { objection: $name } }
      goal:
        all:
          - equal: [{ file: ticket }, katherine]
          - status: [book, verified]
    story:
      - { id: flight }
      - { id: flight-bought, play: [bought] }
      - { id: flight-reported, play: [handed-in] }
      - id: flight-judged
        play: [name-judged]
        ask:
          say: ask-flight
          about: task:book
          options:
            - { is: verified, say: waved-through }
            - { is: returned, say: sent-back }
          why: why-flight
    closing: closing-flight

  vet:
    extra: true
    model:
      tasks:
        visit: { title: Book the visit }
      files: { diary: { record: { day: friday } } }
      members:
        reception:
          knows: { pet: mochi }
          turns:
            - id: asking
              do:
                - { id: visit-claimed, claim: visit }
                - { id: diary-taken, lock: pen }
                - { id: diary-read, read: { page: diary } }
                - { id: pet-entered, write: { diary: { merge: [$page, { record: { pet: $pet } }] } } }
                - { id: asked, send: { to: scheduler, facts: { question: what-time } } }
            - id: confirming
              when: { knows: time }
              do:
                - { id: replied, write: { reply: $time } }
                - { id: diary-freed, unlock: pen }
                - { id: visit-completed, complete: visit }
        scheduler:
          knows: { time: ten }
          turns:
            - id: scheduling
              when: { knows: question }
              do:
                - lock: pen
                - read: { page: diary }
                - write: { diary: { merge: [$page, { record: { time: $time } }] } }
                - unlock: pen
                - send: { to: reception, facts: { time: $time } }
      goal:
        all:
          - equal: [{ file: reply }, ten]
          - equal: [{ get: [{ file: diary }, pet] }, mochi]
          - equal: [{ get: [{ file: diary }, time] }, ten]
    story:
      - { id: vet }
      - { id: vet-entered, play: [pet-entered] }
      - { id: vet-asked, play: [asked] }
      - id: vet-over
        play: [scheduling]
        ask:
          say: ask-vet
          about: outcome
          options:
            - { is: pass, say: booked }
            - { is: stalled, say: no-answer }
            - { is: fail, say: name-erased }
          why: why-vet
    closing: closing-vet
    advice: advice

  flowers: { extra: true, controls: [passes] }

  # The concert in the order that fails. Its label names no case, so that the menus give nothing away.
  another-day:
    extra: true
    model: *box-office
    story:
      - { id: encore }
      - { id: encore-begun, play: [seller1, seller1, seller1] }
      - { id: encore-both, play: [seller2, seller2] }
      - { id: encore-over, play: [till-freed], ask: *how-many }
    closing: closing-encore

# Both cases that end well have `mayBeSound`, or the key would give the sound one away.
# A `why` sees the run just after the move that was pointed at, so its cases go from the last move to the first.
challenges:
  fridge-moment:
    scenario: fridge
    point: numbered
    why:
      - { if: { countBy:supplier:delivered: 2 }, say: not-the-supplier }
      - { if: { countBy:buyer2:sent: 1 }, say: not-the-second-order }
      - { if: { countBy:lead:timed-out: 1 }, say: not-the-takeover }
      - { if: { alive:buyer1: false }, say: not-the-stop }
      - { if: { countBy:buyer1:sent: 1 }, say: not-the-first-order }
      - { say: not-yet }
  fridge-repair:
    scenario: fridge
    faults: 1
    faultKinds: [stop]
    faultOn: [buyers]
    fix:
      ordering:
        add:
          - { id: by-job, set: { reference: $job } }
          - { id: orders-taken, lock: purchase }
          - { id: orders-freed, unlock: purchase }
        remove: [numbered]
    solution:
      ordering: [by-job, ordered, purchase-completed]
    wrong:
      ordering: [ordered, by-job, purchase-completed]

  concert-repair:
    scenario: concert
    mayBeSound: true
    fix: { selling }
    solution:
      selling: [till-taken, counted, issued, till-freed]
    wrong:
      selling: [till-taken, counted, till-freed, issued]

  bakery-moment:
    scenario: bakery
    point: { countBy:designer:restarted: 2 }
    why:
      - { if: { task:design: failed }, say: not-the-last-verdict }
      - { if: { countBy:designer:restarted: 2 }, say: not-the-second-draft }
      - { if: { countBy:verifier:judged: 1 }, say: not-the-feedback }
      - { if: { file:sign: eight }, say: not-the-first-draft }
      - { if: { countBy:designer:restarted: 1 }, say: not-the-first-start }
      - { say: not-yet }
  bakery-repair:
    scenario: bakery
    fix:
      drafting:
        add:
          - { id: stored, remember: { opens: $opens } }
      proofing:
        add:
          - { id: told-again, send: { to: designer, facts: { opens: $hours } } }
    solution:
      drafting: [design-claimed, stored, cleared, drawn, design-completed]
    wrong:
      drafting: [design-claimed, cleared, stored, drawn, design-completed]

  moving-repair:
    scenario: moving
    mayBeSound: true
    fix:
      surveying:
      hiring:
        add:
          - { id: load-read, read: { van: load } }
    solution: {}
    wrong:
      surveying: [survey-claimed, measured, size-sent, survey-completed]

  flight-moment:
    scenario: flight
    point: summary-read
    why:
      - { if: { task:book: verified }, say: not-the-verdict }
      - { if: { task:book: reported }, say: not-the-report }
      - { if: { file:summary: katherine }, say: not-the-summary }
      - { if: { file:ticket: kate }, say: not-the-slip }
      - { say: not-yet }
  flight-repair:
    scenario: flight
    fix:
      comparing:
        add:
          - { id: receipt-read, inspect: book }
          - { id: ticket-read, read: { name: ticket } }
          - { id: refreshed, restart: true }
        remove: [summary-read]
    solution:
      comparing: [ticket-read, name-judged]
    wrong:
      comparing: [receipt-read, name-judged]

  vet-moment:
    scenario: vet
    point: asked
    why:
      - { if: { outcome: stalled }, say: not-the-scheduler }
      - { if: { countBy:reception:read: 1 }, say: not-the-entry }
      - { if: { holder:pen: reception }, say: not-the-lock }
      - { say: not-yet }
  vet-repair:
    scenario: vet
    fix:
      asking:
        add:
          - { id: freed-early, unlock: pen }
      confirming:
        remove: [diary-freed]
      chasing:
        for: reception
        timeout: true
        when: { status: [visit, in_progress] }
        do:
          - { id: asked-again, send: { to: scheduler, facts: { question: what-time } } }
    solution:
      asking: [visit-claimed, diary-taken, diary-read, pet-entered, freed-early, asked]
      confirming: [replied, visit-completed]
    wrong:
      chasing: [asked-again]

  another-day-moment:
    scenario: another-day
    point: counted
    why:
      - { if: { file:tickets: 2 }, say: not-the-second-ticket }
      - { if: { holder:till: seller2 }, say: not-the-wait }
      - { if: { file:tickets: 1 }, say: not-the-first-ticket }
      - { if: { holder:till: seller1 }, say: not-the-till }
      - { say: not-yet }

expect:
  - title: Handing the task on brings two fridges
    scenario: fridge
    that: { task:purchase: completed, owner:purchase: buyer2, file:kitchen: 2, outcome: fail }
  - { title: The buyers are right while nobody stops, scenario: fridge, reaches: [pass] }
  - title: One stop is enough to order twice
    scenario: fridge
    faults: 1
    faultKinds: [stop]
    faultOn: [buyers]
    reaches: [pass, fail]

  - title: The concert ends well as told
    scenario: concert
    that: { knows:seller2:sold: 1, file:tickets: 1, outcome: pass }
  - { title: The concert hides a race, scenario: concert, reaches: [pass, fail] }
  - title: Another order sells the seat twice
    scenario: another-day
    that: { knows:seller2:sold: 0, file:tickets: 2, outcome: fail }

  - title: The feedback does reach Designer
    scenario: bakery
    at: bakery-returned
    that: { knows:designer:opens: seven, source:designer:opens: mail }
  - title: The second draft repeats the first
    scenario: bakery
    that: { file:sign: eight, task:design: failed }
  - { title: The sign is wrong in every order, scenario: bakery, reaches: [fail] }

  - title: The move looks like a race
    scenario: moving
    at: moving-marked
    that: { ready:hire: true, mailbox:mover: 0, stale:mover:van: true }
  - { title: The move is sound, scenario: moving, reaches: [pass] }

  - title: The wrong ticket is verified
    scenario: flight
    that: { file:ticket: kate, task:book: verified }
  - { title: The ticket is wrong in every order, scenario: flight, reaches: [fail] }

  - title: Reception waits with the lock in hand
    scenario: vet
    that: { holder:pen: reception, idle:reception: true, idle:scheduler: false, file:reply: null }
  - { title: The visit is stuck in every order, scenario: vet, reaches: [stalled] }

  - { title: The gate code is lost on the way, scenario: flowers, reaches: [fail] }
  - { title: Passing it on is enough, scenario: flowers, set: { passes: both }, reaches: [pass] }
