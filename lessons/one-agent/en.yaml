title: How a long job goes wrong alone
promise: The agent checked its work. Why is it still wrong?

scenarios:
  unclear-done: Title only
  clear-done: With a list
  drift: Who checks?
  banner: A new case
  meeting: A question mid-job
  role-play: Three roles
  shared-notes: A well-read verifier
  no-answer: How is it going?

params: { remedy: Remedy, brief: The task says }
options:
  remedy: { without: 'Off', with: 'On' }
  brief: { title: Only its title, criteria: What “done” means }

members:
  user: User
  agent: Agent
  reviewer: Verifier
  lead: Lead
  researcher: Researcher
  writer: Writer
  checker: Verifier
  assistant: Assistant
tasks: { report: Write the sales report, order: Order the banner }
facts:
  criteria: done means
  sales: units sold
  year: year wanted
  question: question
  reply: reply
  shown: what the report says
  charted: chart’s year
  answer: answer
  progress: progress
  milestone: milestone
  role: role
  child: name
  age: age
  draft: draft
files:
  total: Total
  chart: Chart
  sources: Sources
  template: Old template
  ledger: Sales ledger
  request: User’s request
  notes: Agent’s notes
  slide: Meeting slide
  last-order: Last year’s order
  banner: Banner order
checks: { self-check: Self-check, in-time: Answer during the work, fact-check: Fact check }
values:
  '{"total":true,"chart":true,"sources":true}': total, chart, sources
  '{"child":"Mia","age":7}': Mia, 7 today
  '{"child":"Mai","age":7}': Mai, 7 today
  '2024': '2024'
  '2025': '2025'
  '120': '120'
  '150': '150'
  '7': '7'
  '8': '8'
  Mia: Mia
  Mai: Mai
  listed: a list of sources
  shall-i-go-on: Shall I go on?
  anything-else: Anything else?
  go-on: Go on
  just-finish: Just finish
  what-total: What is the total?
  how-far: How is it going?
  under-way: under way
  finished: finished
  chart-ready: chart ready
  report-ready: report ready
  researcher: researcher
  writer: writer
  checker: verifier
  search: search
  editor: editor
contents:
  total: '**We sold {value} units.**'
  chart: |
    **Sales in {value}**
    ▂▃▅▄▆▇
  sources:
    listed: |
      Shop orders
      Online orders
  template: |
    Sales report {value}
    Title, total, chart
  ledger: 'Units sold: {value}'
  request: A sales report for {value}, please.
  notes: Working on the report for {value}.
  slide: '{value} units sold'
  last-order: Gold letters, “{value} today”
  banner: |
    Happy birthday, {child}!
    **{age} today**

headlines:
  done-job: One agent, one report
  what-to-post: Your call
  post-title: Just the title
  post-criteria: Add a list
  posted: Just the title
  posted-criteria: “Done” is written down
  total: The first part
  total-criteria: The list comes with the task
  asks: It stops to ask
  go-on: “Go on”
  chart: The second part
  chart-unasked: No need to ask
  asks-again: It asks again
  just-finish: “Just finish”
  skipped: Completed, with a part missing
  nothing-skipped: All three parts
  done-closing-fail: Say what “done” means
  done-closing-pass: One meaning of “done”

  drift-job: A report for one year
  drift-job-verified: The same job, with a verifier
  started: The total is in
  drifts: The year slips
  chart-drifted: A chart of the wrong year
  who-checks: Your call
  check-alone: Agent itself
  check-apart: A verifier too
  rereads: The mistake passes the check
  drift-delivered: Checked, and wrong
  awaits-verdict: Not done yet
  fresh-eyes: Only the finished work
  drift-caught: The drift is caught
  redrawn: Back on course
  drift-verified: The right year passes
  drift-closing-fail: Drift cannot see itself
  drift-closing-pass: A separate context caught it

  banner-job: 'A new case: the banner'
  banner-looks-back: Last year’s order
  banner-typed: A first draft
  banner-ordered: A year too young
  banner-closing: A typo is not drift

  meeting-job: Your call
  talk-to-agent: Agent itself
  talk-to-lead: A lead
  delegates: Lead hands the work over
  total-found: Agent has the total
  total-sent: Agent reports a milestone
  question-to-agent: A question for Agent
  question-to-lead: A question for Lead
  slide-blank: A blank slide
  slide-filled: An answer in time
  too-late: Too late to help
  kept-informed: News without asking
  answer-closing-fail: Out of reach
  answer-closing-pass: Keep a listener free

  roles-job: Your call
  one-for-all: One agent
  one-for-each: Three agents
  guess: A short cut
  guess-team: A short cut
  draft: The figure goes in
  draft-team: The figure goes in
  new-role: Time to check
  to-check: Time to check
  inherits: The guess checks itself
  looks-up: Verifier looks it up
  refused: Not Verifier’s tool
  guess-caught: Back to Writer
  rewritten: The total is corrected
  guess-delivered: All agree, and all are wrong
  roles-verified: It matches the ledger
  roles-closing-fail: Only one opinion
  roles-closing-pass: A real check

  notes-job: A thorough verifier
  notes-written: Agent hands in
  notes-request: First, the request
  notes-verdict: Verified, and wrong
  notes-closing: Drift spreads

  answer-job: User will want news
  long-turn: One long turn
  unanswered: The question lies unread
  answered-at-once: An answer at once
  in-time: Answered in time
  milestone: News without asking
  long-turn-done: The report is finished
  answers-late: An answer at last

say:
  done-job: |-
    User needs a sales report, and wants to leave one agent to get on with it.
    User has three parts in mind: a total, a chart and a list of sources.
  what-to-post: |-
    User is putting the task on the board: “Write the sales report”.
    What should the task say?
  post-title: Agent knows what a report is
  post-criteria: Spell out the three parts
  posted: User puts the task on the board. It says “Write the sales report”, and nothing more.
  posted-criteria: User puts the task on the board, with a list of what the finished report must contain.
  total: Agent claims the task and writes the total. That is one part of the report.
  total-criteria: |-
    A list of what finished work must contain is called **acceptance criteria**.
    Agent claims the task, and the list enters its context. It writes the total.
  asks: |-
    Is that enough? Agent cannot tell, so it stops to ask.
    Nothing moves until User comes back.
  go-on: User comes back and says “Go on”.
  chart: Agent draws the chart. Is that enough? It still cannot tell.
  chart-unasked: The criteria call for a chart, so Agent draws one. User has not been disturbed.
  asks-again: So Agent stops again. This job was meant to run by itself.
  just-finish: User comes back a second time, too impatient to look at the report, and says “Just finish”.
  ask-sources: |-
    Agent is about to finish and mark the task completed.
    What will the report contain?
  all-three: All three parts
  only-two: Only the total and the chart
  why-criteria: The criteria in its context ask for sources.
  why-no-criteria: The sources are only in User’s head.
  skipped: |-
    Agent finishes, as it was told to. The board says “completed”, and the report has no sources.
    Agent never knew that they were wanted.
  nothing-skipped: Agent lists the sources, the last of the criteria, and completes the task. It asked nothing and skipped nothing.
  done-closing-fail: 'Agent asked too often, and then stopped too soon. Both had one cause: only User knew what “done” meant, and never said.'
  done-closing-pass: With the criteria in its context, Agent could tell for itself what was left to do. All it needed was a list.

  finds-it: It finds the mistake
  finds-nothing: It finds nothing wrong
  passes-it: It passes the report
  returns-it: It fails the report
  drift-job: |-
    This time User wants a total and a chart for **{truth:year}**.
    Agent knows the year. But on a long job, it will read many other things too.
  drift-job-verified: |-
    User wants the report for **{truth:year}**, and both agents have been told so.
    An engine, drawn as a belt, will take the finished report to Verifier.
  started: Agent claims the task and writes the total. The year in its context is still {knows:agent:year}.
  drifts: |-
    Agent opens an old template for its layout, and picks up {knows:agent:year} with it.
    This is **drift**: something read on the way has replaced what was asked for.
  chart-drifted: Agent draws the chart for {file:chart}. That follows sensibly from what it now believes.
  who-checks: |-
    User asked for {truth:year}, and Agent has drawn the chart for {file:chart}.
    Who should check the report before it goes out?
  check-alone: It knows the job best
  check-apart: A second agent, new to the job
  ask-self-check: |-
    User asked for {truth:year}, and there is no verifier. So Agent takes extra care, and reads its chart again very slowly.
    What does it find?
  ask-self-check-first: |-
    An engine, drawn as a belt, will take the report to Verifier. But first Agent reads its own chart again, to make sure of the year.
    What does it find?
  why-same-year: Its own “year wanted” has drifted too.
  rereads: |-
    The chart says {knows:agent:shown}, and so does Agent’s context. The self-check passes.
    Agent has only compared its work with what it remembers.
  drift-delivered: Agent completes the task. User asked for {truth:year} and gets {file:chart}, with a passed check to vouch for it.
  awaits-verdict: |-
    Agent hands the report in, but the task is not done until a **verifier** passes it.
    Verifier was given User’s request at the start, and has read nothing since.
  fresh-eyes: Verifier reads the chart. It does not open the template, and it cannot see Agent’s context.
  ask-verdict: |-
    Agent’s own check passed, and Verifier knows far less about the job.
    What does Verifier do?
  why-own-context: Verifier still has the year that was asked for.
  drift-caught: |-
    The chart says {knows:reviewer:shown}, and Verifier was told {knows:reviewer:year}. It fails the report.
    The engine sends it back to Agent, with a message that gives the right year.
  redrawn: That message puts {knows:agent:year} back in Agent’s context. Agent redraws the chart and hands it in again.
  drift-verified: Verifier reads the new chart, finds {knows:reviewer:shown} and passes it. The task is verified.
  drift-closing-fail: Agent checked its chart against the very context that had drifted. The right year has to come from the original request, or from a verifier.
  drift-closing-pass: Verifier is no cleverer than Agent. It caught the drift because it never read the template, so its context still held the year that User asked for.

  banner-job: |-
    Mia is turning {truth:age}. Her father asks an AI assistant to order a banner for her party.
    This time, work out the ending yourself.
  banner-looks-back: Assistant opens last year’s order, to see which lettering Mia liked.
  banner-typed: Assistant fills in the new order, and types “Mai” for the name.
  ask-banner: |-
    Assistant will now proofread the order, correct whatever it finds, and send it.
    What will be on the banner?
  banner-right: Mia, 8 today
  banner-half-right: Mia, 7 today
  banner-wrong: Mai, 7 today
  why-banner: Its context says Mia, and it says 7.
  banner-ordered: Assistant corrects the name to {knows:assistant:child}, finds nothing wrong with “{knows:assistant:age} today”, and sends the order.
  banner-closing: Proofreading caught the name, which was still right in the context. It missed the age, which was wrong there too.
  advice: |-
    In every task, list what the finished work must contain.
    Check your work against the original request, not your memory.
    Give a verifier the request and the work, not the author’s notes.

  meeting-job: |-
    Agent will spend hours on the report. Before it is finished, User will need the total for a meeting.
    Who should take User’s questions?
  talk-to-agent: It has the figures
  talk-to-lead: A second agent, who writes nothing
  delegates: Lead **delegates**. It puts the task on the board for Agent, and does none of the work itself.
  total-found: Agent claims the task and finds the total, {knows:agent:sales}. It will do the whole report in this one long turn.
  total-sent: |-
    Agent finds the total. That is a **milestone**, a step worth reporting.
    It sends {knows:agent:sales} to Lead, and works on in one long turn.
  question-to-agent: User cannot wait for the report, and sends Agent a question.
  question-to-lead: User cannot wait for the report, and sends Lead a question.
  ask-slide: |-
    The meeting will start while Agent is still at work on the report.
    What will be on User’s slide?
  slide-has-total: The total
  slide-is-blank: Nothing
  why-lead-free: Lead is between turns, so it reads its mail.
  why-mid-turn: No mail is read during a turn.
  slide-blank: |-
    Agent draws the chart, and User goes into the meeting with nothing.
    Agent has the total, but it has not seen the question.
  slide-filled: |-
    Agent draws the chart, undisturbed. Lead is free, so it reads the milestone and the question, and answers at once.
    User puts {file:slide} on the slide.
  too-late: Only when the report is finished does Agent’s answer reach User. By then it is of no use.
  kept-informed: The report is finished. Agent tells Lead, and Lead tells User without being asked.
  answer-closing-fail: Until the turn was over, User could not get a word in. “Stop!” would have waited just as long.
  answer-closing-pass: Agent was as busy as ever, but Lead was free to answer. A slow lead could still be late.
  advice-lead: |-
    If you are the lead, delegate long work and stay free to answer.
    Whenever you finish a part, send the lead the result itself, not just “still working”.

  roles-job: |-
    This report needs a researcher to find the total, a writer to write it up, and a verifier to check it.
    Who should play the three roles?
  one-for-all: It plays each role in turn
  one-for-each: Each has its own context and tools
  guess: As the researcher, Agent takes a short cut. It guesses that {knows:agent:sales} units were sold, and never opens the sales ledger.
  guess-team: Researcher takes a short cut. It guesses that {knows:researcher:sales} units were sold, and never opens the sales ledger.
  draft: As the writer, Agent puts {file:total} in the report.
  draft-team: |-
    Researcher sends its figure to Writer, who puts {file:total} in the report.
    To write, it uses the editor. That is a **tool**, and only Writer was given it.
  new-role: Agent now takes the role of a strict verifier. It will look up any figure that it does not already know.
  to-check: Writer hands the report in, and Verifier starts. It will look up any figure that it does not already know.
  ask-fact-check: |-
    The total in the report is about to be checked.
    How does the check go?
  why-guess-known: The guess is still in its context.
  why-guess-unknown: Verifier has no figure, so it must look one up.
  inherits: |-
    The role is new, but the context is not. Agent already “knows” {knows:agent:sales}, so it looks nothing up.
    The check passes.
  looks-up: |-
    Verifier never heard the guess, so it opens the ledger and finds {knows:checker:sales}.
    The report says {knows:checker:shown}, and the check fails.
  ask-fix: |-
    Verifier has the right figure, and tries to correct the report itself.
    What will the total be then?
  why-no-tool: Only Writer was given the editor.
  refused: |-
    Verifier has no editor, so it is refused and the total stays {file:total}.
    If it could edit, it would end up passing its own work.
  guess-caught: So Verifier fails the report. It goes back to Writer with the ledger’s figure, {knows:checker:sales}.
  rewritten: Writer changes the total to {file:total}, and hands the report in again.
  guess-delivered: Agent completes the task. Three roles have agreed on {file:total}, and the ledger says {file:ledger}.
  roles-verified: Verifier reads the new total, finds that it matches the ledger and passes it. The task is verified.
  roles-closing-fail: Each role took over the same context, with the guess in it. A new name does not make an agent forget.
  roles-closing-pass: Verifier did not start out believing the guess, so it had to find the figure for itself.
  advice-roles: |-
    Give each role a context of its own, not just a new name.
    Give the verifier no tool that can change the work.

  notes-job: User wants a report for {file:request}. This team’s Verifier is thorough, and reads Agent’s notes as well as the report.
  notes-written: Agent picks up {knows:agent:year} from an old template. That year goes into its notes and its chart.
  notes-request: Verifier reads the request, which says {knows:reviewer:year}.
  ask-notes: |-
    Verifier will read Agent’s notes next, and then the chart.
    What does it decide?
  why-notes: The notes replace the year in its context.
  notes-verdict: The notes put {knows:reviewer:year} in Verifier’s context, in place of the request’s year. The chart matches that, so it passes.
  notes-closing: Verifier had a context of its own, and filled it with Agent’s mistake. A second agent helps only while it still holds what was asked for.

  answer-job: Agent is to write the sales report. User expects an answer to any question while the work goes on.
  long-turn: Agent claims the task and writes the total. It will do the whole report in this one long turn.
  ask-answered: Agent goes on to draw the chart. Will User get an answer in the meantime?
  has-answer: Yes, an answer arrives
  still-waiting: No, User is still waiting
  unanswered: Agent draws the chart. It opens its mailbox only between turns, so it has not seen the question.
  answered-at-once: Agent draws the chart, deep in its turn. Lead is free, so it reads the question and answers at once.
  in-time: User reads the answer, “{knows:user:answer}”. That is only what Lead noted when it handed the work over.
  milestone: The chart is a **milestone**, a step worth reporting. Agent tells Lead, and Lead tells User.
  long-turn-done: Agent lists the sources and completes the task. All three parts of the report are right.
  answers-late: The long turn is over. Only now does Agent see the question, and it replies “{knows:agent:progress}”.

challenges:
  mend-the-verifier:
    title: Repair the verifier
    task: Agent will drift again, and then write its notes and its chart. This Verifier passes the wrong chart. Change **Verifier’s steps** so that the year comes out right.
    hints:
      - Follow “year wanted” through Verifier’s steps. Where does it come from last?
      - Agent wrote its notes after it drifted. A fresh context is no help either, if the request is not in it.
      - Take out the step that reads Agent’s notes.
    moral: Verifier now compares the chart with the request. When it went by Agent’s notes, it only repeated Agent’s self-check.
  stop-the-drift:
    title: Stop the drift
    task: An old template puts the wrong year into Agent’s context. With no verifier, change Agent’s steps so that the report is right.
    hints:
      - Checking twice compares the chart with the same wrong year twice.
      - Draw the chart while the context holds the year that was asked for. That is before the template is read, or after a fresh start.
    moral: Agent now draws the chart while its context holds the year that was asked for. That worked because you knew where the drift came from. A verifier does not need to know.
  lose-the-criteria:
    title: Forget what “done” means
    task: The task lists three parts. Wipe Agent’s context **once**, so that it hands in the right total and the right chart, but no sources.
    hints:
      - A wipe takes everything, and Agent needs its figures for the total and the chart.
      - Move User until the task is on the board, and Agent until it has drawn the chart. Wipe its context just then.
    moral: Agent read the criteria only once, when it claimed the task. Without them it went back to asking, and stopped short. On a long job, criteria have to be read again.
  forget-the-brief:
    title: Lose the list
    task: The task is meant to say what a finished report needs. Wipe **one** context, so that the report is still handed in without its sources.
    hints:
      - The criteria go from User’s context into the task, and from there into Agent’s context.
      - Wipe User before it posts the task, or Agent just after its claim.
    moral: The criteria have to get from User to Agent, and then stay there. Your wipe lost them, so nothing told Agent to list the sources.

notes: |
  ### Aim

  By the end, learners can say why a lone agent stops too often or too soon, and which mistakes its own check can and cannot find. They can also say what a verifier must be given, and what it must not. The further scenarios add an agent that cannot answer, and roles that share one context.

  ### Misconception to expect

  Many learners think, “Just tell it to check more carefully.” The class can see the right year, and so it forgets that the agent no longer can. Keep asking, “What does it compare the work with?” Later some will swing too far, and call every self-check useless. The banner shows what one is good for.

  ### Things to say

  - [The opening](#scenario=unclear-done). Say “Tidy your room”, and ask three learners when that job is done. Expect three answers.
  - [The choice](#scenario=unclear-done&at=posted). Ask which they would really type on a busy day. Vote on that, and not on what sounds right.
  - [Before the vote, with no list](#scenario=unclear-done&at=just-finish). Have the class look for “sources” in Agent’s context. It is not there, so only the total and the chart will be written.
  - [A part is missing](#scenario=unclear-done&at=end). It is like being sent shopping with no list. You ring home twice, and still come back without the milk.
  - [Before the vote, with a list](#scenario=clear-done&at=chart). Tick off the criteria aloud against the report. One is left, so all three parts will be there.
  - [Nothing is missing](#scenario=clear-done&at=end). Stress that this is the same agent. We changed the task, and not the worker.
  - [The choice, and then a vote](#scenario=drift&at=chart). Point at the year in Agent’s context, and ask what it will check the chart against. With or without a verifier, its own check finds nothing.
  - [Checked, and wrong](#scenario=drift&at=end&set.remedy=without). You cannot find out that your watch is slow by looking at it again. You need another clock.
  - [Before the vote on the verdict](#scenario=drift&at=fresh-eyes&set.remedy=with). Point at the year in each agent’s context. Listen for “it never saw the template”: Verifier fails the report.
  - [The drift is caught](#scenario=drift&at=end&set.remedy=with). A friend spots the flaw in your essay because they did not sit through the writing. Here, having read less is the advantage.
  - [The repair](#challenge=mend-the-verifier). Read Verifier’s steps aloud, and have the class call out the year after each. Remove the step at which it changes: reading Agent’s notes.
  - [Before the vote on the banner](#scenario=banner&at=banner-typed). Have pairs compare the order with Assistant’s context, line by line. Only the name differs, so it will be “Mia, 7 today”.
  - [The last word](#scenario=banner&at=end). Proofreading catches a slip of the hand, and not a slip of the memory. Ask for an example of each.

  ### Questions to ask

  1. [Agent asks a second time](#scenario=unclear-done&at=asks-again). Which reply would end the questions and get the whole report? **Answer:** A list of what the finished report must contain.
  2. [The self-check passes](#scenario=drift&at=rereads). Would a second one help? **Answer:** No. The chart and the context hold the same wrong year.
  3. [This Verifier does read the request](#challenge=mend-the-verifier). How could reading more make it worse? **Answer:** Agent’s notes hold the wrong year, which replaces the one from the request.
  4. [The banner is ordered](#scenario=banner&at=banner-ordered). Why was only one mistake corrected? **Answer:** The name was still right in Assistant’s context, and the age was not.
  5. [User has the total in time](#scenario=meeting&at=chart&set.remedy=with). Did Agent become any easier to interrupt? **Answer:** No. Lead answered, from the milestone that Agent had sent.
  6. [Verifier opens the ledger](#scenario=role-play&at=compares&set.remedy=with). Why did the lone agent not do so? **Answer:** Its own guess was in its context, and looked like knowledge.

  ### Running the lesson

  Play both ways of posting the task, and both ways of checking, with a vote at each prediction. Do [the repair](#challenge=mend-the-verifier) together, and leave the banner to pairs. If time is short, begin at [the drift](#scenario=drift). With time to spare, add [A question mid-job](#scenario=meeting) and [Three roles](#scenario=role-play).
