title: Failures from real teams
promise: Seven breakdowns that people have reported, and a fix for each.

scenarios:
  long-turn: Long turn
  wrong-name: Wrong name
  duplicates: Repeated message
  never-completed: Never marked done
  lost-edit: Lost edit
  compaction: Forgotten team
  thanks-loop: Thanks loop

params: { fix: Fix }
options:
  fix: { without: 'Off', with: 'On' }

members: { lead: Lead, worker: Worker, writer: Writer, publisher: Publisher, editor: Editor }
tasks:
  announce: Announce the launch
  write: Write the announcement
  publish: Post the announcement
  add-day: Add the day
  add-price: Add the price
facts:
  day: Launch day
  question: Question
  reply: Reply
  told: Worker told
  report: Report
  emails: Earlier emails
  page: Page text
  price: Price
  team: Team
  notice: Notice
files: { calendar: Calendar, draft: Draft, post: Public post, emails: Emails to customers, page: Launch page }
values:
  monday: Monday
  friday: Friday
  may-i-post: May I post?
  go-ahead: Go ahead
  draft-ready: The draft is ready
  update-board: Update the board
  worker: Worker
  thanks: Thanks!
  idle: I am idle
  '{}': blank
  '{"day":"friday"}': Friday
  '{"price":10}': $10
  '{"day":"friday","price":10}': Friday, $10
contents:
  calendar: 'Launch: {value}'
  draft: We launch on {value}.
  post: We launch on {value}!
  emails: Big news, we are launching!
  page: |
    Launching {day}
    Price: ${price}

headlines:
  closing-unfinished: The job is not finished

  turn-cast: The day has changed
  turn-under-way: Worker is under way
  turn-correction: A correction is sent
  turn-too-soon: The wrong day goes out
  turn-too-late: Read, too late
  turn-pause: A pause before posting
  turn-answer: Two messages wait
  turn-in-time: The right day goes out
  turn-closing-fail: Sent is not read
  turn-closing-pass: Pause before the last step

  name-cast: Only Lead knows the day
  name-lost: Sent to nobody
  name-refused: The typo is refused
  name-waiting: Each waits for the other
  name-second-try: Lead sends it again
  name-done: The message gets through
  name-closing-fail: No error, and no reader
  name-closing-pass: An error is good news

  copies-cast: One email for each customer
  copies-report: One report, three copies
  copies-first: The first email goes out
  copies-first-noted: The id is noted
  copies-repeated: The work is repeated
  copies-dropped: The copies are dropped
  copies-closing-fail: A copy looks like news
  copies-closing-pass: Each message counts once

  board-cast: One task waits for another
  board-written: The work is finished
  board-report: Told, but not marked
  board-waiting: Waiting for finished work
  board-comparing: Lead checks the board
  board-reminder: A reminder for Writer
  board-released: Marked at last
  board-done: The post goes out
  board-closing-fail: Finished is not marked finished
  board-closing-pass: The board releases the work

  edit-cast: Two tasks, one file
  edit-cast-ordered: One file, taken in turns
  edit-two-copies: Each takes a copy
  edit-one-copy: One at a time
  edit-first-save: The day is saved
  edit-fresh-copy: A fresh copy
  edit-erased: The day is erased
  edit-kept: Both edits are kept
  edit-done: The board is all green
  edit-closing-fail: A task is not a file
  edit-closing-pass: Read after the other saves

  memory-cast: Worker needs a go-ahead
  memory-team: Lead forms a team
  memory-team-stored: The team is written down
  memory-under-way: A context fills up
  memory-lost: Lead forgets its team
  memory-kept: The notebook remembers
  memory-stuck: The go-ahead never comes
  memory-waiting: Waiting for the go-ahead
  memory-done: The post goes out
  memory-closing-fail: A summary leaves things out
  memory-closing-pass: Keep it outside the context

  loop-cast: A notice after every turn
  loop-cast-quiet: A notice only after work
  loop-finished: The work is done
  loop-thanks: Lead says thanks
  loop-woken: Thanks earns a notice
  loop-quiet: Nothing more to say
  loop-again: Round again
  loop-and-again: It never ends
  loop-closing-fail: Done, and still talking
  loop-closing-pass: No news, no message

say:
  table: Each failure, with its fix off and on
  closing-unfinished: The team has not seen the job through. Compare the files, the contexts and the board to find what is missing.

  turn-cast: A team is to announce a launch. Lead and Worker both think it is on {knows:worker:day}, but the calendar has changed.
  turn-under-way: Lead creates the task. Worker claims it and writes {file:draft} in its draft. It is now in a **turn**, a stretch of unbroken work.
  turn-correction: Lead reads the calendar and at once sends Worker a correction. The launch is on {knows:lead:day}.
  turn-ask: The correction has been sent. Which day will Worker post?
  turn-why-unread: No mail is read during a turn.
  turn-why-read: Worker’s pause let the correction in.
  turn-too-soon: Worker posts **{file:post}**. The correction is still in its mailbox, which it opens only between turns.
  turn-too-late: Worker completes the task, and only then reads {knows:worker:day}. The post is already out. Turn the fix on to compare.
  turn-pause: '**The fix:** before the step that it cannot take back, Worker asks Lead for a go-ahead and ends its turn.'
  turn-answer: Lead says go ahead. Its answer joins the mailbox behind the correction.
  turn-in-time: Worker’s new turn begins with both messages. It posts **{file:post}** and completes the task.
  turn-closing-fail: The post says {file:post}, the launch is on {truth:day}, and the board says completed. The correction was sent, but not read in time.
  turn-closing-pass: The post, the team’s belief and the board agree, because Worker read the correction before it posted.

  name-cast: Worker is waiting to hear the launch day before it announces it. Only Lead knows that it is {knows:lead:day}.
  name-ask: Lead is about to send the day, and mistypes Worker’s name as `wroker`. What will Lead see?
  name-ask-checked: Addresses are now checked against the team’s list. Lead mistypes Worker’s name as `wroker`. What will Lead see?
  name-succeeds: The send succeeds
  name-error: An error
  name-why-unchecked: Nothing checks the name.
  name-why-checked: The name is not on the list.
  name-lost: The send **succeeds**. The message goes to `wroker`, a mailbox that nobody owns, and Worker’s stays empty.
  name-refused: '**The fix:** every address is checked against the team’s list. There is no `wroker`, so the send is **refused**.'
  name-waiting: Lead notes that Worker has been told. Now each is waiting for the other. Turn the fix on to compare.
  name-second-try: Lead knows that the message did not go, so it sends {knows:lead:day} again, to the right name.
  name-done: Worker reads the message, posts {file:post} and completes the task.
  name-closing-fail: Lead believes that Worker was told, and Worker has heard nothing. The board shows only a task that is not done, and no error anywhere.
  name-closing-pass: Lead’s belief that Worker was told is true, and the board is right. The typo still happened, but Lead got to hear of it.

  copies-cast: Worker is to write an announcement. When Lead hears that it is ready, Lead will email the customers, who should get it once.
  copies-report: Worker finishes and sends one report. A glitch will hand that same message to Lead three times.
  copies-first: Lead reads the report and emails the customers. Meanwhile, the next copy has landed in its mailbox.
  copies-first-noted: 'Lead emails the customers, and the next copy lands. **The fix:** the mailbox now keeps track of the id of each message read.'
  copies-ask: Two more copies are coming. How many emails will each customer have in the end?
  copies-why-new: Nothing marks a copy as already read.
  copies-why-known: A known id gets in only once.
  copies-repeated: Each copy looks like news and starts the same work again. Customers get **{file:emails}** emails. Turn the fix on to compare.
  copies-dropped: Both copies have an id that was already read, so they are dropped. Customers get **{file:emails}** email.
  copies-closing-fail: The board records one finished task, and Lead took every report for a new one. In truth, customers got {file:emails} emails.
  copies-closing-pass: One task, one report and one email. What happened matches the board, however often the message arrives.

  board-cast: Writer is to draft an announcement, and Publisher to post it. On the board, the second task waits for the first.
  board-written: Writer claims its task and writes the whole draft. The work itself is finished.
  board-ask: Writer is about to tell Lead that the draft is ready. Will Publisher then be able to start?
  board-why: Publisher goes by the board.
  board-report: Writer tells Lead, and stops. It never marks the task complete, so the board still says **in progress** and Publisher cannot start.
  board-waiting: Lead reads the good news and does nothing more. Publisher goes on waiting for work that is done. Turn the fix on to compare.
  board-comparing: '**The fix:** Lead compares each report with the board. Writer says that the draft is ready, but its task is still in progress.'
  board-reminder: The report and the board do not match, so Lead asks Writer to update the board.
  board-released: Writer marks its task complete. Only now is Publisher’s task ready.
  board-done: Publisher reads the draft, posts {file:post} and completes its task.
  board-closing-fail: The draft is done, and Writer and Lead both know it. The board says in progress, and the board is what Publisher goes by.
  board-closing-pass: The work, the team’s belief and the board agree. A message tells one member; marking the task complete releases whoever waits for it.

  edit-cast: Writer is to add the day to the launch page, and Editor the price. They have two separate tasks, and one file.
  edit-cast-ordered: 'Writer is to add the day to the launch page, and Editor the price. **The fix:** as they share a file, the second task waits for the first.'
  edit-two-copies: Each claims its task and reads the page. Each now has a copy of it in its own context.
  edit-one-copy: Writer claims its task and reads the page into its context. Editor has to wait.
  edit-first-save: Writer adds the day to its copy, saves that as the page and completes its task.
  edit-fresh-copy: Now Editor can claim its task. It reads the page as Writer left it.
  edit-ask: Editor is about to add the price and save. What will be on the page?
  edit-both: The day and the price
  edit-price-only: Only the price
  edit-day-only: Only the day
  edit-why-fresh: Editor read the page after Writer saved.
  edit-why-old: Editor read the page before the day was on it.
  edit-erased: Editor saves its old copy, plus the price, over the whole file. **The day is gone**, and nobody gets an error. Turn the fix on to compare.
  edit-kept: Editor’s copy already had the day in it, so the saved page has **both edits**.
  edit-done: Editor completes its task. The board shows two completed tasks.
  edit-closing-fail: Both members saved an edit, and the board says completed twice. The page holds only one edit. Owning a task is not owning a file.
  edit-closing-pass: The page has both edits, as the board suggests, because the second read came after the first save.

  memory-cast: Lead is in charge of announcing a launch. Worker will write the text, and post it once Lead gives the go-ahead.
  memory-team: Lead recruits Worker and creates two tasks. Its context now says who is on its team.
  memory-team-stored: 'Lead recruits Worker and creates two tasks. **The fix:** it also puts who is on its team in a **notebook**, outside its context.'
  memory-under-way: Worker writes the draft. Lead’s context is filling up, and is due for **compaction**, which swaps it for a short summary.
  memory-ask: The summary will keep only what Lead started with. Will Lead still know that it has a team?
  memory-knows: Yes, it will
  memory-forgets: No, it will not
  memory-why-kept: A notebook outlives the context.
  memory-why-lost: Lead learnt of the team after it started.
  memory-lost: The summary has the launch day, and **nothing about the team**. Worker is still at work, but Lead no longer knows of it.
  memory-kept: The summary leaves the team out, but every new context begins with the notebook. Lead **still knows** about Worker.
  memory-stuck: Worker completes the draft and waits for the go-ahead. Lead knows of nobody to give it to. Turn the fix on to compare.
  memory-waiting: Worker completes the draft and waits for the go-ahead.
  memory-done: Lead gives the go-ahead. Worker posts {file:post} and completes the last task.
  memory-closing-fail: The team exists, and the board has a task ready for it. Lead’s context has no team in it, so the go-ahead never comes.
  memory-closing-pass: Lead’s picture of its team is true, and the board is right. What had to outlast the context was kept outside it.

  loop-cast: Worker is to announce the launch. Whenever it ends a turn, Lead gets an **idle notice**, a message that Worker is free.
  loop-cast-quiet: 'Worker is to announce the launch. **The fix:** its **idle notice**, a message that it is free, follows only a turn that did some work.'
  loop-finished: Worker posts {file:post} and completes the task. Its idle notice goes to Lead.
  loop-thanks: Lead is polite, and answers every notice with thanks.
  loop-ask: The work is done, and Worker is about to read the thanks. What happens then?
  loop-rests: The team comes to rest
  loop-goes-on: The messages go on
  loop-why-quiet: An empty turn now sends nothing.
  loop-why-notice: Even an empty turn ends in a notice.
  loop-woken: The thanks wakes Worker. It has nothing to do, so its turn ends, and that sends Lead **another idle notice**.
  loop-quiet: The thanks wakes Worker. It has nothing to do, so it sends **no notice**, and the team comes to rest.
  loop-again: Lead thanks it, and Worker reports idle. Everything is exactly as it was one round ago.
  loop-and-again: Each round leads back to the same point, so this **never ends**. We stop it here, after {messages} messages. Turn the fix on to compare.
  loop-closing-fail: The post is right, everyone knows the work is over, and the board says completed. None of that shows two agents still spending turns on each other.
  loop-closing-pass: The post, the team and the board agree that the work is over. A turn with no news sends no message, so it wakes nobody.

challenges:
  unblock-the-board:
    title: Unblock the board
    task: The draft is written, and Publisher never starts. Change Writer’s steps so that the right day is posted, in every order.
    hints:
      - What is Publisher waiting for, a message or the board?
      - Publisher reads the draft as soon as its task is ready, so the draft has to be there by then.
    moral: The board carries no news, and a message releases no task. Work that others wait for has to be both done and marked done.
  last-word:
    title: The last word
    task: The work is done, and two members keep waking each other. Change their steps so that the run comes to rest.
    hints:
      - Every message starts a turn, whatever it says.
      - One of them has to read a message and send nothing back.
    moral: If every message gets a reply, no exchange can end. Send only what the receiver has to act on.

notes: |
  ### Aim

  Learners can trace a team’s failure to a message, the board, a file or a context, and propose a fix that works in every order.

  ### Misconception to expect

  “No error appeared, so all is well.” Also say that these are past reports, and not how any product behaves today.

  ### Questions to ask

  1. [The wrong day is posted](#scenario=long-turn&at=too-soon&set.fix=without). Lead sent the correction before the post, so what went wrong? **Answer:** Worker reads mail only between turns, and posted mid-turn.
  2. [Publisher waits](#scenario=never-completed&at=waiting&set.fix=without). The draft is ready, so what is it waiting for? **Answer:** The board, which still says in progress.
  3. [Editor reads after Writer has saved](#scenario=lost-edit&at=fresh-copy&set.fix=with). What does this fix cost? **Answer:** The two can no longer work side by side.
  4. [The thanks go round](#scenario=thanks-loop&at=again&set.fix=without). Would the board show you this fault? **Answer:** No. It says completed, and only the messages show the loop.

  ### Time

  25 minutes: 5 for Long turn with the whole class; 8 for groups to take one other failure each, and propose a fix before they turn ours on; 12 for their reports and the questions.
