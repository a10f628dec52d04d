title: Is a team worth it?
promise: One job under five shapes of team, and when one agent beats them all.

scenarios: { single: Alone, relay: Relay, subagents: Subagents, peers: Peers, engine: Engine }

params: { job: Job, size: Workers }
options:
  job: { independent: Independent parts, chain: A chain, one-file: All in one file, short: Short and certain }

members:
  lead: Lead
  w1: Worker 1
  w2: Worker 2
  w3: Worker 3
  w4: Worker 4
  w5: Worker 5
  w6: Worker 6
  verifier: Verifier
tasks: { t1: Write part 1, t2: Write part 2, t3: Write part 3, t4: Write part 4 }
facts:
  goal: goal
  brief: brief
  part1: part 1 pages
  part2: part 2 pages
  part3: part 3 pages
  part4: part 4 pages
  report: pages when opened
# No part comes before the first. The label tells `check` that nothing is meant to supply it.
files:
  part0: Part 0
  part1: Part 1
  part2: Part 2
  part3: Part 3
  part4: Part 4
  report: Report
checks: { pages: Pages in the report }
values: { full-report: 20 pages, own-share: your share, catching-up: catching up on the job }
contents:
  part1: '{value} of 5 pages'
  part2: '{value} of 5 pages'
  part3: '{value} of 5 pages'
  part4: '{value} of 5 pages'
  report: '{value} of 20 pages'

headlines:
  shape-single: One agent does it all
  shape-relay: One after another
  shape-subagents: A lead and its subagents
  shape-peers: A team of equals
  shape-engine: A program in charge

  plan-independent: Four independent parts
  plan-chain: Four parts in a chain
  plan-short: Four quick parts
  plan-one-file: Four parts, one file
  plan-one-file-engine: Four parts, one file

  briefs: Everyone needs a brief
  briefs-relay: The first handoff
  catch-up: Catching up takes time
  catch-up-relay: Catching up takes time

  under-way-single: One part at a time
  under-way-relay: One works, the rest wait
  under-way-chain: The chain makes them wait
  under-way-queued: A queue for the file
  under-way: Side by side
  under-way-spare: Two workers too many

  drafts-one: The first part is written
  drafts: Several for the time of one
  drafts-copies: Each has its own copy
  overwritten: One save erases another

  first-part-kept: Saved, and still carried
  first-part-returned: A result comes back
  first-part-board: Straight onto the board
  first-part-lost: Completed, and gone
  first-part-reported: Waiting for a verdict
  handoff: Everything is handed on
  passed-through-lead: By way of Lead
  passed-direct: Straight to a peer
  verdict: Each part is verified

  all-written: All four are in
  all-written-chain: No faster than the chain

  check-single: Lead checks itself
  check-relay: The last one checks
  check-subagents: Lead puts it together
  check-peers: Lead counts the pages
  check-fails: Pages are missing
  check-engine: Every part has passed

  closing-single: The time to beat
  closing-lost: Quick, and work was lost
  closing-short: Too small for a team
  closing-relay: A relay saves no time
  closing-chain: No team beats the chain
  closing-queued: Safe, and slower
  closing-parallel: Here a team pays

say:
  table-shapes: The five shapes on this job (time and context in model units)
  table-sizes: This shape with more workers (model units)
  table-jobs: Every shape on every job (time in model units)

  shape-single: >-
    The job is a 20-page report in four parts. Here **one agent**, Lead, does it all. Every team has to be measured
    against this.
  shape-relay: >-
    The job is a 20-page report in four parts. In a **relay**, an agent does its share and then hands the
    whole job to the next.
  shape-subagents: >-
    The job is a 20-page report in four parts. Lead calls **subagents**: each works apart from the others,
    and only returns a result.
  shape-peers: >-
    The job is a 20-page report in four parts. **Peers** claim tasks from a shared board, save their own
    work, and can message each other.
  shape-engine: >-
    The job is a 20-page report in four parts. An **engine**, a plain program, moves each task along: first
    to a worker, then to Verifier.

  plan-independent: >-
    Lead lists the four parts. None needs another. Each takes 10 units of **model time**, a made-up clock
    for comparing runs.
  plan-chain: >-
    Lead lists the four parts. They form a **chain**: each builds on the one before. Each takes 10 units of
    **model time**, a made-up clock for comparing runs.
  plan-short: >-
    Lead lists the four parts. They only need filling in from a template, so each takes just 1 unit of
    **model time**, a made-up clock for comparing runs.
  plan-one-file: >-
    Lead lists the four parts, which all go into **one file**. Each takes 10 units of **model time**, a
    made-up clock for comparing runs.
  plan-one-file-engine: >-
    The four parts all go into **one file**, and the engine decides how it is shared. Each takes 10
    units of **model time**, a made-up clock for comparing runs.

  briefs: Lead knows the job, but the workers do not. It sends each of the {param:size} the goal, and a brief on how the work is shared.
  briefs-relay: Lead makes the first **handoff**. Everything in its context goes to Worker 1, and so does control of the job.
  catch-up: >-
    The workers spend 4 units catching up on the job, and each now carries a context of its own. One agent
    alone pays neither price.
  catch-up-relay: Worker 1 spends 4 units catching up on the job. Everyone who takes over will have to do the same.

  ask-at-once: Writing is about to start. How many parts will be under way at once?
  why-alone: There is only one agent.
  why-control: Only one agent has control.
  why-waits: Each task waits for the one before.
  why-one-each: Each worker can take one of the four parts.
  under-way-single: One. A single agent writes its parts one after another, whether or not they depend on each other.
  under-way-relay: One. Only the agent in control works, so the other workers wait, however many there are.
  under-way-chain: One. Each part needs the one before, so Worker 1 writes while the other workers wait.
  under-way-queued: One. The engine lets one task at a time use the file, so Worker 1 writes while the other workers wait.
  under-way: '{count:claimed} parts are under way at once, one for each worker. This is where a team can save time.'
  under-way-spare: Four, because there are only four parts. Workers 5 and 6 have caught up on the job and have nothing to do.

  drafts-one: '{owner:t1} writes part 1. The model clock now stands at {time}.'
  drafts: '{count:claimed} parts are written side by side, in the time of one. The model clock now stands at {time}.'
  drafts-copies: '{count:claimed} workers each open the empty file and write 5 pages in their own copy. Nobody has saved yet.'
  ask-pages: '{count:claimed} workers are about to save, each with 5 new pages. How many pages will the file then hold?'
  why-replaced: A save replaces the file, and does not add to it.
  overwritten: Only {file:report}. Each worker saves its own copy, which replaces the whole file and erases the save before it.

  first-part-kept: '{owner:t1} saves part 1 and completes the task. The part stays in its context, to be carried through every later turn.'
  first-part-returned: Worker 1 returns part 1 to Lead. Subagents here save no file and never talk to each other.
  first-part-board: Worker 1 saves part 1 and marks it completed on the board. It does not pass through Lead.
  first-part-lost: Worker 1 marks part 1 completed, though its pages are no longer in the file. The board cannot tell.
  first-part-reported: Worker 1 saves part 1 and reports it. The engine does not count it as done until Verifier has seen it.
  handoff: Worker 1 has written its share and hands off to Worker 2. The **whole context** goes along, so the load grows as the relay goes on.
  passed-through-lead: Worker 2 needs Worker 1’s work, but subagents cannot reach each other. Lead carries it across, which costs a turn and 1 unit of time.
  passed-direct: Worker 2 needs Worker 1’s work, and gets it in a direct message. Lead takes no part.
  verdict: Verifier opens the file, counts the pages and passes part 1. Each verdict costs 1 unit of time and a turn’s context.

  all-written: All four tasks are handed in, at {time} on the model clock. The longest chain of dependent work, the **critical path**, has a length of {criticalPath}.
  all-written-chain: >-
    All four tasks are handed in, at {time} on the model clock. The whole chain is the **critical path**:
    no number of workers can get its length below {criticalPath}.

  ask-checker: The report still needs a check. Who will make it?
  by-lead: Lead
  by-another: Somebody else
  why-no-return: A handoff does not come back by itself.
  why-lead: In this shape, Lead stays in charge.
  check-single: Lead checks its own work and counts {check:pages} pages. The cost in model units is {time} for time and {context} for context.
  check-relay: >-
    Control never returns to Lead: the last worker checks, and counts {check:pages} pages. The cost in model units is {time} for time and {context} for context.
  check-subagents: >-
    Lead saves the results and counts {check:pages} pages. The cost in model units is {time} for time and {context} for context.
  check-peers: >-
    Lead sees four completed tasks, opens the files and counts {check:pages} pages. The cost in model units is {time} for time and {context} for context.
  check-fails: Lead sees four completed tasks, opens the file and counts only **{check:pages} pages** of 20. The team was quick, and lost work.
  check-engine: Verifier, who wrote nothing, has passed all four parts. The cost in model units is {time} for time and {context} for context.

  closing-single: The report is whole, as Lead believes and the board records. Nobody else looked at it. Now try to beat {time} units of time with a team.
  closing-lost: >-
    The board records four completed parts, and each worker believes its pages were saved. The file holds
    {file:report} pages of 20. Give each worker its own file, or the file one writer.
  closing-short: >-
    Report, beliefs and board agree, but catching up cost more time than the team could save. Give a short,
    certain job to one agent, or to a script.
  closing-relay: >-
    The report is whole and the board says so, but Lead never hears of it. A relay changes who works, and
    saves no time.
  closing-chain: >-
    Report, beliefs and board agree, but the workers could only take turns. No team beats the chain’s
    length of {criticalPath}, and every member adds context.
  closing-queued: >-
    Report, beliefs and board agree, because the workers took turns with the file. That made the job a
    chain, and the team slower than one agent.
  closing-parallel: >-
    Report, beliefs and board agree, and the team beat one agent because parts were written side by side.
    Once each part has a worker, more workers only add context.

challenges:
  lose-one-part:
    title: Lose exactly one part
    task: Two peers write four parts of five pages into one file. Choose who moves so that the report ends with **exactly 15 pages**.
    hints:
      - A part is lost when both workers open the file before either has saved.
      - Let that happen once. Then let one worker finish its next part before the other opens the file again.
    moral: The same team can deliver 10, 15 or 20 pages, with every task completed each time. Give each worker its own file, or let one in at a time.

notes: |
  ### Aim

  Learners can tell from the job whether a team will pay, and weigh the time saved against the context added.

  ### Misconception to expect

  “Twice the agents, half the time.” Expect model units to be taken for measurements, too: they only compare these runs.

  ### Questions to ask

  1. [Six workers, four parts](#scenario=peers&at=under-way&set.job=independent&set.size=6). What do the last two add? **Answer:** Context to pay for, and no speed.
  2. [A chain of parts](#scenario=peers&at=all-written&set.job=chain&set.size=4). How many workers would halve the time? **Answer:** No number would. The whole chain is the critical path.
  3. [Everyone saves to one file](#scenario=peers&at=overwritten&set.job=one-file&set.size=4). How could the team keep every page? **Answer:** Give each worker its own file, or let one write at a time.
  4. [A short job](#scenario=subagents&at=check&set.job=short). Why is one agent quicker? **Answer:** Catching up takes the workers longer than sharing the work saves.

  ### Time

  20 minutes: 3 for Alone, as the baseline; 5 for Peers; 7 for the questions; 5 to compare all five shapes in the tables.
