title: A program runs the loop
promise: If an agent gets it wrong, does “try again” help?

scenarios:
  retry: Give the fix
  fault-only: Name the fault
  escalation: Ask a person
  cake: A new case
  batches: Batches
  self-review: Self-review
  no-limit: No retry limit
  memory: Memory
  check-late: Check early or late
  review-panel: Two reviewers
  keep-or-revert: Keep or roll back

params:
  retries: Retry limit
  decision: What do you decide?
  worker: Worker
  checking: When to check
  panel: Findings
  setback: A rejected change
options:
  decision: { correct: Correct and retry, accept: Accept anyway, stop: Stop }
  worker: { colleague: Colleague, tool: Fresh tool }
  checking: { at-the-end: At the end, each-text: After each text }
  panel: { forward: Forwarded, editor: Merged by Editor }
  setback: { roll-back: Is rolled back, leave-it: Is left in }

members:
  owner: Lead
  worker: Worker
  coworker: Partner
  verifier: Verifier
  client: Client
  parent: Parent
  stylist: Stylist
  lawyer: Lawyer
  editor: Editor
tasks:
  note: Write the note
  email: Write the email
  price-line: Price line
  feature-line: Feature line
  assemble: Join the lines
  order: Order the cake
  all-texts: Write all three
  poster: Poster
  mailing: Mailing
  style-review: Review the style
  legal-review: Review legality
  idea1: Idea 1
  idea2: Idea 2
  idea3: Idea 3
  idea4: Idea 4
facts:
  price: price
  feature: feature
  draft: draft
  catalog: catalog
  feedback: feedback
  advice: advice
  decision: decision
  flavour: flavour
  day: day
  wish: request
  copy: copied price
  rules: rules
  style: style
  legal: law
  priority: what comes first
  idea: idea
  backup: saved line
  test: test
  results: scores
  score: score
  best: best so far
files:
  specs: Product sheet
  prices: Price list
  catalog: Catalog
  note: Launch note
  email: Email
  price-line: Price line
  feature-line: Feature line
  wish: Parent’s request
  order: Bakery order
  poster: Poster
  mailing: Mailing
  advert: Advert
  style-findings: Style findings
  legal-findings: Legal findings
  report: Client’s report
  subject: Subject line
  test: Test
  results: Scores
groups: { ideas: Ideas }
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
  '{"flavour":"lemon","day":"saturday"}': lemon, Saturday
  lemon: lemon
  chocolate: chocolate
  saturday: Saturday
  sunday: Sunday
  long-headline: The app for all of your notes
  before-tax: $12 plus tax
  small-print: No refunds
  shorten: Shorten the headline
  add-tax: Include the tax
  cut-terms: Cut small print
  keep-terms: Keep small print
  legal: the law
  original: “Newsletter 12”
  idea1: “Our new app”
  idea2: “Notes that work offline”
  idea3: “DON’T MISS THIS!”
  idea4: “No signal? Keep writing”
contents:
  specs: 'New: {value}'
  prices: The app costs {value}
  catalog: '{feature}, {price}'
  note: |-
    Our app is out! {feature}.
    **Yours for {price}**
  email: Have you heard? {feature}, for {price}.
  price-line: Yours for {value}.
  feature-line: '{value}.'
  wish: A {flavour} cake for {day}, please!
  order: |-
    One {flavour} cake
    Ready on {day}
  poster: Out now, for {value}!
  mailing: Get the app for {value}.
  advert: |-
    {headline}
    {price}
    Small print: {terms}
  style-findings: |-
    {headline}
    {terms}
  legal-findings: |-
    {price}
    {terms}
  report: |-
    {headline}
    **{terms}**
    {price}
    **{also}**
  test: Gives any line a score
  results: |-
    At the start: {original}
    Idea 1: {idea1}
    Idea 2: {idea2}
    Idea 3: {idea3}
    Idea 4: {idea4}

headlines:
  team: Three agents and a program
  brief: An old price
  first-draft: They want opposite things
  which-feedback: Your call
  name-the-fault: Name the fault
  give-the-fix: Give the fix as well
  to-verify: One stops, the other starts
  no-talking: They never talk
  evidence: Verifier hunts for a fault
  verdict: Sent back, with the price
  resumes: One fact changes
  fixed: A corrected draft
  passed: No fault is left
  closing-retry: Feedback made the retry work

  verdict-vague: Sent back, with two words
  same-again: The same draft again
  engine-counts: The engine keeps count
  limit-reached: The retries run out
  lead-stops: Lead gives up
  closing-fault-only: One mistake, three times

  birthday: 'A new case: the cake'
  first-order: The first order
  first-fault: Sent back
  second-fault: No retry left
  cake-ordered: Parent steps in
  closing-cake: Give every fix at once

  team-with-you: You are the client
  last-retry: Round after round
  to-person: Up to a person
  your-call: You see both prices
  ruling-correct: The missing fact arrives
  ruling-accept: Accepted as it is
  ruling-stop: The job is stopped
  closing-corrected: One fact beats many retries
  closing-accepted: Done, and wrong
  closing-stopped: An honest failure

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

  team-no-verifier: No second pair of eyes
  lone-brief: An old price
  lone-draft: The first draft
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
  new-context-notebook: A new context
  new-context-empty: A new context
  second-job-avoids: The mistake is avoided
  second-job-repeats: The same mistake
  second-passes: Right the first time
  second-returned: The same advice
  paid-twice: Learned twice
  closing-colleague: A notebook outlives a context
  closing-tool: No notes, no learning

  three-texts: Three texts, one price
  when-to-check: Three texts, one price
  check-once: Once, at the end
  check-each: After each text
  first-text: The first text
  built-on: Worker carries on
  held-back: Worker has to wait
  found: The fault is found
  redone-all: Everything again
  redone-one: One text again
  closing-late: A late check costs more rework
  closing-early: Caught before it spread

  two-reviewers: Two points of view
  both-read: Both at once
  style-in: Stylist’s findings
  legal-in: Lawyer’s findings
  who-reports: Your call
  forward-both: Forward both lists
  call-editor: Have an editor merge them
  editor-starts: An editor joins
  report-clashes: Cut it, and keep it
  report-merged: One list
  closing-clash: Two reviews, no answer
  closing-editor: Somebody has to choose

  subject-line: A score to beat
  first-idea-saved: Save, then change
  first-idea-unsaved: The first change
  first-rise: Higher, so it stays
  second-rise: Higher again
  third-idea: A third change
  rolled-back: Back to the best
  left-in: Rejected, and still there
  closing-ratchet: Never worse than before
  closing-left-in: A verdict undoes nothing

say:
  # Give the fix, and the beats that other scenarios share with it.
  team: |-
    An app’s launch note must give the right price. Lead plans, Worker writes and Verifier checks.
    The belt between them is the **engine**, a program with no AI in it.
  brief: |-
    Lead writes the task’s instructions, or **brief**, with a price from memory: {knows:owner:price}.
    The price list now says {file:prices}, but Worker cannot open it.
  first-draft: |-
    Worker looks up a feature and drafts the note. It wants to **pass**, and Verifier wants to **find a fault**.
    Only drafts and verdicts travel between them.
  which-feedback: |-
    The draft goes to Verifier. If it is rejected, it comes back with comments, or **feedback**.
    What should that feedback say?
  name-the-fault: Mending it is Worker’s job
  give-the-fix: Verifier does a little of Worker’s job
  to-verify: |-
    Worker hands in its draft, but the task is not done.
    The engine moves it from **producing** to **verifying**, and starts Verifier.
  ask-message: |-
    Before any feedback is given, Worker tries to send Verifier a message: “My price is right.”
    Where does the message end up?
  message-arrives: In Verifier’s mailbox, until its next turn
  message-refused: Nowhere, because it is refused
  why-engine: The engine carries only drafts and verdicts.
  no-talking: |-
    The message is refused. Worker cannot plead for its draft, so Verifier cannot be talked round.
    The draft has to stand by itself.
  evidence: |-
    Verifier takes nothing on trust. It reads the draft, and opens the price list itself.
    There it finds {knows:verifier:price}.
  verdict: |-
    Verifier rejects the draft, and the engine gives the same Worker another try, a **retry**.
    The feedback is in its mailbox: the price is {knows:verifier:price}.
  ask-context: |-
    The feedback says nothing about the feature, which Worker looked up for its first draft.
    Will Worker have to look it up again?
  context-lost: Yes, a retry starts from nothing
  context-kept: No, it still knows it
  why-same-worker: It is the same Worker, with the same context.
  resumes: |-
    Worker keeps its context, so it still knows the feature.
    The feedback has changed just one fact. The price is now {knows:worker:price}.
  fixed: |-
    Worker hands in a draft that says {knows:worker:price}.
    The engine moves the task to **verifying** again, and starts Verifier.
  passed: |-
    Verifier hunts for a fault again, and finds none.
    Only now does the engine mark the task **done**.
  closing-retry: The second draft was better because Worker knew something new. The engine ran this **loop** without Lead, and it never forgets a check.

  # Name the fault.
  verdict-vague: |-
    Verifier rejects the draft, so the engine sends it back to Worker for another try, or **retry**.
    The feedback waits in Worker’s mailbox: “Wrong price”.
  ask-retry: |-
    Verifier has seen the price list, and Worker is about to read its feedback.
    Which price will the second draft give?
  why-no-price: The feedback names no price.
  same-again: |-
    Worker is told that the price is wrong, but not what is right.
    Its context holds no other price, so it hands in {knows:worker:price} again.
  engine-counts: |-
    The same draft gets the same feedback.
    The engine cannot see that this is hopeless, but it can count. Its **retry limit** is two, so one try is left.
  limit-reached: |-
    Worker’s last try is the same draft. That makes {failures:note} rejections, and no retry is left.
    The engine ends the loop and **escalates**: it hands the decision up to Lead.
  lead-stops: |-
    Lead also reads “Wrong price”. But it remembers {knows:owner:price}, so it sees nothing to change.
    It stops the job, and the task is marked **failed**.
  closing-fault-only: Verifier knew the price all along, and never said it. The retry limit only ended the loop and called in Lead, who knew no more than Worker.

  # A new case.
  birthday: |-
    Worker orders a birthday cake from memory, and Verifier checks the order.
    The engine allows one retry, and then turns to Parent. How will it end?
  first-order: Worker hands in an order for a {knows:worker:flavour} cake on {knows:worker:day}. It cannot open Parent’s request.
  first-fault: |-
    This Verifier stops at the first fault that it finds.
    It rejects the order, and its feedback gives the right flavour, {truth:flavour}.
  ask-cake: |-
    The limit is one retry. Worker will now hand in a new order, and Verifier will judge it.
    What will the engine then do with the task?
  marked-done: Mark it done
  back-again: Send it back to Worker
  up-to-parent: Hand it to Parent
  why-cake: The day is wrong, and the one retry is spent.
  second-fault: |-
    The flavour is right, but the order still says {knows:worker:day}. Verifier rejects it.
    The one retry is spent, so the engine turns to Parent.
  cake-ordered: |-
    Parent has to step in, and sends the task back with the right day, {truth:day}. The retry count starts afresh.
    The third order is right, and it passes.
  closing-cake: Worker mended only what it was told. Had the first feedback given both flavour and day, one retry would have been enough.
  advice: |-
    When you reject work, list every fault, and give the right value or where to find it.
    Let a program run the retries, with a limit and someone to escalate to.
    Before you send escalated work back, look up the fact that the worker lacked, and add it.

  # Ask a person.
  team-with-you: |-
    You are Client, and you have ordered a launch note.
    The engine sends bad drafts back, up to a **retry limit** of {param:retries}. Past that it turns to Lead, and Lead can turn to you.
  last-retry: Each round brings the same feedback and the same draft. After {failures:note} rejections, Worker hands it in once more.
  ask-limit: |-
    The retry limit is {param:retries}, and Verifier is about to judge this draft.
    What will the engine do with the task?
  handed-up: Hand it to Lead
  why-limit: The draft is unchanged, and no retry is left.
  to-person: |-
    In this team Lead cannot open the price list either. It knows only the {knows:owner:price} that was rejected.
    It hands the decision to a person: you.
  your-call: The draft says {knows:client:draft}, and you find {knows:client:price} in the price list. Nothing moves until you decide.
  ruling-correct: You send the task back with the fact that every retry lacked. The price is {knows:client:price}.
  ruling-accept: |-
    You overrule Verifier. The board says **done**, and the note still says {knows:worker:price}.
    The **audit trail**, the log of who did what, shows that this was your decision.
  ruling-stop: You stop the job. No good note was made, and the board says so. The task is marked **failed**.
  closing-corrected: One fact from you did what retrying could not. A higher limit would only have made you wait longer to be asked.
  closing-accepted: The board says done, but the note is wrong. You and Verifier know that the price is {truth:price}. Customers will read {knows:worker:price}.
  closing-stopped: The note is wrong, and the board rightly says failed. Nobody will take this draft for finished work.
  table-decisions: Where each decision leads

  # Batches.
  team-of-four: |-
    Worker and Partner write the note together. The engine starts their tasks in groups called **batches**.
    Each task gets its own verdict, and a batch waits until the one before has passed.
  brief-batches: |-
    Batch 1 writes two lines of the note, one on the price and one on the feature. Batch 2 joins them.
    The price in Lead’s brief, {knows:owner:price}, is out of date.
  side-by-side: Neither task of batch 1 needs the other, so both are **producing** at once.
  feature-in: Partner hands in the feature line, and the engine moves it to **verifying**. Worker is still busy with the price.
  feature-passes: The feature line matches the catalog, so it is **done**. Partner is now free.
  price-in: Worker hands in the price line, which says {file:price-line}. Both lines are now written.
  barrier: Partner tries to start joining the lines, and is refused. The price line is handed in, but nobody has checked it.
  ask-batch: |-
    Verifier is about to reject the price line.
    What will the engine send back?
  whole-batch: Both tasks of the batch
  one-task: Only the price line
  why-one-task: Each task has a verdict of its own.
  price-returned: |-
    The line says {file:price-line} and the catalog says {truth:price}, so the wait was worth it.
    Only this task goes back. The feature line stays done.
  price-fixed: Worker reads the feedback, and hands in {file:price-line}. Batch 2 is still waiting.
  released: The price line passes. All of batch 1 is done, so the engine opens batch 2.
  assembled: Partner joins two checked lines into the launch note. The old price never reached it.
  batches-passed: The whole note is checked as well, and it matches the catalog. Both batches are done.
  closing-batches: Lead still believes {knows:owner:price}, but that error was stopped before anything was built on it.

  # Self-review.
  team-no-verifier: This team has no verifier. To keep it small, Worker will write the launch note and then judge it too.
  lone-brief: Lead’s brief gives the price that it remembers, {knows:owner:price}. The price list now says {file:prices}.
  lone-draft: Worker looks up the app’s feature, takes the price from its brief, and writes the launch note.
  to-self: Worker hands in its draft. The engine moves the task to **verifying**, and calls the same Worker to check it.
  rereads: Worker rereads its draft and nothing else. All that it knew while writing is still in its context.
  ask-self: |-
    Worker checks the price with care, and will reject the draft if it sees a fault.
    What becomes of the task?
  why-self: It has no other price to compare with.
  self-approved: |-
    The draft says {knows:worker:price}, just as Worker believes, so it passes.
    The belief that caused the error was also the standard for checking it.
  closing-self: The board says done, and the real price is {truth:price}. A check took place, but it used no evidence from outside the author’s context.

  # No retry limit.
  team-no-limit: |-
    Worker writes a launch note, Verifier checks it, and the engine sends bad drafts back.
    This time there is **no retry limit**.
  round-two: The same draft gets the same verdict. With no limit to reach, the engine sends it back again.
  round-three: After {failures:note} rejections, every context, file and mailbox is just as it was one round ago. So the next round must go the same way.
  for-ever: That makes {failures:note} rejections. We stop the playback here, but the team never would. Both agents look busy, and nobody tells Lead.
  closing-endless: Verifier knows the right price, but its feedback never says it. The board will never show done or failed, so nobody is called to help.

  # Memory.
  team-colleague: |-
    Two jobs are coming, and Worker’s context is cleared between them.
    This Worker is a **colleague**. It keeps a **notebook**, which outlives a context.
  team-tool: |-
    Two jobs are coming, and Worker’s context is cleared between them.
    This Worker is a **fresh tool**. It starts anew for each job, and keeps no notes.
  brief-two-jobs: Lead orders a launch note, and then an email. Both briefs give the price as {knows:owner:price}. The price list now says {file:prices}.
  verdict-advice: |-
    Verifier rejects the draft. This Worker can open the price list.
    So the feedback gives no price, only advice: “Check the price list”.
  fixed-noted: Worker writes the advice in its notebook. Then it checks the price list, and hands in {knows:worker:price}.
  fixed-unnoted: Worker follows the advice, checks the price list, and hands in {knows:worker:price}. It writes nothing down.
  new-context-notebook: The first job is over, and Worker’s context is cleared. The price is gone. The new context starts with what is in the notebook.
  new-context-empty: The first job is over, and Worker’s context is cleared. Nothing of that job is left in it.
  ask-second-job: |-
    The brief for the email says {knows:owner:price} again.
    Which price will Worker write?
  why-notebook: The advice was kept in its notebook.
  why-forgotten: The advice was lost with the old context.
  second-job-avoids: Worker follows its notebook, checks the price list before writing, and hands in {knows:worker:price}. Nobody had to remind it.
  second-job-repeats: Worker trusts the brief and hands in {knows:worker:price}. It is the same mistake, and to this Worker it is brand new.
  second-passes: The email passes at the first attempt. One rejection has improved two jobs.
  second-returned: Verifier rejects the email, and gives the same advice as before.
  paid-twice: Worker checks the price list, and the email passes. Worker has had to learn the same thing twice.
  closing-colleague: Both texts are right. Lead still believes {knows:owner:price}, but Worker’s notebook now guards against that.
  closing-tool: Both texts are right, but each took a retry. Lead still believes {knows:owner:price}, so a third job would go the same way.
  table-memory: Rejections in each job

  # Check early or late.
  three-texts: Worker must write a price line, make a poster from that, and make a mailing from the poster.
  when-to-check: |-
    Worker must write a price line, make a poster from that, and make a mailing from the poster.
    When should Verifier check?
  check-once: Worker is never kept waiting
  check-each: Worker waits for every verdict
  first-text: Worker writes the price line with the price that it remembers, {knows:worker:price}. The price list says {file:prices}.
  built-on: Worker copies the price into the poster, and from there into the mailing. Then it hands in the whole job.
  held-back: Worker hands in the price line. The engine will not let the poster start until that has passed.
  found: Verifier finds the wrong price. The engine sends the task back, with {knows:verifier:price} as feedback.
  ask-texts: |-
    Worker will now finish the job. A text that is written twice counts as two.
    How many texts will it have written in all?
  why-all-three: All three hold the old price.
  why-only-one: Only the price line holds the old price.
  redone-all: The old price is in all three texts, so Worker writes all three again, and they pass. That is {countBy:worker:wrote} in all.
  redone-one: Worker writes the price line again. The poster and the mailing copy a checked price, and pass first time. That is {countBy:worker:wrote} in all.
  closing-late: The check found the fault, but only after two more texts were built on it. The team needed just {countBy:verifier:judged} verdicts, and did the whole job twice.
  closing-early: The fault was found before anything was built on it, so one text was redone. That took {countBy:verifier:judged} verdicts.
  table-checking: What the same fault costs
  why-nothing-built: Nothing has been made from the price line yet.
  why-already-built: The old price had spread before this.

  # Two reviewers.
  two-reviewers: |-
    A client wants one clear list of changes to its advert.
    Stylist and Lawyer are **reviewers**. A reviewer gives no verdict, only **findings**: what it would change.
  both-read: Both read the advert at once. Each sees only the advert, and not what the other thinks of it.
  style-in: Stylist finds the headline too long, and wants the small print cut.
  legal-in: Lawyer wants the tax included, and says that the small print must stay.
  who-reports: |-
    Lawyer wants the tax included, and says that the small print must stay.
    Both reviews are in. What should Lead do with them?
  forward-both: Just as they are, which is quickest
  call-editor: It takes one more agent
  editor-starts: Lead starts Editor to make one list of the two, and tells it that {knows:editor:priority} comes first.
  ask-report: |-
    The report is about to go out.
    What will it tell the client to do with the small print?
  told-cut: Cut it
  told-keep: Keep it
  told-both: Cut it, and keep it
  why-unmerged: Nobody has the job of choosing.
  why-priority: Editor was told that the law comes first.
  report-clashes: Lead puts one list under the other. The client is told to cut the small print, and also to keep it.
  report-merged: Editor keeps each finding that nobody disputes. Where the two clash it follows Lawyer, so the small print stays.
  closing-clash: Each reviewer was right by its own rules, and neither saw the other’s list. The clash is left to the client, who asked for an answer.
  closing-editor: Two separate reviews found more than either alone. They became one answer because Editor knew which one counts for more.
  table-panel: With and without an editor

  # Keep or roll back.
  subject-line: |-
    Worker has four ideas for an email’s subject line, and Verifier scores each with the same test.
    A change passes if it beats the best score so far. The first that fails ends the loop.
  first-idea-saved: |-
    Worker keeps a copy of the line, and then changes it to {file:subject}.
    If a change is rejected, it will **roll back**: put that copy back.
  first-idea-unsaved: |-
    Worker changes the line to {file:subject}.
    It saves no copy, and does nothing about a change that is rejected.
  first-rise: The score rises from 40 to {knows:verifier:score}. The change passes, and the engine lets the next idea start.
  second-rise: Worker changes the line to {file:subject}. That scores {knows:verifier:score}, and passes too.
  third-idea: Worker changes the line to {file:subject}. That scores {knows:verifier:score}, well above the 40 at the start.
  ask-subject: |-
    Verifier is about to give its verdict.
    Which line will be on the email when the team has finished?
  why-best: It had to beat 70, and the line before was saved.
  why-no-undo: The change fails, but nobody undoes it.
  rolled-back: |-
    {knows:verifier:score} does not beat {knows:verifier:best}, so the change fails and Worker rolls it back.
    The score has stopped rising, and the loop ends.
  left-in: |-
    {knows:verifier:score} does not beat {knows:verifier:best}, so the change fails and the loop ends.
    But the rejected line is still on the email.
  closing-ratchet: The email goes out with the best line that was tried. That may not be the best there is, because idea 4 never got its turn.
  closing-left-in: The team had a line that scored {knows:verifier:best}, and is left with one that scores {knows:verifier:score}. Trying a change is safe only if there is a way back.
  table-setback: Which line goes out

challenges:
  rescue-the-note:
    title: Rescue the note
    task: Lead only rereads the draft, and gives up. Change its steps so that the note ends up right. If Lead sends the task back, it passes on the price that it believes.
    hints:
      - More retries help only if Worker learns something. Which price does Lead believe?
      - Unlike Worker, Lead can open the price list.
      - Have Lead read the price list, and then send the task back with the price.
    moral: Escalating a task helps only if whoever gets it brings something new. Lead’s own memory was the cause of the fault, so it had to go to the source first.
  waste-the-retries:
    title: Waste the retries
    task: Worker gets two retries, and normally needs one. With at most **two** mishaps in its mailbox, make the task fail for good.
    hints:
      - What does Worker know on its second attempt that it did not know on its first?
      - After each rejection, drop the feedback before Worker reads it.
    moral: A retry helps only if something new reaches the context. Without feedback, three attempts are one attempt made three times.
  outside-evidence:
    title: A review worth having
    task: Worker judges its own note and approves the wrong price. There is nobody else to ask. Change its check so that the note ends up right.
    hints:
      - The draft and Worker’s belief came from the same brief. Comparing them again cannot help.
      - Which file holds the real price? Read it before the verdict.
    moral: What made the check work was evidence that the draft was not built from. A second member is one way to get that, and a second source is another.
  end-the-loop:
    title: End the loop
    task: Verifier rejects the same note for ever. You cannot add a retry limit. Change Verifier’s steps so that every run ends with a correct note.
    hints:
      - Verifier knows the right price. What does its feedback actually say?
      - Verifier may not message Worker. Only feedback gets through.
      - Replace the verdict with the one whose feedback carries the price.
    moral: A limit would only have stopped the loop. Feedback that names the remedy, and not just the fault, lets it finish.
  first-waste:
    title: Where the waste began
    task: One wrong price cost this team three texts. Point to the first piece of work that would not have been redone if the check had come earlier.
    hints:
      - The price line would have been redone however early the check came.
      - What was the first text to be made from it?
    moral: The first mistake costs the same whenever it is found. What an early check saves is everything that would be built on it.
  one-answer:
    title: One clear answer
    task: The client is told both to cut the small print and to keep it. Change Lead’s steps so that the report gives one lawful answer, in every order.
    hints:
      - An editor can merge the lists, but how is it to know which reviewer to follow?
      - If Lead still writes its own report, that may replace Editor’s.
    moral: One more agent settles nothing by itself. Editor needed to be told what comes first, and to be the report’s only writer.
  a-way-back:
    title: A way back
    task: The last change is rejected, and goes out anyway. Change what Worker does so that the email ends up with the best line that was tried.
    hints:
      - Worker needs a turn for when a change has failed. What will it put back?
      - Once the line is changed, the old one is gone. Save it before that.
    moral: Rolling back takes two things, a copy from before the change and a step that restores it. A verdict supplies neither.

notes: |
  ### Aim

  By the end, learners can follow a task through producing, verifying and done, and say which part of that is the engine’s work. They can tell whether a retry will help, and what a retry limit is for.

  ### Misconception to expect

  Many learners think, “Let it try often enough and it will get there.” Keep asking, “What does Worker know now that it did not know last time?” Some also take the engine for one more agent. It has no context and cannot read a draft: it only moves tasks and counts.

  ### Things to say

  - [The opening](#scenario=retry). Picture a factory line with an inspector at the end. Point at the belt: it moves things along, and understands none of them.
  - [The choice](#scenario=retry&at=to-verify). Ask what helped more on their own homework, a red cross or a correction. Then vote.
  - [A vote follows the choice](#scenario=retry&at=to-verify). Can you phone the examiner who is marking your paper? Worker cannot either: its message is refused.
  - [Before the vote on the message](#scenario=fault-only&at=to-verify). Can you phone the examiner who is marking your paper? Worker cannot either: its message is refused.
  - [Before the vote on the retry](#scenario=retry&at=verdict). Ask whether this is a new Worker or the same one. It is the same, so the feature is still in its context.
  - [The retry worked](#scenario=retry&at=end). Point at the price in Worker’s context. It did not try harder; it knew one thing more.
  - [Before the vote on the price](#scenario=fault-only&at=verdict). Say “I am thinking of a number, and it is not 10”, and ask for the number. Worker is as stuck as they are, and writes $10 again.
  - [The retries ran out](#scenario=fault-only&at=end). A retry limit is a fuse: it stops the damage and repairs nothing. Point at Verifier’s context, where $12 has been all along.
  - [The repair](#challenge=rescue-the-note). First just send the task back, and see which price goes with it. Lead must read the price list first.
  - [Before the vote on the cake](#scenario=cake&at=first-fault). Have pairs count the faults, and then the retries. Two faults and one retry send the task to Parent.
  - [The last word](#scenario=cake&at=end). Think of an office that sends your form back for one missing item at a time. Have the class write the feedback that they would want.

  ### Questions to ask

  1. [Worker’s message is refused](#scenario=retry&at=no-talking). Why keep the two apart? **Answer:** Worker wants to pass, so it would argue for its draft. Verifier should judge by the evidence.
  2. [Worker starts its retry](#scenario=retry&at=resumes). What has changed in its context, and what has stayed? **Answer:** The feedback replaced the price, and the feature stayed.
  3. [The retries run out](#scenario=fault-only&at=limit-reached). Would ten more help? **Answer:** No. The feedback never gives the right price.
  4. [The cake order goes to Parent](#scenario=cake&at=second-fault). Name two changes that would have spared Parent. **Answer:** Verifier could list both faults at once, or the engine could allow a second retry.
  5. [The whole job is redone](#scenario=check-late&at=redone). When is one check at the end the cheaper way? **Answer:** When there is no fault, or when the parts are not built on each other.

  ### Running the lesson

  Vote on the feedback, and play both ways, since the lesson lies in the contrast. Rescue the note together, and leave the cake to pairs. If time is short, skip the repair. With time to spare, let the class decide in [Ask a person](#scenario=escalation&at=start), and give each group one of the further scenarios to explain.
