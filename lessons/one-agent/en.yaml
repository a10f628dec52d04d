title: How a long job goes wrong alone
promise: Four ways a lone agent fails at a long job, and the structure that fixes each.

scenarios:
  unclear-done: No clear “done”
  drift: Drift
  no-answer: No answer
  role-play: Role-play

params: { remedy: Remedy }
options:
  remedy: { without: 'Off', with: 'On' }

members:
  user: User
  agent: Agent
  reviewer: Reviewer
  lead: Lead
  researcher: Researcher
  writer: Writer
  checker: Checker
tasks: { report: Write the sales report }
facts:
  criteria: Done means
  sales: Sales
  year: Year
  question: Question
  reply: Reply
  shown: Report shows
  answer: Answer
  progress: Progress
  milestone: Milestone
  role: Role
files:
  total: Report’s total
  chart: Report’s chart
  sources: Report’s sources
  template: Old template
  ledger: Sales ledger
checks: { self-check: Self-check, in-time: Answer during the work, fact-check: Fact check }
values:
  '{"total":true,"chart":true,"sources":true}': total, chart, sources
  listed: listed
  shall-i-go-on: Shall I go on?
  anything-else: Anything else?
  go-on: Go on
  just-finish: Just finish
  how-far: How is it going?
  under-way: under way
  finished: finished
  chart-ready: chart ready
  report-ready: report ready
  researcher: researcher
  writer: writer
  checker: checker
  search: search
  editor: editor
contents:
  total: We sold {value} units.
  chart: Sales by month, {value}
  sources:
    listed: |
      Shop orders
      Online orders
  template: Sales report {value}
  ledger: 'Units sold: {value}'

headlines:
  done-job: One agent, one report
  posted: A task with no finish line
  posted-criteria: “Done” is written down
  claimed: Only User knows the end
  claimed-criteria: Agent knows the end
  total: The first part
  asks: It stops to ask
  go-on: “Go on”
  chart: The same doubt
  chart-unasked: No need to ask
  asks-again: It asks again
  just-finish: “Just finish”
  skipped: A step is skipped
  nothing-skipped: Nothing is skipped
  done-closing-fail: Say what “done” means
  done-closing-pass: One meaning of “done”

  drift-job: Watch the year
  drift-job-reviewer: A reviewer joins
  started: So far, so good
  drifts: The year slips
  chart-drifted: A chart of the wrong year
  rereads: The check confirms the error
  drift-delivered: Checked, and wrong
  awaits-review: Waiting for review
  fresh-eyes: A fresh pair of eyes
  drift-caught: The drift is caught
  redrawn: Back on course
  drift-verified: The right year passes
  drift-closing-fail: Drift cannot see itself
  drift-closing-pass: A separate context caught it

  answer-job: User will want news
  answer-job-lead: A lead who stays free
  delegates: Lead hands the work over
  long-turn: One long turn
  question-to-agent: A question for Agent
  question-to-lead: A question for Lead
  unanswered: The question lies unread
  answered-at-once: An answer at once
  in-time: Answered in time
  milestone: News without asking
  long-turn-done: The report is finished
  answers-late: An answer at last
  too-late: Too late to help
  kept-informed: Informed to the end
  answer-closing-fail: Busy means out of reach
  answer-closing-pass: Keep somebody free to listen

  roles-job: One agent, three roles
  roles-job-team: Three agents, three contexts
  guess: A short cut
  guess-team: A short cut
  draft: A guess becomes a fact
  draft-team: The guess is passed on
  new-role: New role, same context
  to-check: Checker starts fresh
  inherits: The guess checks itself
  looks-up: Checker looks it up
  refused: Not Checker’s tool
  guess-caught: Back to Writer
  rewritten: The total is corrected
  guess-delivered: All agree, and all wrong
  roles-verified: It matches the ledger
  roles-closing-fail: Three roles, one opinion
  roles-closing-pass: Separate contexts, a real check

say:
  table: Each symptom, with its remedy off and on
  finds-nothing: It finds nothing wrong
  finds-it: It finds the mistake

  done-job: >-
    User wants a sales report from one AI agent. To User, “done” means three things: a total, a chart and a
    list of sources.
  posted: User puts the task on the board. It says “Write the sales report”, and nothing about when that is done.
  posted-criteria: >-
    **The remedy:** User puts the task on the board with **acceptance criteria**, a list of what the finished
    report must contain.
  claimed: Agent claims the task. Its context holds the sales and the year. What “done” means is still only in User’s head.
  claimed-criteria: Agent claims the task, and the criteria enter its context. It can now tell for itself what is left to do.
  total: Agent writes the total, {file:total}. One part of the report is there.
  asks: Is that enough? Agent has no way to tell, so it **stops to ask**. Nothing moves until User comes back.
  go-on: User says “Go on”. That restarts the work, but does not say where it ends.
  chart: Agent draws the chart for {file:chart}, and is left with the same doubt as before.
  chart-unasked: The criteria call for a chart, so Agent draws one for {file:chart}. It has no need to ask.
  asks-again: So Agent **stops to ask again**. The job was meant to run by itself, and User has had to come back twice.
  just-finish: User loses patience and says “Just finish”.
  ask-sources: Agent is about to wrap up and complete the task. What will become of the report’s sources?
  left-out: left out
  why-criteria: The criteria ask for them.
  why-no-criteria: Nobody told Agent to list them.
  skipped: >-
    Agent stops asking and **skips a step**. It never knew that sources were wanted, so it completes the task
    without them. Turn the remedy on to compare.
  nothing-skipped: Agent lists the sources, the last of the criteria, and completes the task. It asked nothing and skipped nothing.
  done-closing-fail: >-
    The board says completed and Agent thinks so too, but the report has no sources. Asking too often and
    stopping too soon had one cause: nobody wrote down what “done” means.
  done-closing-pass: >-
    The report, Agent and the board agree, because User and Agent meant the same by “done”. This remedy took no
    extra agent.

  drift-job: The job is a sales report for {knows:agent:year}. This time Agent knows every step. Keep an eye on the year in its context.
  drift-job-reviewer: >-
    The job is a sales report for {knows:agent:year}. **The remedy:** a Reviewer who knows the year requested,
    and will see only the finished report.
  started: Agent claims the task and writes the total, {file:total}. So far, all is well.
  drifts: >-
    Agent opens an old template to copy its layout, and picks up its year too. Its context now says
    {knows:agent:year}. This is **drift**: the aim has shifted, unnoticed.
  chart-drifted: Agent draws the chart for {file:chart} and lists the sources. Each step follows sensibly from what it now believes.
  ask-self-check: Before handing in, Agent carefully checks the chart’s year. What happens?
  why-same-year: It checks against the year that it believes.
  rereads: >-
    The chart says {knows:agent:shown}. Agent rereads its context, which also says {knows:agent:year}. The check
    passes, and **confirms the drift**.
  drift-delivered: Agent completes the task, with a chart of the wrong year and a check to vouch for it. Turn the remedy on to compare.
  awaits-review: Agent hands the report in. It is only **reported** for now, and counts as done once Reviewer passes it.
  fresh-eyes: Reviewer reads the chart in the report. It sees neither the template nor Agent’s context.
  ask-review: Agent’s own check passed. What becomes of the task at Reviewer’s verdict?
  why-own-context: Reviewer still has the year that was asked for.
  drift-caught: >-
    The chart says {knows:reviewer:shown} and the request said {knows:reviewer:year}. Reviewer sends the report
    back with the right year.
  redrawn: The feedback puts {knows:agent:year} back in Agent’s context. It redraws the chart and hands in again.
  drift-verified: Reviewer reads the chart again, finds {knows:reviewer:shown} and passes it. The task is **verified**.
  drift-closing-fail: >-
    The request was for {truth:year}, Agent believes {knows:agent:year}, and the record shows a passed check. An agent cannot spot drift by rereading the context that drifted.
  drift-closing-pass: >-
    Report, beliefs and board agree again. Agent drifted just as it does alone; Reviewer caught it because its
    own context had not drifted along.

  answer-job: The job is the same sales report, and this time Agent will get it right. But User also expects an answer while the work goes on.
  answer-job-lead: >-
    The job is the same sales report, and User expects an answer while the work goes on. **The remedy:** a Lead
    who writes none of it.
  delegates: Lead **delegates**. It puts the task on the board for Agent, and notes that the job is under way.
  long-turn: Agent claims the task and writes the total. It will do the whole report in one **turn**, a stretch of unbroken work.
  question-to-agent: User asks Agent, “How is it going?” The question lands in Agent’s mailbox.
  question-to-lead: User asks Lead, “How is it going?” The question lands in Lead’s mailbox.
  ask-answered: Agent goes on to draw the chart. Will User get an answer in the meantime?
  has-answer: Yes, an answer arrives
  still-waiting: No, User is still waiting
  why-lead-free: The question went to Lead, who is free.
  why-mid-turn: No mail is read during a turn.
  unanswered: >-
    Agent draws the chart. It opens its mailbox only between turns, so it is not ignoring User: it **has not
    seen the question**.
  answered-at-once: Agent draws the chart, deep in its turn. Lead is free, so it reads the question and **answers at once**.
  in-time: User reads the answer, “{knows:user:answer}”, and Agent was never interrupted.
  milestone: Agent tells Lead that the chart is ready. Lead passes this **milestone** on to User without being asked.
  long-turn-done: Agent lists the sources and completes the task. All three parts of the report are right.
  answers-late: The long turn is over. Only now does Agent see the question, and it replies “{knows:agent:progress}”.
  too-late: >-
    User gets the answer when it is no longer of use. Had the message been “Stop, wrong year!”, it would have
    waited just as long. Turn the remedy on to compare.
  kept-informed: Lead passes on the last milestone, “{knows:user:milestone}”. User has had news all along.
  answer-closing-fail: >-
    The report is right and the board says completed. Neither shows what failed: until the work was over, User
    could not get a word out of Agent.
  answer-closing-pass: >-
    Report, beliefs and board agree, and User heard in time. Agent’s turn was just as unbroken; somebody else
    was free to listen.

  roles-job: >-
    The job is the same sales report, but the total has to be found. Agent is told to act as a researcher, then
    a writer, then a checker.
  roles-job-team: >-
    The job is the same sales report, but the total has to be found. **The remedy:** three agents, each with
    its own context and its own tools.
  guess: As the researcher, Agent takes a short cut. It assumes that sales were {knows:agent:sales}, without opening the sales ledger.
  guess-team: Researcher takes a short cut. It assumes that sales were {knows:researcher:sales}, without opening the sales ledger.
  draft: As the writer, Agent puts {file:total} in the report. By now the guess looks like any other fact.
  draft-team: Researcher sends its figure to Writer, who takes it on trust and puts {file:total} in the report.
  new-role: Agent now calls itself the checker. Its rule is to look up any figure that it does not already know.
  to-check: Writer hands in, and Checker starts. Its rule is to look up any figure that it does not already know.
  ask-fact-check: The report’s total is about to be checked. What happens?
  why-guess-known: The guess is still in its context.
  why-guess-unknown: Checker has to look the figure up.
  inherits: >-
    The checker already “knows” {knows:agent:sales}: it **inherited the researcher’s guess**. So it looks nothing
    up, and the check passes.
  looks-up: >-
    Checker never heard the guess, so it opens the ledger and finds {knows:checker:sales}. The report says
    {knows:checker:shown}: the check fails.
  ask-fix: Checker is about to try correcting the report itself. What will the total be afterwards?
  why-no-tool: Only Writer can edit the report.
  refused: Checker has no editing tool, so it is **refused** and the total stays {file:total}. Otherwise it would end up judging its own work.
  guess-caught: So Checker does its own job. It sends the report back to Writer with the ledger’s figure, {knows:checker:sales}.
  rewritten: Writer, who does have the editing tool, changes the total to {file:total} and hands in again.
  guess-delivered: >-
    Agent completes the task. Three roles have agreed on {file:total}, and the ledger says {file:ledger}. Turn the
    remedy on to compare.
  roles-verified: Checker reads the new total, finds that it matches the ledger and passes it. The task is **verified**.
  roles-closing-fail: >-
    Sales were {truth:sales}, Agent believes {knows:agent:sales}, and the record shows a passed check. Three
    roles in one context are one opinion.
  roles-closing-pass: >-
    The report is right and the board says so. Researcher still believes {knows:researcher:sales}, but that guess
    could not slip through: Checker had to find the figure for itself.

challenges:
  forget-the-brief:
    title: Forget what “done” means
    task: The task’s brief says what a finished report needs. Wipe **one** context, so that the report is still handed in without its sources.
    hints:
      - When does the brief enter Agent’s context, and how often?
      - A wipe before the claim comes too early. Wipe Agent’s context just after it.
    moral: The brief was copied into the context once, and nothing made Agent look again. On a long job, keep the criteria where they will be reread.
  stop-the-drift:
    title: Stop the drift
    task: An old template puts the wrong year into Agent’s context. With no reviewer, change Agent’s steps so that the report is right.
    hints:
      - Checking twice compares the chart with the same wrong year twice.
      - 'Draw the chart while the context holds the year that was asked for: before the template is read, or after a fresh start.'
    moral: What an agent reads can replace what it was asked. A clean context protects the work, where more self-checks only confirm the drift.

notes: |
  ### Aim

  Learners can name four ways in which a lone agent fails at a long job, and match each to a change of structure.

  ### Misconception to expect

  “Just tell it to be more careful.” A careful check is no use when it starts from the same mistaken context.

  ### Questions to ask

  1. [Agent asks again](#scenario=unclear-done&at=asks-again&set.remedy=without). Which answer would stop the questions? **Answer:** A list of what the finished report must contain.
  2. [The self-check passes](#scenario=drift&at=rereads&set.remedy=without). Why did it miss the wrong year? **Answer:** The chart and the context hold the same wrong year.
  3. [User gets an answer](#scenario=no-answer&at=chart&set.remedy=with). Did Agent become any easier to interrupt? **Answer:** No. Lead answered, because it was not doing the work.
  4. [Checker opens the ledger](#scenario=role-play&at=compares&set.remedy=with). Why did the lone agent not do so, under the same rule? **Answer:** Its own guess was in its context, and looked like knowledge.

  ### Time

  25 minutes: 5 for each symptom, and 5 for the challenge [Stop the drift](#challenge=stop-the-drift). Play each with the remedy off, and collect ideas before you turn it on.
