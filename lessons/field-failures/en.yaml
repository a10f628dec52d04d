title: Failures from real teams
promise: How can a team fail without a single error message?

scenarios:
  long-turn: Post it
  ask-first: Ask first
  forgotten-team: A long job
  dinner: A new case
  wrong-name: A mistyped name
  duplicates: A repeated message
  left-open: The draft is ready
  lost-edit: Two edits, one page
  running-bill: Saying thanks
  compaction: A long job (older)
  never-completed: The draft is ready (older)
  thanks-loop: Saying thanks (older)

params: { fix: Fix, heeds: Worker waits for }
options:
  fix: { without: 'Off', with: 'On' }
  heeds: { any-reply: Any reply, go-ahead: A go-ahead }

members:
  lead: Lead
  worker: Worker
  host: Host
  booker: Booker
  writer: Writer
  publisher: Publisher
  editor: Editor
tasks:
  announce: Announce the launch
  write: Write the text
  publish: Post the text
  book: Book a table
  add-day: Add the day
  add-price: Add the price
facts:
  day: Launch day
  question: Question
  reply: Reply
  team: Teammate
  guests: Guests
  told: Day passed on
  report: Report
  emails: Earlier emails
  finished: Report
  unmarked: Please mark completed
  page: Copy of the page
  price: Price
  notice: Notice
  last-notice: Last notice
files:
  calendar: Calendar
  draft: Draft
  post: Public post
  roster: Team list
  guest-list: Guest list
  reservation: Reservation
  emails: A customer’s inbox
  page: Launch page
  bill: Bill
rules: { budget: At most 5 turns after the job }
values:
  monday: Monday
  friday: Friday
  may-i-post: May I post?
  go-ahead: Go ahead
  worker: Worker
  is-it-final: Is that final?
  comparing-menus: comparing menus
  reading-on: reading 300 pages
  draft-ready: The draft is ready
  write: The text is done
  update-board: Update the board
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
  guest-list: 'People coming: {value}'
  reservation: On Saturday, please, a table for {value}
  emails: Big news, we are launching!
  page: |
    Launching {day}
    Price: ${price}
  bill: '**Turns since the job ended: {value}**'

headlines:
  turn-cast: One post, no taking it back
  turn-choice: Your call
  turn-post-now: Post it
  turn-ask-first: Ask Lead first
  turn-under-way: The draft is written
  turn-correction: Lead spots the change
  turn-too-soon: The wrong day goes out
  turn-too-late: Read, too late
  turn-pause: Worker stops to ask
  turn-answer: Lead says go ahead
  turn-in-time: The right day goes out
  turn-closing-fail: A message does not interrupt
  turn-closing-pass: Stop before the last step

  memory-cast: This time, Worker waits
  memory-team: Lead forms a team
  memory-team-stored: The name is written down
  memory-under-way: No room left in the context
  memory-lost: Lead forgets its team
  memory-kept: The notebook has the name
  memory-waiting: Ready to post
  memory-silence: The go-ahead never comes
  memory-done: The post goes out
  memory-closing-fail: A summary leaves things out
  memory-closing-pass: Keep it outside the context

  dinner-cast: 'A new case: the dinner'
  dinner-stored: Booker takes the job
  dinner-asked: Booker asks first
  dinner-changed: Two more are coming
  dinner-read: Booker reads the answer
  dinner-booked: Two chairs short
  dinner-closing: Notes go stale too

  name-cast: Only Lead knows the day
  name-cast-checked: Names are now checked
  name-lost: Sent to nobody
  name-refused: The typo is refused
  name-waiting: Each waits for the other
  name-second-try: Lead sends it again
  name-done: The post goes out
  name-closing-fail: No error, and no reader
  name-closing-pass: An error is good news

  copies-cast: One email for each customer
  copies-report: One report, and a glitch
  copies-first: The email goes out
  copies-first-noted: The id is noted
  copies-repeated: The same news, three times
  copies-dropped: The copies are dropped
  copies-closing-fail: A copy looks like news
  copies-closing-pass: Each message counts once

  board-cast: One task waits for another
  board-written: The draft is written
  board-report: Told, but not marked
  board-waiting: Waiting for finished work
  board-comparing: Lead checks the board
  board-reminder: A reminder for Writer
  board-released: Marked at last
  board-done: The post goes out
  board-closing-fail: Done, but not on the board
  board-closing-pass: The board lets the work go on

  edit-cast: Two tasks, one page
  edit-choice: Two tasks, one page
  edit-together: Both at once
  edit-in-order: One after the other
  edit-two-copies: Each takes a copy
  edit-one-copy: Writer goes first
  edit-first-save: The day is saved
  edit-fresh-copy: Now Editor starts
  edit-erased: The day is erased
  edit-kept: Both edits are kept
  edit-done: The board is all green
  edit-closing-fail: A task is not a file
  edit-closing-pass: Read after the other saves

  loop-cast: A notice after every turn
  loop-cast-quiet: A notice only when it is news
  loop-finished: The job is done
  loop-thanks: Lead says thanks
  loop-thanks-billed: Lead says thanks
  loop-woken: Another turn, another notice
  loop-quiet: Nothing more to say
  loop-again: Round again
  loop-over-budget: Over budget
  loop-and-again: It never ends
  loop-closing-fail: Done, and still talking
  loop-closing-pass: No news, no message

say:
  turn-cast: |-
    This comes from a real bug report. A team must post its launch day, with no undo.
    Lead and Worker both believe {knows:worker:day}. Neither has seen the new Calendar.
  turn-choice: |-
    Worker has drafted the post from what it believes, and is still in its turn.
    What should it do next?
  turn-post-now: Lead will say if anything changes
  turn-ask-first: It costs two messages and a wait
  turn-under-way: Worker claims the task and drafts the post from what it believes. It is still in its turn.
  turn-correction: |-
    Just then Lead reads the Calendar, and at once sends Worker a correction: {knows:lead:day}.
    Nothing has been posted yet.
  turn-ask-unread: |-
    The correction has arrived, and Worker goes straight on to post.
    Which day will the public see?
  turn-why-unread: No mail is read during a turn.
  turn-too-soon: |-
    The Public post says **{file:post}**.
    Worker’s turn never paused, so the correction is still in its mailbox.
  turn-too-late: |-
    Worker completes the task. Only now, with its turn over, does it read {knows:worker:day}.
    Everyone knows the right day, except the public.
  turn-pause: Worker does not post. It asks Lead for a go-ahead, and that ends its turn.
  turn-answer: Lead has sent its correction already, and does not open the Draft. It answers only “Go ahead”.
  turn-ask-read: |-
    The Draft still says {file:draft}. Worker will start a new turn, and then post the day that it believes is right.
    Which day will the public see?
  turn-why-read: A new turn takes in all the waiting mail.
  turn-in-time: |-
    Both messages enter Worker’s context: the correction, and then the go-ahead.
    The Public post says **{file:post}**.
  turn-closing-fail: The correction arrived in time, but mail waits until the turn ends. One user of the AI tool Claude Code reported a wait of about an hour.
  turn-closing-pass: Asking ended Worker’s turn, and the correction was read along with the answer. Before a step that cannot be undone, that is worth the wait.

  memory-cast: |-
    Another launch, and a much longer job. Worker will post only when Lead gives the go-ahead.
    Lead begins with one fact: the launch is on {knows:lead:day}.
  memory-team: |-
    Lead brings in Worker and puts two tasks on the board.
    To send Worker a message, Lead needs its name. That name is now in Lead’s context.
  memory-team-stored: |-
    Lead brings in Worker and puts two tasks on the board.
    It also stores the name in its **notebook**, which is copied into every new context.
  memory-under-way: |-
    Lead reads 300 pages, and its context is full.
    **Compaction** will swap it for a short summary. This one keeps only what Lead knew at the start.
  memory-ask: |-
    It was Lead who brought Worker in, and Worker is still at work.
    After the compaction, will Lead know where to send the go-ahead?
  memory-knows: Yes, to Worker
  memory-forgets: No, it will not
  memory-why-kept: A notebook outlives the context.
  memory-why-lost: Lead learned the name after it began.
  memory-lost: |-
    The summary has the launch day, and **nothing about Worker**.
    Lead cannot tell that anything is missing.
  memory-kept: The summary leaves Worker out, but the notebook puts the name back into Lead’s new context.
  memory-waiting: Worker marks its task completed. It was told to wait for the go-ahead, so it waits, and sends no reminder.
  memory-silence: |-
    Lead reads the Draft, and tells nobody. Worker’s name is on the board, but Lead has no reason to look.
    The Public post stays empty.
  memory-done: Lead sends the go-ahead to Worker, who posts {file:post} and completes the last task.
  memory-closing-fail: >-
    One lost name stopped the team. Keep such facts in a file, or in a **notebook**: an agent’s own notes, copied into every new context.
  memory-closing-pass: The summary lost the name all the same. The go-ahead arrived because Lead had kept that name outside its context.

  dinner-cast: |-
    Host is giving a dinner, and asks an agent, Booker, to book a table for everyone on the Guest list.
    This time, work out the ending yourself.
  dinner-stored: |-
    Host says that {knows:booker:guests} people are coming.
    Booker claims the task, and stores the number in its **notebook**, which is copied into every new context.
  dinner-asked: The Reservation cannot be changed later. So Booker asks Host whether the number is final, and ends its turn.
  dinner-changed: Two friends have just said yes. Host adds them to the Guest list, and answers {knows:host:guests}.
  dinner-read: Booker reads the answer, and starts to compare menus for {knows:booker:guests}. There are a great many menus.
  dinner-ask: |-
    The menus fill Booker’s context, and the summary that replaces it leaves out both of Host’s messages.
    What will Booker then reserve?
  dinner-six: A table for 6
  dinner-four: A table for 4
  dinner-none: No table at all
  dinner-why: Only the first number went into the notebook.
  dinner-booked: |-
    The new context begins with the notebook, which still says {knows:booker:guests}.
    Booker makes the Reservation and completes its task. But {file:guest-list} people are coming.
  dinner-closing: Booker asked first, and kept a notebook. But the correction reached only its context, and was lost with it.
  advice: |-
    Before a step with no undo, ask for a go-ahead, end your turn and read all your mail.
    Keep teammates’ names and key facts in a notebook, and update it as soon as one changes.
    When the team goes quiet, look at the result itself, even with no error reported.

  name-cast: |-
    Worker cannot post until Lead tells it the launch day.
    This team’s mail is simple: each message is filed under whatever name is written on it.
  name-cast-checked: |-
    Worker cannot post until Lead tells it the launch day.
    **The fix:** the name on each message is now checked against a list of the team.
  name-ask: |-
    Lead is about to send the day, and mistypes Worker’s name as “wroker”.
    What will Lead see?
  name-succeeds: That the message was sent
  name-error: An error
  name-why-unchecked: Any name will do, since nothing checks it.
  name-why-checked: That name is not on the list.
  name-lost: The send **succeeds**. The message is filed under “wroker”, where nobody looks, and Worker’s mailbox stays empty.
  name-refused: There is no “wroker” on the list, so the send is **refused**, and Lead is told so.
  name-waiting: Lead notes that it has passed the day on. Now Lead waits for the Public post, and Worker waits for the day.
  name-second-try: Lead knows that the message did not go. It sends {knows:lead:day} again, and this time spells the name right.
  name-done: Worker reads the message, posts {file:post} and completes the task.
  name-closing-fail: “Sent” meant only that the message was filed somewhere. Lead had no reason to try again. Turn the fix on to give it one.
  name-closing-pass: Lead made the same typo, but heard of it at once. The list would not catch a message that goes to the wrong teammate.

  copies-cast: |-
    Customers should get one email about the launch.
    Worker writes the text. Whenever Lead reads that it is ready, Lead emails them.
  copies-report: |-
    Worker finishes, and sends one report. A glitch will deliver it three times.
    Every copy has the same **id**, the number that tells one message from another.
  copies-first: |-
    Lead reads the report and emails the customers. The other copies are waiting.
    The mailbox keeps no record of the ids that it has delivered.
  copies-first-noted: |-
    Lead reads the report and emails the customers. The other copies are waiting.
    **The fix:** the mailbox now lets each id through only once.
  copies-ask: |-
    Worker reported only once, and the email has gone out. Two copies remain.
    How many emails will a customer have in the end?
  copies-why-new: Nothing marks a copy as already read.
  copies-why-known: A known id is not let through again.
  copies-repeated: Each copy wakes Lead, and Lead does what it always does. Every customer gets **{file:emails}** emails.
  copies-dropped: Both copies have a known id, so neither enters Lead’s context. Every customer gets **{file:emails}** email.
  copies-closing-fail: The board shows one task, done once. Only the customers can see that something went wrong. Turn the fix on to compare.
  copies-closing-pass: The glitch still happened, and did no harm. But if Worker itself reported again, that message would have a new id, and would get through.

  board-cast: |-
    Writer is to draft an announcement, and Publisher to post it.
    On the task board, the second task waits for the first.
  board-written: Writer claims its task and writes the Draft, down to the last word.
  board-ask: |-
    Writer will now tell Lead that it has finished, and end its turn.
    Can Publisher then start?
  board-can: Yes, the draft is ready
  board-cannot: No, not yet
  board-why: Its task waits for the board to say “completed”.
  board-report: Writer tells Lead, but never marks the task completed. The board still says **in progress**, so Publisher cannot start.
  board-waiting: Lead reads the good news, and sees nothing to do. Publisher goes on waiting for work that is done.
  board-comparing: '**The fix:** Lead compares each report with the board. Writer says that it has finished, but its task is still in progress.'
  board-reminder: Lead asks Writer, who holds that task, to mark it completed.
  board-released: Writer marks the task completed. Only now is Publisher’s task ready.
  board-done: Publisher reads the Draft, posts {file:post} and completes its task.
  board-closing-fail: Writer and Lead both know that the work is done. But Publisher goes by the board, and nobody has changed that. Turn the fix on to compare.
  board-closing-pass: A message tells only one member. Marking the task completed lets everyone who waits for it go on. Lead’s check made the two agree.

  edit-cast: Writer is to add the day to the Launch page, and Editor the price.
  edit-choice: |-
    Writer is to add the day to the Launch page, and Editor the price. Each has a task of its own.
    How should they work?
  edit-together: Nobody has to wait
  edit-in-order: Editor waits for Writer
  edit-two-copies: Both claim their tasks and read the Launch page. Each now has a copy of it in its private context.
  edit-one-copy: Writer claims its task, and reads a copy of the Launch page into its context. Editor has to wait.
  edit-first-save: |-
    Writer adds the day to its copy, saves it and completes its task.
    A save replaces the whole Launch page.
  edit-fresh-copy: Editor can now claim its task. It reads a copy of the Launch page.
  edit-ask: |-
    Editor is about to add the price and save.
    What will be on the Launch page?
  edit-both: Day and price
  edit-price-only: Only the price
  edit-day-only: Only the day
  edit-why-fresh: Editor read the page after Writer saved.
  edit-why-old: Editor read the page before the day was on it.
  edit-erased: Editor saves its old copy, plus the price, over the Launch page. **The day is gone**, and nobody gets an error.
  edit-kept: Editor’s copy already had the day in it, so the Launch page has **both edits**.
  edit-done: Editor completes its task. The board shows both tasks completed.
  edit-closing-fail: Both members did their tasks, and the page holds only one edit. A claim keeps others off a task, but not off the file that it changes.
  edit-closing-pass: The second read came after the first save, so nothing was lost. The price is that the two could not work side by side.

  loop-cast: |-
    Worker is to announce the launch.
    Whenever it ends a turn, it sends Lead an **idle notice**, a message that says it is free.
  loop-cast-quiet: |-
    Worker is to announce the launch, and then send Lead an **idle notice** to say it is free.
    **The fix:** it sends no notice that only repeats the last one.
  loop-finished: Worker posts {file:post} and completes the task. Its idle notice goes to Lead.
  loop-thanks: Lead is polite, and answers every notice with thanks.
  loop-thanks-billed: |-
    Lead is polite, and answers every notice with thanks.
    That takes a turn, and every turn goes on the Bill. The budget allows five in all after the job.
  loop-ask: |-
    The job is done, and Worker is about to read the thank-you.
    What happens then?
  loop-rests: The team comes to rest
  loop-goes-on: The messages go on
  loop-why-quiet: A second notice would only repeat the first.
  loop-why-notice: Even a turn with no work ends in a notice.
  loop-woken: The thank-you wakes Worker. It has nothing to do, so its turn ends, and that sends Lead **another idle notice**.
  loop-quiet: The thank-you wakes Worker. It has already said that it is idle, so it sends **no notice**, and the team comes to rest.
  loop-again: Lead says thanks, and Worker says that it is idle. Two more turns are wasted.
  loop-over-budget: The Bill reaches **{file:bill}** turns, and the run is stopped. Neither member would ever have stopped by itself.
  loop-and-again: Each round leads back to the same point, so this **never ends**. We stop it here, after {messages} messages.
  loop-closing-fail: The post is right and the board says “completed”. Neither shows two agents that keep waking each other. Turn the fix on to compare.
  loop-closing-pass: Any message wakes its reader, whatever it says. The exchange ended because one member had no news, and sent none.

challenges:
  outlast-the-summary:
    title: Outlast the summary
    task: The compaction comes in turn 2. After turn 3, Lead sends the go-ahead **if it knows Worker’s name**. Add steps so that it does.
    hints:
      - Lead can save the name only while it has it. When does it learn the name, and when does it lose it?
      - A notebook comes back by itself. A file helps only if Lead reads it afterwards.
      - In the first turn, store the teammate in the notebook, after the step that starts Worker.
    moral: A fact outlasts a summary if it is saved beforehand and brought back afterwards. A notebook comes back by itself, and a file has to be read.
  free-the-publisher: &board
    title: Unblock the board
    task: The draft is written, and Publisher never starts. Change Writer’s steps so that the right day is posted, whoever moves when.
    hints:
      - What is Publisher waiting for, a message or the board?
      - Publisher reads the draft as soon as its task is ready, so the draft has to be there by then.
    moral: No message can make a task ready. Work that others wait for has to be done first, and then marked completed.
  stop-the-bill: &loop
    title: The last word
    task: The job is done, and two members keep waking each other. Change their steps so that the team comes to rest.
    hints:
      - Every message starts a turn, whatever it says.
      - One of them has to read a message and send nothing back.
    moral: If every message gets a reply, no exchange can end. Send only what the receiver has to act on.
  unblock-the-board: *board
  last-word: *loop

notes: |
  ### Aim

  By the end, learners can trace a failure that raised no error to a mailbox, a context, the board or a file. They can also say what a fix relies on, and so when it will stop working.

  ### Misconception to expect

  Many learners think, “No error appeared, so all is well,” and later, “It has a notebook, so it cannot forget.” Keep asking, “Where is that fact now, and who will read it?” Say too that these are past reports, and not how any product behaves today.

  ### Things to say

  - [The opening](#scenario=long-turn). Ask who has pressed Send and wished that they had not. Today, watch for an error message: none will come.
  - [The choice](#scenario=long-turn&at=under-way). Ask how they would like a colleague who checks before every step. Then ask what is special about this step, and vote.
  - [Before the vote on the post](#scenario=long-turn&at=correction). Point at the letter in the mailbox. Listen for “arrived is not read”: Monday goes out.
  - [The wrong day is out](#scenario=long-turn&at=end). It is like texting a driver that the address has changed. They read it when they have parked, at the wrong house.
  - [Before the vote, after asking](#scenario=ask-first&at=answer). “Go ahead” names no day, so have the class count the letters in the mailbox. Both are read, and Friday goes out.
  - [The right day is out](#scenario=ask-first&at=end). Stress that Lead checked nothing. It was the pause that saved the post.
  - [Before the vote on the summary](#scenario=forgotten-team&at=under-way). Go through Lead’s context, and ask of each fact, “Was it there at the start?” Worker’s name was not, so it is lost.
  - [The team is stuck](#scenario=forgotten-team&at=end). It is like a new shift that gets half a handover note. Nobody asks about the half that they never saw.
  - [The repair](#challenge=outlast-the-summary). Try the file alone first: it fails, because nobody reads it. Then store the name in the notebook, after Lead starts Worker.
  - [Before the vote on the dinner](#scenario=dinner&at=dinner-read). Have pairs find every place where Booker keeps a number. Only the notebook survives, so it books for 4.
  - [The last word](#scenario=dinner&at=end). An old address book sends you to the wrong door with complete confidence. Ask which of their own notes are out of date.

  ### Questions to ask

  1. [The wrong day is posted](#scenario=long-turn&at=too-soon). Lead sent the correction before the post, so what went wrong? **Answer:** Worker reads mail only between turns, and it posted in the middle of one.
  2. [Worker asked first](#scenario=ask-first&at=in-time). Would a quick look at the mailbox have been as safe? **Answer:** No. The correction could be sent just after the look.
  3. [The team has gone quiet](#scenario=forgotten-team&at=silence). How could you tell this team from one that has finished? **Answer:** One task is still open, and there is no post.
  4. [The table is too small](#scenario=dinner&at=dinner-booked). What should Booker have done before it opened a menu? **Answer:** It should have stored the new number in its notebook.

  ### Running the lesson

  Vote on what Worker should do, and play both ways. Watch the long job, do [its repair](#challenge=outlast-the-summary) together, and leave the dinner to pairs. If time is short, stop after the two ways of posting. With time to spare, give each group one of the five further reports, and have it propose a fix before it tries ours.
