title: Who checks the work?
promise: Why “verified” can be wrong, and what a checker has to look at.

scenarios:
  done-right: Done right
  false-receipt: False receipt
  receipt-only: Receipt only
  owner-rejects: Owner says no
  pre-approved: Pre-approved
  out-of-turn: Speak out of turn
  early-start: Start too early
  wrong-approver: Wrong approver
  self-approval: Self-approval
  self-verify: Self-verification
  second-verdict: Second verdict

params: { file: File, evidence: Verifier reads, twist: Twist }
options:
  file: { changed: Changed, unchanged: Unchanged }
  evidence: { file: File, receipt: Receipt }
  twist:
    none: None
    owner-rejects: Owner says no
    pre-approved: Pre-approved
    out-of-turn: Speak out of turn
    early-start: Start too early
    wrong-approver: Wrong approver
    self-approval: Self-approval
    self-verify: Self-verification
    second-verdict: Second verdict

members: { proposer: Proposer, owner: Owner, executor: Executor, verifier: Verifier }
tasks: { reorder: Move issue up }
facts: { wanted: Wanted, order: Order, owns: Owns }
files: { list: To-do list }
values: { issue-first: issue first, issue-second: issue second, the-list: the to-do list }
contents:
  list:
    issue-first: |
      **Customer’s issue**
      Friday’s release
      Tidy the docs
    issue-second: |
      Friday’s release
      **Customer’s issue**
      Tidy the docs

headlines:
  table: Three agents, one list
  permission: Approved in advance
  proposal: A change is proposed
  proposal-approved: Proposed, and already approved
  discussion: Everyone hears what is wanted
  closed: The talking is over
  approval: Owner says yes
  rejection: Owner says no
  work-saved: The issue moves up
  work-lost: The edit is never saved
  receipt-true: Reported, not yet checked
  receipt-false: A false receipt
  evidence-file: Verifier opens the file
  evidence-receipt: Verifier reads the receipt
  verdict-sound: Verified, and right
  verdict-caught: The mistake is caught
  verdict-fooled: Verified, and wrong
  verdict-lucky: Verified, by luck
  interruption: Out of turn
  own-permission: Nobody permits themselves
  too-early: Not yet approved
  not-yours: Not yours to approve
  own-receipt: Nobody verifies themselves
  final-wrong: Too late to object
  final-right: One verdict is all
  closing-sound: A verdict you can trust
  closing-caught: Wrong, and on record
  closing-fooled: A report is not evidence
  closing-too-late: Look before the verdict
  closing-lucky: Right, but never checked
  closing-rejected: The owner decides

say:
  table: >-
    Three people each send an AI agent to a meeting, called a **table**. One person, Owner, has a to-do list
    with a customer issue in second place. Executor is Owner’s agent.
  permission: >-
    Owner **pre-approves** one action: reordering this file. If anyone proposes it, Owner need not be asked again.
  proposal: >-
    Proposer has **the floor**, the turn to speak, and proposes moving the customer issue to first place.
    The file is Owner’s, so the task waits for approval.
  proposal-approved: >-
    Proposer has **the floor**, the turn to speak, and proposes moving the customer issue to first place.
    Owner has already allowed that, so it is approved at once.
  discussion: >-
    Proposer tells the other agents what it wants: {knows:proposer:wanted}. Executor has nothing to add and passes the floor on.
  closed: Nobody objects, so Verifier, the last to speak, closes the discussion. The talking is over, but the task is still open and the file untouched.
  approval: Owner **approves**, as nobody else can. That allows Executor to start. It does not change the file.
  rejection: Owner **rejects** the proposal, though no agent objected. Executor never starts, and the file stays as it was.
  work-saved: Executor starts the task, reorders the list and saves it. The file now has the {file:list}.
  work-lost: >-
    Executor starts the task and reorders the list, but the edit is never saved. Executor does not notice.
    The file still has the {file:list}.
  ask-status: Executor is about to hand in a receipt, its own account of the work, saying that all went well. What will the task’s status be?
  why-reported: A receipt is a claim, not a check.
  receipt-true: >-
    Executor hands in a **receipt**: “{receipt:reorder:order}”. That is only its own word, so the task is
    just **reported**. Somebody else has to check it.
  receipt-false: >-
    Executor hands in a **receipt**: “{receipt:reorder:order}”. It is false, but nothing in it shows that. True
    or false, a receipt makes the task **reported**.
  evidence-file: Verifier opens **the file itself**. It finds the {knows:verifier:order}.
  evidence-receipt: Verifier reads **the receipt**, which says “{knows:verifier:order}”. It does not open the file.
  ask-verdict: The receipt says “{receipt:reorder:order}”. The file has the {file:list}. What will the record say once Verifier gives its verdict, pass or fail?
  why-file: Verifier goes by the file that it read.
  why-receipt: Verifier never saw the file.
  verdict-sound: What Verifier saw is what was wanted, so the task is **verified**. This verdict rests on the real file.
  verdict-caught: What Verifier saw is not what was wanted, so the task has **failed**, whatever the receipt says. The file is still wrong, but now that is on record.
  verdict-fooled: The receipt matches what was wanted, so the task is **verified**. Yet the file still has the {file:list}, and nobody knows.
  verdict-lucky: The receipt matches what was wanted, so the task is **verified**. It happens to be true. Verifier would have said the same if it were not.

  interruption: Executor tries to make the first proposal and is **refused**. It is Proposer’s turn to speak, so no task appears.
  own-permission: Executor tries to add reordering to what it may do without asking, and is **refused**. Only Owner can widen its agent’s permission.
  too-early: >-
    Executor tries to start before Owner has answered, and is **refused**. It never gets to the edit: the file still has the {file:list}.
  not-yours: Proposer tries to approve the change and is **refused**. It does not own the file, so the task still waits for Owner.
  own-receipt: Executor tries to verify its own receipt and is **refused**. It would only be agreeing with itself. The task stays reported.
  final-wrong: >-
    Proposer opens the file, finds the {knows:proposer:order} and tries to fail the task. It is **refused**: the first verdict is final, even a wrong one.
  final-right: >-
    Proposer opens the file too, and tries to add a verdict of its own. It agrees with Verifier, but is **refused**: the first verdict is final.

  closing-sound: The file, the agents’ beliefs and the record agree. You can trust this “verified” because Verifier looked at the file itself.
  closing-caught: >-
    The file never changed, and Executor still believes it did. But Verifier looked, so the record tells the truth: failed.
  closing-fooled: >-
    The file never changed. Executor and Verifier believe it did, and the record says verified. Every rule
    was kept, but both were relying on Executor’s word.
  closing-too-late: >-
    The file never changed, and Proposer knows it. Executor and Verifier believe otherwise, and the record
    says verified for good. Putting it right would take a new task.
  closing-lucky: The file, the beliefs and the record agree, but by luck. Verifier read only the receipt, which says the same whether the edit was saved or not.
  closing-rejected: The file never changed, nobody believes it did, and the record says rejected. Proposer’s goal is not met, and that is Owner’s right.

  file-by-evidence: Was the file changed, and what did Verifier read?

challenges:
  approved-and-forgotten:
    title: Approved, and never done
    task: Lose **one** message, so that Owner approves the task and nobody ever starts it.
    hints:
      - The board says that the task is approved. Where does Executor learn what is wanted?
      - Let Proposer speak, then drop the message while it waits in Executor’s mailbox.
    moral: Approval is permission, not instruction. Nothing was refused and no check failed, so only someone who watches for stuck tasks would notice.
  fool-the-verifier:
    title: Fool the verifier
    task: The file is unchanged, and Verifier does read it. With **one** extra action, get the task verified anyway.
    hints:
      - Executor cannot judge its own receipt. Verifier has to be the one who is wrong.
      - Verifier judges by what is in its context at that moment, and a newer value replaces an older one.
      - Let Verifier read the file. Then have it look at the receipt, just before its verdict.
    moral: Verifier saw the truth, then let a claim replace it. Keep what you observed apart from what you were told.
  earn-the-receipt:
    title: Earn the receipt
    task: Executor reports a change that it never saved. Change its steps so that the file is right and the task is verified, in every order.
    hints:
      - Noting the new order changes only Executor’s context. Which step changes the file?
      - Verifier may read the file the moment that the receipt is in.
    moral: A receipt invites the check, so it comes last. Hand it in early, and even honest work can fail.

notes: |
  ### Aim

  Learners can tell approved, reported and verified apart, and ask of any verdict what the verifier looked at.

  ### Misconception to expect

  “A second agent checked it, so it is right.” Expect the class also to rank “failed” below a wrong “verified”.

  ### Questions to ask

  1. [Owner approves](#scenario=done-right&at=approval). What has changed in the file? **Answer:** Nothing. Approval only allows the work to start.
  2. [The receipt is in](#scenario=false-receipt&at=receipt). How does it differ from a true one? **Answer:** Not at all. Only the file differs.
  3. [Verified, with the file untouched](#scenario=receipt-only&at=verdict). Which rule was broken? **Answer:** None. The rules say who checks, not what they must read.
  4. [The task has failed](#scenario=false-receipt&at=verdict). Is this better or worse than Receipt only? **Answer:** Better. The file is just as wrong, but now somebody can put it right.

  ### Time

  17 minutes: 5 for Done right; 7 for False receipt and Receipt only; 5 for the questions and the table of four results. After [lesson 1](#lesson=agent-teams) and its challenge, that makes 45. Set [Fool the verifier](#challenge=fool-the-verifier) as homework.
