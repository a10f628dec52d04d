title: 独自做长任务，会错在哪
promise: 单个智能体做长任务的四种毛病，以及各自对症的结构。

scenarios:
  unclear-done: 不知何时算完
  drift: 越做越偏
  no-answer: 问了不答
  role-play: 一人分饰多角

params: { remedy: 对策 }
options:
  remedy: { without: 关闭, with: 开启 }

members:
  user: 用户
  agent: 智能体
  reviewer: 评审员
  lead: 负责人
  researcher: 调研员
  writer: 撰稿人
  checker: 核查员
tasks: { report: 撰写销售报告 }
facts:
  criteria: 验收标准
  sales: 销量
  year: 年份
  question: 提问
  reply: 回复
  shown: 报告所写
  answer: 答复
  progress: 进度
  milestone: 里程碑
  role: 角色
files:
  total: 报告里的总销量
  chart: 报告里的图表
  sources: 报告的数据来源
  template: 旧模板
  ledger: 销售台账
checks: { self-check: 自查, in-time: 中途得到答复, fact-check: 数字核查 }
values:
  '{"total":true,"chart":true,"sources":true}': 总销量、图表、数据来源
  listed: 已列出
  shall-i-go-on: 要继续吗？
  anything-else: 还要别的吗？
  go-on: 继续
  just-finish: 做完就行
  how-far: 做得怎么样了？
  under-way: 正在做
  finished: 做完了
  chart-ready: 图表好了
  report-ready: 报告好了
  researcher: 调研员
  writer: 撰稿人
  checker: 核查员
  search: 检索
  editor: 编辑器
contents:
  total: 共售出 {value} 件。
  chart: '{value} 年各月销量'
  sources:
    listed: |
      门店订单
      网上订单
  template: '{value} 年销售报告'
  ledger: 售出件数：{value}

headlines:
  done-job: 一个智能体，一份报告
  posted: 没有终点的任务
  posted-criteria: 写明怎样算完
  claimed: 只有用户知道终点
  claimed-criteria: 智能体知道终点了
  total: 第一部分
  asks: 停下来问
  go-on: “继续”
  chart: 同样的疑问
  chart-unasked: 用不着问
  asks-again: 又来问了
  just-finish: “做完就行”
  skipped: 漏了一步
  nothing-skipped: 一步没漏
  done-closing-fail: 说清怎样算完
  done-closing-pass: “做完”的标准一致

  drift-job: 留意年份
  drift-job-reviewer: 来了评审员
  started: 一切正常
  drifts: 年份悄悄变了
  chart-drifted: 图表画错了年份
  rereads: 自查坐实了错误
  drift-delivered: 查过了，还是错的
  awaits-review: 等待评审
  fresh-eyes: 换一双眼睛
  drift-caught: 偏差被发现了
  redrawn: 回到正轨
  drift-verified: 年份对了，通过
  drift-closing-fail: 跑偏了，自己看不出
  drift-closing-pass: 另一份上下文查出了错

  answer-job: 用户想知道进展
  answer-job-lead: 腾出手的负责人
  delegates: 负责人委派工作
  long-turn: 漫长的一轮
  question-to-agent: 去问智能体
  question-to-lead: 去问负责人
  unanswered: 提问没人读
  answered-at-once: 立刻答复
  in-time: 答复来得及时
  milestone: 不问也有消息
  long-turn-done: 报告写完了
  answers-late: 终于回话了
  too-late: 答复来晚了
  kept-informed: 从头到尾都知情
  answer-closing-fail: 一忙就没回音
  answer-closing-pass: 留一个成员听你说话

  roles-job: 一人分饰三角
  roles-job-team: 三个智能体，三份上下文
  guess: 图省事
  guess-team: 图省事
  draft: 猜测成了事实
  draft-team: 猜测传了下去
  new-role: 换了角色，没换上下文
  to-check: 核查员从头开始
  inherits: 拿猜测核对猜测
  looks-up: 核查员去翻台账
  refused: 它没有这件工具
  guess-caught: 退给撰稿人
  rewritten: 总销量改对了
  guess-delivered: 意见一致，全都错了
  roles-verified: 与台账相符
  roles-closing-fail: 三个角色，一种意见
  roles-closing-pass: 上下文分开，核查才算数

say:
  table: 四种毛病：对策关闭与开启时的结果
  finds-nothing: 没查出问题
  finds-it: 查出了错误

  done-job: 用户想让一个智能体写份销售报告。在用户心里，“做完”意味着三样东西：总销量、图表和数据来源。
  posted: 用户把任务放上任务板。上面只写着“撰写销售报告”，没说怎样才算做完。
  posted-criteria: 对策是**验收标准**：用户把任务放上任务板时，一并写明报告必须包含什么。
  claimed: 智能体认领任务。它的上下文里有销量和年份，可怎样算做完，仍然只有用户自己知道。
  claimed-criteria: 智能体认领任务，验收标准随之进入上下文。还剩什么没做，它自己就能判断。
  total: 智能体写下总销量 {file:total}。报告有了第一部分。
  asks: 这样够了吗？智能体无从判断，只好**停下来问**。用户不回来，工作就不往前走。
  go-on: 用户回了一句“继续”。工作又动了起来，终点在哪却还是没说。
  chart: 智能体画好 {file:chart} 年的图表，又碰上了同样的疑问。
  chart-unasked: 标准里要求有图表，智能体就接着画了 {file:chart} 年的图表，用不着问。
  asks-again: 于是智能体**又停下来问**。本想交出去就不用管的事，用户已经被叫回来两次。
  just-finish: 用户不耐烦了：“做完就行。”
  ask-sources: 智能体即将收尾并完成任务。报告的数据来源会怎样？
  left-out: 被漏掉
  why-criteria: 验收标准里写着这一条。
  why-no-criteria: 没人告诉它要列数据来源。
  skipped: 智能体不再问了，却**漏掉一步**：它压根不知道还要列出数据来源，就这样完成了任务。开启对策，对比看看。
  nothing-skipped: 智能体列好数据来源，满足最后一条标准，完成任务。一次没问，一步没漏。
  done-closing-fail: 任务板写着“已完成”，智能体也这么认为，报告却没有数据来源。问个不停和草草收工，原因是同一个：没人写下怎样才算做完。
  done-closing-pass: 报告、智能体的认知和任务板三者一致，因为双方说的“做完”是同一回事。这个对策不需要增加智能体。

  drift-job: 任务是写 {knows:agent:year} 年的销售报告。这一次智能体清楚每个步骤。请留意它上下文里的年份。
  drift-job-reviewer: 任务是写 {knows:agent:year} 年的销售报告。对策是加一名**评审员**：它知道要求的年份，而且只看成品。
  started: 智能体认领任务，写下总销量 {file:total}。到这里一切正常。
  drifts: 智能体打开旧模板参考版式，把年份也带了进来，上下文里变成了 {knows:agent:year}。这就是**跑偏**：目标变了，自己却没察觉。
  chart-drifted: 智能体画出 {file:chart} 年的图表，列好数据来源。按它现在的认知，每一步都顺理成章。
  ask-self-check: 交稿前，智能体要仔细核对图表的年份。结果会怎样？
  why-same-year: 它对照的是自己以为的年份。
  rereads: 图表是 {knows:agent:shown} 年。智能体重读上下文，里面也是 {knows:agent:year} 年。自查通过，反倒**坐实了偏差**。
  drift-delivered: 智能体完成任务。图表的年份是错的，自查却显示通过。开启对策，对比看看。
  awaits-review: 智能体交稿。任务眼下只是**已报告**，评审员通过后才算完成。
  fresh-eyes: 评审员查看报告里的图表。旧模板和智能体的上下文，它都看不到。
  ask-review: 智能体的自查已经通过。评审员给出结论后，任务会是什么状态？
  why-own-context: 评审员记着的仍是要求的年份。
  drift-caught: 图表是 {knows:reviewer:shown} 年，要求的却是 {knows:reviewer:year} 年。评审员退回报告，并附上正确的年份。
  redrawn: 反馈让智能体上下文里的年份回到 {knows:agent:year}。它重画图表，再次交稿。
  drift-verified: 评审员重看图表，这回是 {knows:reviewer:shown} 年，予以通过。任务**已验收**。
  drift-closing-fail: 要求的是 {truth:year} 年，智能体以为是 {knows:agent:year} 年，记录里却是自查通过。跑偏的上下文，量不出自己偏了多少。
  drift-closing-pass: 报告、各方的认知和任务板重新一致。智能体照样跑偏了；评审员能发现，是因为它的上下文没有跟着偏。

  answer-job: 还是那份销售报告，这次智能体不会写错。不过用户还希望，中途问一句能得到答复。
  answer-job-lead: 还是那份销售报告，用户希望中途问一句能得到答复。对策是加一名不动手写报告的**负责人**。
  delegates: 负责人把工作**委派**出去：将任务放上任务板交给智能体，并记下“正在做”。
  long-turn: 智能体认领任务，写下总销量。整份报告它要在一**轮**（一段不被打断的工作）里做完。
  question-to-agent: 用户问智能体：“做得怎么样了？”这句话进了智能体的邮箱。
  question-to-lead: 用户问负责人：“做得怎么样了？”这句话进了负责人的邮箱。
  ask-answered: 智能体接着去画图表。这期间，用户能得到答复吗？
  has-answer: 能，答复送到了
  still-waiting: 不能，还得等
  why-lead-free: 提问发给了闲着的负责人。
  why-mid-turn: 一轮之中是不读消息的。
  unanswered: 智能体画好了图表。它只在两轮之间打开邮箱，所以并非不理用户，而是**根本没看到**。
  answered-at-once: 智能体埋头画图表。负责人正闲着，读到提问就**立刻答复**。
  in-time: 用户读到答复：“{knows:user:answer}”。智能体的工作丝毫没被打断。
  milestone: 智能体告诉负责人图表好了。不等用户再问，负责人就转告了这个**里程碑**。
  long-turn-done: 智能体列好数据来源，完成任务。报告的三个部分都没有错。
  answers-late: 漫长的一轮结束，智能体这才看到提问，回了一句“{knows:agent:progress}”。
  too-late: 答复到了，却已经没用了。哪怕用户说的是“快停，年份错了”，也得等这么久。开启对策，对比看看。
  kept-informed: 负责人转告最后一个里程碑：“{knows:user:milestone}”。从头到尾，用户都知道进展。
  answer-closing-fail: 报告没错，任务板也写着“已完成”，都反映不出真正的问题：工作结束之前，用户怎么问都没有回音。
  answer-closing-pass: 报告、各方的认知和任务板一致，用户也及时得到了答复。智能体照样一轮做到底，只是有别的成员腾出手来听用户说话。

  roles-job: 还是那份销售报告，但总销量得自己去查。智能体被要求先当调研员，再当撰稿人，最后当核查员。
  roles-job-team: 还是那份销售报告，但总销量得自己去查。对策是**真正分工**：三个智能体，各有各的上下文和工具。
  guess: 扮演调研员时，智能体图省事，没翻销售台账就假定销量是 {knows:agent:sales}。
  guess-team: 调研员图省事，没翻销售台账就假定销量是 {knows:researcher:sales}。
  draft: 换成撰稿人，智能体把 {file:total} 写进报告。这时，猜测看上去已经和事实没有两样。
  draft-team: 调研员把数字发给撰稿人。撰稿人信以为真，把 {file:total} 写进报告。
  new-role: 智能体现在自称核查员。它的规矩是：凡是不知道的数字，都要去查。
  to-check: 撰稿人交稿，核查员开工。它的规矩是：凡是不知道的数字，都要去查。
  ask-fact-check: 接下来要核查报告里的总销量。结果会怎样？
  why-guess-known: 那个猜测还在它的上下文里。
  why-guess-unknown: 核查员只能自己去查。
  inherits: 这位核查员早就“知道”是 {knows:agent:sales}，因为它**继承了调研员的猜测**。于是什么也没查，核查就通过了。
  looks-up: 核查员没听过那个猜测，只能翻台账，查到 {knows:checker:sales}。报告写的却是 {knows:checker:shown}，核查不通过。
  ask-fix: 核查员打算自己动手改报告。之后，总销量会是多少？
  why-no-tool: 只有撰稿人能改报告。
  refused: 核查员没有编辑器，操作**被拒绝**，总销量仍是 {file:total}。否则，它就成了自己改、自己验收。
  guess-caught: 核查员只好做回本职：把报告退给撰稿人，附上台账里的数字 {knows:checker:sales}。
  rewritten: 有编辑器的是撰稿人。它把总销量改成 {file:total}，再次交稿。
  guess-delivered: 智能体完成任务。三个角色一致认可 {file:total}，台账上却是 {file:ledger}。开启对策，对比看看。
  roles-verified: 核查员读到新的总销量，与台账相符，予以通过。任务**已验收**。
  roles-closing-fail: 实际销量是 {truth:sales}，智能体以为是 {knows:agent:sales}，记录里却是核查通过。同一个上下文里的三个角色，只算一种意见。
  roles-closing-pass: 报告是对的，任务板也如实记录。调研员仍以为是 {knows:researcher:sales}，但这个猜测没能蒙混过关：核查员得自己去查。

challenges:
  forget-the-brief:
    title: 忘掉验收标准
    task: 任务说明里写明了报告怎样才算完成。请清空**一次**上下文，让交上去的报告仍然缺少数据来源。
    hints:
      - 任务说明是什么时候进入智能体上下文的？会进入几次？
      - 认领之前清空就太早了。等智能体刚认领完再清空。
    moral: 任务说明只抄进上下文一次，之后智能体就再也不会去看。做长任务，要把验收标准放在会被反复读到的地方。
  stop-the-drift:
    title: 别再跑偏
    task: 旧模板把错误的年份带进了智能体的上下文。没有评审员帮忙，请修改智能体的步骤，让报告正确。
    hints:
      - 查两遍，不过是拿同一个错误的年份比两次。
      - 趁上下文里还是最初要求的年份时画图表：要么在读模板之前，要么在重新开始之后。
    moral: 智能体读到的东西，可能顶掉最初的要求。干净的上下文能保护工作，多做自查却只会坐实偏差。

notes: |
  ### 教学目标

  学生能说出单个智能体做长任务的四种毛病，并为每一种找到结构上的对策。

  ### 容易出现的误解

  “叮嘱它再仔细一点就行了。”可如果核对的依据还是那份出了错的上下文，再仔细也没用。

  ### 课堂提问

  1. [智能体又来问了](#scenario=unclear-done&at=asks-again&set.remedy=without)：怎样回答，它才不会再问？**答**：列出报告必须包含哪些内容。
  2. [自查通过](#scenario=drift&at=rereads&set.remedy=without)：为什么没查出年份错了？**答**：图表和上下文里是同一个错误的年份。
  3. [用户得到答复](#scenario=no-answer&at=chart&set.remedy=with)：是智能体变得可以打断了吗？**答**：不是。答复的是负责人，因为它不用写报告。
  4. [核查员去翻台账](#scenario=role-play&at=compares&set.remedy=with)：规矩相同，单个智能体为什么没去翻？**答**：它把上下文里自己的猜测当成了已知的事实。

  ### 课时安排

  共 25 分钟：每种毛病 5 分钟，挑战[别再跑偏](#challenge=stop-the-drift) 5 分钟。每个场景先关闭对策看一遍，请学生出主意，再开启对策。
