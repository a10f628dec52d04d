title: Is a team worth it?
promise: Do four agents finish four times as fast?

scenarios:
  single: Alone
  peer-team: Peers
  chain: A chain
  video: A new case
  relay: Relay
  subagents: Subagents
  engine: Engine
  one-file: Peers in one file
  two-days: One link of the chain
  peers: Assigned shares

params: { job: Job, size: Workers }
options:
  job: { independent: Separate days, chain: A chain, one-file: All in one file, short: Short and certain }

members:
  lead: Lead
  w1: Worker 1
  w2: Worker 2
  w3: Worker 3
  w4: Worker 4
  w5: Worker 5
  w6: Worker 6
  verifier: Verifier
  writer: Writer
  narrator: Narrator
  artist: Artist
  editor: Editor
tasks:
  t1: Write day 1
  t2: Write day 2
  t3: Write day 3
  t4: Write day 4
  book: Book the hotel
  speak: Voice (10)
  caption: Subtitles (2)
  draw: Drawings (8)
  animate: Animation (6)
  cut: Final cut (2)
groups: { days: the four days }
rules:
  no-waiting: Do not keep day 2 waiting
  really-done: Write day 1 before marking it done
facts:
  goal: goal
  brief: brief
  task: its task
  part1: day 1 pages
  part2: day 2 pages
  part3: day 3 pages
  part4: day 4 pages
  report: the guide’s length
  hotel: hotel
  topic: topic
  sound: voice
  words: subtitles
  pictures: pictures
# No day comes before the first. The label tells `check` that nothing is meant to supply it.
files:
  part0: Day 0
  part1: Day 1
  part2: Day 2
  part3: Day 3
  part4: Day 4
  report: Trip guide
  day1: Day 1
  day2: Day 2
  booking: Booking
  script: Script
  voice: Voice track
  subtitles: Subtitle track
  drawings: Sketches
  animation: Moving pictures
  video: Video
checks: { pages: Page count }
values:
  full-report: a 20-page guide
  any-day: any ready day
  own-share: your share
  catching-up: catching up on the job
  lake-inn: the Lake Inn
  open-day: our open day
contents:
  part1: { '0': Still blank, '5': Lake and boats }
  part2: { '0': Still blank, '5': Castle tour }
  part3: { '0': Still blank, '5': Forest walk }
  part4: { '0': Still blank, '5': Old town }
  report: |-
    Our four-day school trip
    **{value} of 20 pages**
  day1: |-
    Lake and boats
    **Sleep at: {ends}**
  day2: |-
    **Set off from: {starts}**
    Castle tour
  booking: 30 beds at {value}
  script: Come to {value}!
  video: |-
    ▶ Come to {words}!
    With voice and animation

headlines:
  shape-single: A guide for the school trip
  shape-relay: One after another
  shape-subagents: Lead and its subagents
  shape-peers: Help is at hand
  shape-assigned: A share for each
  shape-engine: A program in charge

  who-independent: Alone, or with help?
  who-chain: Alone, or with help?
  who-short: Alone, or with help?
  who-one-file: Alone, or with help?
  go-alone: Write it alone
  get-help: Call in a team
  plan-independent: Four separate days
  plan-chain: Each day follows the last
  plan-short: Four quick days
  plan-one-file: Four days, one file
  plan-one-file-engine: Four days, one file

  briefs: Everyone must be told
  briefs-relay: The first handoff
  catch-up: Help has to catch up
  catch-up-peers: Help has to catch up
  catch-up-chain: Plenty of hands
  catch-up-relay: Help has to catch up

  under-way-single: Straight to work
  under-way-relay: One works, the rest wait
  under-way-chain: Only one can start
  under-way-queued: A queue for the file
  under-way: Side by side
  under-way-spare: Two workers too many

  drafts-one: The first day is drafted
  drafts: Several for the time of one
  drafts-copies: Each has its own copy
  overwritten: One save erases another

  first-part-kept: Every turn has a price
  first-part-returned: A result comes back
  first-part-lost: Completed, and gone
  first-part-reported: Waiting for a verdict
  handoff: Everything is handed on
  passed-through-lead: By way of Lead
  passed-direct: Straight to the next writer
  verdict: Each day is verified

  shared-out: Quicker, but not twice as quick
  all-written: Four tasks handed in
  all-written-single: One after another
  all-written-chain: The critical path

  check-single: The guide is ready
  check-relay: The last one checks
  check-subagents: Lead puts it together
  check-peers: The guide is ready
  check-quicker: Quicker, but it costs more
  check-chain: Slower than one agent
  check-fails: Pages are missing
  check-engine: Every day has passed

  closing-single: Simple, one day at a time
  closing-lost: Quick, and work was lost
  closing-short: Too small for a team
  closing-relay: A relay saves no time
  closing-chain: No team beats the chain
  closing-queued: Safe, and slower
  closing-parallel: Here a team saves time

  one-link: Two days and a hotel
  both-claimed: Worker 1 takes two tasks
  kept-waiting: Ten minutes of waiting
  closing-two-days: A wait that nobody needs

  video-wanted: 'A new case: the video'
  video-started: Two agents start
  video-made: The video is out
  closing-video: Find the longest chain

say:
  table-shapes: Five ways to organise this job (made-up numbers)
  table-sizes: The same job with more workers (made-up numbers)
  table-jobs: Each way on each job (made-up minutes)

  shape-single: |-
    A class needs a **20-page guide** for its four-day trip. Every page is blank, and Lead is on its own.
    Would a team be quicker? We count in made-up minutes, called **model time**.
  shape-relay: |-
    A class needs a 20-page guide for its four-day trip.
    In a **relay**, one agent at a time is in control. It does its share, and then hands the whole job to the next.
  shape-subagents: |-
    A class needs a 20-page guide for its four-day trip.
    Lead stays in control and calls **subagents**. Each does the share that it is given, and only returns the result.
  shape-peers: |-
    The class needs a 20-page guide for its four-day trip. How soon is it ready, and what does it cost?
    The minutes are made up, just to compare teams.
  shape-assigned: |-
    A class needs a 20-page guide for its four-day trip.
    Each worker is told in advance which days to write. It saves its own work, and can message the others.
  shape-engine: |-
    A class needs a 20-page guide for its four-day trip.
    An **engine**, which is a program and not an agent, moves each task along: first to a worker, then to Verifier.

  who-independent: |-
    Planning took 1 minute. Each day’s pages take 10 minutes to write, and no day depends on another.
    Who should write the guide?
  who-chain: |-
    Planning took 1 minute. Each day’s pages take 10 minutes to write, and must wait for the day before.
    Who should write the guide?
  who-short: |-
    Planning took 1 minute. Each day only needs a form filled in, which takes 1 minute.
    Who should write the guide?
  who-one-file: |-
    Planning took 1 minute. Each day’s pages take 10 minutes to write, and all go into one file.
    Who should write the guide?
  go-alone: Lead knows the job already
  get-help: More hands, but new to the job
  plan-independent: |-
    Lead spends 1 minute on the plan.
    Each day’s pages take 10 minutes to write, and no day depends on another.
  plan-chain: |-
    Now each day starts where the last one ends, so it must wait for that day. The tasks form a **chain**.
    Planning took 1 minute, and each task takes 10.
  plan-short: |-
    Lead spends 1 minute on the plan.
    Each day only needs a form filled in, which takes 1 minute.
  plan-one-file: |-
    Planning took 1 minute, and each day’s pages take 10.
    All four days go into **one file**, which a writer opens as a copy and saves whole.
  plan-one-file-engine: |-
    All four days go into **one file**, so the engine makes each task wait for the one before.
    Planning took 1 minute, and each task takes 10.

  briefs: Lead knows the job, but the {param:size} workers do not. It tells each one the goal, and which days to write.
  briefs-relay: |-
    Lead makes the first **handoff**: its whole context goes to Worker 1, and so does control.
    Lead is out of the job unless somebody hands it back.
  catch-up: |-
    The workers spend 4 minutes catching up on the job, all at the same time.
    It is minute {time}, and no page is written yet.
  catch-up-peers: |-
    Lead leaves the writing to {param:size} **peers**: workers who pick their own tasks from the board.
    Catching up on the job takes them 4 minutes. It is now minute {time}.
  catch-up-chain: Lead hopes that {param:size} workers will get it done quickly. They have all caught up on the job by minute {time}.
  catch-up-relay: Worker 1 spends 4 minutes catching up on the job. Everyone who takes over will have to do the same.

  ask-at-once: How many of the four days will now be under way at once?
  why-control: Only one agent is in control.
  why-waits: Each task waits for the one before.
  why-one-each: A worker writes one day at a time.
  under-way-single: |-
    Lead has nobody to explain the job to, so it claims day 1 at once.
    The other three days must wait: one agent writes one thing at a time.
  under-way-relay: Only the agent in control works. Everyone else waits, however many there are.
  under-way-chain: |-
    Only day 1 is ready, and {owner:t1} claims it.
    The other workers have caught up on the job too, but they can only wait.
  under-way-queued: The engine lets one task at a time use the file. Worker 1 writes, and everyone else waits.
  under-way: Each worker claims a day, so {count:claimed} are under way at once. This is where a team can save time.
  under-way-spare: Four workers claim a day each, and none is left. Workers 5 and 6 have caught up on the job for nothing.

  drafts-one: '{owner:t1} drafts the five pages of day 1 in its context. It is now minute {time}.'
  drafts: '{count:claimed} days are drafted side by side, in the time of one. It is now minute {time}.'
  drafts-copies: '{count:claimed} workers each open the empty guide, and add 5 pages to their own copy. Nobody has saved yet.'
  ask-pages: |-
    {count:claimed} workers are about to save, each with 5 new pages.
    How many pages will the guide then hold?
  why-replaced: A save replaces the file, and does not add to it.
  overwritten: The guide holds only {file:report} pages. Each save replaces the whole file, and so erases the save before it.

  first-part-kept: |-
    {owner:t1} saves day 1. In every turn it rereads its whole context, and you pay for that.
    This **context carried** is 1 unit a turn, plus 1 for each fact.
  first-part-returned: Worker 1 returns day 1 to Lead. These subagents save no file, and never talk to each other.
  first-part-lost: Worker 1 marks day 1 completed, though its pages are no longer in the file. The board cannot tell.
  first-part-reported: Worker 1 saves day 1 and reports it. The engine does not count it as done until Verifier has passed it.
  handoff: Worker 1 has written its share, and hands off to Worker 2. Its **whole context** goes along, so the load grows as the relay goes on.
  passed-through-lead: Worker 2 needs Worker 1’s work, but subagents cannot reach each other. Lead carries it across, which costs a turn and 1 minute.
  passed-direct: Worker 2 needs Worker 1’s work, and gets it in a direct message. Lead takes no part.
  verdict: Verifier opens the file, counts the pages and passes day 1. Each verdict takes 1 minute.
  ask-carried: |-
    Lead will now write and save the other three days.
    Which pages will be in its context at the end?
  last-day-only: Only those of day 4
  every-day: Those of all four days
  why-carried: Saving takes nothing out of the context.

  ask-time: |-
    Each task takes 10 minutes. Alone, Lead would finish writing at minute 41.
    These {param:size} workers start at minute {time}. At which minute will they finish?
  why-two-rounds: Two rounds of 10, after 5 for getting started.
  why-four-rounds: Four days in a row, after 5 for getting started.
  shared-out: |-
    Each worker finishes its day and claims another. They are done at minute **{time}**.
    The writing took half as long, but planning and catching up came first.
  all-written: By minute {time}, all four tasks have been handed in.
  all-written-single: Lead writes the other three days, and is done at minute **{time}**. The saved pages stay in its context, so each day costs more than the last.
  all-written-chain: |-
    The writing ends at minute **{time}**. The longest chain of work that must be done in order is the **critical path**.
    Here it takes {criticalPath} minutes, and no team can beat it.

  ask-checker: |-
    All four days are written, and the pages have yet to be counted.
    Who will count them?
  by-lead: Lead
  by-another: The last worker
  why-no-return: A handoff does not come back by itself.
  why-lead: A subagent returns its result to Lead.
  check-single: |-
    Lead spends 1 minute checking its own work, and counts {check:pages} pages.
    The guide took **{time}** minutes, and **{context}** units of context carried.
  check-relay: |-
    Nobody hands the job back to Lead, so the last worker checks it, and counts {check:pages} pages.
    The guide took **{time}** minutes, and **{context}** units of context carried.
  check-subagents: |-
    Lead saves the results, and counts {check:pages} pages.
    The guide took **{time}** minutes, and **{context}** units of context carried.
  check-peers: |-
    Lead counts {check:pages} pages, after **{time}** minutes.
    Every agent rereads its context in each turn, and you pay for that. This **context carried** comes to {context} units.
  check-quicker: |-
    With Lead’s check, that is **{time}** minutes, against 42 alone.
    But you pay for all that agents reread. This **context carried** rises from 26 units to **{context}**.
  check-chain: |-
    With Lead’s final check, the team took **{time}** minutes. Lead alone takes 42.
    It cost more too: **{context}** units of context carried, against 26.
  check-fails: Lead sees four completed tasks, opens the guide, and counts only **{check:pages} pages** of 20.
  check-engine: |-
    Verifier, who wrote nothing, has passed all four days.
    The guide took **{time}** minutes, and **{context}** units of context carried.

  closing-single: One agent needs no messages and no catching up, so it costs little. But it writes only one day at a time.
  closing-lost: Every task is completed, and the guide has {file:report} pages of 20. The tasks were split, but the file was not. Give each file only one writer.
  closing-short: Catching up cost more time than the team could save. Give a short, certain job to one agent, or to a script.
  closing-relay: In a relay only one agent works at a time, so it saves no time. It is of use when each stage needs a different specialist.
  closing-chain: Only one worker could write at a time, so more workers only add cost. To go faster, shorten the chain.
  closing-queued: No page was lost, because only one worker at a time used the file. That made the job a chain, and the team slower than one agent.
  closing-parallel: The team was quicker than one agent because it wrote days side by side. It also cost more, because more agents had a context to reread.

  one-link: |-
    Day 2 must set off from the hotel where day 1 ends, so it waits for the booking.
    Each day takes 10 minutes to write, and the booking takes one.
  both-claimed: Worker 1 has already picked {knows:w1:hotel}. It claims day 1 and the booking, and starts with the writing.
  kept-waiting: Day 1 is written after {time} minutes. All that while, Worker 2 could not start.
  closing-two-days: Worker 2 needed only the name of the hotel. In this order it has to wait for five pages as well.

  video-wanted: |-
    Four agents make a video for a school’s open day, with no catching up to do.
    Each task shows its minutes, and they add up to 28.
  video-started: |-
    Narrator records the voice, while Artist draws and will then animate.
    Writer waits to do the subtitles, and Editor the final cut.
  ask-video: |-
    The subtitles (2) follow the voice (10). The animation (6) follows the drawings (8). The final cut (2) needs them all.
    After how many minutes will the video be ready?
  why-longest: The final cut waits for the longer chain, 8 + 6.
  video-made: |-
    The subtitles are done at minute 12, and the animation at 14. Editor finishes the final cut at minute **{time}**.
  closing-video: The voice was the longest task, but the critical path ran through the drawings. A quicker Narrator or a fifth agent would have saved nothing.
  advice: |-
    Before you form a team, find the longest chain of tasks: no team can beat it.
    Add an agent for speed only if a task is ready, and takes longer to do than to explain.
    Settle and share what others are waiting for before you start a long task.

challenges:
  shorten-the-chain:
    title: Shorten the chain
    task: Day 2 waits for day 1’s hotel to be booked, so the job takes 21 minutes. Reorder Worker 1’s steps so that **both days can be written at once**.
    hints:
      - Worker 2 does not need the five pages of day 1. What does it need?
      - Worker 2 starts when “Book the hotel” is completed, and then reads the booking.
      - Write the booking, complete that task, and only then write day 1.
    moral: With the same workers and the same work, 21 minutes became 11. Day 2 needed only one decision from day 1. Settle that first, and the long tasks can run side by side.
  lose-one-day:
    title: Lose exactly one day
    task: Two peers write four days of five pages into one file. Choose who moves so that the guide ends with **exactly 15 pages**.
    hints: &lose-hints
      - A day is lost when both workers open the file before either has saved.
      - Let that happen once. After that, let each save before the other opens the file again.
    moral: &lose-moral The same team can deliver 20 pages or far fewer, with every task completed each time. Give each file only one writer, or let one in at a time.
  lose-one-part:
    title: Lose one assigned day
    task: Two workers have two days each to write into one file. Choose who moves so that the guide ends with **exactly 15 pages**.
    hints: *lose-hints
    moral: *lose-moral

notes: |
  ### Aim

  By the end, learners can read a task board and say how soon any team could finish. They can weigh the time that a team saves against the context that it adds, and shorten a chain by settling one decision early. They need only be able to add.

  ### Misconception to expect

  Many learners think, “Twice the agents, half the time.” Keep asking, “What could that worker start right now?” Some will also take the minutes for measurements. We made them up, and they only compare these runs.

  ### Things to say

  - [The opening](#scenario=single). One cook needs an hour to make dinner. Ask whether sixty cooks would need a minute, and why not.
  - [The choice](#scenario=single&at=plan). Take a vote, and have each side guess its finishing time. Write the guesses where all can see them.
  - [Before the vote on the context](#scenario=single&at=first-part&set.job=independent). Ask whether photocopying a page takes it out of your bag. Saving does not either, so all four days stay.
  - [The score to beat](#scenario=single&at=end&set.job=independent). Write up two numbers: 42 for time, and 26 for context. Every team is measured against them.
  - [Before the first vote on the team](#scenario=peer-team&at=catch-up&set.job=independent&set.size=2). Four tasks are ready, but count the hands. Two workers make two at once.
  - [Before the vote on the time](#scenario=peer-team&at=under-way&set.job=independent&set.size=2). Have everyone write down a sum first. Whoever says 21 has forgotten the catching up: it is 5 + 10 + 10 = 25.
  - [Quicker, at a price](#scenario=peer-team&at=end&set.job=independent&set.size=2). A team is a taxi: you arrive sooner and pay more. Ask when that is worth it.
  - [Before the first vote on the chain](#scenario=chain&at=catch-up&set.size=4). Four builders cannot build four floors at once. Listen for “it waits for the day before”: only one can start.
  - [Before the vote on the chain’s time](#scenario=chain&at=under-way&set.size=4). Trace the chain with your finger, adding 10 at each task. From 5, that makes 45.
  - [Slower than one agent](#scenario=chain&at=end&set.size=4). Point at the workers who only waited. We paid to explain the job to every one of them.
  - [The repair](#challenge=shorten-the-chain). Put the kettle on before you butter the toast. Let the class call out the order: write the booking, complete it, and then write day 1.
  - [Before the vote on the video](#scenario=video&at=video-started). Have pairs draw the two chains. Whoever says 14 has followed the longest task; the longest chain gives 8 + 6 + 2 = 16.
  - [The last word](#scenario=video&at=end). Ask for the longest chain in a project of their own, and which part of it could be settled early.

  ### Questions to ask

  1. [Two peers have finished](#scenario=peer-team&at=shared-out). Why did they not halve the time? **Answer:** Only the writing is shared. Planning and catching up come first, however many workers there are.
  2. [Six workers have four days to write](#scenario=peer-team&at=under-way&set.size=6). What do the last two add? **Answer:** They add context to pay for, and no speed.
  3. [The days form a chain](#scenario=chain&at=in-turn). How many workers would halve the time? **Answer:** No number would, because the whole job is the critical path.
  4. [The job is short](#scenario=peer-team&at=check&set.job=short). Why is one agent quicker? **Answer:** Catching up takes longer than sharing the work saves.
  5. [The video is out](#scenario=video&at=video-made). You may halve one task. Which? **Answer:** Halve the drawings or the animation. Either saves only 2 minutes, because the voice and the subtitles then become the longer chain.

  ### Running the lesson

  Keep a score of time and context where all can see it, and add a row after each run. Shorten the chain together, and leave the video to pairs. If time is short, skip the repair, but keep the chain. With time to spare, give [Relay](#scenario=relay&at=start), [Subagents](#scenario=subagents&at=start) and [Engine](#scenario=engine&at=start) to one group each, and have it explain its row of the table.
