title: Your task, but not your file
promise: Two agents save the same file. Whose work survives?

scenarios:
  both-at-once: Both at once
  lock: With a lock
  one-writer: One writer
  retry: Checked save
  two-locks: Two locks
  shelter-fund: A new case
  holder-stops: The holder stops
  one-order: Locks in one order
  short-lock: A shorter lock
  half-lock: Only one uses the lock

params: { protocol: Protocol }
options:
  protocol:
    none: Both at once
    lock: With a lock
    one-writer: One writer
    retry: Checked save
    short-lock: A shorter lock
    half-lock: Only one uses the lock

members: { nurse: Nurse, clerk: Clerk, lead: Lead, web: Web, desk: Desk }
tasks: { allergies: Check allergies, headcount: Count the children }
facts:
  copy: the sheet
  allergy: allergy
  count: headcount
  child: new name
  lunchCopy: names so far
  busCopy: names so far
  reminder: reminder
  gift: new gift
  seen: copy of the total
files:
  sheet: Lunch sheet
  forms: Parents’ forms
  register: Class register
  lunches: Lunch list
  bus: Bus list
  total: Shelter fund
locks: { sheet: Sheet lock, lunches: Lunch lock, bus: Bus lock, total: Fund lock }
values:
  zoo: Zoo trip
  no-peanuts: no peanuts for Mia
  hurry: please finish
  ava: Ava
  leo: Leo
  '{"trip":"zoo"}': just a heading
  '{"trip":"zoo","allergy":"no-peanuts"}': only the warning
  '{"trip":"zoo","count":30}': only the headcount
  '{"trip":"zoo","allergy":"no-peanuts","count":30}': warning and headcount
  '{"trip":"zoo","count":30,"allergy":"no-peanuts"}': warning and headcount
  '{}': no names
  '{"ava":"ava"}': only Ava
  '{"leo":"leo"}': only Leo
  '{"ava":"ava","leo":"leo"}': Ava and Leo
contents:
  sheet: |
    {trip}, Friday
    {count} packed lunches
    Warning: {allergy}!
  lunches: |
    A lunch for {ava}
    A lunch for {leo}
  bus: |
    A seat for {ava}
    A seat for {leo}
  total: ${value} raised so far

headlines:
  trip: Two agents, one lunch sheet
  claims: A task each
  share-how: Your call
  go-together: Both at once
  go-singly: One at a time
  copies: Each works on a copy
  lock-ignored: Clerk never asks
  first-save: Nurse saves first
  second-save: The warning is gone
  locked: Nurse takes the lock
  lock-freed: The lock changes hands
  lock-passed: Both lines, at a price
  line-sent: Only Clerk may write
  own-line: Clerk saves its own line
  line-added: Then it adds the warning
  guarded: A checked save
  refused: The save is refused
  retried: Read again, save again
  slow-first: The slow part comes first
  quick-lock: In and out
  no-wait: Nobody had to wait
  closing-none: A claim does not cover a file
  closing-lock: Safe, but one at a time
  closing-one-writer: With one writer, nothing is lost
  closing-compare: Which protocol to use?
  closing-retry: Refused is better than erased
  closing-short-lock: Hold a lock briefly
  closing-half-lock: A lock is only an agreement
  latecomers: Two more children
  one-lock-each: One lock each
  stuck: Each waits for the other
  closing-deadlock: Locks can stop a whole team
  agreed-order: The lunch lock comes first
  empty-handed: Clerk waits, holding nothing
  ava-listed: Nurse gets through
  leo-listed: Then Clerk does
  closing-one-order: One order, no circle
  watched: Lead keeps watch
  stopped: Nurse stops
  timed-out: The lock is still held
  reminded: Nobody is listening
  closing-holder: One stop holds up everyone
  shelter: 'A new case: the animal shelter'
  totals-read: Both open the page
  web-gift: Web adds its gift
  desk-gift: The total goes down
  closing-shelter: Lock first, then read

say:
  trip: |-
    A class is going to the zoo, and the kitchen packs just what the **Lunch sheet** says.
    Two agents fill it in: Nurse adds allergies, and Clerk the headcount.
  claims: Nurse and Clerk each claim a task. The tasks are different, but both lead to the same file.
  share-how: |-
    Nurse and Clerk have each claimed a task, and both need the Lunch sheet.
    How should they go about it?
  go-together: They add different lines
  go-singly: One of them has to wait
  copies: |-
    Each reads a **copy** of the Lunch sheet into its private context.
    To save, it adds its line to that copy, and writes it over the whole file.
  lock-ignored: |-
    Nurse takes the lock and reads a copy. Nobody told Clerk about the lock, so it just reads a copy too.
    Each will add its line to its copy, and write that over the whole file.
  first-save: |-
    Nurse finds that Mia must not eat peanuts, saves the warning and completes its task.
    Clerk, who is slower, has now counted {knows:clerk:count} children.
  ask-sheet: |-
    Clerk now tries to save its headcount.
    What will be on the Lunch sheet straight afterwards?
  both-lines: Both lines
  allergy-only: Only the warning
  count-only: Only the headcount
  why-old-copy: Clerk’s copy is older than the warning.
  second-save: |-
    Clerk’s copy never had the warning, so its save erases it: a **lost edit**.
    Both tasks are completed, and Mia’s lunch may have peanuts in it.
  closing-none: Each agent held its own task, and neither held the file. Two agents that share a file need a **protocol**, an agreed way to change it.

  locked: |-
    A **lock** makes a file like a fitting room: one goes in, and the rest wait.
    Nurse takes the lock and reads the Lunch sheet. Clerk waits.
  lock-freed: |-
    Nurse finds a peanut allergy, saves a warning and frees the lock.
    Clerk takes the lock and only then reads, so its copy has the warning.
  ask-time: |-
    Both claimed their tasks at once. In model time, Nurse’s work takes 6 minutes and Clerk’s takes 10.
    How many minutes does the whole job take?
  why-waited: Clerk could not start until the lock was free.
  lock-passed: |-
    Clerk counts, and saves both lines. It waited 6 minutes and worked 10, which makes **{time}**.
  closing-lock: Nobody could get in between a read and its save, so nothing was lost. But two agents took {time} minutes, as long as one would have.

  line-sent: |-
    Now the Lunch sheet has **one writer**, Clerk.
    Both work at once. Nurse never opens the sheet, and sends Clerk the warning after 4 minutes.
  own-line: Clerk saves the headcount. Both tasks are completed, but the kitchen must not start yet. The warning is still in Clerk’s mailbox.
  line-added: Once its turn is over, Clerk reads the message. It opens the sheet again and adds the warning. The job has taken **{time}** minutes.
  closing-one-writer: Nobody else changes the file, so Clerk’s copy cannot go out of date behind its back. The price is a message, and every change has to wait for Clerk.

  guarded: |-
    A **checked save** swaps in a new version only if the file is unchanged since it was read.
    Both read the sheet. Nurse saves first, while Clerk counts.
  why-refused: The file has changed since Clerk read it.
  refused: |-
    The Lunch sheet no longer matches Clerk’s copy, so the swap is refused.
    The warning survives, and Clerk knows that it has not saved.
  retried: |-
    Clerk reads a new copy, adds its headcount to that, and saves.
    It did not have to count again, so the job has taken **{time}** minutes.
  closing-compare: One writer is simplest, and took 12 minutes. If several must write, use checked saves (11), or a lock (16) when a second try would be costly.
  closing-retry: The refusal turned a silent loss into a second try. Nobody waited for a lock, and the job took {time} minutes.
  four-protocols: The same job, done four ways

  slow-first: |-
    Looking things up needs no lock, so both do that first, side by side.
    In model time, Nurse is ready after {time} minutes, while Clerk is still counting.
  quick-lock: At minute 4, Nurse takes the lock, reads the Lunch sheet, saves and frees the lock. That takes 2 minutes.
  ask-short-time: |-
    Clerk will be ready at minute 8, and it too needs the lock for 2 minutes.
    How many minutes does the whole job take?
  why-no-wait: Nurse had freed the lock by minute 6.
  no-wait: The lock is free by the time Clerk wants it. Clerk reads the warning, adds its headcount and saves at minute **{time}**.
  closing-short-lock: The lock still covers each read and its save, so it is just as safe. With the slow work outside it, the job takes {time} minutes and not 16.
  two-lengths: A long lock and a short one
  closing-half-lock: Nurse held the lock from its read to its save, and still lost its line. This lock stops only those who ask for it, so every writer has to ask.

  latecomers: |-
    Two latecomers must go on both the Lunch list and the Bus list. Each list has a lock.
    Nurse adds Ava, and Clerk adds Leo.
  one-lock-each: |-
    Nurse locks the Lunch list, and Clerk locks the Bus list.
    To hide half-finished work, each keeps its lock until its child is on both lists.
  ask-ending: |-
    Each now adds a name to the list that it has locked, and then asks for the other lock.
    How will this end?
  both-finish: One waits, then both finish
  name-erased: One name is erased
  neither-finishes: Neither finishes
  why-circle: Each holds the lock that the other needs.
  stuck: |-
    Each waits for the other’s lock. Such a circle of waiting is a **deadlock**.
    Ava has a lunch but no seat, and Leo has a seat but no lunch.
  closing-deadlock: Either agent would have finished alone. Together they wait for ever, and no error tells anyone so.

  agreed-order: Ava and Leo must each go on two lists. This time both agents take the lock on the Lunch list first, and the lock on the Bus list second.
  empty-handed: Nurse gets the first lock and adds Ava’s lunch. Clerk has to wait for that lock, so it has not touched the other one.
  ava-listed: The second lock is free. Nurse takes it, adds Ava’s seat and frees both locks.
  leo-listed: Clerk takes the two locks in the same order, and adds Leo to both lists.
  closing-one-order: Whoever gets the first lock can always get the second. There is still a wait, but it ends.

  watched: |-
    The Lunch sheet has a lock, which is held until its holder frees it.
    Lead has a **timeout**: when it tires of waiting for Nurse’s task, it puts that task back on the board.
  stopped: Nurse takes the lock, reads the sheet and then crashes. Clerk has claimed its own task, and waits for the lock.
  ask-holder: |-
    Lead’s timeout is about to put Nurse’s task back on the board.
    Who will hold the lock then?
  held-by-nobody: Nobody
  held-by-clerk: Clerk
  held-by-nurse: Nurse
  why-still-held: A task and a lock are held separately.
  timed-out: The task is back on the board, but Nurse still holds the lock. Lead cannot free a lock that it does not hold.
  reminded: Lead sends Nurse a reminder, which will never be read. Nothing is wrong with Clerk, and it still cannot start.
  closing-holder: A lock can outlast the agent that took it. Before you rely on one, decide how it will be freed when its holder stops.

  shelter: |-
    A shelter has raised ${file:total}. Two agents have gifts to add: Web has ${knows:web:gift} from the website, and Desk has ${knows:desk:gift} in cash.
    Neither ever saves without holding the lock.
  totals-read: Web reads the total, and so does Desk.
  web-gift: Web takes the lock, saves ${file:total} and frees the lock.
  ask-total: |-
    Now Desk takes the lock, adds its ${knows:desk:gift}, saves and frees the lock.
    How many dollars will the page show?
  why-read-first: Desk read the total before it took the lock.
  desk-gift: Desk adds ${knows:desk:gift} to the ${knows:desk:seen} that it read, and saves ${file:total}. The online gift has vanished from the page.
  closing-shelter: The lock kept the two saves apart, but Desk’s copy was already out of date. A lock has to cover the read as well as the save.
  advice: |-
    Give each shared file one writer, and send your changes to that writer.
    If others write a file too, lock it before you read, or save only if it is unchanged.
    Take locks in one agreed order, and free them as soon as you have saved.

challenges:
  break-the-circle:
    title: Break the circle
    task: Nurse locks the Lunch list and then the Bus list. Reorder Clerk’s steps so that both children get on both lists, **in every order of events**.
    hints:
      - Which lock does Clerk hold while it waits? Who else needs that one?
      - If both ask for the same lock first, the slower one waits with nothing in its hands.
      - Move the step that takes the lunch lock to the very top.
    moral: If all take their locks in the same order, no circle can form. Freeing each lock before taking the next works too, but others may then see a child on only one list.
  every-gift:
    title: Count every gift
    task: Reorder the steps so that the page ends at $170, **in every order of events**.
    hints:
      - What can happen to the total between an agent’s read and its save?
      - It was Desk that erased a gift this time. In another order it could be Web.
      - In both turns, take the lock before reading the total.
    moral: A copy stays good only while nobody else can save. So every writer must hold the lock from before its read until after its save.
  worst-moment:
    title: The worst moment to stop
    task: The lock is now held only briefly. Stop Nurse at such a moment that **Clerk** can never finish its own task either.
    hints:
      - Clerk needs nothing that Nurse finds out. What do the two share?
      - Move Nurse until it has taken the lock, and stop it before it frees it.
    moral: A short lock leaves fewer bad moments, but it leaves some. With checked saves there is nothing to hold, so Clerk would finish whenever Nurse stopped.
  get-the-lock-back:
    title: Get the lock back
    task: Nurse may crash once, at any moment. Change what Lead does next, so that the sheet always ends with both lines.
    hints:
      - A member that has stopped reads no mail. And who is allowed to free a lock?
      - A member that is started again still holds its locks, and begins its work from the top.
      - Have Lead start Nurse again.
    moral: Only the holder can free this lock, so the way out is to bring the holder back. That is safe here because saving the same warning twice does no harm.

notes: |
  ### Aim

  By the end, learners can point to the gap between a read and a save in which an edit is lost. They can name three protocols that guard it and say what each costs, and they can cure a deadlock. They need lesson 1, and no programming.

  ### Misconception to expect

  Many learners think, “They change different lines, so they cannot clash.” They are used to online documents that merge typing as it happens. Have two learners each copy a list from the board, add a line, and then in turn wipe the board and write up their own copy. Later, expect “There is a lock, so it is safe.” Keep asking, “When was that copy made?”

  ### Things to say

  - [The opening](#scenario=both-at-once). Ask who has lost work because somebody saved over it. Point at the Lunch sheet: the kitchen sees nothing else.
  - [The choice](#scenario=both-at-once&at=claims). Have someone make the case for “different lines cannot clash”, and then vote. If it wins, play it with a straight face.
  - [Before the vote on the sheet](#scenario=both-at-once&at=first-save). Have the class read out Clerk’s copy, and not the file. That copy plus the headcount is all that will be left.
  - [The warning is lost](#scenario=both-at-once&at=end). Step back and forward once, so that everyone sees the line vanish. A save replaces the whole page.
  - [Before the vote on the time](#scenario=lock&at=lock-freed). Ask what Clerk did while Nurse was in the fitting room. It only waited, so the times add up to 16.
  - [The lock worked](#scenario=lock&at=end). We hired two, and got the speed of one. Ask for a way to be safe with less waiting.
  - [One writer](#scenario=one-writer&at=end). In a meeting, everyone speaks and one person takes the notes. Nobody can write over anybody else.
  - [Before the vote on the checked save](#scenario=retry&at=guarded). Compare Clerk’s copy with the file, and stress “straight afterwards”. The save is refused, which leaves only the warning.
  - [Three protocols](#scenario=retry&at=end). Sum them up as “queue”, “hand it to one person” and “check, and redo”. Have each learner pick one for a file that they share.
  - [Before the vote on two locks](#scenario=two-locks&at=one-lock-each). Give one learner the pen and another the paper; neither may let go before writing. Neither finishes.
  - [The deadlock](#scenario=two-locks&at=end). Trace the circle with your finger: agent, lock, agent, lock. More patience will not help.
  - [The repair](#challenge=break-the-circle). Ask for a rule that would have saved the two with the pen and paper: “pen first”. Here, Clerk takes the lunch lock first.
  - [Before the vote on the total](#scenario=shelter-fund&at=web-gift). Let pairs work it out, and listen for “When did Desk read?” It read $100, so the page will show $120.
  - [The last word](#scenario=shelter-fund&at=end). Have the class say the four steps in order: lock, read, save, free.

  ### Questions to ask

  1. [Nurse has saved the warning](#scenario=both-at-once&at=first-save). Can Clerk tell that its copy is out of date? **Answer:** No. The class can see the file, but Clerk sees only its copy.
  2. [The lock kept both lines](#scenario=lock&at=lock-passed), in 16 minutes. How could it take 10? **Answer:** Both agents could [do the slow part before taking the lock](#scenario=short-lock&at=slow-first).
  3. [Compare the four runs](#scenario=retry&at=end). Which protocol would suffer if twenty agents saved all the time? **Answer:** Each would, in its own way. Agents would queue for the lock, messages would queue for the one writer, and most checked saves would be refused.
  4. [Both agents are waiting](#scenario=two-locks&at=stuck). Which of them made the mistake? **Answer:** Neither did alone. The team never agreed on an order for its locks.
  5. [A gift has vanished](#scenario=shelter-fund&at=desk-gift). What should Desk have done once it had the lock? **Answer:** It should have read the total again.

  ### Running the lesson

  Bring a pen and a sheet of paper, to act out the deadlock. Play both ways from the choice, and then the other two protocols. Do [Break the circle](#challenge=break-the-circle) together, and leave the shelter to pairs. If time is short, go from the lock straight to the shelter. With time to spare, add [the holder that stops](#scenario=holder-stops&at=start).
