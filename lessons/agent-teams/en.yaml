title: Done is not the same as told
promise: Why three finished tasks can still give a broken page.

scenarios:
  send-update: Send update
  status-only: Status only
  stale-contract: Stale contract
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

members: { lead: Lead, backend: Backend, frontend: Frontend, helper: Helper }
tasks: { t1: Build the API, t2: Lay out the page, t3: Bind the data }
facts: { goal: goal, field: field, bindingKey: page reads, response: API reply }
files: { api: API, contract: contract, layout: layout, binding: page reads }
checks: { preview: Profile preview, second-look: Helper’s second look }
values: { show-ada: show Ada on the page, profile-card: a profile card, Ada: Ada }

say:
  preview-waiting: Blank until Lead runs the check
  preview-missing: Name unavailable

  briefs-differ: >-
    A team of AI agents must show the name Ada on a page. Each sees only its own **private context**. Backend
    was told the name’s field is {knows:backend:field}; Frontend was told {knows:frontend:field}.
  briefs-agree: >-
    A team of AI agents must show the name Ada on a page. Each sees only its own **private context**. This
    time Backend and Frontend were told the same field: {knows:backend:field}.
  tasks: >-
    Lead puts three tasks on the shared **task board**. Binding the page to the data (t3) has to wait for the other two.
  tasks-with-brief: >-
    Lead puts three tasks on the shared **task board**. Lead knows the field, so it writes {knows:lead:field} into t3’s brief.
  claims: >-
    Backend **claims** t1 and Frontend claims t2. Each task now has an owner, and both are in progress at
    once.
  told-first: >-
    Backend writes the API and sends {knows:backend:field} to Frontend **before** it marks t1 completed.
    Until then, t3 cannot start.
  ask-believes: Backend is about to complete t1 with an API that uses {knows:backend:field}. Which field will Frontend then believe in?
  api-done: >-
    Backend writes {file:api} and completes t1. The board says “completed”, and nothing more:
    Frontend’s mailbox is empty and it still believes {knows:frontend:field}.
  api-done-backwards: >-
    **Backend should have told Frontend here.** It writes {file:api} and completes t1. The board says
    “completed”, and nothing more: Frontend still believes {knows:frontend:field}.
  api-done-told: >-
    Backend completes t1. Its message is already in Frontend’s mailbox, but still unread:
    Frontend believes {knows:frontend:field}.
  update-sent: >-
    Backend sends {knows:backend:field} straight to Frontend, not through Lead. Frontend is busy, so the message
    waits in its **mailbox**. Its context still says {knows:frontend:field}.
  update-sent-twice: >-
    Backend sends {knows:backend:field} to Frontend, and a glitch makes that one message arrive twice.
    For now it waits in the **mailbox**.
  to-lead: Backend reports {knows:backend:field} to Lead, not to Frontend, who needs it. Now it has two mailboxes to get through.
  passed-on: Lead reads the report and passes {knows:lead:field} on. This time it reaches Frontend’s mailbox before t3 starts.
  layout-done: >-
    Frontend completes t2, so t3 is ready. That ends Frontend’s **turn**, its stretch of unbroken work. Only
    between turns does it open its mailbox.
  layout-done-no-mail: >-
    Frontend completes t2, so t3 is ready. That ends Frontend’s **turn**, its stretch of unbroken work.
    Nobody has sent it anything.
  next-turn: >-
    At the **turn boundary** the mailbox empties into Frontend’s context. Only now does Frontend believe
    {knows:frontend:field}.
  next-turn-same: >-
    At the **turn boundary** the mailbox empties into Frontend’s context. The message says
    {knows:frontend:field}, which Frontend believed anyway.
  next-turn-empty: >-
    At the **turn boundary** Frontend opens its mailbox and finds it empty. Nothing changes: it still believes
    {knows:frontend:field}.
  next-turn-backwards: >-
    The last chance before t3: at the **turn boundary** Frontend opens its mailbox and finds it empty.
    The mistake lies further back.
  next-turn-echo: >-
    At the **turn boundary** the message enters Frontend’s context: {knows:frontend:field}.
    Then the same message lands in the mailbox again.
  brief-read: >-
    Frontend claims t3, and the task’s brief enters its context. It says {knows:frontend:field}, and nobody
    had to send a message.
  looked-up: >-
    Frontend claims t3 and reads the contract file that Backend wrote. It says {knows:frontend:field}, and
    nobody had to send a message.
  old-habit: >-
    Frontend had the right field, but starts t3 from an old template and goes back to {knows:frontend:field}.
    Received is not the same as rightly used.
  old-habit-untold: >-
    Frontend starts t3 from an old template, which uses {knows:frontend:field}. Nothing has reached it to say
    otherwise.
  old-habit-harmless: >-
    Frontend starts t3 from an old template, which uses {knows:frontend:field}. By luck, so does the API.
  all-done: >-
    Frontend builds `response.{file:binding}` from its own context and completes t3. All three tasks are completed,
    and the preview is still blank: nobody has checked the result.
  second-look-agrees: >-
    Helper double-checks the page and approves. It started out believing {knows:helper:field}, just as
    Frontend did: one more member brought no new information.
  second-look-objects: >-
    Helper double-checks the page and objects to a correct field, because nobody told Helper that
    {knows:helper:field} is out of date.
  report: Frontend reports to Lead that the page reads {file:binding}. The report waits in Lead’s mailbox.
  copy-dropped: Frontend meets the second copy. It has the id of a message already read, so it is thrown away and the context stays as it is.
  lead-hears: The report enters Lead’s context. Lead can now run the **integration check**, trying the page’s field on the real API reply.
  ask-preview: All three tasks are completed. Lead is about to check the page. What will the preview show?
  check-passes: >-
    Lead looks up {knows:lead:bindingKey} in the API reply and gets **{check:preview}**. Only now is the page known
    to work. Everyone goes idle and keeps their context.
  check-unchanged: >-
    Lead looks up {knows:lead:bindingKey} in the API reply and gets **{check:preview}**. But both sides had
    that field from the start, so this proves nothing about the handoff.
  check-fails: >-
    Lead looks up {knows:lead:bindingKey} in {file:api} and finds nothing: **Name unavailable**.
    Every task is completed, and the page is broken.
  check-backwards: >-
    Every task is completed, yet the page says **Name unavailable**: it reads {file:binding} and the API sends
    {file:contract}. Press Back to find where Frontend should have been told.
  unchecked-broken: >-
    Lead reads the report, sees three completed tasks and stops. The page reads {file:binding}, the API sends
    {file:contract}, and nobody on the team has noticed.
  unchecked-lucky: Lead reads the report, sees three completed tasks and stops. The page happens to work, but nobody on the team knows that.

  too-early: With t1 done, Backend tries to claim t3 and is **refused**. t3 waits for both t1 and t2, and t2 is still in progress.
  claimed-twice: Frontend tries to claim t1 as well and is **refused**. It already belongs to Backend, and a task has only one owner.
  carries-on: >-
    The refusal changed nothing, and the team carries on. Frontend completes t2, so t3 is ready. Its mailbox
    is empty.
  carries-on-mail: >-
    The refusal changed nothing, and the team carries on. Frontend completes t2, so t3 is ready. A message
    with the API’s field waits in its mailbox.
  passed-on-late: Only now does Lead get round to passing {knows:lead:field} on. The page is already built.
  read-late: Frontend finally reads {knows:frontend:field}. Its task is completed, so nothing makes it touch the page again.

  closing-pass: The page works because the field reached Frontend’s context before it built t3. The board would look just the same if it had not, as “Status only” shows.
  closing-fail: The board records that work ended, not what was decided. Frontend built the page on a field that the API does not send.
  closing-ignored: >-
    Frontend built the page from an old template. No handoff helps unless it is used, and only a check of the
    result shows whether it was.
  closing-late: >-
    Everyone did their part, and the field still arrived after the page was built. Every extra stop is one
    more place for a message to wait.
  closing-helper: >-
    Helper had the same old field as Frontend, so it approved the same error. The team was short of one fact,
    not one member.
  closing-unchecked: >-
    The board looks the same whether the page works or not. Only trying the parts together tells the team
    which it is.
  closing-unchanged: Nothing changed, so nothing had to be passed on. Try the other API field to put the handoff to a real test.

challenges:
  find-the-race:
    title: Find the race
    task: Send update worked in the order you watched. But members work at their own pace. Change nothing except **who moves next**, and make the page break.
    hints:
      - Frontend needs the message before it starts t3. What tells it that it may start?
      - Backend completes t1, and sends its message one move later. A lot can happen in between.
      - Move Backend until t1 is completed, then leave it. Move Frontend until it has claimed t3.
    moral: Nobody made a mistake, and no message was lost. The board said “go” before the news was sent. A result that depends on who is quicker is called a **race**.
  close-the-race:
    title: Close the race
    task: Reorder Backend’s steps so that the page works and Lead’s check passes, **whoever moves when**.
    hints:
      - Which of Backend’s steps lets Frontend start t3?
      - All that Frontend and Lead need must be in place before that step.
      - Move the message above “mark t1 completed”.
    moral: Completing a task is a signal for others to start. Hand over first and signal last, and it no longer matters who is quicker.
  bad-post:
    title: Unreliable mail
    task: Sending first works in every order, as long as the mail does. Break the page with **one** mishap in Frontend’s mailbox.
    hints:
      - A mishap needs a message that is still waiting. Move Backend until it has sent one.
      - A second copy is thrown away. What if there is no copy at all?
    moral: Backend did send, and nothing tells it that the message never arrived. “Works in every order” holds only for the mishaps that you allowed for.
  no-messages:
    title: Without a message
    task: Backend will tell nobody anything. Change Frontend’s steps so that the page still works in every order.
    hints:
      - Backend writes the field into the contract file. Frontend can read it.
      - During t2, Backend may not have written the file yet. When is it certain to be there?
      - Read the contract in the turn for t3, before writing which field the page reads.
    moral: A file needs no mailbox, but it can be read too early. Because t3 waits for t1, a read during t3 always comes after the write.

notes: |
  ### Aim

  Learners can say what each member knows at any step, and why a completed task passes none of it on.

  ### Misconception to expect

  “They are one team, so what Backend knows, Frontend knows.” The class sees every context at once, and forgets that each member sees only its own.

  ### Questions to ask

  1. [Backend completes t1](#scenario=send-update&at=api-done). What could Frontend learn from the board? **Answer:** That t1 is finished, but not which field it uses.
  2. [The update is sent](#scenario=send-update&at=update-sent). When will Frontend know the new field? **Answer:** At its next turn boundary, when it opens its mailbox.
  3. [Three tasks are completed](#scenario=status-only&at=all-done). Does the page work, and how would the team find out? **Answer:** It does not, and only the integration check shows that.
  4. [No message, and the page works](#scenario=status-only&at=check&set.field=name). Is saying nothing a good handoff, then? **Answer:** No. The field never changed, so the handoff was never tested.

  ### Time

  28 minutes: 10 for Send update, with a show of hands at each prediction; 8 for Status only and the questions; 10 for the challenge [Find the race](#challenge=find-the-race), with the class calling out who moves. [Lesson 2](#lesson=who-verifies) fills the rest of a 45-minute class.
