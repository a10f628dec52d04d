title: 独自做长任务，会错在哪
promise: 智能体明明检查过了，怎么还是错的？

scenarios:
  unclear-done: 只写标题
  clear-done: 附上清单
  drift: 谁来检查
  banner: 新情境
  meeting: 中途问一句
  role-play: 三个角色
  shared-notes: 什么都读的验收者
  no-answer: 做得怎么样了

params: { remedy: 补救办法, brief: 任务里写了什么 }
options:
  remedy: { without: 关闭, with: 开启 }
  brief: { title: 只有标题, criteria: 怎样才算做完 }

members:
  user: 用户
  agent: 智能体
  reviewer: 验收者
  lead: 负责人
  researcher: 调研员
  writer: 撰稿人
  checker: 验收者
  assistant: 助理
tasks: { report: 写销售报告, order: 订横幅 }
facts:
  criteria: 怎样才算做完
  sales: 销量
  year: 目标年份
  question: 提问
  reply: 回复
  shown: 报告上写的
  charted: 图上的年份
  answer: 答复
  progress: 进度
  milestone: 里程碑
  role: 角色
  child: 名字
  age: 年龄
  draft: 草稿
files:
  total: 总销量
  chart: 图表
  sources: 数据来源
  template: 旧模板
  ledger: 销售台账
  request: 用户的要求
  notes: 智能体的草稿
  slide: 会议幻灯片
  last-order: 去年的订单
  banner: 横幅订单
checks: { self-check: 自查, in-time: 中途得到答复, fact-check: 数字核对 }
values:
  '{"total":true,"chart":true,"sources":true}': 总销量、图表、数据来源
  '{"child":"Mia","age":7}': 小雨，7 岁啦
  '{"child":"Mai","age":7}': 小鱼，7 岁啦
  '2024': '2024'
  '2025': '2025'
  '120': '120'
  '150': '150'
  '7': '7'
  '8': '8'
  Mia: 小雨
  Mai: 小鱼
  listed: 两条来源
  shall-i-go-on: 要继续吗？
  anything-else: 还要别的吗？
  go-on: 继续
  just-finish: 赶紧做完
  what-total: 一共卖了多少？
  how-far: 做得怎么样了？
  under-way: 正在做
  finished: 做完了
  chart-ready: 图表好了
  report-ready: 报告好了
  researcher: 调研员
  writer: 撰稿人
  checker: 验收者
  search: 检索
  editor: 编辑器
contents:
  total: '**共售出 {value} 件。**'
  chart: |
    **{value} 年销量**
    ▂▃▅▄▆▇
  sources:
    listed: |
      门店订单
      网上订单
  template: |
    {value} 年销售报告
    销量和图表
  ledger: 售出 {value} 件
  request: 请写一份 {value} 年的销售报告。
  notes: 正在写 {value} 年的报告。
  slide: 共售出 {value} 件
  last-order: 金色字，“{value} 岁啦”
  banner: |
    {child}，生日快乐！
    **{age} 岁啦**

headlines:
  done-job: 一个智能体，一份报告
  what-to-post: 你来决定
  post-title: 只写标题
  post-criteria: 附上清单
  posted: 只有标题
  posted-criteria: 写明怎样才算做完
  total: 第一部分
  total-criteria: 任务里附上清单
  asks: 停下来问
  go-on: “继续”
  chart: 第二部分
  chart-unasked: 用不着问
  asks-again: 又来问了
  just-finish: “赶紧做完”
  skipped: 完成了，却少一块
  nothing-skipped: 三样齐全
  done-closing-fail: 说清怎样才算做完
  done-closing-pass: “做完”有了同一个标准

  drift-job: 指定了年份的报告
  drift-job-verified: 这次加了验收者
  started: 总销量写好了
  drifts: 年份悄悄变了
  chart-drifted: 图表画错了年份
  who-checks: 你来决定
  check-alone: 让它自己查
  check-apart: 再加个验收者
  rereads: 越查越放心
  drift-delivered: 查过了，还是错的
  awaits-verdict: 还不算完
  fresh-eyes: 只看成品
  drift-caught: 查出来了
  redrawn: 回到正轨
  drift-verified: 年份对了，通过
  drift-closing-fail: 跑偏了，自己看不出
  drift-closing-pass: 旁观者清

  banner-job: 新情境：生日横幅
  banner-looks-back: 去年的订单
  banner-typed: 先填订单
  banner-ordered: 小了一岁
  banner-closing: 笔误和跑偏是两回事

  meeting-job: 你来决定
  talk-to-agent: 直接问智能体
  talk-to-lead: 设一位负责人
  delegates: 负责人把活派出去
  total-found: 总销量查到了
  total-sent: 汇报一个里程碑
  question-to-agent: 去问智能体
  question-to-lead: 去问负责人
  slide-blank: 幻灯片是空的
  slide-filled: 答复来得及时
  too-late: 答复来晚了
  kept-informed: 不问也有消息
  answer-closing-fail: 一忙就没回音
  answer-closing-pass: 留一个成员听你说话

  roles-job: 你来决定
  one-for-all: 一个智能体
  one-for-each: 三个智能体
  guess: 图省事
  guess-team: 图省事
  draft: 数字写进了报告
  draft-team: 数字写进了报告
  new-role: 该核对了
  to-check: 该核对了
  inherits: 拿猜测核对猜测
  looks-up: 验收者去翻台账
  refused: 它没有这件工具
  guess-caught: 退给撰稿人
  rewritten: 总销量改对了
  guess-delivered: 意见一致，全都错了
  roles-verified: 与台账相符
  roles-closing-fail: 三个角色，一种意见
  roles-closing-pass: 上下文分开，核对才算数

  notes-job: 一位认真的验收者
  notes-written: 智能体交稿
  notes-request: 先看要求
  notes-verdict: 验收了，还是错的
  notes-closing: 跑偏会传染

  answer-job: 用户想知道进展
  long-turn: 漫长的一轮
  unanswered: 提问没人读
  answered-at-once: 立刻答复
  in-time: 答复来得及时
  milestone: 不问也有消息
  long-turn-done: 报告写完了
  answers-late: 终于回话了

say:
  done-job: |-
    用户要一份销售报告，打算全交给一个智能体去写。
    在用户心里，报告有三样东西：总销量、图表和数据来源。
  what-to-post: |-
    用户正要把“写销售报告”放上任务板。
    任务里该写些什么？
  post-title: 报告怎么写，它自然懂
  post-criteria: 逐项写明这三样
  posted: 用户把任务放上任务板，上面只有一句“写销售报告”。
  posted-criteria: 用户把任务放上任务板，并写明报告里必须有哪几样东西。
  total: 智能体认领任务，写下总销量。报告有了第一部分。
  total-criteria: |-
    这张清单写明成品要有什么，叫作**验收标准**。
    智能体一认领任务，清单就进了它的上下文。它先写下总销量。
  asks: |-
    这样够了吗？智能体拿不准，只好停下来问。
    用户不回来，活就一直搁着。
  go-on: 用户回来了，说了句“继续”。
  chart: 智能体画好了图表。这下够了吗？它还是拿不准。
  chart-unasked: 验收标准里有图表，智能体就接着画，没去打扰用户。
  asks-again: 于是它又停了下来。用户本以为这份活不用自己盯着。
  just-finish: 用户第二次被叫回来，烦得连问题都没细看：“赶紧做完。”
  ask-sources: |-
    智能体即将收尾，并把任务标为已完成。
    到那时，报告里会有什么？
  all-three: 三样都有
  only-two: 只有总销量和图表
  why-criteria: 上下文里的清单写着数据来源。
  why-no-criteria: 只有用户知道还要写数据来源。
  skipped: |-
    智能体照吩咐收了尾。任务板上写着“已完成”，报告却没有数据来源。
    它始终不知道还要写这一项。
  nothing-skipped: 智能体补上最后一项“数据来源”，然后完成任务。它一次也没问，一项也没漏。
  done-closing-fail: 先是问个不停，后是草草收场，病根是同一个：怎样才算做完，只有用户知道，却始终没说。
  done-closing-pass: 验收标准进了上下文，还剩什么没做，智能体自己就能判断。它缺的只是一张清单。

  finds-it: 查出了错误
  finds-nothing: 没查出问题
  passes-it: 让报告通过
  returns-it: 不让报告通过
  drift-job: |-
    清单能防止漏项，但还有别的错。这次用户要的是 **{truth:year}** 年的报告。
    任务一长，智能体还会读到许多别的东西。
  drift-job-verified: |-
    用户要的是 **{truth:year}** 年的报告，两个智能体都知道。
    补救办法是加一个验收者。报告写好后，引擎会把报告送给它。
  started: 智能体认领任务，写下总销量。上下文里的年份还是 {knows:agent:year}。
  drifts: |-
    智能体打开旧模板参考版式，却把上面的 {knows:agent:year} 年记成了目标年份。
    这就是**跑偏**：半路读到的东西，顶替了原来的要求。
  chart-drifted: 智能体画出 {file:chart} 年的图表。照它现在的想法，这完全没错。
  who-checks: |-
    用户要的是 {truth:year} 年，智能体却画了 {file:chart} 年的图表。
    报告交出去之前，让谁来检查？
  check-alone: 这份活它最熟
  check-apart: 另一个智能体，没参与过
  ask-self-check: |-
    用户要的是 {truth:year} 年。智能体很仔细，把图表又读了一遍，核对年份。
    结果会怎样？
  ask-self-check-first: |-
    报告稍后会交给验收者。交稿之前，智能体先自查一遍，核对图表的年份。
    自查的结果会怎样？
  why-same-year: 它记的“目标年份”也跑偏了。
  rereads: |-
    图表上是 {knows:agent:shown} 年，智能体的上下文里也是，自查通过。
    它只是拿成品和自己记得的要求对照了一遍。
  drift-delivered: 智能体完成了任务。用户要的是 {truth:year} 年，拿到的是 {file:chart} 年，还附带一句“检查通过”。
  awaits-verdict: |-
    智能体交了稿，但要等**验收者**点头才算完。
    验收者一开始就知道用户的要求，此后什么也没读过。
  fresh-eyes: 验收者读了图表。旧模板和智能体的上下文，它都看不到。
  ask-verdict: |-
    智能体已经自查通过，而且它比验收者更熟悉这份报告。
    验收者会怎么判？
  why-own-context: 验收者记的仍是用户要的年份。
  drift-caught: |-
    图表上是 {knows:reviewer:shown} 年，验收者记的却是 {knows:reviewer:year} 年，不通过。
    引擎把报告退回，并附上验收者给的年份。
  redrawn: 智能体读了退回的消息，把年份改回 {knows:agent:year}。它重画图表，再次交稿。
  drift-verified: 验收者读了新图表，是 {knows:reviewer:shown} 年，通过。任务已验收。
  drift-closing-fail: 智能体用来核对图表的，正是那份已经跑偏的上下文。要查出错，得重读用户的要求，或者请别人来查。
  drift-closing-pass: 智能体照样跑偏了。验收者并不比它聪明，只是没读过旧模板，上下文里还留着原来的要求。

  banner-job: |-
    小雨要过 {truth:age} 岁生日了，爸爸让 AI 助理去订一条生日横幅。
    这一次，请你自己推断结果。
  banner-looks-back: 助理翻出去年的订单，看看小雨喜欢什么颜色的字。
  banner-typed: 助理填好新订单，名字打成了“小鱼”。
  ask-banner: |-
    助理会把订单校对一遍，发现什么改什么，然后发出去。
    横幅上会印什么？
  banner-right: 小雨，8 岁啦
  banner-half-right: 小雨，7 岁啦
  banner-wrong: 小鱼，7 岁啦
  why-banner: 它的上下文里是“小雨”和 7 岁。
  banner-ordered: 助理把名字改回{knows:assistant:child}，觉得“{knows:assistant:age} 岁啦”没问题，就把订单发了出去。
  banner-closing: 名字只错在订单上，一校对就发现了。年龄在上下文里就记错了，自然查不出来。
  advice: |-
    给每项任务附一张清单，写明成品必须包含什么。
    交活之前，对照最初的要求原文检查，不要凭记忆。
    只把要求和成品交给验收者，不要给它作者的草稿。

  meeting-job: |-
    这份报告智能体要写好几个小时。没等写完，用户就得带着总销量去开会。
    用户有问题该找谁？
  talk-to-agent: 数字就在它手里
  talk-to-lead: 另一个智能体，不动笔
  delegates: 负责人把工作**委派**出去：任务放上任务板，留给智能体，自己不动手。
  total-found: 智能体认领任务，查到共售出 {knows:agent:sales} 件。整份报告，它要在这漫长的一轮里写完。
  total-sent: |-
    智能体查到了总销量，这漫长的一轮还在继续。
    值得汇报的进展叫作**里程碑**，它顺手把 {knows:agent:sales} 发给了负责人。
  question-to-agent: 用户等着要消息，给智能体发去一个问题。
  question-to-lead: 用户等着要消息，给负责人发去一个问题。
  ask-slide: |-
    会议开始时，智能体还在写报告。
    用户的幻灯片上会有什么？
  slide-has-total: 总销量
  slide-is-blank: 什么也没有
  why-lead-free: 负责人正闲着，随时能读消息。
  why-mid-turn: 一轮没结束，就不会读消息。
  slide-blank: |-
    智能体在画图表，用户只好空着手去开会。
    答案它早就有了，只是根本没看见问题。
  slide-filled: |-
    智能体专心画图表。负责人有空，读了里程碑和提问，当即答复。
    用户把 {file:slide} 写上了幻灯片。
  too-late: 直到报告写完，智能体的答复才到用户手里，可已经用不上了。
  kept-informed: 报告写完了。智能体告诉负责人，负责人不等用户来问，就转告了用户。
  answer-closing-fail: 活没干错，任务板上也是“已完成”。可这一轮不结束，用户就插不上话。哪怕喊的是“快停下”，也得等这么久。
  answer-closing-pass: 智能体这一轮照样打断不了，只是另有成员腾出手来听。这样才可能及时答复；负责人要是慢了，仍会误事。
  advice-lead: |-
    如果你是负责人，把耗时的活委派出去，自己留着答话。
    每做完一部分，就把结果本身发给负责人，别只说“还在做”。

  roles-job: |-
    这份报告需要三个角色：调研员查总销量，撰稿人写稿，验收者核对。
    让谁来担任？
  one-for-all: 轮流扮演三个角色
  one-for-each: 各有各的上下文和工具
  guess: 智能体先当调研员。它图省事，没翻销售台账，猜了个 {knows:agent:sales} 件。
  guess-team: 调研员图省事，没翻销售台账，猜了个 {knows:researcher:sales} 件。
  draft: 智能体改当撰稿人，把 {file:total} 写进报告。
  draft-team: |-
    调研员把数字发给撰稿人，撰稿人把 {file:total} 写进报告。
    写报告要用编辑器，这件**工具**只给了撰稿人。没给的工具，谁也用不了。
  new-role: 智能体现在扮演严格的验收者：凡是自己还不知道的数字，都要去查。
  to-check: 撰稿人交稿，验收者开工：凡是自己还不知道的数字，都要去查。
  ask-fact-check: |-
    马上要核对报告里的总销量了。
    结果会怎样？
  why-guess-known: 猜的数字还在它的上下文里。
  why-guess-unknown: 验收者手里没有数字，只能去查。
  inherits: |-
    角色换了，上下文没换。智能体已经“知道”是 {knows:agent:sales}，就什么也没查。
    核对通过。
  looks-up: |-
    验收者没听过那个猜测，于是翻开台账，查到 {knows:checker:sales}。
    报告上却是 {knows:checker:shown}，核对不通过。
  ask-fix: |-
    验收者手里有正确的数字，想自己动手改报告。
    之后总销量会是多少？
  why-no-tool: 编辑器只给了撰稿人。
  refused: |-
    验收者没有编辑器，修改被拒绝了，总销量仍是 {file:total}。
    要是它能改，到头来就成了自己验收自己。
  guess-caught: 于是验收者把报告退给撰稿人，附上台账里的数字 {knows:checker:sales}。
  rewritten: 撰稿人把总销量改成 {file:total}，再次交稿。
  guess-delivered: 智能体完成了任务。三个角色一致认定是 {file:total}，台账上却是 {file:ledger}。
  roles-verified: 验收者读了新的总销量，与台账相符，通过。任务已验收。
  roles-closing-fail: 每个角色都接着用上一个角色的上下文，猜测也就一路传了下来。换个称呼，并不能让智能体忘掉什么。
  roles-closing-pass: 验收者的上下文里本来没有那个猜测，它只能自己去查，这才查出了错。
  advice-roles: |-
    给每个角色单独的上下文，不要只换个称呼。
    不要给验收者任何能改动成品的工具。

  notes-job: 用户要 {file:request} 年的报告。这个团队的验收者很认真，除了报告，连智能体的草稿也要读。
  notes-written: 智能体读了旧模板，把年份记成 {knows:agent:year}，草稿和图表都写成了这一年。
  notes-request: 验收者先读用户的要求，上面是 {knows:reviewer:year} 年。
  ask-notes: |-
    验收者接着会读智能体的草稿，再读图表。
    它会怎么判？
  why-notes: 草稿里的年份会顶替它记的年份。
  notes-verdict: 一读草稿，验收者记的年份就成了 {knows:reviewer:year}。图表正好对得上，于是通过。
  notes-closing: 验收者本有自己的上下文，却把智能体的错误装了进去。第二个智能体得还记着原来的要求，才帮得上忙。

  answer-job: 智能体要写销售报告。用户希望中途有问题时，能得到答复。
  long-turn: 智能体认领任务，写下总销量。整份报告，它要在这漫长的一轮里写完。
  ask-answered: 智能体接着去画图表。这期间，用户能得到答复吗？
  has-answer: 能，答复到了
  still-waiting: 不能，用户还在等
  unanswered: 智能体在画图表。它只在两轮之间打开邮箱，所以还没看见问题。
  answered-at-once: 智能体埋头画图表。负责人有空，读到问题，当即答复。
  in-time: 用户读到答复：“{knows:user:answer}”。这只是负责人派活时自己记下的一句话。
  milestone: 图表画好了。这种值得汇报的进展叫作**里程碑**，智能体告诉负责人，负责人再转告用户。
  long-turn-done: 智能体列出数据来源，完成任务。报告的三个部分都没错。
  answers-late: 漫长的一轮结束了。智能体这才看见问题，回了一句“{knows:agent:progress}”。

challenges:
  mend-the-verifier:
    title: 修好验收者
    task: 智能体还会跑偏，这位验收者却会让画错的图表通过。请修改**验收者的步骤**，让年份最终正确。
    hints:
      - 顺着验收者的步骤看“目标年份”：它最后一次是从哪里读来的？
      - 草稿是智能体跑偏之后写的。换上全新的上下文也没用，除非里面有用户的要求。
      - 去掉读草稿的那一步。
    moral: 现在，验收者核对图表，依据的是用户的要求。先前它以草稿为准，等于把智能体的自查又做了一遍。
  stop-the-drift:
    title: 别让它跑偏
    task: 旧模板会把错误的年份带进智能体的上下文。不加验收者，只改智能体的步骤，让报告正确。
    hints:
      - 查两遍，不过是拿同一个错误的年份比两遍。
      - 趁上下文里还是用户要的年份时画图：要么在读旧模板之前，要么在换上全新的上下文之后。
    moral: 现在智能体画图时，上下文里正是用户要的年份。这招管用，是因为你知道它在哪一步跑偏；验收者则不必知道。
  lose-the-criteria:
    title: 忘了怎样才算做完
    task: 任务里列明了三样东西。请把智能体的上下文清空**一次**，让它交出的报告总销量和图表都对，唯独没有数据来源。
    hints:
      - 一清空就什么都没了，可写总销量、画图表还得用上下文里的数字。
      - 先让用户把任务放上任务板，再让智能体一直做到画完图表，就在这时清空。
    moral: 验收标准，智能体只在认领时读过一次。一旦忘掉，它就又开始问，最后草草收场。任务一长，验收标准就得重读。
  forget-the-brief:
    title: 弄丢清单
    task: 任务本该写明报告需要什么。请清空**一份**上下文，让报告照样交出，却没有数据来源。
    hints:
      - 验收标准先从用户的上下文进入任务，再从任务进入智能体的上下文。
      - 在用户发布任务之前清空用户的上下文，或者在智能体刚认领之后清空它的上下文。
    moral: 验收标准得从用户传到智能体，还得一直留在那里。你这一清空把它弄丢了，智能体也就不知道要列数据来源。

notes: |
  ### 教学目标

  学完这一课，学生能解释单个智能体为什么问个不停、又草草收场，能分清自查查得出和查不出的错误，也能说出该给验收者看什么、不该看什么。其余场景再补充两种毛病：忙起来不答话，以及几个角色共用一份上下文。

  ### 容易出现的误解

  很多学生会想：“叫它查仔细点不就行了。”他们看得见正确的年份，就忘了智能体已经看不见了。请多追问一句：“它是拿什么去比的？”之后又会有人走到另一个极端，认为自查一无是处。横幅的例子正好说明自查能管什么。

  ### 讲解要点

  - [开场](#scenario=unclear-done)。说一句“把房间收拾一下”，再问三名学生怎样才算收拾完。多半会有三种答案。
  - [做选择](#scenario=unclear-done&at=posted)。问问大家，忙起来的时候自己实际会写哪一种。照实投票，别挑听起来正确的。
  - [没有清单，预测之前](#scenario=unclear-done&at=just-finish)。请全班在智能体的上下文里找“数据来源”。找不到，所以报告里只会有总销量和图表。
  - [少了一项](#scenario=unclear-done&at=end)。就像没带清单就被派去买东西：往家打了两次电话，还是忘了买酱油。
  - [有了清单，预测之前](#scenario=clear-done&at=chart)。对着报告，把验收标准一项项念出来打勾。还剩一项，所以三样都会有。
  - [三样齐全](#scenario=clear-done&at=end)。强调一下：智能体还是那一个。我们改的是任务，不是干活的人。
  - [先选择，再预测](#scenario=drift&at=chart)。指着智能体上下文里的年份，问它会拿什么来核对图表。有没有验收者都一样，自查查不出问题。
  - [查过了，还是错的](#scenario=drift&at=end&set.remedy=without)。手表慢了，再看一遍也发现不了，得找别的钟对一对。
  - [预测结论之前](#scenario=drift&at=fresh-eyes&set.remedy=with)。指一指两个智能体各自记的年份。留意有没有人说“它没看过旧模板”。答案是验收者不会让报告通过。
  - [查出来了](#scenario=drift&at=end&set.remedy=with)。朋友能一眼看出你文章的毛病，正因为他没陪着你写。在这里，读得少反而是优势。
  - [动手修](#challenge=mend-the-verifier)。逐条念验收者的步骤，每念一条，全班就报出此时的年份。年份在哪一步变了就删哪一步，也就是读草稿那一步。
  - [预测横幅内容之前](#scenario=banner&at=banner-typed)。让同桌把订单和助理的上下文逐项对照。只有名字不一样，所以会印成“小雨，7 岁啦”。
  - [收尾](#scenario=banner&at=end)。校对查得出写错的，查不出记错的。请大家各举一个例子。

  ### 课堂提问

  1. [智能体第二次来问](#scenario=unclear-done&at=asks-again)。怎样回答，它才不会再问，报告也能写全？**答**：给它一张清单，写明报告必须包含什么。
  2. [自查通过了](#scenario=drift&at=rereads)。照这样再查一遍有用吗？**答**：没用。图表和上下文里是同一个错误的年份。
  3. [验收者读过了用户的要求](#challenge=mend-the-verifier)。多读一些，怎么反而坏事？**答**：草稿里带着跑偏的年份，会顶替要求里的年份。
  4. [横幅订好了](#scenario=banner&at=banner-ordered)。为什么两处错误只改了一处？**答**：在助理的上下文里，名字还是对的，年龄已经错了。
  5. [用户及时拿到了总销量](#scenario=meeting&at=chart&set.remedy=with)。是智能体变得容易打断了吗？**答**：不是。答话的是负责人，依据是智能体发来的里程碑。
  6. [验收者翻开了台账](#scenario=role-play&at=compares&set.remedy=with)。一人分饰三角时，智能体为什么不去翻？**答**：自己猜的数字就在上下文里，看着和已知的事实没两样。

  ### 课堂安排

  发布任务的两种方式、检查的两种方式都看一遍，每逢预测就请全班投票。一起[修好验收者](#challenge=mend-the-verifier)，横幅的情境留给同桌讨论。时间紧就直接从[跑偏](#scenario=drift)讲起。时间有余，可以加上[中途问一句](#scenario=meeting)和[三个角色](#scenario=role-play)。
