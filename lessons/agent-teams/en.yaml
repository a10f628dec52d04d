title: Done is not the same as told
promise: Every task is done, so why is the page broken?

scenarios:
  send-update: Send update
  status-only: Status only
  stale-contract: Stale contract
  invitations: A new case
  send-first: Send first
  read-artifact: Read the contract
  task-brief: Put it in the brief
  relay: Relay through Lead
  early-claim: Claim too early
  second-claim: Claim twice
  duplicate: Message arrives twice
  ignored-update: Received, not used
  slow-relay: Relay comes too late
  extra-member: Add a member
  no-check: Skip the check

params: { field: API field, policy: Handoff, twist: Twist }
options:
  policy:
    send-update: Send update
    status-only: Status only
    send-first: Send first
    read-artifact: Read the contract
    task-brief: Put it in the brief
    relay: Relay through Lead
  twist:
    none: None
    duplicate: Message arrives twice
    ignored: Received, not used
    helper: Add a member
    no-check: Skip the check

members: { lead: Lead, backend: Backend, frontend: Frontend, helper: Helper, booker: Booker, writer: Writer }
tasks:
  t1: Build the API
  t2: Lay out the page
  t3: Bind the data
  book: Book a venue
  invite: Invite the guests
facts: { goal: goal, field: field, bindingKey: field in the code, response: API reply, venue: venue }
files:
  api: API reply
  contract: Contract
  layout: Layout
  binding: Page code
  booking: Booking
  invitation: Invitation
checks: { preview: Profile page, second-look: Helper’s second look }
values:
  show-ada: Show Ada
  profile-card: a profile card
  Ada: Ada
  garden: the garden
  town-hall: the town hall
contents:
  binding: show(reply.{value})
  contract: 'field: {value}'
  booking: Friday, at {value}
  invitation: Come to {value} on Friday!

headlines:
  briefs-differ: Three agents, one page
  briefs-agree: Three agents, one page
  briefs-helper: Four agents, one page
  tasks: The work is split
  tasks-with-brief: The field goes into the task
  claims: Both get to work
  told-first: Tell first
  tell-or-not: Your call
  tell: Tell Frontend
  stay-quiet: Nothing more
  api-done: The API is done
  api-done-backwards: Here is the mistake
  api-done-told: The API is done
  update-sent: Sent, but not yet read
  update-sent-twice: One message, two copies
  to-lead: The long way round
  passed-on: Lead passes it on
  layout-done: The turn ends
  layout-done-untold: Nobody says a word
  layout-done-no-mail: The turn ends
  next-turn: Now it knows
  next-turn-same: Nothing new
  next-turn-empty: An empty mailbox
  next-turn-backwards: The last chance
  next-turn-echo: And here it is again
  brief-read: The task brings the field
  looked-up: Frontend looks it up
  old-habit: An old habit wins
  old-habit-untold: An old template
  old-habit-harmless: An old template
  all-done: The board is all green
  second-look-agrees: A second opinion
  second-look-objects: A false alarm
  report: Frontend reports
  copy-dropped: The copy is thrown away
  lead-hears: Time to try it
  check-passes: Done, and it works
  check-unchanged: It works, untested
  check-fails: All done, and broken
  check-ignored: Told, and still broken
  check-backwards: Find the mistake
  unchecked-broken: Broken, and nobody knows
  unchecked-lucky: Right by luck
  too-early: Too early
  claimed-twice: Already taken
  carries-on: The team carries on
  carries-on-mail: The team carries on
  passed-on-late: Late news
  read-late: Too late to help
  party: >-
    A new case: the party
  venue-booked: The venue is booked
  venue-told: Booker tells Writer
  guests-invited: Off to the wrong place
  venue-read: Read, too late
  closing-party: Tell first, then finish
  closing-pass: Told in time
  closing-fail: Done is not the same as told
  closing-ignored: Received is not used
  closing-late: Every stop is a wait
  closing-helper: More members, same gap
  closing-unchecked: Only a check can tell
  closing-unchanged: Nothing to hand over

say:
  preview-waiting: nobody has checked yet
  preview-missing: Name unavailable
  briefs-differ: |-
    These AI agents must show **Ada** on a page. Each knows only its **private context**.
    Backend was told to send “Ada” under the label, or **field**, {knows:backend:field}. Frontend expects {knows:frontend:field}.
  briefs-agree: |-
    This team of AI agents must show the name **Ada** on a page.
    Each knows only what is in its **private context**. This time Backend and Frontend were told the same field, {knows:backend:field}.
  briefs-helper: |-
    This team must show the name **Ada** on a page, and has one more member, Helper.
    Backend was told that the name’s field is {knows:backend:field}. Frontend and Helper were told {knows:helper:field}.
  tasks: |-
    Lead puts three tasks on the **task board**, which everyone can see.
    The **API** supplies the page’s data. Bind the data joins page and API, so it waits for both.
  tasks-with-brief: |-
    Lead puts three tasks on the **task board**.
    Lead knows the field, so it writes {knows:lead:field} into the instructions, or **brief**, of Bind the data.
  claims: |-
    Backend and Frontend each **claim** a task.
    An agent works in **turns**, and during a turn it reads no messages. They wait in its **mailbox** until the turn is over.
  told-first: |-
    Backend writes the API and sends {knows:backend:field} to Frontend **before** it marks its task completed.
    Until then, Bind the data cannot start.
  tell-or-not: |-
    Backend has finished the API, which uses {knows:backend:field}, and the board says “completed”.
    What should Backend do now?
  tell: It costs a message
  stay-quiet: The board already says it is done
  api-done: |-
    Backend writes the API reply and completes its task.
    The board says “completed”, and nothing more. Frontend still believes {knows:frontend:field}.
  api-done-backwards: |-
    **Backend should have told Frontend here.**
    The board says “completed”, and nothing more. Frontend still believes {knows:frontend:field}.
  api-done-told: |-
    Backend completes its task. Its message is already in the mailbox, but unread.
    Frontend believes {knows:frontend:field}.
  ask-sent: |-
    Backend is about to send {knows:backend:field}. Frontend is in the middle of a turn.
    Which field will Frontend believe just after the message arrives?
  why-unread: No mail is read during a turn.
  update-sent: |-
    Backend sends {knows:backend:field} straight to Frontend.
    Frontend is busy, so the message waits in its mailbox. Its context still says {knows:frontend:field}.
  update-sent-twice: |-
    Backend sends {knows:backend:field} to Frontend, and a glitch makes that one message arrive twice.
    For now it waits in the mailbox.
  to-lead: |-
    Backend reports {knows:backend:field} to Lead, and not to Frontend, who needs it.
    Now the news has two mailboxes to get through.
  passed-on: |-
    Lead reads the report and passes {knows:lead:field} on.
    This time it reaches Frontend’s mailbox before the last task starts.
  layout-done: |-
    Frontend finishes the layout, and that ends its turn.
    Bind the data is now ready, and the message is still waiting.
  layout-done-untold: |-
    Backend sends nothing. Frontend finishes the layout, and that ends its turn.
    Two tasks are completed, so Bind the data is ready.
  layout-done-no-mail: |-
    Frontend finishes the layout, and that ends its turn.
    Bind the data is now ready. No message has reached Frontend.
  ask-boundary: |-
    Frontend is about to start its next turn. It can see the board, and it will open its mailbox.
    Which field will it believe then?
  why-read: Waiting mail is read before each turn.
  why-unclaimed: A brief is read only when its task is claimed.
  why-untold: The board never names the field.
  next-turn: |-
    Between two turns, at the **turn boundary**, the message drops into Frontend’s context.
    Only now does Frontend believe {knows:frontend:field}.
  next-turn-same: |-
    Between two turns, at the **turn boundary**, the message drops into Frontend’s context.
    It says {knows:frontend:field}, which Frontend believed anyway.
  next-turn-empty: |-
    Between two turns, at the **turn boundary**, Frontend opens its mailbox and finds nothing.
    It still believes {knows:frontend:field}.
  next-turn-backwards: |-
    Before its last task, Frontend opens its mailbox and finds it empty.
    The mistake lies further back.
  next-turn-echo: |-
    At the **turn boundary** the message enters Frontend’s context: {knows:frontend:field}.
    Then the same message lands in the mailbox again.
  brief-read: |-
    Frontend claims Bind the data, and the task’s brief enters its context.
    It says {knows:frontend:field}, and nobody had to send a message.
  looked-up: |-
    Frontend reads the **contract**, the file in which Backend set down the agreed field.
    It says {knows:frontend:field}, and nobody had to send a message.
  old-habit: |-
    Frontend had the right field, but starts from an old template and goes back to {knows:frontend:field}.
    Received is not the same as rightly used.
  old-habit-untold: Frontend starts from an old template, which uses {knows:frontend:field}. Nothing has reached it to say otherwise.
  old-habit-harmless: Frontend starts from an old template, which uses {knows:frontend:field}. By luck, so does the API.
  all-done: |-
    Frontend writes what it believes, so the page’s code looks for {file:binding}.
    All three tasks are completed. But nobody has looked at the page.
  second-look-agrees: |-
    Helper checks the page’s code and approves. It started out believing {knows:helper:field}, just as Frontend did.
    One more member brought no new information.
  second-look-objects: Helper objects to a correct field, because nobody told Helper that {knows:helper:field} is out of date.
  report: |-
    Frontend sends Lead a report: the code looks for {file:binding}.
    Page and API must use the same field. That agreement is their **contract**.
  copy-dropped: Frontend meets the second copy. It has already read that message, so the copy is thrown away and its context stays as it is.
  lead-hears: |-
    Lead reads the report.
    Now it can run the **integration check**: it tries the page’s code on the real API reply.
  ask-preview: |-
    Every task is completed, and Lead is about to open the page.
    What will it show?
  why-match: Both files use the same field.
  why-mismatch: Compare the fields in the two files.
  check-passes: |-
    The code looks for {knows:lead:bindingKey}, the API sends it, and **{check:preview}** appears.
    Only now does the team know that the page works.
  check-unchanged: |-
    The code looks for {knows:lead:bindingKey}, and **{check:preview}** appears.
    But both sides had that field from the start, so nothing had to be passed on.
  check-fails: |-
    Every task is completed. But the code reads {file:binding}, and the API sends {file:contract}.
    The board said that the API was done, never what it had become.
  check-ignored: |-
    Every task is completed. But the code reads {file:binding}, and the API sends {file:contract}.
    The right field did reach Frontend, which did not use it.
  check-backwards: |-
    Every task is completed, yet the code reads {file:binding} and the API sends {file:contract}.
    Step back to find where Frontend should have been told.
  unchecked-broken: |-
    Lead sees three completed tasks and stops.
    The code reads {file:binding}, the API sends {file:contract}, and nobody has noticed.
  unchecked-lucky: |-
    Lead sees three completed tasks and stops.
    The page happens to work, but nobody on the team knows that.
  too-early: Backend tries to claim Bind the data. A task waits for everything that it depends on, and the layout is still in progress.
  claimed-twice: Frontend tries to claim Build the API as well. Only one member can hold a task.
  carries-on: The refusal changed nothing. Frontend finishes the layout, so Bind the data is ready. Its mailbox is empty.
  carries-on-mail: The refusal changed nothing. Frontend finishes the layout, so Bind the data is ready. A message with the API’s field waits in its mailbox.
  passed-on-late: Only now does Lead get round to passing {knows:lead:field} on. The page is already built.
  read-late: Frontend finally reads {knows:frontend:field}. Its task is completed, so nothing makes it touch the page again.
  party: |-
    Two agents arrange an office party. The plan was the garden, but Booker has just learned that it is taken.
    This time, work out the ending yourself.
  venue-booked: Booker completes its task, and Writer starts on the next one.
  venue-told: Booker sends Writer the new venue. No guest has been invited yet.
  ask-invitation: |-
    Writer is about to invite the guests.
    Where will they be asked to come?
  why-mid-turn: Writer’s turn had already begun.
  guests-invited: Writer invites everyone to {file:invitation}. The message lay in its mailbox all the while.
  venue-read: Now Writer knows about {knows:writer:venue}. Both tasks are completed, nobody holds a wrong belief, and the guests will still stand at the wrong door.
  closing-party: Booker marked its task completed before it told Writer, so Writer started too soon. Backend did the same, and was lucky that Frontend was busy.
  advice: |-
    Before you mark a task completed, tell whoever depends on it what you decided, with an example.
    Before you start a task, read what the tasks before it produced.
    When every task is done, try the parts together.
  closing-pass: The page works because the field reached Frontend’s context before it wrote the code. The board would look just the same if it had not.
  closing-fail: The board records that work ended, and not what was decided. Frontend built the page on a field that the API does not send.
  closing-ignored: Frontend built the page from an old template. Passing a fact on helps only if it is used, and only a check of the result shows whether it was.
  closing-late: Everyone did their part, and the field still arrived after the page was built. Every extra stop is one more place for a message to wait.
  closing-helper: Helper had the same old field as Frontend, so it approved the same error. The team was short of one fact, not one member.
  closing-unchecked: The board looks the same whether the page works or not. Only trying the parts together tells the team which it is.
  closing-unchanged: Nothing changed, so nothing had to be passed on. Choose the other API field to see whether this team can pass on a change.

challenges:
  find-the-race:
    title: Find the race
    task: “Send update” worked in the order you watched. But members work at their own pace. Change nothing except **who moves next**, and make the page break.
    hints:
      - Frontend needs the message before it starts to bind the data. What tells it that it may start?
      - Backend completes its task, and sends its message one move later. A lot can happen in between.
      - Move Backend until “Build the API” is completed, then leave it. Move Frontend until it has claimed “Bind the data”.
    moral: Nobody made a mistake, and no message was lost. The board let Frontend start before the message was sent. A result that depends on who is quicker is called a **race**.
  close-the-race:
    title: Close the race
    task: Reorder Backend’s steps so that the page works and Lead’s check passes, **whoever moves when**.
    hints:
      - Which of Backend’s steps lets Frontend start to bind the data?
      - All that Frontend and Lead need must be in place before that step.
      - Move the message above the step that marks “Build the API” completed.
    moral: Completing a task is a signal for others to start. If Backend tells Frontend first and gives that signal last, it no longer matters who is quicker.
  bad-post:
    title: Unreliable mail
    task: Sending first works in every order, as long as the mail does. Break the page with **one** mishap, such as a lost or repeated message, in Frontend’s mailbox.
    hints:
      - A mishap needs a message that is still waiting. Move Backend until it has sent one.
      - A second copy is thrown away. What if there is no copy at all?
    moral: Backend did send, and nothing tells it that the message never arrived. “Works in every order” holds only for the mishaps that you allowed for.
  no-messages:
    title: Without a message
    task: Backend sends no message, but writes the field in the Contract file. Change Frontend’s steps so that the page works and Lead’s check passes, whoever is quicker.
    hints:
      - Backend writes the field into the contract file. Frontend can read it.
      - While Frontend lays out the page, Backend may not have written the file yet. When is it certain to be there?
      - Read the contract in the turn that binds the data, before writing the page’s code.
    moral: A file needs no mailbox, but it can be read too early. “Bind the data” waits for “Build the API”, so a read during that task always comes after the write.

notes: |
  ### Aim

  By the end, learners can say what each member knows at any step. They can also explain why a completed task passes none of that knowledge on. They need no programming: a field is only the label on a piece of data.

  ### Misconception to expect

  Many learners think, “They are one team, so what Backend knows, Frontend knows.” The class can see every context at once, and so it easily forgets that each member sees only its own. Keep asking, “How would Frontend know that?”

  ### Things to say

  - [The opening](#scenario=send-update&set.field=display_name). Think of three people in three closed rooms. Point at the two different fields: we can see both, and nobody on the team can.
  - [Turns and mailboxes](#scenario=send-update&at=claims). A turn is like an exam with your phone in your bag. Messages still arrive, but you read them afterwards.
  - [The choice](#scenario=send-update&at=api-done). Ask one person to argue for each side, then vote. If they stay quiet, let them: the failure teaches more.
  - [If they tell Frontend, a vote follows](#scenario=send-update&at=api-done&set.field=display_name). It is tempting to say `display_name`, but the answer is still `name`. Listen for “it has not read it yet”.
  - [Before the second vote](#scenario=send-update&at=layout-done&set.field=display_name). Point at the waiting letter, and ask what has changed since the last vote. The turn is over, so now it is `display_name`.
  - [Before the page opens](#scenario=send-update&at=lead-hears). Have the class read out the field in each file, then vote. They match, so Ada appears.
  - [The page works](#scenario=send-update&at=end). Count the three moments on your fingers: sent, read, used. The board shows none of them.
  - [Before the vote, with nothing sent](#scenario=status-only&at=layout-done&set.field=display_name). Ask anyone who says `display_name` to point to where Frontend could read it. There is no such place on the board or in the mailbox.
  - [Before the broken page opens](#scenario=status-only&at=lead-hears&set.field=display_name). Point at the green board, then vote. Listen for someone who compares the two files: no name will appear.
  - [The page is broken](#scenario=status-only&at=end&set.field=display_name). It is like ticking “restaurant booked” without saying which one. The tick is true, and nobody knows where to go.
  - [The repair](#challenge=no-messages). Ask where Frontend should read the contract, and try the layout turn first. It can come too early; reading after claiming “Bind the data” always works.
  - [Before the vote on the party](#scenario=invitations&at=venue-told). Give pairs a moment, and no hints. Listen for “Writer has already started its turn”: the guests go to the garden.
  - [The last word](#scenario=invitations&at=end). Hand over the baton before you shout “Go!” Ask who has been told something just too late.

  ### Questions to ask

  1. [Frontend’s mailbox is empty](#scenario=status-only&at=next-turn). What can Frontend learn from the board? **Answer:** It learns that the API is finished, but not which field it uses.
  2. [The message has been sent](#scenario=send-update&at=update-sent). When will Frontend know the new field? **Answer:** It will know at its next turn boundary, when it opens its mailbox.
  3. [All three tasks are completed](#scenario=status-only&at=all-done&set.field=display_name). Does the page work, and how could the team find out? **Answer:** The page is broken, and only trying the parts together shows that.
  4. [No message was sent, and the page works](#scenario=status-only&at=check&set.field=name). Is saying nothing a good handoff, then? **Answer:** No. Both sides had the same field from the start, so the handoff was never tested.
  5. [The guests have the wrong venue](#scenario=invitations&at=guests-invited). What should Booker have done differently? **Answer:** It should have sent the message before it marked its task completed.

  ### Running the lesson

  Let the class vote on what Backend should do, play that way to its end, and then try the other. Do the repair together, and leave the party to pairs. If time is short, skip the repair, but keep both endings. With time to spare, play [Find the race](#challenge=find-the-race), with the class calling out who moves.
