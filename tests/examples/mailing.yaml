format: 2
id: mailing
title: When a worker goes quiet

params:
  timeouts: [late, early]
  rescue: [nobody, lead]

scenarios:
  calm: {}
  hasty:
    set: { timeouts: early, rescue: lead }
    story:
      - { id: taken, play: [worker1, worker1] }
      - { id: twice, play: [freed, worker2, worker2, worker2, worker1] }

timeouts: { param: timeouts }

tasks:
  welcome: { title: Welcome mail, group: jobs }
  invoice: { title: Invoice, group: jobs, after: [welcome] }

members:
  lead:
    turns:
      - only: { rescue: lead }
        each: &jobs { job: [welcome, invoice] }
        timeout: true
        when: { status: [<job>, in_progress] }
        do:
          - { id: freed, release: <job> }

  worker<n>:
    each: { n: { to: 2 } }
    group: workers
    turns:
      - id: work
        when: { ready: jobs }
        repeat: true
        do:
          - { id: claimed, claim: { from: jobs, as: job } }
          - { id: mailed, add: { $job: 1 } }
          - { id: finished, complete: $job }

always:
  mailed-once:
    all: [{ each: *jobs, atMost: [{ file: <job> }, 1] }]
  in-order:
    any: [{ atLeast: [{ file: welcome }, 1] }, { atMost: [{ file: invoice }, 0] }]

goal:
  all: [{ each: *jobs, equal: [{ file: <job> }, 1] }]

challenges:
  mail-twice:
    scenario: calm
    break: { breaks:mailed-once: true }
    allow: [lead:release:welcome]
    solution: [worker1, worker1, lead:release:welcome]
    wrong: [lead:release:welcome]

  find-the-move:
    scenario: hasty
    point: freed
    why:
      - { if: { breaks:mailed-once: true }, say: only-shows }

  # It is a worker's stop that the team must outlive, and a repeat of the mail must do no harm.
  outlive-a-worker:
    scenario: calm
    faults: 1
    faultKinds: [stop]
    faultOn: [workers]
    mayBeSound: true
    fix:
      work:
        add: [{ id: mailed-once, write: { $job: 1 } }]
        remove: [mailed]
      rescue:
        for: lead
        each: *jobs
        timeout: true
        when: { status: [<job>, in_progress] }
        do:
          - { id: put-back, release: <job> }
    solution: { work: [claimed, mailed-once, finished], rescue: [put-back] }
    wrong: { rescue: [put-back] }

  leave-it:
    scenario: calm
    mayBeSound: true
    fix:
      work:
        add: [{ id: locked, lock: outbox }, { id: unlocked, unlock: outbox }]
    solution: {}
    wrong: { work: [claimed, locked, mailed, unlocked, finished] }

text:
  en:
    members: { worker1: Worker 1, worker2: Worker 2 }
    groups: { workers: the workers, jobs: Jobs }
    files: { welcome: Welcomes sent, invoice: Invoices sent }
    rules: { mailed-once: No customer is mailed twice, in-order: The welcome goes out first }
    say: { only-shows: 'That is where it shows, but the worker only did its job.' }
    challenges:
      mail-twice: { title: Mail somebody twice, task: Make the team send one mail twice. }
      find-the-move:
        title: Where did it go wrong?
        task: Ada was welcomed twice. Point at the move that let it happen.
      outlive-a-worker: { title: Outlive a worker, task: Each mail must go out exactly once. }
      leave-it: { title: 'Two workers, one outbox', task: Each mail must go out exactly once. }
  zh-CN:
    title: 当一位工人没了动静
    members: { lead: 负责人, worker1: 工人甲, worker2: 工人乙 }
    groups: { workers: 工人们, jobs: 待办 }
    tasks: { welcome: 欢迎信, invoice: 账单 }
    facts: { job: 手上的活 }
    files: { welcome: 已发欢迎信, invoice: 已发账单 }
    rules: { mailed-once: 同一封信不发两次, in-order: 欢迎信先发 }
    say: { only-shows: 问题在这里暴露，但这位工人只是照常干活。 }
    challenges:
      mail-twice: { title: 把信发两次, task: 让团队把同一封信发两次。 }
      find-the-move: { title: 是哪一步出的错？, task: Ada 收到了两封欢迎信。指出是哪一步造成的。 }
      outlive-a-worker: { title: 少一位工人也行, task: 每封信必须恰好发出一次。 }
      leave-it: { title: 两位工人，一个发件箱, task: 每封信必须恰好发出一次。 }
