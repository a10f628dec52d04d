title: A program runs the loop
promise: How rejected work gets fixed, and who steps in when it does not.

scenarios:
  retry: Retry
  batches: Batches
  escalation: Escalation
  self-review: Self-review
  no-limit: No retry limit
  memory: Memory

params: { retries: Retry limit, decision: What do you decide?, worker: Worker }
options:
  decision: { correct: Correct and retry, accept: Accept anyway, stop: Stop }
  worker: { colleague: Colleague, tool: Fresh tool }

members: { owner: Owner, worker: Worker, coworker: Co-worker, verifier: Verifier, client: Client }
tasks:
  note: Write the note
  email: Write the email
  price-line: Price line
  feature-line: Feature line
  assemble: Join the lines
facts:
  price: Price
  feature: Feature
  draft: Draft
  catalog: Catalog
  feedback: Feedback
  advice: Advice
  decision: Decision
files:
  specs: Specs
  prices: Price list
  catalog: Catalog
  note: Note
  email: Email
  price-line: Price line
  feature-line: Feature line
statuses: { in_progress: producing, reported: verifying, verified: done }
values:
  usd10: $10
  usd12: $12
  offline: Works offline
  wrong-price: Wrong price
  check-prices: Check the price list
  correct: Correct and retry
  accept: Accept anyway
  stop: Stop
  '{"feature":"offline","price":"usd10"}': “Works offline, $10”
  '{"feature":"offline","price":"usd12"}': “Works offline, $12”
contents:
  specs: 'New: {value}'
  prices: The app costs {value}
  catalog: '{feature}, {price}'
  note: Out now! {feature}, for {price}.
  email: Have you heard? {feature}, for {price}.
  price-line: Yours for {value}.
  feature-line: '{value}.'

headlines:
  team: Three agents and a program
  brief: An old price
  first-draft: The first draft
  to-verify: Handed in is not done
  no-talking: They never talk
  evidence: Verifier looks for itself
  verdict: Sent back, with feedback
  resumes: One fact changes
  fixed: A better draft
  passed: The gate opens
  closing-retry: Feedback made the retry work

  team-of-four: Two workers, two batches
  brief-batches: The job is split
  side-by-side: Side by side
  feature-in: One line is in
  feature-passes: One line passes
  price-in: Both lines are written
  barrier: The next batch must wait
  price-returned: Only one goes back
  price-fixed: The price is corrected
  released: The next batch opens
  assembled: Built from checked parts
  batches-passed: The whole note passes
  closing-batches: Check first, then build

  team-with-you: You are the Client
  verdict-vague: Wrong, but what is right?
  same-again: The same draft again
  last-retry: The last retry
  limit-reached: The retries run out
  to-person: Up to a person
  your-call: You see both prices
  ruling-correct: The missing fact arrives
  ruling-accept: Accepted as it is
  ruling-stop: The job is stopped
  closing-corrected: One fact beats many retries
  closing-accepted: Done, and wrong
  closing-stopped: An honest failure

  team-no-verifier: No second pair of eyes
  to-self: The author is the judge
  rereads: Rereading its own draft
  self-approved: It approves its own error
  closing-self: A check needs outside evidence

  team-no-limit: No limit on retries
  round-two: Sent back again
  round-three: Nothing has changed
  for-ever: Round and round
  closing-endless: Busy for ever

  team-colleague: A worker with a notebook
  team-tool: A worker without notes
  brief-two-jobs: Two jobs, one old price
  verdict-advice: A piece of advice
  fixed-noted: Fixed, and written down
  fixed-unnoted: Fixed, but not written down
  new-context-notebook: The notebook remains
  new-context-empty: Everything is forgotten
  second-job-avoids: The mistake is avoided
  second-job-repeats: The same mistake
  second-passes: Right the first time
  second-returned: The same advice
  paid-twice: Paid for twice
  closing-colleague: A notebook outlives a context
  closing-tool: No notes, no learning

say:
  # Retry, and the beats that other scenarios share with it.
  team: Three agents must write a product’s launch note. The **Owner** plans, the **Worker** writes and the **Verifier** looks for faults. A plain program, the **engine**, moves the task between them.
  brief: The Owner puts the task on the board. Its **brief**, the instructions, gives the price as the Owner remembers it, {knows:owner:price}. The price list now says {file:prices}.
  first-draft: The task is **producing**. The Worker looks up the new feature, takes the price from its brief, and writes {file:note}.
  to-verify: The Worker hands in its draft. That does not make the task done. The engine moves it to **verifying** and calls the Verifier.
  ask-message: The Worker is sure of its price, and tries to tell the Verifier so. What happens to the message?
  message-arrives: It reaches the Verifier’s mailbox
  message-refused: It is refused
  why-engine: Only the engine passes things between them.
  no-talking: Refused. Workers and Verifiers never talk, so neither can sway the other. The engine carries the draft one way and the feedback the other.
  evidence: The Verifier takes nothing on trust. It reads the draft, {knows:verifier:draft}, and goes to the price list itself, where it finds {knows:verifier:price}.
  verdict: The prices differ, so the Verifier rejects the draft. The engine sends the task back, and puts the **feedback** in the Worker’s mailbox. It says that the price is {knows:verifier:price}.
  ask-context: The Worker is about to try again. What becomes of the feature that it looked up the first time?
  context-lost: 'Gone: a retry starts from nothing'
  context-kept: Still in its context
  why-same-worker: A retry goes on in the same context.
  resumes: The Worker resumes with its context, so it still knows the feature. The feedback has changed just one fact. The price is now {knows:worker:price}.
  fixed: The Worker hands in {file:note}. This draft is better because the Worker knows something new. Trying again would not have been enough.
  passed: The Verifier reads the new draft against the price list, and they agree. Only now does the engine mark the task **done**.
  closing-retry: The note is right, and the board rightly says done. Only the Owner still believes {knows:owner:price}, because the engine ran the whole retry without it.

  # Batches.
  team-of-four: This time two workers share the launch note. The **engine**, a plain program, starts their tasks in groups called **batches**. The Verifier checks each task against the catalog.
  brief-batches: The Owner splits the job. Batch 1 is a price line and a feature line, and batch 2 joins them. The price in the brief, {knows:owner:price}, is out of date.
  side-by-side: Neither task of batch 1 needs the other, so both are **producing** at once.
  feature-in: The Co-worker hands in the feature line, and the engine moves it to **verifying**. The Worker is still busy with the price.
  feature-passes: The feature line matches the catalog, so it is **done**. The Co-worker is now free.
  price-in: The Worker hands in the price line, which says {file:price-line}. Both lines are now written.
  barrier: The Co-worker tries to start joining the lines, and is refused. Batch 2 starts only when **every** task of batch 1 has passed, and nobody has checked the price line.
  ask-batch: The Verifier is about to reject the price line. What does the engine send back?
  whole-batch: Both tasks of the batch
  one-task: Only the price line
  why-one-task: Each task has a verdict of its own.
  price-returned: The wait was worth it. The line says {file:price-line} and the catalog says {truth:price}. Only this task goes back, with feedback. The feature line stays done.
  price-fixed: The Worker takes in the feedback, and hands in {file:price-line}. Batch 2 is still waiting.
  released: The price line passes. All of batch 1 is done, so the engine opens batch 2.
  assembled: The Co-worker joins two checked lines into {file:note}. The old price never reached the note.
  batches-passed: The whole note is checked as well, and it matches the catalog. Both batches are done.
  closing-batches: The note is right, and the board rightly says done. The Owner still believes {knows:owner:price}, but that error was stopped before anything was built on it.

  # Escalation.
  team-with-you: The Worker writes a launch note, the Verifier checks it, and a program, the **engine**, sends bad drafts back, up to a **retry limit** of {param:retries}. You play the Client, who ordered the note.
  verdict-vague: The Verifier rejects the draft, but its feedback says only that the price is wrong. The Worker has no access to the price list.
  same-again: The Worker now knows that the price is wrong, but not what is right. With no other price to use, it hands in {file:note} again.
  last-retry: Each round brings the same feedback and the same draft. After {failures:note} rejections, the Worker has handed in its last retry.
  ask-limit: No retry is left, and the draft is unchanged. What becomes of the task at the next verdict?
  back-again: sent back again
  handed-up: handed up to the Owner
  why-limit: With no retry left, the engine escalates.
  limit-reached: That makes {failures:note} rejections, and the retries are used up. The engine ends the loop and **escalates**, which means that it hands the decision up to the Owner.
  to-person: The Owner cannot open the price list either, and knows only the {knows:owner:price} that was rejected. It hands the decision to a person, the Client. That is you.
  your-call: The draft says {knows:client:draft}, and you find {knows:client:price} in the price list. Nothing moves until you decide.
  ruling-correct: You send the task back with the fact that every retry lacked. The price is {knows:client:price}.
  ruling-accept: You overrule the Verifier. The board says **done**, and the note still says {file:note}. The audit trail shows that this was your decision.
  ruling-stop: You stop the job. No good note was made, and the board says so. The task is marked **failed**.
  closing-corrected: The note is right, and the board rightly says done. One fact from you did what retrying could not. The Owner was never told, and still believes {knows:owner:price}.
  closing-accepted: The board says done, but the note is wrong. You and the Verifier know that the price is {truth:price}. Anyone who reads only the board will not.
  closing-stopped: The note is wrong, and the board rightly says failed. The Owner and the Worker never learnt the real price, but nobody will take this draft for finished work.
  table-decisions: Where each decision leads

  # Self-review.
  team-no-verifier: This team has no Verifier. To keep it small, the Worker will write the launch note and then review it too.
  to-self: The Worker hands in its draft. The engine moves the task to **verifying**, and calls the same Worker to check it.
  rereads: The Worker rereads its draft, {knows:worker:draft}, with all that it knew while writing still in its context.
  ask-self: The Worker checks the price with care, and will reject the draft if it sees a fault. What becomes of the task?
  why-self: It has no other price to compare with.
  self-approved: The draft says {knows:worker:price}, just as the Worker believes, so it passes. The belief that caused the error was also the standard for checking it.
  closing-self: The board says done, and both members believe {knows:worker:price}. The real price is {truth:price}. A check took place, but it used no evidence from outside the author’s context.

  # No limit.
  team-no-limit: The Worker writes a launch note, the Verifier checks it, and a program, the **engine**, sends bad drafts back. This time there is **no retry limit**.
  ask-retry: The Worker is about to read the feedback and try again. Which price will it write?
  why-no-price: The feedback names no price.
  round-two: The same draft gets the same verdict. With no limit to reach, the engine sends it back again.
  round-three: After {failures:note} rejections, every context, file and mailbox is just as it was one round ago. So the next round must go the same way.
  for-ever: That makes {failures:note}. We stop the playback here, but the team never would. Both agents look busy, and nobody tells the Owner.
  closing-endless: The note is wrong and the Verifier knows the right price, but its feedback never says it. The board will never show done or failed, so nobody is called to help.

  # Memory.
  team-colleague: Two jobs are coming, one after the other. This Worker is a **colleague**. It keeps a **notebook**, which lasts from one job to the next.
  team-tool: Two jobs are coming, one after the other. This Worker is a **fresh tool**. It is an agent that is started anew for each job, and keeps no notes.
  brief-two-jobs: The Owner orders a launch note, and then an email. Both briefs give the price as {knows:owner:price}. The price list now says {file:prices}.
  verdict-advice: The Verifier rejects the draft. This time the feedback is a piece of advice. It tells the Worker to check the price list.
  fixed-noted: The Worker writes the advice in its notebook. Then it checks the price list, and hands in {file:note}.
  fixed-unnoted: The Worker follows the advice, checks the price list, and hands in {file:note}. It writes nothing down.
  new-context-notebook: The first job is over, and the Worker’s context is cleared. The price is gone. The new context starts with what is in the notebook.
  new-context-empty: The first job is over, and the Worker’s context is cleared. Nothing of that job is left in it.
  ask-second-job: The brief for the email says {knows:owner:price} again. Which price will the Worker write?
  why-notebook: The advice was kept in its notebook.
  why-forgotten: The advice was lost with the old context.
  second-job-avoids: The Worker follows its notebook, checks the price list before writing, and hands in {file:email}. Nobody had to remind it.
  second-job-repeats: The Worker trusts the brief and hands in {file:email}. It is the same mistake, and to this Worker it is brand new.
  second-passes: The email passes at the first attempt. One rejection has improved two jobs.
  second-returned: The Verifier rejects the email, and gives the same advice as before.
  paid-twice: The Worker checks the price list, and the email passes. The team has paid for the same lesson twice.
  closing-colleague: Both texts are right, and the board rightly says done. The Owner still believes {knows:owner:price}, but the Worker’s notebook now guards against that.
  closing-tool: Both texts are right, and the board rightly says done, but each took a retry. The Owner still believes {knows:owner:price}, so a third job would go the same way.

challenges:
  waste-the-retries:
    title: Waste the retries
    task: Worker gets two retries, and normally needs one. With at most **two** mishaps in its mailbox, make the task fail for good.
    hints:
      - What does Worker know on its second attempt that it did not know on its first?
      - After each failed verdict, drop the feedback before Worker takes it in.
    moral: A retry helps only if something new reaches the context. Without feedback, three attempts are one attempt made three times.
  outside-evidence:
    title: A review worth having
    task: Worker reviews its own note and approves the wrong price. There is nobody else to ask. Change the review so that the note ends up right.
    hints:
      - The draft and Worker’s belief came from the same brief. Comparing them again cannot help.
      - Which file holds the real price? Read it before the verdict.
    moral: What made the review work was evidence that the draft was not built from. A second member is one way to get that, and a second source is another.
  end-the-loop:
    title: End the loop
    task: Verifier rejects the same note for ever. You cannot add a retry limit. Change Verifier’s steps so that every run ends with a correct note.
    hints:
      - Verifier knows the right price. What does its feedback actually say?
      - Verifier may not message Worker. Only feedback gets through.
      - Replace the verdict with the one whose feedback carries the price.
    moral: A limit would only have stopped the loop. Feedback that names the remedy, and not just the fault, lets it finish.

notes: |
  ### Aim

  Learners can follow a task through producing, verifying and done, and say what a retry needs in order to help.

  ### Misconception to expect

  “Let it try often enough and it will get there.” Here a retry helps only when something new reaches the Worker’s context. Many also take the engine for one more agent.

  ### Questions to ask

  1. [The Worker resumes](#scenario=retry&at=resumes). What has changed in its context, and what has stayed? **Answer:** The feedback replaced the price, and the feature stayed.
  2. [Batch 2 is held back](#scenario=batches&at=barrier). Both lines are written, so why wait? **Answer:** The price line is unchecked, and its error would get into the note.
  3. [The retries run out](#scenario=escalation&at=limit-reached). Would ten more help? **Answer:** No. The feedback never gives the right price.
  4. [The Worker passes its own draft](#scenario=self-review&at=verdict). Was it careless? **Answer:** No. It checked against the belief that caused the error.

  ### Time

  25 minutes: 6 for Retry; 4 for Batches; 7 for Escalation, with a vote on the decision; 3 for Self-review; 5 for the challenge [End the loop](#challenge=end-the-loop).
