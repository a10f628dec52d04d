title: When a worker goes quiet
promise: A worker has gone silent. Is it safe to give its task to another?

scenarios:
  dead-worker: Keep waiting
  take-it-back: Take it back
  slow-worker: Only slow
  keys: What a key does
  rent: A new case
  long-wait: Wait longer
  late-crash: A later crash
  safe-repeat: Send with a key
  look-then-take: Look, then take
  no-seats: Two seats, three tasks
  shutdown: When to leave

params:
  trouble: Worker 1
  wait: Lead waits
  key: Key
  taking: Taking a task
  finished: Finished helpers
  leaving: Writer leaves
options:
  trouble: { stops: Stops before sending, slow: Is only slow, stops-late: Stops after sending }
  wait: { forever: No timeout, short: Short wait, long: Long wait }
  key: { none: None, number: Voucher number, blank: Left blank }
  taking: { two-moves: In two moves, one-move: In one move }
  finished: { stay: Stay, leave: Leave }
  leaving: { when-idle: When idle, when-verified: After the verdict }

members:
  lead: Lead
  worker1: Worker 1
  worker2: Worker 2
  service: Mail service
  clerk1: Clerk 1
  clerk2: Clerk 2
  bank: Bank
  helper1: Helper 1
  helper2: Helper 2
  writer: Writer
  verifier: Verifier
groups: { vouchers: Vouchers, workers: the workers, helpers: Helpers }
tasks:
  ada: Mail Ada
  ben: Mail Ben
  cleo: Mail Cleo
  sale: Open the sale
  rent: Pay the rent
  letter: Write the offer
facts:
  voucher: voucher
  number: voucher number
  key: key
  name: own name
  campaign: name of the sale
  task: my task
  seen: known keys
  clock: my start time
  reference: key
  pay: pay the rent
  holder: entry seen
  amount: amount
  written: draft says
files:
  ada-inbox: Ada’s inbox
  ben-inbox: Ben’s inbox
  cleo-inbox: Cleo’s inbox
  shop: Shop
  keys: Keys seen
  sheet: Sign-up sheet
  statement: Bank statement
  draft: Draft
rules:
  mailed-once: No customer is mailed twice
  paid-once: The rent is never paid twice
values:
  ada-inbox: for Ada
  ben-inbox: for Ben
  cleo-inbox: for Cleo
  ada: Mail Ada
  ben: Mail Ben
  cleo: Mail Cleo
  no-17: No. 17
  no-18: No. 18
  tulip: Tulip
  spring-sale: Spring sale
  worker1: Worker 1
  worker2: Worker 2
  closed: closed
  open: open
  free: free
  writing: writing the mail
  tidying: tidying up
  dropping: dropping a repeat
  time1: 9 o’clock
  time2: 11 o’clock
  twenty: €20
  two-hundred: €200
contents:
  ada-inbox: Ada, here is €20!
  ben-inbox: Ben, here is €20!
  cleo-inbox: Cleo, here is €20!
  shop: { closed: Sale opens soon, open: The sale is on! }
  keys: |-
    {no-18}
    {no-17}
    {worker1}
    {worker2}
    {spring-sale}
    {tulip}
  sheet: 'The job of mailing Ada: {value}'
  statement: €900 to the landlord
  draft: Dear customer, here is {value}!

headlines:
  promise: One voucher each
  claims: Each takes the next task
  ben-served: Ben has his voucher
  ben-served-key: A request with a key
  wait-or-not: Worker 1 goes quiet
  keep-waiting: Keep waiting
  set-timeout: Take the task back
  quiet: Worker 1 goes quiet
  quiet-slow: The same silence
  quiet-sent: Sent, and then silence
  still-held: The claim outlives the worker
  timed-out: Time is up
  taken-away: Nobody tells Worker 1
  taken-over: Worker 2 steps in
  ada-served: Ada has her voucher
  overtaken: Worker 2 gets there first
  sent-again: Ada is mailed twice
  carries-on: Ada is mailed twice
  repeat-dropped: The repeat is dropped
  finds-out: Worker 1 finds out
  in-time: Slow, but it gets there
  sale-opens: The sale opens
  closing-stuck: One task holds up the rest
  closing-rescued: The timeout saved the sale
  closing-twice: Slow looks the same as stopped
  closing-late-crash: No wait is long enough
  closing-patient: Patience paid, this time
  closing-safe: Safe to repeat
  key-given: A label on the request
  key-new: A new key gets through
  key-known: The repeat is dropped
  closing-keys: Only the key counts
  rent-due: 'A new case: the rent'
  first-order: Clerk 1 pays, and crashes
  rent-freed: Clerk 2 steps in
  second-order: Another €900 goes out
  closing-rent: Same job, same key
  sheet: No board, just a sheet
  how-to-take: No board, just a sheet
  look-then-sign: Look, then sign
  sign-if-free: Sign if free
  both-look: Both look
  first-signs: Worker 1 signs
  second-signs: Worker 2 signs over it
  second-refused: Worker 2 is refused
  both-mail: Both do the job
  one-mails: One does the job
  closing-gap: A look goes out of date
  closing-no-gap: This is what a claim does
  seats: Three customers, two seats
  seats-taken: Two helpers start
  both-done: Both have finished
  stay-or-leave: Both have finished
  stay: Stay, idle
  leave: Leave the team
  seats-freed: The helpers leave
  third-starts: A seat is used again
  third-refused: No seat left
  cleo-served: Cleo has her voucher
  closing-no-seats: Idle helpers keep their seats
  closing-seats-freed: Leaving makes room
  letter: An offer to check
  first-draft: The draft is handed in
  go-or-wait: The draft is handed in
  go-now: Leave now
  await-verdict: Await the verdict
  gone: Writer leaves
  sent-back: Sent back
  sent-back-unread: Sent back to nobody
  reworked: Put right
  goes-home: Now Writer can go
  closing-left-early: Idle is not finished
  closing-left-in-time: Leave after the verdict

say:
  promise: |-
    A shop must mail Ada and Ben a €20 voucher each before its sale can open.
    There is one **rule**: no customer is mailed twice.
  claims: |-
    The **workers** form a **pool**: whoever is idle claims the next free task.
    A claim lasts until the task is completed, or until somebody takes it back.
  ben-served: |-
    Worker 2 sends a request to Mail service, a program that knows nothing of the board.
    The voucher lands in Ben’s inbox. It cannot be unsent.
  ben-served-key: |-
    Worker 2 adds a **key** to its request: the voucher’s number.
    Mail service mails Ben and records the key. It will drop any later request with that key.
  wait-or-not: |-
    Worker 1 has crashed, but only you see the red marks. To Lead, Mail Ada is just late.
    Knowing only that, what should Lead do?
  keep-waiting: It may be nearly done
  set-timeout: It has had long enough
  quiet: |-
    Worker 2 completes its task, but Worker 1 has crashed.
    Only you can see the red marks. To Lead, Mail Ada is still in progress.
  quiet-slow: |-
    This time Worker 1 has not crashed: it is in the middle of a slow turn.
    Lead sees just what it would see after a crash: Mail Ada is still in progress.
  quiet-sent: |-
    This time Worker 1 sends Ada’s voucher, and crashes before it can complete the task.
    Lead sees only that Mail Ada is still in progress.
  ask-holder: |-
    Lead waits. Worker 2 has nothing to do, so it tries to claim Mail Ada.
    What happens?
  it-gets-it: It gets the task
  it-is-refused: It is refused
  why-held: A crash does not end a claim.
  still-held: |-
    Worker 1 still holds Mail Ada, and will never complete it.
    So the sale cannot open.
  timed-out: |-
    Lead has a **timeout**, a limit on its wait. It runs out, and Mail Ada goes back on the board.
    Only the board changes: no worker is told.
  ask-belief: |-
    The timeout runs out, and Lead is about to put Mail Ada back on the board.
    What will Worker 1 believe then?
  no-job: “I have no task now”
  still-my-job: “I must mail Ada”
  why-untold: A timeout changes only the board.
  taken-away: |-
    Mail Ada is free again, but that is written only on the board.
    Worker 1 is in the middle of its turn, and still has Ada’s voucher in its context.
  taken-over: Worker 2 finds a free task and claims it. The task tells it which voucher to send, and nothing about an earlier attempt.
  ada-served: Worker 2 sends its request and marks Mail Ada completed. The voucher lands in Ada’s inbox.
  overtaken: |-
    Worker 2 claims the free task, sends Ada’s voucher and marks the task completed.
    All that time, Worker 1 is still busy.
  ask-again: |-
    Worker 1 really has stopped, so the timeout was right. Worker 2 now does the task.
    How many vouchers will Ada have?
  one: One
  two: Two
  why-same-key: Both requests carry the same key.
  why-unrecorded: The board does not show the first mail.
  sent-again: Worker 2 sends the voucher again. On the board, a crash just after sending looks the same as a crash just before.
  ask-vouchers: |-
    The board says that Worker 2 has completed Mail Ada. Now Worker 1 gets on with its turn.
    How many vouchers will Ada end up with?
  why-unguarded: Mail service never looks at the board.
  carries-on: |-
    Worker 1 sends its request, and a second €20 lands in Ada’s inbox.
    The board shows one task, completed once.
  repeat-dropped: |-
    A second request for Ada reaches Mail service. It has seen the key No. 17 before, so it drops the request.
    Ada’s inbox stays as it was.
  finds-out: Worker 1 tries to complete Mail Ada, and is refused. Only now could it learn that it had lost the task.
  in-time: Lead is more patient now, and is still waiting when Worker 1 sends the voucher and completes its task. One voucher lands in Ada’s inbox.
  sale-opens: Both tasks are completed, so Lead opens the sale. Ada and Ben have one voucher each.
  closing-stuck: Nobody reported an error, and the sale will never open. A worker that has stopped cannot hand its task back, so somebody else must take it.
  closing-rescued: Lead never learned why Worker 1 was silent. It guessed that Worker 1 had stopped with its work undone, and this time the guess was right.
  closing-twice: A timeout cannot tell slow from stopped. However long you wait, a task that is taken back can be done twice. Can that be made harmless?
  closing-late-crash: Lead was right that Worker 1 had stopped, and Ada was still mailed twice. Sending and completing are two steps, and a crash can fall between them.
  closing-patient: Lead waited longer than Worker 1 needed. But a real task has no longest time, and every extra minute of waiting also delays the rescue after a crash.
  closing-safe: The task was done twice, and Ada was mailed once. Both attempts took their key from the task, so Mail service could tell that they were the same job.
  table-waits: Does the length of the wait decide it?

  key-given: |-
    A request can carry a label, its **key**. Mail service drops it if that key has come before.
    Both workers will now mail Ben, with the key “Tulip”.
  key-new: Worker 1 sends its request. The key is new, so Mail service adds it to Keys seen and mails Ben.
  ask-key: |-
    Now Worker 2 sends its request. Mail service has never heard from this worker.
    How many vouchers will Ben end up with?
  key-known: “Tulip” is already among the Keys seen, so Mail service drops the request. Ben’s inbox stays as it was.
  closing-keys: 'Mail service compares keys and nothing else: not the sender, and not the customer. So what should the shop’s workers use as their key?'

  rent-due: |-
    Two clerks look after an office’s bills, and the rent is due.
    Bank drops any request whose key it has seen. Each clerk uses its own start time as the key.
  first-order: Clerk 1 claims the task, asks Bank to pay, and crashes. Bank pays the landlord.
  rent-freed: Lead waits two whole hours, and then puts the task back. Clerk 2 claims it.
  ask-rent: |-
    Clerk 1 will never move again. Clerk 2 is about to send its request, with its start time as the key.
    How many times will the rent be paid in all?
  once: Once
  twice: Twice
  why-new-key: The two requests have different keys.
  second-order: The first request had the key {knows:clerk1:clock}, and this one has {knows:clerk2:clock}. To Bank that is a new payment, so it pays again.
  closing-rent: Each clerk made up its own key, so Bank saw two different payments. A key from the task, such as “March rent”, would have been the same for both.
  advice: |-
    Give every claim a timeout, and put the task back on the board when it runs out.
    Assume that any task may run twice: a silent worker may be slow, or may have done the work.
    Send each mail or payment with a key from its task, to a service that drops repeated keys.

  sheet: This pool has no task board, only a sheet. A worker that signs it sends Ada’s voucher.
  how-to-take: |-
    This pool has no task board, only a sheet. A worker that signs it sends Ada’s voucher.
    How should a worker take the job?
  look-then-sign: Two simple moves
  sign-if-free: One checked move
  both-look: Worker 1 reads the sheet, and so does Worker 2. Each now has “free” in its own context.
  first-signs: Worker 1 puts its name on the sheet.
  ask-sheet: |-
    Worker 2 now tries to sign.
    Whose name will be on the sheet?
  why-old-look: Worker 2 acts on what it saw earlier.
  why-one-move: Signing checks the sheet in the same move.
  second-signs: Worker 2 still believes that the job is free, and signs over the first name. Each worker now thinks that the job is its own.
  second-refused: Worker 2 saw “free”, but signing checks the sheet once more, in the very same move. It is refused, and its turn ends.
  both-mail: Both workers send the voucher, so two land in Ada’s inbox.
  one-mails: Only Worker 1 sends the voucher, so one lands in Ada’s inbox.
  closing-gap: Both workers looked, and both saw the truth. The sheet changed in the gap between Worker 2’s look and its signature.
  closing-no-gap: When looking and taking are one move, nobody can slip in between. A claim on the task board works in just this way.

  seats: |-
    Lead starts a new helper for each voucher. There is room for only two at a time.
    A helper holds one of these **seats** from its start until it leaves the team.
  seats-taken: Lead starts one helper for Ada and one for Ben. Cleo must wait.
  both-done: Ada and Ben have their vouchers, and both helpers have completed their tasks.
  stay-or-leave: |-
    Ada and Ben have their vouchers, and both helpers have completed their tasks.
    What should the helpers do now?
  stay: They may be needed again
  leave: Their contexts are lost
  seats-freed: Helper 1 and Helper 2 leave the team.
  ask-seat: |-
    No helper is working. Lead is about to start a new one for Cleo.
    What happens?
  it-starts: It starts
  no-start: Lead is refused
  why-seat: Only leaving frees a seat.
  third-starts: A new helper starts in the first seat, with a fresh context.
  third-refused: Lead is refused. Two helpers with nothing to do hold both seats, and Cleo’s inbox stays empty.
  cleo-served: The new helper sends Cleo’s voucher, completes its task and leaves.
  closing-no-seats: Completing a task frees no seat. With only two customers, nobody would ever have noticed that the seats were running out.
  closing-seats-freed: Two seats served three customers, because each helper gave its seat up when its work was over.

  letter: |-
    Writer drafts the shop’s offer, and Verifier checks the amount.
    A draft that fails goes back to the member that wrote it.
  first-draft: >-
    Writer hands in its draft. It is now **idle**: still on the team, with nothing to do.
  go-or-wait: |-
    Writer hands in its draft. It is now **idle**: still on the team, with nothing to do.
    What should it do?
  go-now: That makes room for another agent
  await-verdict: That leaves no room for another
  gone: Writer leaves the team. A message wakes an idle member, but not one that has left.
  ask-rework: |-
    The draft offers {file:draft}, and Verifier is about to fail it.
    Where does the task go?
  to-writer: Back to Writer
  to-anybody: To whoever is free
  why-rework: Failed work goes back to whoever did it.
  sent-back: Verifier sends the task back with the right amount. The message waits for Writer, which is idle and can wake.
  sent-back-unread: Verifier sends the task back with the right amount. The message lies in the mailbox of Writer, which has left.
  reworked: Writer reads the message and corrects the draft to {file:draft}. This time Verifier passes it.
  goes-home: The task is verified, so no more work can come back. Writer leaves.
  closing-left-early: Writer had nothing to do, but its task was not over. The correction will never be read, and the draft still offers {file:draft}.
  closing-left-in-time: Writer stayed for as long as work could come back, and no longer. The offer is right, and there is room for another agent.

challenges:
  exactly-once:
    title: Exactly one voucher
    task: Lead may take a task back, and the **key** is blank. Add a step that sets the key, and move it into place, so that each customer gets exactly one voucher.
    hints:
      - You cannot keep a task from being done twice. Can Mail service tell that two requests are the same job?
      - The key must be the same for both attempts at Ada’s voucher, and different for Ben’s.
      - Note the voucher number as the key, after the claim and before the request.
    moral: The key comes from the task, so both attempts carry the same one, and the second is dropped. Sending is now **safe to repeat**.
  beat-the-wait:
    title: Beat the long wait
    task: Lead now waits so long that it never takes a task from a worker that is still running. Choose who moves, stop **one** worker, and get a customer mailed twice all the same.
    hints:
      - Lead frees the task of a worker that has stopped. What does the board know of that worker’s progress?
      - Stop a worker after it has sent its request, and before it completes its task.
    moral: Sending and completing are two steps, and a crash can fall between them. No length of wait closes that gap. Only a step that is safe to repeat makes it harmless.
  close-the-gap:
    title: Close the gap
    task: Two workers share one sign-up sheet. Change their steps so that Ada gets exactly one voucher, **in every order of events**.
    hints:
      - However often a worker looks, the other can sign just after its last look.
      - One step on offer looks and signs in the same move. If it is refused, the turn ends there.
    moral: A second look only moves the gap. One move that both looks and takes leaves no gap at all, and that is what a claim is.
  leave-on-time:
    title: Leave on time
    task: Writer leaves too soon. Change its turns so that the offer is put right **and** Writer leaves in the end.
    hints:
      - A task that is only reported can still come back.
      - Remove the step by which Writer leaves, and add a turn that leaves once the task is verified.
    moral: A member that leaves too soon misses work that is sent back, and one that never leaves takes up room. The moment to go is when no more work can come back.

notes: |
  ### Aim

  By the end, learners can explain why a pool needs a timeout, and why a timeout means that a task may be done twice. They can choose a key that makes the second time harmless. They need only [lesson 1](#lesson=agent-teams), and no programming.

  ### Misconception to expect

  Many learners think, “Once Lead has taken the task back, Worker 1 is no longer doing it.” A timeout changes the board and nothing else. When they see this, most will suggest a longer wait. Let them, and then ask what happens if the worker crashes just after it sends.

  ### Things to say

  - [The opening](#scenario=dead-worker). Think of cooks who each take the next order from one rail. Point at the two inboxes: all that matters is one voucher in each.
  - [The choice](#scenario=dead-worker&at=quiet). Your pizza is late, and nobody answers the phone. Do you wait, or order another?
  - [If they wait, a vote follows](#scenario=dead-worker&at=quiet). Point at the name on the task. Only we see the red marks: the claim stands, and Worker 2 is refused.
  - [The sale never opens](#scenario=dead-worker&at=end). It is a coat left on a seat by someone who has gone home. The seat stays taken until somebody moves the coat.
  - [The timeout worked](#scenario=take-it-back&at=end). Ask who would now always use a timeout. Then ask what else silence could mean.
  - [Before the vote on Worker 1](#scenario=slow-worker&at=quiet). Ask who is going to tell it. Nobody is, so it still believes that it must mail Ada.
  - [Before the vote on the vouchers](#scenario=slow-worker&at=overtaken). Ask anyone who says “one” to name who would stop the second. Nobody would, and Ada gets two.
  - [Two vouchers](#scenario=slow-worker&at=end). The first pizza was only late, and now you pay for both. Collect ideas for a cure before you go on.
  - [Before the vote on the key](#scenario=keys&at=key-new). A ticket gets one person in, whoever shows it next. The key is the same, so Ben gets one voucher.
  - [Which key?](#scenario=keys&at=end). Write up three candidates: the worker’s name, the sale’s name and the voucher’s number. Leave the answer to the challenge.
  - [The repair](#challenge=exactly-once). Try the keys in the order of the class’s votes. A worker’s name mails twice, and the sale’s name leaves a customer out; the voucher’s number works, if it is set after the claim.
  - [Before the vote on the rent](#scenario=rent&at=rent-freed). Have pairs write down the key on each request. They differ, so the rent is paid twice.
  - [The last word](#scenario=rent&at=end). Press a lift’s button five times, and one lift comes. Ask which of their own actions are that safe to repeat.

  ### Questions to ask

  1. [Worker 1 is slow](#scenario=slow-worker&at=quiet). What can Lead see that differs from a crash? **Answer:** Nothing. In both cases the task stays in progress.
  2. [Lead has taken the task back](#scenario=slow-worker&at=taken-away). Would a message to Worker 1 help? **Answer:** Not reliably. Worker 1 reads no mail until its turn is over, and by then it has sent the voucher.
  3. [Worker 1 has sent, and crashed](#scenario=late-crash&at=quiet). Why not complete the task first, and send afterwards? **Answer:** A crash between the two would then leave a completed task and no voucher.
  4. [The class is choosing a key](#challenge=exactly-once). Why would the name of the sale be a bad key? **Answer:** Ada’s and Ben’s requests would share it, so one of them would be dropped.
  5. [The rent is paid twice](#scenario=rent&at=second-order). Which key should both clerks have used? **Answer:** One that names this payment, such as “March rent”. Plain “rent” would block April’s.

  ### Running the lesson

  Vote on what Lead should do, and play both ways. Let the class feel sure of the timeout before you show the slow worker. Choose the key together, and leave the rent to pairs. If time is short, take the task back at once, and skip the rent. With time to spare, add [Look, then take](#scenario=look-then-take&at=start), and then [Two seats, three tasks](#scenario=no-seats&at=start) and [When to leave](#scenario=shutdown&at=start), whose morals pull in opposite directions.
