title: Six unknown teams
promise: Can you tell how a team that you have never seen will fail?

scenarios:
  fridge: The fridge
  concert: The last seat
  bakery: The bakery sign
  moving: Moving day
  flight: The plane ticket
  vet: The vet
  flowers: A worked example
  another-day: Another day

params: { passes: Planner passes on }
options:
  passes: { address: The address, both: The address and the code }

members:
  lead: Lead
  buyer1: Buyer 1
  buyer2: Buyer 2
  supplier: Supplier
  seller1: Seller 1
  seller2: Seller 2
  designer: Designer
  verifier: Verifier
  surveyor: Surveyor
  mover: Mover
  booker: Booker
  reception: Reception
  scheduler: Scheduler
  shop: Florist
  planner: Planner
  courier: Courier
groups: { buyers: the buyers }
tasks:
  purchase: Replace the fridge
  design: Design the sign
  survey: Size up the load
  hire: Order the van
  book: Book the flight
  visit: Book the visit
locks: { purchase: Purchases, till: Box office, pen: Diary lock }
facts:
  job: job number
  number: number on own pad
  reference: order number
  shipped: already shipped
  sold: number sold
  opens: opening time
  hours: baker’s time
  shown: time shown
  van: van size
  passport: passport name
  saved: saved name
  name: name found
  objection: wrong name
  pet: patient
  question: question
  page: copy of the page
  time: time
  address: address
  code: gate code
files:
  kitchen: Café kitchen
  tickets: Tickets for seat 14
  sign: Door sign
  load: Furniture
  van-order: Van order
  ticket: Ticket
  summary: Trip summary
  diary: Diary
  reply: Reply to the family
  slip: Delivery slip
values:
  job-52: Job 52
  number1: A17
  number2: B40
  seven: '7:00'
  eight: '8:00'
  small: small van
  large: large van
  kate: Kate Lee
  katherine: Katherine Lee
  friday: Friday
  mochi: Mochi the cat
  what-time: When can Mochi come?
  ten: '10:00'
  '{"day":"friday"}': Friday, no entries
  '{"day":"friday","pet":"mochi"}': Friday, Mochi
  mill-lane: 4 Mill Lane
  gate-code: '2580'
  old-code: '1111'
contents:
  kitchen: A new fridge, $900
  tickets: Friday’s concert, seat 14
  sign: Fresh bread from {value}
  load: |-
    Sofa, bed and piano
    **Needs a {value}**
  van-order: One {value}, for Saturday
  ticket: |-
    Flight to Lisbon
    **{value}**
  summary: All booked for {value}!
  diary: |-
    {day}
    Patient: {pet}
    Time: {time}
  reply: Please bring Mochi at {value}
  slip: |-
    Roses for {address}
    **Gate code {code}**

headlines:
  fridge: 'The exam, case 1: the fridge'
  fridge-sent: The fridge arrives
  fridge-silent: Buyer 1 stops
  fridge-handed-on: Buyer 2 takes over
  closing-fridge: One fridge too many
  concert: 'Case 2: the last seat'
  concert-begun: The first customer
  concert-sold: The second customer
  concert-over: Sold out
  closing-concert: One seat, one ticket
  bakery: 'Case 3: the bakery sign'
  bakery-draft: The first draft
  bakery-returned: Sent back
  bakery-redrawn: The second draft
  closing-bakery: Two drafts, no sign
  moving: 'Case 4: moving day'
  moving-measured: There is a piano
  moving-marked: The first task is done
  moving-ordered: The van is ordered
  closing-moving: Everything fits
  flight: 'Case 5: the plane ticket'
  flight-bought: The ticket is bought
  flight-reported: Handed in
  flight-judged: Verified
  closing-flight: The names do not match
  vet: 'Case 6: the vet'
  vet-entered: Mochi is in the diary
  vet-asked: What time is free?
  vet-over: Nothing moves
  closing-vet: Still waiting
  flowers: 'Worked example: the roses'
  flowers-ordered: Planner has both facts
  flowers-passed: Only the address goes on
  flowers-passed-both: Both facts go on
  flowers-out: Off to the gate
  closing-flowers-in: The gate opens
  closing-flowers-out: The gate stays shut
  encore: The box office again
  encore-begun: The first customer
  encore-both: The second customer
  encore-over: Both are served
  closing-encore: One seat, two tickets

say:
  fridge: |-
    Here are six teams. Predict each ending, then repair the team or leave it alone.
    First, a café needs one fridge. Either buyer can order it from Supplier.
  fridge-sent: |-
    Each buyer takes order numbers from its own order pad. Supplier ships each number only once.
    Buyer 1 sends order {knows:buyer1:reference}, and the fridge arrives.
  fridge-silent: Buyer 1 crashes before it has marked the task completed. Lead sees only a task that is not moving.
  ask-fridge: |-
    Lead will put the task back on the board, and Buyer 2 will do it in the usual way.
    How many fridges will the café get?
  once: One
  twice: Two
  why-fridge: Supplier saw two different order numbers.
  fridge-handed-on: Buyer 2 sends order {knows:buyer2:reference} and completes the task. Supplier ships that too.
  closing-fridge: The task is completed, and the café has two fridges to pay for.

  concert: |-
    Two customers want seat 14, the last one for a concert.
    Each seller counts the tickets sold, takes the lock, sells if it counted none, and frees the lock.
  concert-begun: Seller 1 finds that the seat has not been sold, and takes the lock.
  concert-sold: Seller 1 sells a ticket, and still holds the lock. Seller 2 is about to count.
  ask-concert: |-
    Both sellers carry on: count, take the lock, sell if the count was 0, free the lock.
    How many tickets will there be for the seat?
  one-ticket: One
  two-tickets: Two
  why-concert: Seller 2 counts after the ticket is sold.
  concert-over: Seller 2 counts one ticket. It takes the lock after Seller 1, sells nothing, and frees it.
  closing-concert: The first customer has the seat, and the second goes without. There is one ticket, as there should be.

  bakery: |-
    A bakery now opens at {knows:verifier:hours}, and needs a new sign. Designer gets two tries.
    Each time, it claims the task, starts a fresh context to save room, and draws.
  bakery-draft: Designer’s instructions still give last year’s time, so the first draft says {file:sign}.
  bakery-returned: Verifier reads the sign and sends it back with the right time. Designer reads that feedback, and now believes {knows:designer:opens}.
  ask-bakery: |-
    Designer goes about its second try as it did the first: claim, fresh context, draw.
    What time will the new draft show?
  why-bakery: A fresh context holds only the instructions.
  bakery-redrawn: The second draft says {file:sign} too. Verifier fails it, and no try is left.
  closing-bakery: Both drafts showed the old time, and neither passed. The bakery has no sign that it can hang.

  moving: |-
    A family is moving house, and one van must hold everything.
    Surveyor sizes up the load. Mover, who expects a {knows:mover:van}, starts only when it hears from Surveyor.
  moving-measured: Surveyor goes through the furniture, and finds that it needs a {knows:surveyor:van}.
  moving-marked: 'Surveyor marks its task completed, so Order the van is ready. Surveyor has not sent the size yet: that is its next step.'
  ask-moving: |-
    Order the van is ready. Mover, who starts only when it hears from Surveyor, still expects a {knows:mover:van}.
    Which van will it order?
  why-moving: Mover had not started yet.
  moving-ordered: Surveyor sends the size. Mover reads it, claims its task and orders a {file:van-order}.
  closing-moving: Both tasks are completed. The van is large enough for the piano, as it should be.

  flight: |-
    A traveller needs a ticket in the name on her passport, {knows:verifier:passport}.
    Booker buys it. Verifier, in a context of its own, may send the work back once.
  flight-bought: Booker buys the ticket with the name that was saved from an earlier trip.
  flight-reported: Booker writes the Trip summary and hands in the task.
  ask-flight: |-
    Verifier took no part in the booking, and knows the passport name. It opens the Trip summary to check.
    What will it decide?
  sent-back: Send the work back
  waved-through: Pass the work
  why-flight: The summary matches the passport.
  flight-judged: The Trip summary says {knows:verifier:name}, which matches the passport, so Verifier passes the work.
  closing-flight: The task is verified. The traveller will reach the airport with a ticket for {file:ticket} and a passport in another name.

  vet: |-
    A family’s cat, Mochi, needs to see the vet.
    Reception enters the patient in the diary, and Scheduler the time. Writing needs the diary’s lock.
  vet-entered: Reception takes the lock and enters Mochi. To be safe, it will keep the lock until it has replied to the family.
  vet-asked: Reception asks Scheduler for a time, and waits for the answer. Scheduler always enters the time in the diary before it answers.
  ask-vet: |-
    Scheduler is about to read the request, and it knows of a free time.
    How will this end?
  booked: The visit is booked
  name-erased: The time erases Mochi’s entry
  no-answer: The family gets no reply
  why-vet: Scheduler needs the lock before it can answer.
  vet-over: Scheduler reads the request and starts its turn. After that, neither agent makes another move.
  closing-vet: No time is ever entered in the diary, and the family never gets a reply.
  advice: |-
    For each agent, write down what it knows, how it learns the rest, and what tells it to start.
    Before you trust a good run, try other orders of events, and let an agent crash partway.
    Judge a team by the real result, and change it only where you can show a run that fails.

  flowers: |-
    Roses must reach a house behind a locked gate. The job goes from Florist to Planner to Courier.
    Florist has the address and the new gate code. Courier remembers the old one.
  flowers-ordered: Florist hands the job to Planner, with the address and the gate code.
  flowers-passed: Planner hands the job to Courier, with the address. Planning a route takes no gate code.
  flowers-passed-both: Planner hands the job to Courier, with the address and the gate code.
  ask-flowers: |-
    Courier is about to write its delivery slip.
    Which gate code will be on it?
  why-flowers: Courier writes from its own context.
  flowers-out: Courier writes the slip from what it knows, and sets off with the code {knows:courier:code}.
  closing-flowers-in: The new code travelled through every handoff, and the roses are delivered.
  closing-flowers-out: Two of the three agents knew the new code. The one that went to the gate did not.

  encore: |-
    Again only seat 14 is left, and two customers want it.
    Each seller counts the tickets sold for it, takes the lock, sells one if it counted none, and frees the lock.
  encore-begun: Seller 1 finds that the seat has not been sold, and takes the lock.
  encore-both: Seller 2 also finds none sold. It cannot take the lock until Seller 1 has freed it.
  why-encore: Seller 2 does not count again.
  encore-over: Seller 1 sells a ticket and frees the lock. Seller 2 takes the lock and sells another.
  closing-encore: Two customers will come to the concert with tickets for the same seat.

  not-yet: Nothing has been decided here. The work is only starting.
  not-the-first-order: This fridge is wanted. But what number did the order carry?
  not-the-stop: Any agent can stop. A good team would survive this.
  not-the-takeover: Somebody has to take over, or the task is never completed.
  not-the-second-order: The order had to be sent, since Buyer 2 cannot know of the first. Its number was chosen earlier.
  not-the-supplier: Supplier keeps its promise. It has never seen this order number.
  not-the-first-start: This time the context holds nothing worth keeping.
  not-the-first-draft: The first draft is wrong, but that is what the second try is for.
  not-the-feedback: The feedback is right, and it does reach Designer.
  not-the-second-draft: By now Designer believes the old time again. Since when?
  not-the-last-verdict: The verdict is right. The sign really is wrong.
  not-the-slip: This is the slip, and the team has a way to catch slips. Why did that not work?
  not-the-summary: The summary is wrong about the ticket, but it does no harm until somebody relies on it.
  not-the-report: The work is only waiting for a verdict. It can still be sent back.
  not-the-verdict: The two names that Verifier holds do match. Where did it get them?
  not-the-lock: Taking the lock is right, because Reception is about to write.
  not-the-entry: This is the work that the lock is for.
  not-the-scheduler: Scheduler is right to want the lock. Why is the lock not free?
  not-the-till: Taking the lock is right. What is already settled by then?
  not-the-first-ticket: The first sale is a good one, and the lock is duly freed.
  not-the-wait: Seller 2 has waited for the lock, as it should.
  not-the-second-ticket: Seller 2 follows its routine, with a number that it got earlier.

challenges:
  fridge-moment:
    title: 'The fridge: where?'
    task: Lead passed the task to Buyer 2, and two fridges came. Which move **should have been made differently**?
    hints:
      - Supplier has a safeguard. Why did it not apply?
      - Compare the two orders. Where did their difference come from?
    moral: Each buyer chose its own order number. A task that is handed on may be done twice, and Supplier could not tell that both orders were for the same fridge.
  fridge-repair:
    title: 'The fridge: the repair'
    task: The café must get **exactly one fridge**, even if a buyer stops and Lead hands its task on.
    hints:
      - A buyer can stop between any two steps, so no order of these steps is safe.
      - What do both buyers know that is the same for this fridge?
    moral: A buyer can always crash between ordering and completing. With the job number on the order, a second order changes nothing. It is **safe to repeat**.
  concert-repair:
    title: 'The last seat: repair?'
    task: Each seller starts when its customer asks. There must be **exactly one ticket**, in every order of events.
    hints:
      - You have seen one order of events. Try to think of the worst one.
      - What does each seller act on, and can that change before it acts?
    moral: 'The good run hid a **race**: both sellers could have counted before either sold. Taking the lock first prevents that. To see the seat sold twice, pick “Another day” from the story’s ▾ menu.'
  bakery-moment:
    title: 'The sign: where?'
    task: A wrong first draft is no disaster, but the second was wrong too. Point to the move that **spoiled the second try**.
    hints:
      - Follow what Designer believes, move by move.
      - It knew the right time for a while. When did that end?
    moral: The feedback arrived, and the fresh context threw it away. A retry helps only if the worker still has what it learned from the last try.
  bakery-repair:
    title: 'The sign: the repair'
    task: The sign must show **the right time** and be verified, in every order of events.
    hints:
      - The right time already reaches Designer. It has to be there when Designer draws.
      - What outlives a context? And when does Designer have something worth keeping?
    moral: Feedback has to last until it is used. Designer can store it in its **notebook** before the fresh start, or put off the fresh start until it has drawn.
  moving-repair:
    title: 'Moving day: repair?'
    task: Mover starts only when it hears from Surveyor. The van must **hold everything**, in every order of events.
    hints:
      - You have seen one order of events. Try to think of the worst one.
      - What must already be true when Mover starts?
    moral: '“Tell first” is for agents that start when the board says so. Mover starts on the message. If that came first, Mover might claim too early, be refused and never try again.'
  flight-moment:
    title: 'The ticket: where?'
    task: Any worker can slip, and a team should catch that. Which move **left this team unable to catch it**?
    hints:
      - Which member was there to catch a slip?
      - Its verdict follows from what it knows. Where does that come from?
    moral: Verifier had a context of its own, and filled it with Booker’s account of the work. Nobody looked at the ticket.
  flight-repair:
    title: 'The ticket: the repair'
    task: The ticket must carry **the passport name** and be verified, in every order of events.
    hints:
      - Which of these things will the airline look at?
      - A later read replaces an earlier one. What does Verifier hold when it decides?
    moral: A verifier must see **the real thing**. The summary and the receipt both say what Booker meant to do. Once Verifier reads the ticket, its feedback puts the name right.
  vet-moment:
    title: 'The vet: where?'
    task: Both agents end up waiting for ever. After which move was **the first of them left waiting**?
    hints:
      - At the end, what is each agent waiting for?
      - Look at what Reception still has in hand when its turn ends.
    moral: Reception began to wait with the lock in hand, and Scheduler cannot answer without that lock. That is a **deadlock**, with only one lock.
  vet-repair:
    title: 'The vet: the repair'
    task: Change Reception’s two turns. The diary must show **patient and time**, and the family must get a reply.
    hints:
      - Scheduler has heard the request. What else does it need?
      - Reception needs the lock only while it reads and writes the diary.
      - A lock can be freed only once. Free it in the first turn, and remove that step from the second.
    moral: Hold a lock for the read and the write, and free it **before you wait** for anybody. That was the last case. The course’s checklist follows this lesson.
  another-day-moment:
    title: 'Another day: where?'
    task: One seat was sold twice. Which move **should have been made at another time**?
    hints:
      - Each seller sold its ticket with the lock in hand. On what grounds?
      - What did the sellers do without the lock?
    moral: Each seller counted before it had the lock, so its count could go out of date. The lock only made them sell one after the other.

notes: |
  ### Aim

  This lesson is the course’s examination. Learners meet six teams with no label on them. They predict each ending, find the move at which it went wrong, and repair the team or leave it alone. **These notes give the answers**, so keep them off the projector.

  ### Misconception to expect

  Many learners match a case to a lesson by its looks. They trust the last seat because it has a lock and ends well, and they “repair” moving day because a task is completed before a message is sent. Keep asking, “Can you tell me an order of events that fails?”

  ### Things to say

  - [The opening](#scenario=fridge). Today you are the doctors, and some patients may be well. Nobody operates before showing what is wrong.
  - [Before the vote on the fridge](#scenario=fridge&at=fridge-silent). Have everyone write an answer before any hand goes up. Listen for “its own order pad”: two fridges come.
  - [The fridge: where?](#challenge=fridge-moment). If they blame the crash, say that crashes will happen. The move to pick is a buyer taking its own order number.
  - [The fridge: the repair](#challenge=fridge-repair). Ask what the two buyers have in common. Put the job number in place of their own, before the order is sent.
  - [Before the vote on the seat](#scenario=concert&at=concert-sold). Ask about this run only. Seller 2 counts after the sale, so there is one ticket; do not let on that it was luck.
  - [The seat: repair?](#challenge=concert-repair). Vote on “leave it alone”, and then have two learners act the sellers in step. Both count 0, so the lock must come before the count.
  - [Before the vote on the sign](#scenario=bakery&at=bakery-returned). Say the three steps slowly, and have the class name the time after each. The fresh context brings back 8:00.
  - [The sign: where?](#challenge=bakery-moment). Step through, and have the class call “Stop!” when 7:00 disappears. That is the second fresh start.
  - [The sign: the repair](#challenge=bakery-repair). Copy the number down before you wipe the board. Designer stores the time before its fresh start.
  - [Before the vote on the van](#scenario=moving&at=moving-marked). This looks like the party in lesson 1. Listen for “Mover waits for the message”: it orders the large van.
  - [Moving day: repair?](#challenge=moving-repair). Ask whoever wants a change for an order of events that fails. There is none: this is the healthy patient.
  - [Before the vote on the ticket](#scenario=flight&at=flight-reported). Ask what Verifier will decide, and not what it ought to. The summary has the right name, so it passes the work.
  - [The ticket: where?](#challenge=flight-moment). If they blame Booker, ask what a verifier is for. The move to pick is Verifier reading the summary.
  - [The ticket: the repair](#challenge=flight-repair). Ask which paper the traveller will hand over at the airport. Verifier must read that one last: the ticket.
  - [Before the vote on the vet](#scenario=vet&at=vet-asked). Have pairs finish two sentences: “Reception waits for…” and “Scheduler needs…”. The family gets no reply.
  - [The vet: where?](#challenge=vet-moment). It is like keeping the only pen while you wait for a signature. The move to pick is Reception’s question.
  - [The vet: the repair](#challenge=vet-repair). Put the pen down, and then ask. This takes two edits: free the lock in the first turn, and no longer in the second.

  ### Questions to ask

  1. [The fridge](#scenario=fridge&at=end). Supplier refuses repeats, so why did two fridges come? **Answer:** Each buyer picks its own order number, and either of those moves is the one to point to. Use the job number. Completing the task first can leave the café with none, and a lock can stay with the buyer that stopped. This draws on lesson 7.
  2. [The last seat](#scenario=concert&at=end). It ended well. Will it always? **Answer:** No. On [another day](#scenario=another-day&at=encore-both), both sellers count before either sells. Take the lock before counting, and keep it until the ticket is sold. This draws on lessons 7 and 8.
  3. [The bakery sign](#scenario=bakery&at=end). Designer read the feedback. Why did it not help? **Answer:** The second fresh start erases it. Store the time in the notebook first, or start afresh only after drawing. This draws on lessons 3, 4 and 6.
  4. [Moving day](#scenario=moving&at=end). Is this the race from lesson 1? **Answer:** No. Mover starts on the message, so the team is sound and the right answer is to change nothing. If Surveyor sent first, Mover could be refused a task that is not yet ready, and it would not try again.
  5. [The plane ticket](#scenario=flight&at=end). Verifier is independent and opens a file. What is missing? **Answer:** That file is Booker’s own account, and reading it is the move to point to. Read the ticket. This draws on lessons 2 and 3.
  6. [The vet](#scenario=vet&at=end). Can there be a deadlock with one lock? **Answer:** Yes. Reception asks and then waits while it holds the lock that Scheduler needs. Free the lock in the first turn, after writing, and no longer in the second. This draws on lessons 1 and 8.

  ### Running the lesson

  Begin with [the worked example](#scenario=flowers&at=start), which draws on the handoffs of lesson 5. Give the six cases to pairs, and have them write down a failing order before they change anything. Close by comparing cases 2 and 4, and hand out the checklist. If time is short, do only those two: one looks sound and is not, and the other is the reverse. With time to spare, try [Another day](#challenge=another-day-moment).
