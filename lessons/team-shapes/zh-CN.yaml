title: 值得组队吗？
promise: 四个智能体一起干，就能快四倍吗？

scenarios:
  single: 单干
  peer-team: 对等团队
  chain: 环环相扣
  video: 新情境
  relay: 接力
  subagents: 子智能体
  engine: 引擎
  one-file: 同写一个文件
  two-days: 链条上的一环
  peers: 事先分好工

params: { job: 工作, size: 执行者人数 }
options:
  job: { independent: 各天互不影响, chain: 环环相扣, one-file: 共用一个文件, short: 简短而确定 }

members:
  lead: 负责人
  w1: 1 号
  w2: 2 号
  w3: 3 号
  w4: 4 号
  w5: 5 号
  w6: 6 号
  verifier: 验收者
  writer: 字幕员
  narrator: 配音员
  artist: 画师
  editor: 剪辑师
tasks:
  t1: 写第一天
  t2: 写第二天
  t3: 写第三天
  t4: 写第四天
  book: 订旅馆
  speak: 配音（10）
  caption: 字幕（2）
  draw: 原画（8）
  animate: 动画（6）
  cut: 合成（2）
groups: { days: 四天的行程 }
rules:
  no-waiting: 不让 2 号白等
  really-done: 第一天写好了才能标为完成
facts:
  goal: 目标
  brief: 分工
  task: 手上的任务
  part1: 第一天页数
  part2: 第二天页数
  part3: 第三天页数
  part4: 第四天页数
  report: 手册页数
  hotel: 旅馆
  topic: 主题
  sound: 配音
  words: 字幕
  pictures: 画面
# No day comes before the first. The label tells `check` that nothing is meant to supply it.
files:
  part0: 第零天
  part1: 第一天
  part2: 第二天
  part3: 第三天
  part4: 第四天
  report: 旅行手册
  day1: 第一天
  day2: 第二天
  booking: 预订单
  script: 脚本
  voice: 音轨
  subtitles: 字幕文件
  drawings: 画稿
  animation: 动画片段
  video: 宣传片
checks: { pages: 总页数 }
values:
  full-report: 旅行手册
  any-day: 哪天就绪写哪天
  own-share: 自己那份
  catching-up: 熟悉工作
  lake-inn: 湖畔旅馆
  open-day: 校园开放日
contents:
  part1: { '0': 还是空白, '5': 湖上泛舟 }
  part2: { '0': 还是空白, '5': 参观古堡 }
  part3: { '0': 还是空白, '5': 森林徒步 }
  part4: { '0': 还是空白, '5': 漫步老城 }
  report: |-
    四天研学旅行
    **已写 {value} 页，应有 20 页**
  day1: |-
    湖上泛舟
    **夜宿：{ends}**
  day2: |-
    **出发地：{starts}**
    参观古堡
  booking: '{value}，30 个床位'
  script: 欢迎参加{value}！
  video: |-
    ▶ 欢迎参加{words}！
    有配音，有动画

headlines:
  shape-single: 赶制一本旅行手册
  shape-relay: 一棒接一棒
  shape-subagents: 负责人和子智能体
  shape-peers: 有帮手可用
  shape-assigned: 各有各的一份
  shape-engine: 程序说了算

  who-independent: 单干，还是找人？
  who-chain: 单干，还是找人？
  who-short: 单干，还是找人？
  who-one-file: 单干，还是找人？
  go-alone: 自己写
  get-help: 组个团队
  plan-independent: 四天，互不影响
  plan-chain: 一天接着一天
  plan-short: 四件小事
  plan-one-file: 四天，一个文件
  plan-one-file-engine: 四天，一个文件

  briefs: 得挨个交代
  briefs-relay: 第一次移交
  catch-up: 新人得先熟悉情况
  catch-up-peers: 新人得先熟悉情况
  catch-up-chain: 人手管够
  catch-up-relay: 新人得先熟悉情况

  under-way-single: 说干就干
  under-way-relay: 一个干，其余等
  under-way-chain: 只有一个能开工
  under-way-queued: 排队用文件
  under-way: 同时开工
  under-way-spare: 多出两名执行者

  drafts-one: 第一天有了草稿
  drafts: 同样的时间，写得更多
  drafts-copies: 各改各的副本
  overwritten: 后存的盖掉先存的

  first-part-kept: 写完了，仍占着上下文
  first-part-returned: 结果交回来了
  first-part-lost: 完成了，也丢了
  first-part-reported: 等待验收
  handoff: 全部交给下一棒
  passed-through-lead: 经负责人转手
  passed-direct: 直接告诉下一位
  verdict: 每一天都要验收

  shared-out: 快了，但没快一倍
  all-written: 四项任务都交了
  all-written-single: 一天一天写
  all-written-chain: 关键路径

  check-single: 手册做好了
  check-relay: 最后一棒来检查
  check-subagents: 负责人汇总
  check-peers: 手册做好了
  check-quicker: 更快，也更贵
  check-chain: 比单干还慢
  check-fails: 页数不够
  check-engine: 四天全部通过

  closing-single: 省事，但只能挨个写
  closing-lost: 快是快，稿子丢了
  closing-short: 小事不值得组队
  closing-relay: 接力省不了时间
  closing-chain: 一环等一环，加人也没用
  closing-queued: 稳妥，但更慢
  closing-parallel: 这次组队省了时间

  one-link: 两天行程，一家旅馆
  both-claimed: 1 号认领两项任务
  kept-waiting: 白等了十分钟
  closing-two-days: 本来不必等

  video-wanted: 新情境：宣传片
  video-started: 两个先开工
  video-made: 片子出来了
  closing-video: 先找最长的链

say:
  table-shapes: 同一件工作，五种分工方式（数字是虚构的）
  table-sizes: 同一件工作，增加执行者（数字是虚构的）
  table-jobs: 每种分工方式做每种工作（分钟数是虚构的）

  shape-single: |-
    全班要去旅行四天，急需一本 **20 页的手册**。眼下一页没写，人手只有负责人。
    组队会更快吗？用来比较的分钟数是虚构的，叫**模型时间**。
  shape-relay: |-
    全班要去旅行四天，需要一本 20 页的手册。
    **接力**时，控制权只在一个智能体手里。它做完自己那份，就把整件工作交给下一个。
  shape-subagents: |-
    全班要去旅行四天，需要一本 20 页的手册。
    负责人握着控制权，调用几个**子智能体**。它们各做分到的那份，只交回结果。
  shape-peers: |-
    全班要去旅行四天，需要一本 20 页的手册。我们算两笔账：多久写完，花多少钱。
    分钟数是模拟出来的，只用来比较快慢。
  shape-assigned: |-
    全班要去旅行四天，需要一本 20 页的手册。
    谁写哪几天是事先定好的。执行者各自保存，也可以互发消息。
  shape-engine: |-
    全班要去旅行四天，需要一本 20 页的手册。
    **引擎**是程序，不是智能体。它推着每项任务往前走：先给执行者，再给验收者。

  who-independent: |-
    列计划用了 1 分钟。每天的行程要写 10 分钟，彼此互不影响。
    这本手册由谁来写？
  who-chain: |-
    列计划用了 1 分钟。每天的行程要写 10 分钟，而且得等前一天的写完。
    这本手册由谁来写？
  who-short: |-
    列计划用了 1 分钟。每天的行程只需填张表，1 分钟就够。
    这本手册由谁来写？
  who-one-file: |-
    列计划用了 1 分钟。每天的行程要写 10 分钟，都存进同一个文件。
    这本手册由谁来写？
  go-alone: 负责人最了解情况
  get-help: 人手多，但都不熟悉情况
  plan-independent: |-
    负责人花 1 分钟列好了计划。
    每天的行程要写 10 分钟，彼此互不影响。
  plan-chain: |-
    这回，前一天的行程写完，才知道后一天从哪里出发。任务连成了一条**链**。
    列计划用了 1 分钟，每天的行程要写 10 分钟。
  plan-short: |-
    负责人花 1 分钟列好了计划。
    每天的行程只需填张表，1 分钟就够。
  plan-one-file: |-
    列计划用了 1 分钟，每天的行程要写 10 分钟。
    四天都存进**同一个文件**：打开时拿到一份副本，保存时整份写回。
  plan-one-file-engine: |-
    四天都存进**同一个文件**，所以引擎让每项任务都等前一项。
    列计划用了 1 分钟，每天的行程要写 10 分钟。

  briefs: 情况只有负责人清楚。它把目标和各自的分工发给 {param:size} 名执行者。
  briefs-relay: |-
    负责人做了第一次**移交**：整个上下文连同控制权，都给了 1 号。
    除非有人再交回来，否则后面就没它的事了。
  catch-up: |-
    执行者同时花 4 分钟熟悉工作。
    已用 {time} 分钟，手册还一页没写。
  catch-up-peers: |-
    负责人不动笔，找来 {param:size} 名执行者，让它们自己认领任务，这叫**对等团队**。
    熟悉工作先花 4 分钟，至此已用 {time} 分钟。
  catch-up-chain: 负责人想快点写完，找来了 {param:size} 名执行者。到第 {time} 分钟，它们都熟悉了工作。
  catch-up-relay: 1 号花 4 分钟熟悉工作。后面每接一棒，都得再来一遍。

  ask-at-once: 接下来，会有几天的行程同时在写？
  why-control: 控制权只在一个智能体手里。
  why-waits: 每项任务都要等前一项。
  why-one-each: 一名执行者一次只写一天。
  under-way-single: |-
    不用向谁交代，负责人马上认领了第一天。
    其余三天只能等着：一个智能体一次只写一样东西。
  under-way-relay: 谁有控制权，谁才干活。其余的不管有多少，都只能等。
  under-way-chain: |-
    只有第一天可以动笔，{owner:t1}认领了它。
    别的执行者也熟悉了工作，却没有任务可以开始。
  under-way-queued: 引擎一次只让一项任务使用文件。1 号在写，其余的都在等。
  under-way: 每名执行者认领一项，{count:claimed} 天的行程同时写。团队省时间，靠的就是这个。
  under-way-spare: 四名执行者各认领一天，任务就分完了。5 号和 6 号白白熟悉了一遍工作。

  drafts-one: '{owner:t1}在上下文里起草了第一天的五页。已用 {time} 分钟。'
  drafts: 只用写一份的时间，就起草了 {count:claimed} 天的行程。已用 {time} 分钟。
  drafts-copies: '{count:claimed} 名执行者都打开了空白的手册，各在自己的副本里添了 5 页。谁都还没保存。'
  ask-pages: |-
    {count:claimed} 名执行者各写了 5 页，正要保存。
    存完以后，手册里会有几页？
  why-replaced: 保存是整份替换，不是往后添。
  overwritten: 手册里只有 {file:report} 页。每次保存都替换整个文件，前一次存的就没了。

  first-part-kept: |-
    {owner:t1}存好了第一天。每一轮，它都要把整个上下文重读一遍。
    累计的阅读量叫**携带的上下文**，读得越多越费钱。
  first-part-returned: 1 号把第一天交回给负责人。这里的子智能体不保存文件，彼此也不说话。
  first-part-lost: 1 号把第一天标为完成，可它写的几页已经不在文件里了。任务板看不出来。
  first-part-reported: 1 号存好第一天，报告说写完了。要等验收者通过，引擎才算它做完。
  handoff: 1 号写完自己那份，移交给 2 号。**整个上下文**都跟着过去，所以越往后，负担越重。
  passed-through-lead: 2 号要用 1 号的成果，可子智能体之间联系不上。只好由负责人转交，多花一轮和 1 分钟。
  passed-direct: 2 号要用 1 号的成果，1 号直接发了消息，不经过负责人。
  verdict: 验收者打开文件，数过页数，通过了第一天。每次验收要花 1 分钟。
  ask-carried: |-
    负责人接着要写完并保存其余三天的行程。
    到最后，它的上下文里有哪几天的内容？
  last-day-only: 只有第四天
  every-day: 四天都有
  why-carried: 保存并不会清掉上下文里的内容。

  ask-time: |-
    每天的行程要写 10 分钟。负责人单干，第 41 分钟写完。
    现在是第 {time} 分钟，这 {param:size} 名执行者要到第几分钟才能全部写完？
  why-two-rounds: 准备 5 分钟，再写两批，每批 10 分钟。
  why-four-rounds: 准备 5 分钟，四份还得挨个写。
  shared-out: |-
    执行者写完一份，就去认领下一份，第 **{time}** 分钟全部写完。
    写的时间减半了，列计划和熟悉工作的时间却省不掉。
  all-written: 到第 {time} 分钟，四项任务都交了。
  all-written-single: 负责人把其余三天挨个写完，上下文越来越长。已用 **{time}** 分钟。
  all-written-chain: |-
    四天都写完，已是第 **{time}** 分钟。必须按顺序做的工作里，耗时最长的那条链叫**关键路径**。
    这条链要 {criticalPath} 分钟，加多少人都缩不短。

  ask-checker: |-
    四天都写完了，还得数一数页数。
    会由谁来数？
  by-lead: 负责人
  by-another: 最后一名执行者
  why-no-return: 移交出去的工作不会自己回来。
  why-lead: 子智能体会把结果交回负责人。
  check-single: |-
    负责人又花 1 分钟检查，数出 {check:pages} 页。
    这本手册用了 **{time}** 分钟，携带的上下文是 **{context}** 个单位。
  check-relay: |-
    没有谁把工作交回负责人，于是最后一棒来检查，数出 {check:pages} 页。
    这本手册用了 **{time}** 分钟，携带的上下文是 **{context}** 个单位。
  check-subagents: |-
    负责人保存各份结果，数出 {check:pages} 页。
    这本手册用了 **{time}** 分钟，携带的上下文是 **{context}** 个单位。
  check-peers: |-
    负责人数出 {check:pages} 页，共用 **{time}** 分钟。
    智能体每一轮都要重读上下文，读得越多越费钱。累计的阅读量叫**携带的上下文**，这次是 {context} 个单位。
  check-quicker: |-
    算上检查共 **{time}** 分钟，单干要 42 分钟。
    但每轮重读上下文都要花钱。总阅读量叫**携带的上下文**，从 26 个单位涨到 **{context}** 个。
  check-chain: |-
    算上最后的检查，团队用了 **{time}** 分钟，负责人单干只要 42 分钟。
    钱也花得更多：携带的上下文是 **{context}** 个单位，单干只有 26 个。
  check-fails: 负责人看到四项任务都已完成，打开手册一数：本该有 20 页，却只有 **{check:pages} 页**。
  check-engine: |-
    验收者自己一页没写，四天都由它验收通过。
    这本手册用了 **{time}** 分钟，携带的上下文是 **{context}** 个单位。

  closing-single: 单干不用发消息，也不用熟悉工作，所以省钱。只是行程得一份一份写。
  closing-lost: 任务全部完成，20 页的手册却只有 {file:report} 页。任务分开了，文件没分开。每个文件只该有一个写入者。
  closing-short: 熟悉工作花掉的时间，比分工省下的还多。简短而确定的事，交给一个智能体或一段脚本就好。
  closing-relay: 接力只是换人，同一时间还是只有一个在干，省不了时间。每个阶段需要不同的专家时，它才有用。
  closing-chain: 执行者只能轮流写，熟悉工作的时间白花了。再加人，只会更费钱。想要更快，得把链缩短。
  closing-queued: 大家排队用文件，所以一页没丢。可工作也因此连成了链，团队比单干还慢。
  closing-parallel: 几天的行程同时写，所以团队比单干快。可每个成员都有一份上下文要反复读，所以也更费钱。

  one-link: |-
    第一天住哪家旅馆，第二天就得从哪里出发，所以第二天要等旅馆订好。
    写一天的行程要 10 分钟，订旅馆只要 1 分钟。
  both-claimed: 1 号早就选中了{knows:w1:hotel}。它认领了第一天和订旅馆，打算先写行程。
  kept-waiting: 第一天的行程写好了，已用 {time} 分钟。这么长时间里，2 号一直没法开工。
  closing-two-days: 2 号只需要知道旅馆的名字。照这个顺序，它却得连那五页一起等。

  video-wanted: |-
    四个智能体要为校园开放日做一部宣传片。
    括号里是每项任务要花的分钟数，加起来是 28 分钟。
  video-started: |-
    开始计时。配音员去配音，画师去画原画。
    字幕员和剪辑师都有空，随时可以接手。
  ask-video: |-
    配音 10 分钟，然后字幕 2 分钟；原画 8 分钟，然后动画 6 分钟；都齐了再合成，要 2 分钟。
    第几分钟能出片？
  why-longest: 合成要等较长的那条链：8 + 6。
  video-made: 第 12 分钟做完字幕，第 14 分钟做完动画。剪辑师接着合成，第 **{time}** 分钟出片。
  closing-video: 配音是最长的一项任务，关键路径却在原画那一边。让配音员快一些，或者再加一个智能体，都省不了时间。
  advice: |-
    组队之前，先找出耗时最长的任务链：再大的团队也快不过它。
    有任务能马上开工，而且做起来比交代起来更费时，才值得增加智能体。
    开始自己的长任务之前，先把队友在等的事定下来，并通知对方。

challenges:
  shorten-the-chain:
    title: 把链缩短
    task: 第二天要等第一天的旅馆订好才能写，现在一共要 21 分钟。请调整 1 号的步骤，让**两天能同时写**。
    hints:
      - 2 号用不着第一天的那五页。它真正需要的是什么？
      - “订旅馆”一完成，2 号就会开工，接着去读预订单。
      - 先写预订单，再把订旅馆标为完成，然后才写第一天。
    moral: 人手和工作量都没变，用时却从 21 分钟降到了 11 分钟。第二天等的只是一个决定。先把它定下来，两项长任务就能同时进行。
  lose-one-day:
    title: 让手册正好少一天
    task: 两名对等的执行者要把四天的行程写进同一个文件，每天五页。请安排谁先行动，让手册最后**恰好有 15 页**。
    hints: &lose-hints
      - 两名执行者都在对方保存之前打开了文件，就会丢掉一天。
      - 让这种事只发生一次。之后，每次都等一个存好了，另一个再打开。
    moral: &lose-moral 同一个团队，可能交出 20 页，也可能少得多，而任务每次都全部完成。每个文件只留一个写入者，或者一次只让一个去写。
  lose-one-part:
    title: 丢掉分好的一天
    task: 两名执行者各分到两天，都写进同一个文件。请安排谁先行动，让手册最后**恰好有 15 页**。
    hints: *lose-hints
    moral: *lose-moral

notes: |
  ### 教学目标

  学完这一课，学生看着任务板就能说出团队最快何时完工，会权衡省下的时间和多出的上下文，也会靠提前做一个决定来缩短任务链。学生只要会加法就行。

  ### 容易出现的误解

  很多学生会想：“人多一倍，时间减半。”请多追问一句：“这名执行者现在能开始做什么？”还有人会把分钟数当成实测数据。这些数字是我们虚构的，只能用来比较这几次运行。

  ### 讲解要点

  - [开场](#scenario=single)。一个厨师做一顿饭要一小时。问问大家：六十个厨师是不是一分钟就够？为什么？
  - [做选择](#scenario=single&at=plan)。先投票，再请两边各猜一猜多久能写完。把猜的数写在黑板上。
  - [预测上下文的内容之前](#scenario=single&at=first-part&set.job=independent)。问一句：一页纸复印过后，原件就不在书包里了吗？保存也一样，所以四天的内容都还在。
  - [单干的成绩](#scenario=single&at=end&set.job=independent)。在黑板上记下两个数：时间 42，上下文 26。每个团队都要和它们比。
  - [团队的第一次预测之前](#scenario=peer-team&at=catch-up&set.job=independent&set.size=2)。能开工的任务有四项，但还得看人手。只有两名执行者，就只能同时写两天。
  - [预测用时之前](#scenario=peer-team&at=under-way&set.job=independent&set.size=2)。先让每个人写出算式。选 21 的人忘了熟悉工作的时间：应该是 5 + 10 + 10 = 25。
  - [更快，也更贵](#scenario=peer-team&at=end&set.job=independent&set.size=2)。组队就像打车：到得早，花得多。问问大家什么时候值得。
  - [任务链的第一次预测之前](#scenario=chain&at=catch-up&set.size=4)。四个工人没法同时盖四层楼。留意有没有人说“得等前一天”。答案是只有一个能开工。
  - [预测任务链的用时之前](#scenario=chain&at=under-way&set.size=4)。用手指顺着任务链走，每过一项加 10。从 5 算起，是 45。
  - [比单干还慢](#scenario=chain&at=end&set.size=4)。指一指那些干等着的执行者。给它们逐个交代工作，可都是花了钱的。
  - [动手修](#challenge=shorten-the-chain)。先把水烧上，再去洗茶杯。请全班报出顺序：写预订单，把它标为完成，然后才写第一天。
  - [预测宣传片的用时之前](#scenario=video&at=video-started)。让同桌画出两条链。选 14 的人盯的是最长的任务；最长的链是 8 + 6 + 2 = 16。
  - [收尾](#scenario=video&at=end)。请大家想一件自己要做的事，找出其中最长的任务链，再看哪一环可以提前定下来。

  ### 课堂提问

  1. [两名执行者写完了](#scenario=peer-team&at=shared-out)。用时为什么没有减半？**答**：能分担的只有写作。不管有多少人，都得先列计划、先熟悉工作。
  2. [六名执行者写四天的行程](#scenario=peer-team&at=under-way&set.size=6)。最后两名带来了什么？**答**：只多了上下文的开销，速度没有变。
  3. [四天连成一条链](#scenario=chain&at=in-turn)。要多少名执行者才能让用时减半？**答**：多少都不行，整件工作就是关键路径。
  4. [工作很简短](#scenario=peer-team&at=check&set.job=short)。为什么单干更快？**答**：熟悉工作花的时间，比分工省下的还多。
  5. [宣传片做好了](#scenario=video&at=video-made)。如果能让一项任务的用时减半，该选哪项？**答**：原画或动画。不过都只能省 2 分钟，因为配音加字幕随后成了更长的那条路。

  ### 课堂安排

  在黑板上画一张表记录时间和上下文，每运行一次就添一行。一起把链缩短，宣传片的情境留给同桌讨论。时间紧就跳过修复，但任务链一定要讲。时间有余，可以把[接力](#scenario=relay&at=start)、[子智能体](#scenario=subagents&at=start)和[引擎](#scenario=engine&at=start)分给三个小组，请各组讲解表格里自己的那一行。
