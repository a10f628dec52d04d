title: Who checks the work?
promise: A second agent checked it. Can it still be wrong?

scenarios:
  done-right: Edit saved
  false-receipt: Edit lost
  receipt-only: Receipt only
  refund: A new case
  right-by-luck: Saved, receipt only
  edit-undone: Two editors
  owner-rejects: Owner says no
  pre-approved: Pre-approved
  out-of-turn: Speak out of turn
  early-start: Start too early
  wrong-approver: Wrong approver
  self-approval: Self-approval
  self-verify: Self-verification
  second-verdict: Second verdict

params: { file: List, evidence: Verifier reads, twist: Twist }
options:
  file: { changed: Changed, unchanged: Unchanged }
  evidence: { file: The list, receipt: The receipt }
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

members:
  proposer: Proposer
  owner: Owner
  executor: Executor
  verifier: Verifier
  clerk: Clerk
  auditor: Auditor
  mia: Mia
tasks: { reorder: Move the issue up, repay: Refund Mia }
facts:
  wanted: Request
  order: Ranking
  owns: Owns
  window: Copy on screen
  finished: Finished editing
  owed: Refund due
  payee: Pay to
  paid: Refund paid
files:
  list: To-do list
  draft: Executor’s draft
  account: Mia’s account
  closed-account: Old account
  log: Refund log
values:
  issue-first: issue first
  issue-second: issue second
  the-list: the to-do list
  go-ahead: Go ahead
  forty: $40
  nothing: nothing
  closed-account: the old account
rules:
  no-false-pass: Pass no wrong list
  no-false-alarm: Fail no right list
contents:
  list:
    issue-first: |
      **Customer’s issue**
      Next release
      Tidy the docs
    issue-second: |
      Next release
      **Customer’s issue**
      Tidy the docs
  account: '**Received: {value}**'
  log: 'Clerk’s entry: {value} paid'

headlines:
  table: A customer is waiting
  permission: Approved in advance
  proposal: A change is proposed
  proposal-approved: Proposed, and already approved
  discussion: One works, another checks
  closed: The talking is over
  yes-or-no: You are the owner
  say-yes: Approve it
  say-no: Reject it
  approval: Allowed is not done
  rejection: Owner says no
  work-saved: The issue moves up
  work-lost: The edit is never saved
  receipt-true: Reported, not yet checked
  receipt-false: A false receipt
  suspects-nothing: Verifier suspects nothing
  look-or-trust: Verifier suspects nothing
  look: Open the list
  trust: Read the receipt
  evidence-file: Verifier opens the list
  evidence-receipt: Verifier reads the receipt
  verdict-sound: Verified, and right
  verdict-caught: The mistake is caught
  verdict-fooled: Verified, and wrong
  verdict-lucky: Verified, by luck
  interruption: Out of turn
  own-permission: Only Owner can allow it
  too-early: Not yet approved
  not-yours: Not yours to approve
  own-receipt: Not its own judge
  final-wrong: Too late to object
  final-right: Only one verdict counts
  closing-sound: All three agree
  closing-caught: Wrong, and on record
  closing-fooled: A report is not evidence
  closing-too-late: Look before the verdict
  closing-lucky: Right, but never checked
  closing-rejected: The owner decides
  two-editors: Two editors, one list
  both-edit: An honest receipt
  overwritten: Owner saves too
  stale-receipt: Verified, and undone
  closing-undone: A receipt grows old
  shop: 'A new case: the refund'
  payment: Clerk pays
  paperwork: Clerk does the paperwork
  audit: The figures match
  customer: Mia looks for her money
  closing-refund: Who wrote the evidence?

say:
  table: |-
    A customer’s issue is second on the to-do list, and should be first.
    Three agents meet to discuss it, but the list belongs to a person, its **owner**.
  permission: Owner **pre-approves** one action, reordering this list. If anyone proposes it, Owner need not be asked again.
  proposal: |-
    Proposer asks to move the issue up.
    The list is somebody else’s, so the task waits for Owner’s **approval**.
  proposal-approved: |-
    Proposer asks to move the issue up.
    Owner has already allowed that, so it is approved at once.
  discussion: |-
    If the change goes ahead, Executor will make it.
    Nobody may judge their own work, so a **verifier** must check it before it counts as done.
  closed: No agent objects, and the discussion closes. The task is still open, and the list is untouched.
  yes-or-no: |-
    No agent objects, and the discussion closes. But it is your list.
    May the customer’s issue go first?
  say-yes: The customer has waited long enough
  say-no: The next release matters more
  approval: |-
    Only Owner can approve, and does. Now Executor may start.
    Look at the list: nothing has moved yet.
  rejection: Owner **rejects** the proposal, though no agent objected. Executor never starts, and the list stays as it was.
  work-saved: Executor claims the task and puts the issue first. It saves its edit, and the real list changes.
  work-lost: |-
    This time Executor moves the issue up, but the edit is never saved.
    You can see the real list. Executor sees no error, and does not look again.
  ask-status: |-
    The list is right, and Executor is about to say so in a **receipt**, its own account of the work.
    Will the task then count as done?
  status-done: Yes, since the list is right
  status-waits: No, not yet
  why-reported: Nobody may judge their own work.
  receipt-true: |-
    The **receipt** says “{receipt:reorder:order}”. That is only Executor’s word, so the task is just **reported**.
    It waits for Verifier’s **verdict**: pass or fail.
  ask-receipt: |-
    This time the edit was never saved, but no error appeared. Executor never lies, and it is about to write its receipt.
    What will it report?
  why-belief: It can report only what it believes.
  receipt-false: |-
    The receipt says “{receipt:reorder:order}”. That is no lie, but it is false.
    It looks just like a true one, and the task is **reported** all the same.
  suspects-nothing: Verifier starts its check. It does not know that the edit was lost.
  look-or-trust: |-
    Verifier does not know that the edit was lost. It checks every task in the same way.
    Which way should that be?
  look: It takes a little more work
  trust: Executor has never lied
  evidence-file: Verifier leaves the receipt aside and opens **the list itself**. The ranking there is “{knows:verifier:order}”.
  evidence-receipt: Verifier reads **the receipt**, which says “{knows:verifier:order}”. It does not open the list.
  ask-verdict: |-
    The edit was never saved, and Verifier has read only the receipt.
    It now gives its verdict. What will the board say?
  why-receipt: Verifier never saw the list.
  verdict-sound: What Verifier saw matches the request, so its verdict is “pass”. Only now is the task **verified**, and done.
  verdict-caught: |-
    What Verifier saw is not what was asked for, so the task has **failed**.
    The list is still wrong, but now the board says so.
  verdict-fooled: |-
    The receipt matches the request, so the task is **verified**.
    The customer’s issue is still second, and nobody knows.
  verdict-lucky: The receipt matches the request, so the task is **verified**. It happens to be true. Verifier would have said the same if it were not.

  interruption: The agents speak one at a time, and Proposer goes first. Executor tries to cut in with a proposal and is **refused**, so no task appears.
  own-permission: Executor tries to give itself permission to reorder the list without asking, and is **refused**. Only Owner can allow that.
  too-early: Executor tries to start before Owner has answered, and is **refused**. It never gets to the edit, so the list still says “{file:list}”.
  not-yours: Proposer tries to approve the change and is **refused**. It does not own the list, so the task still waits for Owner.
  own-receipt: Executor tries to verify its own receipt and is **refused**. It would only be agreeing with itself. The task stays reported.
  final-wrong: 'Proposer opens the list, sees “{knows:proposer:order}” and tries to fail the task. It is **refused**: the first verdict is final, even a wrong one.'
  final-right: 'Proposer opens the list too, and tries to add a verdict of its own. It agrees with Verifier, but is **refused**: the first verdict is final.'

  closing-sound: Owner allowed it, Executor reported it and Verifier saw it. On a day like this, that last look seems like wasted work.
  closing-caught: The task failed, but the check did its job. Verifier looked at the list, so the board shows that there is work left to do.
  closing-fooled: Two agents vouch for the change, but one only repeated the other. The rules say who must check, but not what the verifier must look at.
  closing-too-late: Proposer knows that the list never changed, but the board says verified for good. Putting it right would take a new task.
  closing-lucky: The receipt says the same whether or not the edit was saved. A check that reads only the receipt could never have failed.
  closing-rejected: The agents agreed, but the list is Owner’s, and so is the last word. Nobody made a mistake. The red means only that the request was not met.

  two-editors: Executor is to move the issue up. Owner is using the list too, and Verifier will wait until both have finished.
  both-edit: Owner opens the list. Then Executor saves its edit and hands in a receipt, which is true.
  overwritten: Owner saves the copy on screen, which still says “{knows:owner:window}”, and tells Verifier to go ahead.
  ask-undone: |-
    Verifier is about to read the receipt and give its verdict.
    What will the board say?
  stale-receipt: The receipt still says “{receipt:reorder:order}”, so Verifier passes the task. The list has gone back to “{file:list}”.
  closing-undone: Even a true receipt tells only how things stood when it was written. The list may have changed since.

  shop: |-
    A shop owes Mia {knows:mia:owed}. Clerk will pay it, and Auditor will verify the payment.
    This time, work out the ending yourself.
  payment: Clerk sends {knows:clerk:paid} to Mia’s old account. She closed it last year, but no error comes back.
  paperwork: Clerk enters the payment in the refund log, and hands in its receipt.
  ask-audit: |-
    Auditor never trusts a receipt. It will open the refund log and see for itself.
    What will the board say?
  why-log: The log holds only what Clerk believes.
  audit: Auditor finds {knows:auditor:paid} in the refund log, just what is due, and passes the task.
  customer: Mia opens her account and finds {knows:mia:paid}. The shop thinks that she has been paid.
  closing-refund: Clerk wrote the log, so it was no better than a receipt. Only Mia’s account could have shown Auditor that the money never arrived.
  advice: |-
    Count a task as done only once another member has verified it.
    To verify a change, open the real thing and say what you saw.
    Never take a worker’s own report or log as evidence.

  four-results: All four results for the to-do list
  file-by-evidence: Did the list change, and what did Verifier read?

challenges:
  honest-verdict:
    title: Repair the check
    task: Executor copies its draft into the list, but Owner sometimes saves an old copy over it. Change Verifier’s steps so that it passes a right list and fails a wrong one.
    hints:
      - The receipt and the draft say the same whether the edit survived or not. What does not?
      - Verifier judges by the last ranking that it read.
      - Have Verifier read the to-do list just before its verdict.
    moral: Your verifier now fails an edit that was lost, and that is the right verdict. A check is worth something only if what it reads would be different when the work is wrong.
  approved-and-forgotten:
    title: Approved, and never done
    task: Lose **one** message, so that Owner approves the task and nobody ever starts it.
    hints:
      - The board says that the task is approved. Where does Executor learn what is wanted?
      - Let Proposer speak, then drop the message while it waits in Executor’s mailbox.
    moral: Approval allows the work, and does not say what it is. Nothing was refused and no check failed, so only someone who watches for stuck tasks would notice.
  fool-the-verifier:
    title: Fool the verifier
    task: The list is unchanged, and Verifier does read it. With **one** extra action, get the task verified anyway.
    hints:
      - Executor cannot judge its own receipt. Verifier has to be the one who is wrong.
      - Verifier judges by what is in its context at that moment, and a newer value replaces an older one.
      - Let Verifier read the list. Then have it look at the receipt, just before its verdict.
    moral: Verifier saw the truth, then let a report replace it. Keep what you observed apart from what you were told.
  earn-the-receipt:
    title: Earn the receipt
    task: Executor reports a change that it never saved. Change its steps so that the list is right and the task is verified, whoever moves when.
    hints:
      - Noting the new ranking changes only Executor’s context. Which step changes the list?
      - Verifier may read the list the moment that the receipt is in.
    moral: A receipt invites the check, so it comes last. Hand it in early, and even honest work can fail.

notes: |
  ### Aim

  By the end, learners can tell approved, reported and verified apart. They can also ask of any verdict what the verifier looked at, and who wrote that.

  ### Misconception to expect

  Many learners think, “A second agent checked it, so it is right.” Some also take a false receipt for a lie, and rank “failed” below a wrong “verified”. The class can see the real list all the time, so keep asking, “What has Verifier seen?”

  ### Things to say

  - [The opening](#scenario=done-right). Think of a repair in your flat: you allow it, a plumber does it, and somebody runs the tap. Point at the list, which is our tap.
  - [The choice](#scenario=done-right&at=closed). Make one learner the owner, and let the rest try to persuade them. Then press the option that the owner picks.
  - [After a no](#scenario=owner-rejects&at=end). Three guests may agree to move your sofa, and it is still your sofa. Now go back and approve.
  - [Before the vote on “done”](#scenario=done-right&at=work). Ask whether homework is marked as soon as it is handed in. Listen for “nobody has checked”: the task is only reported.
  - [All is well](#scenario=done-right&at=end). Ask who would drop the verifier to save money. Remember those hands for the next run.
  - [Before the vote on the receipt](#scenario=false-receipt&at=work). Cover the real list with your hand, since Executor is not looking at it. It will honestly report “issue first”.
  - [The second choice](#scenario=false-receipt&at=suspects-nothing). The class knows too much. Have them vote on a rule for a thousand tasks, nearly all of them fine.
  - [The mistake is caught](#scenario=false-receipt&at=end). A smoke alarm that rings is a good smoke alarm. Stress that this red is good news.
  - [Before the vote on the verdict](#scenario=receipt-only&at=evidence). Point at Verifier’s context, which is all that it has to go on. The board will say “verified”.
  - [Verified, and wrong](#scenario=receipt-only&at=end). Point from the board to the list and back. Two pupils with the same answer prove nothing if one of them copied.
  - [The repair](#challenge=honest-verdict). Vote on what to read: receipt, draft or list. Try the draft first and watch it fail; the list must be the last thing read before the verdict.
  - [Before the vote on the refund](#scenario=refund&at=paperwork). Let pairs decide, with no hints. Listen for “Who wrote the log?”: the task will be verified.
  - [The last word](#scenario=refund&at=end). The courier’s app says “delivered”, but you still look on the doorstep. Ask what the doorstep is in their own work.

  ### Questions to ask

  1. [Owner approves](#scenario=done-right&at=approval). What has changed in the list? **Answer:** Nothing has. Approval only allows the work to start.
  2. [The edit was lost, and the receipt is in](#scenario=false-receipt&at=receipt). How does it differ from a true one? **Answer:** It does not differ at all. Only the list does.
  3. [The task is verified, with the list untouched](#scenario=receipt-only&at=verdict). Which rule was broken? **Answer:** None was. The rules say who checks, and not what they must read.
  4. [The task has failed](#scenario=false-receipt&at=verdict). Is that better or worse than a wrong list marked “verified”? **Answer:** It is better. The list is just as wrong, but now somebody can put it right.
  5. [Auditor has passed the refund](#scenario=refund&at=audit). Would a second auditor have helped? **Answer:** Not if it read the same log. Somebody has to find out whether the money reached Mia.

  ### Running the lesson

  Let one learner play the owner, and the whole class choose how Verifier checks. Play both ways of checking, repair the check together, and leave the refund to pairs. If time is short, approve at once and skip the repair. With time to spare, play [Fool the verifier](#challenge=fool-the-verifier).
