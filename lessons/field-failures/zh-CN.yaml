title: 真实团队踩过的坑
promise: 一条报错都没有，团队怎么就把事办砸了？

scenarios:
  long-turn: 直接发布
  ask-first: 先请示
  forgotten-team: 长任务
  dinner: 新情境
  wrong-name: 名字打错了
  duplicates: 消息重复了
  left-open: 草稿写好了
  lost-edit: 同改一个页面
  running-bill: 道一声谢
  compaction: 长任务（旧版）
  never-completed: 草稿写好了（旧版）
  thanks-loop: 道一声谢（旧版）

params: { fix: 修复, heeds: 执行者等什么 }
options:
  fix: { without: 关闭, with: 开启 }
  heeds: { any-reply: 任何回复, go-ahead: 批准 }

members:
  lead: 负责人
  worker: 执行者
  host: 东道主
  booker: 订座助手
  writer: 撰稿人
  publisher: 发布员
  editor: 编辑
tasks:
  announce: 公布上线日期
  write: 撰写公告
  publish: 发布公告
  book: 预订餐位
  add-day: 加上日期
  add-price: 加上价格
facts:
  day: 上线日期
  question: 请示
  reply: 回复
  team: 队友
  guests: 人数
  told: 已告知日期
  report: 汇报
  emails: 此前的邮件数
  finished: 汇报
  unmarked: 请标为已完成
  page: 页面副本
  price: 价格
  notice: 通知
  last-notice: 上一条通知
files:
  calendar: 日历
  draft: 草稿
  post: 公告
  roster: 团队名单
  guest-list: 宾客名单
  reservation: 订座留言
  emails: 客户的收件箱
  page: 上线页面
  bill: 账单
rules: { budget: 完工后最多再花 5 轮 }
values:
  monday: 周一
  friday: 周五
  may-i-post: 可以发布吗？
  go-ahead: 可以发布
  worker: 执行者
  is-it-final: 人数定了吗？
  comparing-menus: 比较菜单
  reading-on: 读 300 页资料
  draft-ready: 草稿写好了
  write: 稿子写完了
  update-board: 请更新任务板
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
  guest-list: 共 {value} 人出席
  reservation: 您好，周六订一桌，{value} 位。
  emails: 好消息，我们要上线了！
  page: |
    {day}上线
    只要 {price} 美元
  bill: '**完工后又花了 {value} 轮**'

headlines:
  turn-cast: 发出去就收不回
  turn-choice: 你来决定
  turn-post-now: 直接发布
  turn-ask-first: 先请示负责人
  turn-under-way: 草稿写好了
  turn-correction: 负责人发现改期了
  turn-too-soon: 公布的日期错了
  turn-too-late: 读到时已经晚了
  turn-pause: 停下来请示
  turn-answer: 负责人同意了
  turn-in-time: 公布的日期对了
  turn-closing-fail: 一轮没干完，不会看消息
  turn-closing-pass: 最后一步之前先停下

  memory-cast: 这次先等批准
  memory-team: 负责人组队
  memory-team-stored: 名字记进了笔记本
  memory-under-way: 上下文快满了
  memory-lost: 负责人忘了队友
  memory-kept: 笔记本还记着
  memory-waiting: 只差发布了
  memory-silence: 批准等不来了
  memory-done: 公告发出去了
  memory-closing-fail: 摘要会漏掉东西
  memory-closing-pass: 存到上下文之外

  dinner-cast: 新情境：请客吃饭
  dinner-stored: 订座助手接下任务
  dinner-asked: 先问一句
  dinner-changed: 又多了两位
  dinner-read: 订座助手读到答复
  dinner-booked: 少了两把椅子
  dinner-closing: 笔记也会过期

  name-cast: 只有负责人知道日期
  name-cast-checked: 名字要先核对
  name-lost: 发给了不存在的人
  name-refused: 打错的名字被拒绝
  name-waiting: 双方都在等
  name-second-try: 负责人重发
  name-done: 公告发出去了
  name-closing-fail: 没报错，也没人读
  name-closing-pass: 报错是好事

  copies-cast: 每位客户一封邮件
  copies-report: 汇报遇上了故障
  copies-first: 邮件发出去了
  copies-first-noted: 编号记下了
  copies-repeated: 一件事说了三遍
  copies-dropped: 副本被丢弃
  copies-closing-fail: 副本看着像新消息
  copies-closing-pass: 每条消息只算一次

  board-cast: 一个任务等另一个
  board-written: 草稿写好了
  board-report: 汇报了，却没标记
  board-waiting: 在等早已做完的事
  board-comparing: 负责人核对任务板
  board-reminder: 提醒撰稿人
  board-released: 终于标上了
  board-done: 公告发出去了
  board-closing-fail: 做完不等于标了完成
  board-closing-pass: 放行靠的是任务板

  edit-cast: 两个任务，一个页面
  edit-choice: 两个任务，一个页面
  edit-together: 同时开工
  edit-in-order: 一个一个来
  edit-two-copies: 各拿一份副本
  edit-one-copy: 撰稿人先来
  edit-first-save: 日期存上了
  edit-fresh-copy: 轮到编辑了
  edit-erased: 日期被抹掉了
  edit-kept: 两处修改都在
  edit-done: 任务板全绿了
  edit-closing-fail: 认领任务不等于独占文件
  edit-closing-pass: 等对方存完再读

  loop-cast: 每一轮都发通知
  loop-cast-quiet: 有新情况才发通知
  loop-finished: 活儿干完了
  loop-thanks: 负责人道谢
  loop-thanks-billed: 负责人道谢
  loop-woken: 道谢换来通知
  loop-quiet: 没什么可说的了
  loop-again: 又一个来回
  loop-over-budget: 超出预算
  loop-and-again: 没完没了
  loop-closing-fail: 做完了，还在聊
  loop-closing-pass: 没有新情况，就不发消息

say:
  turn-cast: |-
    故事改编自真实的故障报告。团队要公布上线日期，公告一发就收不回来。
    负责人和执行者都以为是{knows:worker:day}，谁也没看过改动后的日历。
  turn-choice: |-
    执行者按自己知道的日期写好了草稿，这一轮还没结束。
    接下来它该怎么做？
  turn-post-now: 真有变动，负责人会发消息的
  turn-ask-first: 多花两条消息，还得等一等
  turn-under-way: 执行者认领任务，按自己知道的日期写好了草稿。这一轮还没结束。
  turn-correction: |-
    就在这时，负责人看了日历，马上给执行者发去更正：是{knows:lead:day}。
    公告还没发出去。
  turn-ask-unread: |-
    更正已经送到，执行者接着就要发布。
    大家会看到哪一天？
  turn-why-unread: 一轮没结束，就不会读消息。
  turn-too-soon: |-
    公告上写的是**{file:post}**。
    执行者这一轮一直没停，更正还躺在邮箱里。
  turn-too-late: |-
    执行者完成任务，这一轮结束后，才读到{knows:worker:day}。
    现在团队都知道正确的日期了，可错的公告已经收不回来。
  turn-pause: 执行者没有发布，而是向负责人请示。它这一轮到此结束。
  turn-answer: 负责人想着更正已经发过了，没打开草稿，只回了一句“可以发布”。
  turn-ask-read: |-
    草稿上还是{file:draft}。执行者即将开始新的一轮，按它那时知道的日期发布。
    大家会看到哪一天？
  turn-why-read: 新一轮会读入所有待读消息。
  turn-in-time: |-
    两条消息都进了执行者的上下文：先是更正，再是批准。
    它没有照抄草稿，公告上写的是**{file:post}**。
  turn-closing-fail: 更正送得很及时，可一轮有多长，消息就得等多久。AI 编程工具 Claude Code 的用户就报告过，消息等了约一小时。
  turn-closing-pass: 执行者一请示，这一轮就结束了，更正和答复都能读到。公告收不回来，多等这一会儿是值得的。

  memory-cast: |-
    又一次上线，这回的活儿长得多。负责人点头之后，执行者才会发布。
    一开始，负责人只知道一件事：{knows:lead:day}上线。
  memory-team: |-
    负责人招来执行者，把两个任务放上任务板。
    发消息得写名字，所以它把队友的名字记在上下文里。
  memory-team-stored: |-
    负责人招来执行者，把两个任务放上任务板。
    它还把名字写进了**笔记本**，每个新的上下文都会先载入笔记本。
  memory-under-way: |-
    负责人读了 300 页资料，上下文快满了。
    把上下文换成简短的摘要，就叫**压缩**。这份摘要只留下负责人最初就知道的事。
  memory-ask: |-
    执行者是负责人亲自招来的，现在也还在干活。
    压缩之后，负责人知道该通知谁发布吗？
  memory-knows: 知道，通知执行者
  memory-forgets: 不知道
  memory-why-kept: 笔记本不随上下文消失。
  memory-why-lost: 这个名字是它后来才知道的。
  memory-lost: |-
    摘要里有上线日期，却**只字未提执行者**。
    负责人换上了新的上下文，并不知道自己忘了什么。
  memory-kept: 摘要没提执行者，但笔记本把名字带回了负责人的新上下文。
  memory-waiting: 执行者把手上的任务标为已完成。事先说好了等负责人批准，它就只管等，不去催。
  memory-silence: |-
    负责人读了草稿，谁也没通知。任务板上还有执行者的名字，可负责人不知道有人在等，也就没去查。
    公告一直空着。
  memory-done: 负责人批准了。执行者公布{file:post}上线，完成最后一个任务。
  memory-closing-fail: 摘要漏掉一个名字，团队就卡住了。这样的信息可以存进文件，或记进**笔记本**：每个新的上下文都会自动载入它。
  memory-closing-pass: 摘要照样漏掉了名字。批准的消息能送到，是因为负责人事先把名字存在了上下文之外。

  dinner-cast: |-
    东道主要请朋友吃饭，让智能体“订座助手”照着宾客名单上的人数订一桌。
    这一次，请你自己推断结局。
  dinner-stored: |-
    东道主说有 {knows:booker:guests} 个人。
    订座助手认领任务，把人数写进**笔记本**。每个新的上下文都会先载入笔记本。
  dinner-asked: 餐位订了就不能改。于是订座助手先发消息问“人数定了吗？”，然后结束这一轮。
  dinner-changed: 刚好又有两位朋友答应要来。东道主把他们加进宾客名单，回复说是 {knows:host:guests} 个人。
  dinner-read: 订座助手读到答复，开始按 {knows:booker:guests} 个人比较各家的菜单。菜单可真不少。
  dinner-ask: |-
    订座助手的上下文满了。这次压缩会把东道主前后说过的话全部丢掉，之后它才去订座。
    它会订几人的桌？
  dinner-six: 6 人桌
  dinner-four: 4 人桌
  dinner-none: 订不成
  dinner-why: 笔记本里还是最早的人数。
  dinner-booked: |-
    新的上下文载入了笔记本，上面写的还是 {knows:booker:guests}。
    订座助手发出订座留言，完成任务。可实际要来 {file:guest-list} 个人。
  dinner-closing: 订座助手先问过了，也记了笔记。但新的人数只留在上下文里，没写进笔记本，一压缩就丢了。
  advice: |-
    做无法撤回的操作之前，先请示，结束这一轮，再读完所有消息。
    把队友的名字和关键信息写进笔记本，一有变动就马上更新。
    团队没了动静，就去看实际结果，哪怕谁都没有报错。

  name-cast: |-
    执行者要等负责人告知上线日期，才能发布。
    这个团队的消息系统很简单：收件人写的是什么名字，就存到什么名字下面。
  name-cast-checked: |-
    执行者要等负责人告知上线日期，才能发布。
    **修复**：每条消息的收件人，现在都要先和成员名单核对。
  name-ask: |-
    负责人正要发送日期，却把执行者的账号 worker 打成了 wroker。
    它会看到什么？
  name-succeeds: 发送成功
  name-error: 报错
  name-why-unchecked: 没有谁核对，写什么名字都行。
  name-why-checked: 名单上没有这个名字。
  name-lost: 发送**成功**了。消息存到了 wroker 名下，谁也不会去看。执行者的邮箱还是空的。
  name-refused: 名单上没有 wroker，发送被**拒绝**，负责人当场就知道了。
  name-waiting: 负责人记下日期已经告知。从此，负责人等着公告，执行者等着日期。
  name-second-try: 负责人知道消息没发出去，于是把{knows:lead:day}重发了一遍，这次名字写对了。
  name-done: 执行者读到消息，公布{file:post}上线，完成任务。
  name-closing-fail: “发送成功”只说明消息存到了某个地方，负责人没有理由再发一遍。开启修复，给它一个理由。
  name-closing-pass: 名字照样打错了，但负责人马上就能发现。不过，要是错发给了另一位队友，名单就查不出来。

  copies-cast: |-
    上线的消息，每位客户只该收到一封邮件。
    执行者负责写。负责人每读到一次“写好了”，就给客户发邮件。
  copies-report: |-
    执行者写完，只汇报了一次。但由于故障，这条消息会送三遍。
    每条消息都有自己的**编号**，这三份的编号相同。
  copies-first: |-
    负责人读到汇报，给客户发了邮件。其余副本还在排队。
    哪些编号已经送过，邮箱并不记录。
  copies-first-noted: |-
    负责人读到汇报，给客户发了邮件。其余副本还在排队。
    **修复**：同一个编号，邮箱现在只放行一次。
  copies-ask: |-
    执行者只汇报过一次，邮件也已经发了。副本还剩两份。
    最后每位客户会收到几封邮件？
  copies-why-new: 没有什么表明副本已经读过。
  copies-why-known: 见过的编号不再放行。
  copies-repeated: 每份副本都会唤醒负责人，它也每次都照章办事。每位客户收到了 **{file:emails}** 封邮件。
  copies-dropped: 两份副本的编号都见过，进不了负责人的上下文。每位客户只收到 **{file:emails}** 封邮件。
  copies-closing-fail: 任务板上只有一个任务，也只做了一次。邮件发重了，只有客户看得见。开启修复，对比看看。
  copies-closing-pass: 故障照样发生，却没造成损失。不过，要是执行者自己再汇报一次，那条消息有新的编号，仍会被放行。

  board-cast: |-
    撰稿人负责写，发布员负责发。
    在任务板上，后一个任务要等前一个完成。
  board-written: 撰稿人认领任务，把草稿一字不落地写完了。
  board-ask: |-
    撰稿人马上会告诉负责人自己做完了，然后结束这一轮。
    之后发布员能开工吗？
  board-can: 能，草稿已经有了
  board-cannot: 还不能
  board-why: 任务板写上“已完成”才放行。
  board-report: 撰稿人汇报了，却没把任务标为已完成。任务板上仍是**进行中**，发布员开不了工。
  board-waiting: 负责人读到好消息，觉得没什么要做的。发布员还在等一件早已做完的事。
  board-comparing: '**修复**：负责人每收到汇报，都和任务板核对。撰稿人说做完了，它的任务却还在进行中。'
  board-reminder: 这个任务是撰稿人认领的，负责人就请它标为已完成。
  board-released: 撰稿人把任务标为已完成。直到这时，发布员的任务才可以认领。
  board-done: 发布员读了草稿，公布{file:post}上线，完成任务。
  board-closing-fail: 撰稿人和负责人都知道活儿干完了。可发布员只看任务板，而任务板没人去改。开启修复，对比看看。
  board-closing-pass: 汇报只告诉一位成员，标为已完成才能放行后面的任务。负责人一核对，两边就对上了。

  edit-cast: 撰稿人要给上线页面加日期，编辑要加价格。
  edit-choice: |-
    撰稿人要给上线页面加日期，编辑要加价格，各有各的任务。
    该怎么安排？
  edit-together: 谁都不用等
  edit-in-order: 编辑等撰稿人做完
  edit-two-copies: 双方各自认领任务，读取上线页面。现在它们的私有上下文里各有一份副本。
  edit-one-copy: 撰稿人认领任务，把上线页面读进上下文，得到一份副本。编辑得先等着。
  edit-first-save: |-
    撰稿人在副本上加了日期，保存，完成任务。
    每次保存，都会替换整个上线页面。
  edit-fresh-copy: 现在编辑可以认领任务了。它也读取上线页面，得到一份副本。
  edit-ask: |-
    编辑正要加上价格并保存。
    上线页面上会有什么？
  edit-both: 日期和价格都有
  edit-price-only: 只有价格
  edit-day-only: 只有日期
  edit-why-fresh: 编辑是在撰稿人保存之后才读的。
  edit-why-old: 编辑读页面时，上面还没有日期。
  edit-erased: 编辑在旧副本上加了价格，覆盖了上线页面。**日期没了**，而且没有任何报错。
  edit-kept: 编辑的副本里本来就有日期，所以上线页面上**两处修改都在**。
  edit-done: 编辑完成任务。任务板上两个任务都已完成。
  edit-closing-fail: 双方都做完了任务，页面上却只剩一处修改。认领能让别人不碰这个任务，却拦不住别人改同一个文件。
  edit-closing-pass: 第二次读取在第一次保存之后，所以什么都没丢。代价是双方不能同时开工。

  loop-cast: |-
    执行者要公布上线日期。
    它每结束一轮，都给负责人发一条**空闲通知**，表示手头没事了。
  loop-cast-quiet: |-
    执行者要公布上线日期，再给负责人发一条**空闲通知**，表示手头没事了。
    **修复**：和上一条一样的通知，不再重发。
  loop-finished: 执行者公布{file:post}上线，完成任务。空闲通知发给了负责人。
  loop-thanks: 负责人很客气，每收到一条通知都要道声谢。
  loop-thanks-billed: |-
    负责人很客气，每收到一条通知都要道声谢。
    道谢也要花一轮，每一轮都记在账单上。完工之后，预算只够五轮。
  loop-ask: |-
    活儿干完了，执行者即将读到这声谢谢。
    接下来会怎样？
  loop-rests: 团队安静下来
  loop-goes-on: 消息继续往来
  loop-why-quiet: 再发通知，就和上一条一样了。
  loop-why-notice: 没干活的一轮，结束时也发通知。
  loop-woken: 道谢唤醒了执行者。它无事可做，这一轮随即结束，于是**又发出一条空闲通知**。
  loop-quiet: 道谢唤醒了执行者。它已经说过自己空闲了，就**不再发通知**，团队安静下来。
  loop-again: 负责人又道谢，执行者又说自己空闲了。白白又花了两轮。
  loop-over-budget: 账单涨到 **{file:bill}** 轮，运行被叫停。要靠它们自己，谁也不会停下。
  loop-and-again: 每个来回都回到原点，所以**永远停不下来**。发到第 {messages} 条消息，我们就此打住。
  loop-closing-fail: 公告没错，任务板也显示“已完成”。可从这两处都看不出，两个智能体还在互相唤醒。开启修复，对比看看。
  loop-closing-pass: 消息不管写了什么，都会唤醒收件人。对话能结束，是因为有一方没有新情况，就不再开口。

challenges:
  outlast-the-summary:
    title: 压缩之后也记得
    task: 负责人的上下文会在第 2 轮被压缩。之后它得知道队友是谁，才会发出批准。请添加步骤，让**执行者等到批准**。
    hints:
      - 名字还在，才存得下来。负责人什么时候知道名字，又在什么时候忘掉？
      - 笔记本会自动载入；文件得事后去读，才有用。
      - 在第一轮里，先启动执行者，再把队友记进笔记本。
    moral: 想让一条信息在压缩后不丢，就得事先存好，事后取回。笔记本会自动载入，文件则要自己去读。
  free-the-publisher: &board
    title: 让任务板动起来
    task: 草稿写好了，发布员却始终不动。请修改撰稿人的步骤，做到无论谁先谁后，公布的日期都正确。
    hints:
      - 发布员在等什么？是消息，还是任务板？
      - 任务一能认领，发布员就会去读草稿，所以草稿得在那之前写好。
    moral: 消息放行不了任务。别人在等的工作，要先做完，再标为已完成。
  stop-the-bill: &loop
    title: 最后一句
    task: 活儿早已干完，两名成员却还在互相唤醒。请修改它们的步骤，让团队安静下来。
    hints:
      - 不管消息写了什么，它都会开启新的一轮。
      - 总得有一方读完消息，什么也不回。
    moral: 如果每条消息都要回复，对话就永远结束不了。只发需要对方行动的消息。
  unblock-the-board: *board
  last-word: *loop

notes: |
  ### 教学目标

  学完这一课，面对没有报错的故障，学生能查出问题在邮箱、上下文、任务板还是文件，也能说出一种修复靠的是什么、什么时候会失灵。

  ### 容易出现的误解

  很多学生起初以为“没有报错，就是一切正常”，后来又以为“有了笔记本，就不会忘”。请多追问一句：“这条信息现在存在哪儿？谁会去读？”另外请说明：这些是过去的故障报告，不代表任何产品现在的表现。

  ### 讲解要点

  - [开场](#scenario=long-turn)。问问谁有过刚点“发送”就后悔的经历。请大家今天留意报错：一条也不会有。
  - [做选择](#scenario=long-turn&at=under-way)。先问：每做一步都来请示的同事，你受得了吗？再问这一步有什么特别，然后投票。
  - [预测公告日期之前](#scenario=long-turn&at=correction)。指着邮箱里的那封信。留意有没有人说“送到不等于读到”。答案是公告上写着周一。
  - [日期发错了](#scenario=long-turn&at=end)。就像给正在开车的人发消息说地址改了。等他停好车看到消息，人已经到了旧地址。
  - [请示之后，预测之前](#scenario=ask-first&at=answer)。“可以发布”里没有日期，所以请全班数数邮箱里有几封信。两封都会读到，所以公告上写的是周五。
  - [日期发对了](#scenario=ask-first&at=end)。强调一下：负责人什么都没检查。公告没发错，全靠执行者停了一下。
  - [预测压缩的结果之前](#scenario=forgotten-team&at=under-way)。逐条看负责人的上下文，每条都问：“一开始就有吗？”执行者的名字不是，所以会丢。
  - [团队卡住了](#scenario=forgotten-team&at=end)。就像接班的人只拿到半张交接单。没见过的那半张，谁也想不到去问。
  - [动手修](#challenge=outlast-the-summary)。先试试只写文件：没人去读，所以不行。再换个办法：让负责人启动执行者之后，把名字记进笔记本。
  - [预测订几人桌之前](#scenario=dinner&at=dinner-read)。让同桌找出订座助手把人数记在了哪些地方。留得下来的只有笔记本，所以它会订 4 人桌。
  - [收尾](#scenario=dinner&at=end)。照着旧通讯录上门找人，敲错了门还以为没错。问问大家，自己的哪些笔记已经过期了。

  ### 课堂提问

  1. [日期公布错了](#scenario=long-turn&at=too-soon)。更正在发布之前就发出了，问题出在哪里？**答**：执行者只在两轮之间读消息，而发布时这一轮还没结束。
  2. [执行者先请示了](#scenario=ask-first&at=in-time)。改成发布前瞄一眼邮箱，是不是一样保险？**答**：不是。更正可能恰好在看过之后才发出。
  3. [负责人和执行者都闲着](#scenario=forgotten-team&at=silence)。怎样看出这个团队是卡住了，而不是做完了？**答**：还有一个任务没做，公告也是空的。
  4. [桌子订小了](#scenario=dinner&at=dinner-booked)。翻菜单之前，订座助手本该先做什么？**答**：把新的人数写进笔记本。

  ### 课堂安排

  执行者该怎么做，请全班投票，两种做法都看一遍。再看“长任务”，一起[动手修复](#challenge=outlast-the-summary)，请客的情境留给同桌讨论。时间紧，看完发布公告的两种做法就可以结束。时间有余，每组从其余五份报告里领一份，先自己想办法，再试我们的修复。
