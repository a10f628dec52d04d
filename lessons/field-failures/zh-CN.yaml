title: 真实团队踩过的坑
promise: 使用者报告过的七种故障，以及各自的修复办法。

scenarios:
  long-turn: 一轮太长
  wrong-name: 写错名字
  duplicates: 消息重复
  never-completed: 没标记完成
  lost-edit: 修改丢失
  compaction: 忘了团队
  thanks-loop: 谢个没完

params: { fix: 修复 }
options:
  fix: { without: 关闭, with: 开启 }

members: { lead: 负责人, worker: 执行者, writer: 撰稿人, publisher: 发布员, editor: 编辑 }
tasks: { announce: 公布上线日期, write: 撰写公告, publish: 发布公告, add-day: 加上日期, add-price: 加上价格 }
facts:
  day: 上线日期
  question: 请示
  reply: 回复
  told: 已通知执行者
  report: 汇报
  emails: 此前的邮件数
  page: 页面内容
  price: 价格
  team: 团队
  notice: 通知
files: { calendar: 日历, draft: 草稿, post: 公告, emails: 发给客户的邮件数, page: 上线页面 }
values:
  monday: 周一
  friday: 周五
  may-i-post: 可以发布吗？
  go-ahead: 可以发布
  draft-ready: 草稿写好了
  update-board: 请更新任务板
  worker: 执行者
  thanks: 谢谢！
  idle: 我空闲了
  '{}': 空白
  '{"day":"friday"}': 周五
  '{"price":10}': 10 美元
  '{"day":"friday","price":10}': 周五，10 美元
contents:
  calendar: 上线：{value}
  draft: 我们将于{value}上线。
  post: '{value}上线，敬请期待！'
  emails: 好消息，我们要上线了！
  page: |
    {day}上线
    只要 {price} 美元

headlines:
  closing-unfinished: 事情没做完

  turn-cast: 日期变了
  turn-under-way: 执行者开工了
  turn-correction: 更正发出去了
  turn-too-soon: 公布的日期错了
  turn-too-late: 读到时已经晚了
  turn-pause: 发布前先停一下
  turn-answer: 两条消息待读
  turn-in-time: 公布的日期对了
  turn-closing-fail: 发出不等于读到
  turn-closing-pass: 最后一步之前先停下

  name-cast: 只有负责人知道日期
  name-lost: 发给了不存在的人
  name-refused: 写错的名字被拒绝
  name-waiting: 双方都在等
  name-second-try: 负责人重发
  name-done: 消息送到了
  name-closing-fail: 没报错，也没人读
  name-closing-pass: 报错是好事

  copies-cast: 每位客户一封邮件
  copies-report: 一次汇报，三份副本
  copies-first: 第一封邮件发出
  copies-first-noted: 编号记下了
  copies-repeated: 同一件事做了三遍
  copies-dropped: 副本被丢弃
  copies-closing-fail: 副本看着像新消息
  copies-closing-pass: 每条消息只算一次

  board-cast: 一个任务等另一个
  board-written: 活儿干完了
  board-report: 汇报了，却没标记
  board-waiting: 在等早已做完的事
  board-comparing: 负责人核对任务板
  board-reminder: 提醒撰稿人
  board-released: 终于标上了
  board-done: 公告发出去了
  board-closing-fail: 做完不等于标了完成
  board-closing-pass: 放行靠的是任务板

  edit-cast: 两个任务，一个文件
  edit-cast-ordered: 一个文件，轮流改
  edit-two-copies: 各拿一份副本
  edit-one-copy: 一次一个
  edit-first-save: 日期存上了
  edit-fresh-copy: 最新的副本
  edit-erased: 日期被抹掉了
  edit-kept: 两处修改都在
  edit-done: 任务板全绿了
  edit-closing-fail: 认领任务不等于独占文件
  edit-closing-pass: 等对方存完再读

  memory-cast: 发布要等许可
  memory-team: 负责人组队
  memory-team-stored: 名单记进了笔记本
  memory-under-way: 上下文快满了
  memory-lost: 负责人忘了团队
  memory-kept: 笔记本还记着
  memory-stuck: 许可等不来了
  memory-waiting: 等待许可
  memory-done: 公告发出去了
  memory-closing-fail: 摘要会漏掉东西
  memory-closing-pass: 存到上下文之外

  loop-cast: 每一轮都发通知
  loop-cast-quiet: 干了活才发通知
  loop-finished: 活儿干完了
  loop-thanks: 负责人道谢
  loop-woken: 道谢换来通知
  loop-quiet: 没什么可说的了
  loop-again: 又一个来回
  loop-and-again: 没完没了
  loop-closing-fail: 做完了，还在聊
  loop-closing-pass: 没有新情况，就不发消息

say:
  table: 七种故障：修复关闭与开启时的结果
  closing-unfinished: 团队没能把事情做完。对照文件、上下文和任务板，看看缺了什么。

  turn-cast: 团队要公布产品的上线日期。负责人和执行者都以为是{knows:worker:day}，可日历已经改了。
  turn-under-way: 负责人建好任务。执行者认领后按{file:draft}起草，这些都在同一**轮**（一段不被打断的工作）里。
  turn-correction: 负责人看了日历，马上给执行者发去更正：{knows:lead:day}才上线。
  turn-ask: 更正已经发出。执行者会公布哪一天？
  turn-why-unread: 一轮之中是不读消息的。
  turn-why-read: 执行者一停，更正就读到了。
  turn-too-soon: 执行者公布的是**{file:post}**。更正还躺在邮箱里，而邮箱只在两轮之间才打开。
  turn-too-late: 执行者完成任务后才读到{knows:worker:day}，公告早就发出去了。开启修复，对比看看。
  turn-pause: '**修复**：走出无法撤回的那一步之前，执行者先向负责人请示，并结束这一轮。'
  turn-answer: 负责人同意发布。这条回复进了邮箱，排在更正后面。
  turn-in-time: 新的一轮开始，两条消息一起进入上下文。执行者公布**{file:post}**上线，完成任务。
  turn-closing-fail: 公告写着{file:post}，实际是{truth:day}上线，任务板却显示“已完成”。更正发出了，只是没被及时读到。
  turn-closing-pass: 公告、团队的认知和任务板三者一致，因为执行者在发布前读到了更正。

  name-cast: 执行者得先知道上线日期，才能发公告。只有负责人知道是{knows:lead:day}。
  name-ask: 负责人正要发送日期，却把执行者的名字 `worker` 打成了 `wroker`。它会看到什么？
  name-ask-checked: 现在，收件人要对照团队名单核对。负责人把 `worker` 打成了 `wroker`，它会看到什么？
  name-succeeds: 发送成功
  name-error: 报错
  name-why-unchecked: 没有谁核对名字。
  name-why-checked: 名单上没有这个名字。
  name-lost: 发送**成功**了。消息进了 `wroker` 这个没有主人的邮箱，执行者的邮箱还是空的。
  name-refused: '**修复**：每个收件人都要先对照成员名单。名单上没有 `wroker`，发送被**拒绝**。'
  name-waiting: 负责人记下“已通知执行者”。从此双方都在等对方。开启修复，对比看看。
  name-second-try: 负责人知道消息没发出去，于是写对名字，把{knows:lead:day}重发了一遍。
  name-done: 执行者读到消息，公布{file:post}上线，完成任务。
  name-closing-fail: 负责人以为通知过了，执行者其实什么也没收到。任务板上只有一个没做的任务，哪里都没有报错。
  name-closing-pass: 负责人认为通知到了，确实如此，任务板也没错。名字照样打错了，但这次负责人收到了报错。

  copies-cast: 执行者要写一份公告。负责人一听说写好了，就给客户发邮件。每位客户只该收到一封。
  copies-report: 执行者写完，只汇报了一次。但由于故障，这条消息会给负责人送三遍。
  copies-first: 负责人读到汇报，给客户发了邮件。与此同时，下一份副本已经进了邮箱。
  copies-first-noted: 负责人发了邮件，下一份副本也到了。**修复**：邮箱现在会记住每条已读消息的编号。
  copies-ask: 后面还有两份副本。最后每位客户会收到几封邮件？
  copies-why-new: 没有什么表明副本已经读过。
  copies-why-known: 同一个编号只收一次。
  copies-repeated: 每份副本都像新消息，同样的工作又做一遍。客户收到了 **{file:emails}** 封邮件。开启修复，对比看看。
  copies-dropped: 两份副本的编号都和已读消息相同，直接丢弃。客户只收到 **{file:emails}** 封邮件。
  copies-closing-fail: 任务板只记了一个完成的任务，负责人却把每份汇报都当成新的。实际上，客户收到了 {file:emails} 封邮件。
  copies-closing-pass: 一个任务，一次汇报，一封邮件。不管消息送来几次，事实都和任务板相符。

  board-cast: 撰稿人写公告，发布员来发布。在任务板上，后一个任务要等前一个完成。
  board-written: 撰稿人认领任务，写完了整份草稿。活儿本身已经干完了。
  board-ask: 撰稿人正要告诉负责人草稿写好了。之后发布员能开工吗？
  board-why: 发布员只看任务板。
  board-report: 撰稿人汇报完就停下了，没把任务标成完成。任务板上仍是**进行中**，发布员开不了工。
  board-waiting: 负责人读到好消息，没再做什么。发布员还在等一件早已做完的事。开启修复，对比看看。
  board-comparing: '**修复**：负责人每收到汇报，都和任务板核对。撰稿人说草稿写好了，它的任务却还在进行中。'
  board-reminder: 汇报和任务板对不上，负责人就请撰稿人更新任务板。
  board-released: 撰稿人把任务标成完成。直到这时，发布员的任务才可以认领。
  board-done: 发布员读了草稿，公布{file:post}上线，完成任务。
  board-closing-fail: 草稿写完了，撰稿人和负责人都知道。可任务板记的是“进行中”，而发布员只看任务板。
  board-closing-pass: 实际进度、团队的认知和任务板三者一致。消息只告诉一个成员，标记完成才能放行后面的任务。

  edit-cast: 撰稿人要给上线页面加日期，编辑要加价格。任务是两个，文件却是同一个。
  edit-cast-ordered: 撰稿人要给上线页面加日期，编辑要加价格。**修复**：既然改的是同一个文件，就让后一个任务等前一个。
  edit-two-copies: 双方各自认领任务，读取页面。现在它们的上下文里各有一份副本。
  edit-one-copy: 撰稿人认领任务，把页面读进上下文。编辑得先等着。
  edit-first-save: 撰稿人在自己的副本上加了日期，存回页面，完成任务。
  edit-fresh-copy: 现在编辑可以认领任务了。它读到的是撰稿人改过的页面。
  edit-ask: 编辑正要加上价格并保存。页面上会有什么？
  edit-both: 日期和价格都有
  edit-price-only: 只有价格
  edit-day-only: 只有日期
  edit-why-fresh: 编辑是在撰稿人保存之后才读的。
  edit-why-old: 编辑读页面时，上面还没有日期。
  edit-erased: 编辑在旧副本上加了价格，覆盖了整个文件。**日期没了**，而且没有任何报错。开启修复，对比看看。
  edit-kept: 编辑的副本里本来就有日期，所以保存之后，**两处修改都在**。
  edit-done: 编辑完成任务。任务板上两个任务都已完成。
  edit-closing-fail: 双方都保存过修改，任务板也记了两个“已完成”，页面上却只剩一处。认领了任务，不等于独占了文件。
  edit-closing-pass: 两处修改都在，与任务板相符，因为第二次读取发生在第一次保存之后。

  memory-cast: 负责人要把上线公告发出去。执行者负责写，等负责人同意后再发布。
  memory-team: 负责人招来执行者，建了两个任务。团队里有谁，记在它的上下文里。
  memory-team-stored: 负责人招来执行者，建了两个任务。**修复**：它还把团队名单写进了上下文之外的**笔记本**。
  memory-under-way: 执行者在写草稿。负责人的上下文快满了，即将被**压缩**，也就是换成一份简短的摘要。
  memory-ask: 摘要只会保留负责人一开始就知道的事。它还会记得自己有个团队吗？
  memory-knows: 记得
  memory-forgets: 不记得
  memory-why-kept: 笔记本不随上下文消失。
  memory-why-lost: 团队是它后来才知道的。
  memory-lost: 摘要里有上线日期，却**只字未提团队**。执行者还在干活，负责人已经不知道有它了。
  memory-kept: 摘要没提团队，但每个新的上下文都会先载入笔记本。负责人**仍然记得**执行者。
  memory-stuck: 执行者写完草稿，等着发布许可。负责人却不知道还有谁在等。开启修复，对比看看。
  memory-waiting: 执行者写完草稿，等着发布许可。
  memory-done: 负责人同意发布。执行者公布{file:post}上线，完成最后一个任务。
  memory-closing-fail: 团队还在，任务板上也有任务可做。可负责人的上下文里没有团队，许可永远等不来。
  memory-closing-pass: 负责人对团队的认知属实，任务板也没错。不能忘的信息，就存到上下文之外。

  loop-cast: 执行者要公布上线日期。它每结束一轮，负责人都会收到一条**空闲通知**，表示它手头没事了。
  loop-cast-quiet: 执行者要公布上线日期。**修复**：只有真正干了活的一轮结束后，它才发**空闲通知**，表示手头没事了。
  loop-finished: 执行者公布{file:post}上线，完成任务。空闲通知发给了负责人。
  loop-thanks: 负责人很客气，每收到一条通知都要道声谢。
  loop-ask: 活儿干完了，执行者即将读到这声谢谢。接下来会怎样？
  loop-rests: 团队安静下来
  loop-goes-on: 消息继续往来
  loop-why-quiet: 空转的一轮不再发通知。
  loop-why-notice: 空转的一轮也会发通知。
  loop-woken: 道谢唤醒了执行者。它无事可做，这一轮随即结束，于是**又发出一条空闲通知**。
  loop-quiet: 道谢唤醒了执行者。它无事可做，也就**不再发通知**，团队安静下来。
  loop-again: 负责人又道谢，执行者又报告空闲。一切都和上一个来回一模一样。
  loop-and-again: 每个来回都回到原点，所以**永远停不下来**。发到第 {messages} 条消息，我们就此打住。开启修复，对比看看。
  loop-closing-fail: 公告没错，大家都知道活儿干完了，任务板也显示“已完成”。可从这些都看不出，两个智能体还在一轮轮地空耗。
  loop-closing-pass: 公告、团队和任务板都表明工作结束了。没有新情况的一轮不发消息，也就不会唤醒谁。

challenges:
  unblock-the-board:
    title: 让任务板动起来
    task: 草稿写好了，发布员却始终不动。请修改撰稿人的步骤，保证在任何顺序下，发布的日期都正确。
    hints:
      - 发布员在等什么？是消息，还是任务板？
      - 任务一能认领，发布员就会去读草稿，所以草稿得在那之前写好。
    moral: 任务板传不了消息，消息也放行不了任务。别人在等的工作，既要做完，也要标为完成。
  last-word:
    title: 最后一句
    task: 工作早已做完，两名成员却还在互相唤醒。请修改它们的步骤，让运行停下来。
    hints:
      - 不管消息写了什么，它都会开启新的一轮。
      - 总得有一方读完消息，什么也不回。
    moral: 如果每条消息都要回复，对话就永远结束不了。只发需要对方行动的消息。

notes: |
  ### 教学目标

  学生能查出团队的故障出在消息、任务板、文件还是上下文，并提出在任何顺序下都有效的修复办法。

  ### 容易出现的误解

  “没有报错，就是一切正常。”另外请向学生说明：这些是过去的故障报告，不代表任何产品现在的表现。

  ### 课堂提问

  1. [日期公布错了](#scenario=long-turn&at=too-soon&set.fix=without)：更正在发布之前就发出了，问题出在哪里？**答**：执行者只在两轮之间读消息，而发布时这一轮还没结束。
  2. [发布员还在等](#scenario=never-completed&at=waiting&set.fix=without)：草稿已经写好，它在等什么？**答**：等任务板更新，上面还写着“进行中”。
  3. [撰稿人保存后，编辑才去读](#scenario=lost-edit&at=fresh-copy&set.fix=with)：这样修复有什么代价？**答**：双方不能再同时开工。
  4. [谢了一遍又一遍](#scenario=thanks-loop&at=again&set.fix=without)：从任务板上看得出这个故障吗？**答**：看不出。任务板显示已完成，要看消息往来才能发现。

  ### 课时安排

  共 25 分钟：全班一起看“一轮太长”5 分钟；分组 8 分钟，每组另选一种故障，先想办法，再开启修复；各组汇报和提问 12 分钟。
