title: 让程序来管循环
promise: 智能体做错了，叫它“再来一遍”管用吗？

scenarios:
  retry: 给出改法
  fault-only: 只说哪里错
  escalation: 请人定夺
  cake: 新情境
  batches: 分批推进
  self-review: 自己审自己
  no-limit: 不设重试上限
  memory: 记忆
  check-late: 早查还是晚查
  review-panel: 两位审阅者
  keep-or-revert: 保留还是回滚

params:
  retries: 重试上限
  decision: 你怎么决定？
  worker: 执行者
  checking: 何时检查
  panel: 审阅意见
  setback: 没通过的改动
options:
  decision: { correct: 纠正后重试, accept: 按现状接受, stop: 叫停 }
  worker: { colleague: 老同事, tool: 一次性工具 }
  checking: { at-the-end: 最后查一次, each-text: 写一份查一份 }
  panel: { forward: 原样转发, editor: 由编辑汇总 }
  setback: { roll-back: 回滚, leave-it: 留着不管 }

members:
  owner: 负责人
  worker: 执行者
  coworker: 搭档
  verifier: 验收者
  client: 委托人
  parent: 爸爸
  stylist: 文案顾问
  lawyer: 法务
  editor: 编辑
tasks:
  note: 写上线公告
  email: 写邮件
  price-line: 写价格文案
  feature-line: 写功能文案
  assemble: 合成公告
  order: 订蛋糕
  all-texts: 写三份文案
  poster: 做海报
  mailing: 写推广信
  style-review: 审文字
  legal-review: 审合规
  idea1: 点子 1
  idea2: 点子 2
  idea3: 点子 3
  idea4: 点子 4
facts:
  price: 价格
  feature: 功能
  draft: 草稿
  catalog: 产品目录
  feedback: 反馈
  advice: 建议
  decision: 决定
  flavour: 口味
  day: 日期
  wish: 要求
  copy: 抄来的价格
  rules: 规则
  style: 文字意见
  legal: 合规意见
  priority: 优先考虑
  idea: 点子
  backup: 存下的标题
  test: 测试
  results: 得分记录
  score: 得分
  best: 目前最高分
files:
  specs: 产品说明
  prices: 价目表
  catalog: 产品目录
  note: 上线公告
  email: 邮件
  price-line: 价格文案
  feature-line: 功能文案
  wish: 爸爸的留言
  order: 蛋糕订单
  poster: 海报
  mailing: 推广信
  advert: 广告
  style-findings: 文字意见
  legal-findings: 合规意见
  report: 给客户的报告
  subject: 邮件标题
  test: 测试
  results: 得分记录
groups: { ideas: 点子 }
statuses: { in_progress: 制作中, reported: 验收中, verified: 已验收 }
values:
  usd10: 10 美元
  usd12: 12 美元
  offline: 离线可用
  wrong-price: 价格不对
  check-prices: 先查价目表
  correct: 纠正后重试
  accept: 按现状接受
  stop: 叫停
  '{"feature":"offline","price":"usd10"}': “离线可用，10 美元”
  '{"feature":"offline","price":"usd12"}': “离线可用，12 美元”
  '{"flavour":"lemon","day":"saturday"}': 柠檬，周六
  lemon: 柠檬
  chocolate: 巧克力
  saturday: 周六
  sunday: 周日
  long-headline: 装得下你所有笔记的全新应用
  before-tax: 12 美元，税费另计
  small-print: 概不退款
  shorten: 缩短标题
  add-tax: 标出含税价
  cut-terms: 删掉小字
  keep-terms: 保留小字
  legal: 合规
  original: “第 12 期简报”
  idea1: “新应用上线”
  idea2: “断网也能记笔记”
  idea3: “千万别错过！！”
  idea4: “没信号？照样写”
contents:
  specs: 新功能：{value}
  prices: 售价 {value}
  catalog: '{feature}，售价 {price}'
  note: |-
    新应用上线！{feature}。
    **只要 {price}**
  email: 您好！新品{feature}，只要 {price}。
  price-line: 只要 {value}。
  feature-line: 新品{value}。
  wish: 请订一个{flavour}蛋糕，{day}要！
  order: |-
    {flavour}蛋糕一个
    {day}取货
  poster: 新品上市，{value}！
  mailing: 花 {value}就能用上。
  advert: |-
    {headline}
    {price}
    小字：{terms}
  style-findings: |-
    {headline}
    {terms}
  legal-findings: |-
    {price}
    {terms}
  report: |-
    {headline}
    **{terms}**
    {price}
    **{also}**
  test: 给任何标题打分
  results: |-
    原标题：{original}
    点子 1：{idea1}
    点子 2：{idea2}
    点子 3：{idea3}
    点子 4：{idea4}

headlines:
  team: 三个智能体，一段程序
  brief: 一个旧价格
  first-draft: 一个想过关，一个要挑错
  which-feedback: 你来决定
  name-the-fault: 只指出错在哪
  give-the-fix: 连改法一起给
  to-verify: 交稿之后是验收
  no-talking: 不许私下沟通
  evidence: 验收者开始挑错
  verdict: 退回，附上价格
  resumes: 只变了一条信息
  fixed: 改好的新稿
  passed: 挑不出错了
  closing-retry: 有反馈，重试才有用

  verdict-vague: 退回，只有四个字
  same-again: 还是同一稿
  engine-counts: 重试有上限
  limit-reached: 重试次数用完了
  lead-stops: 负责人放弃了
  closing-fault-only: 一个错，犯三遍

  birthday: 新情境：订蛋糕
  first-order: 第一张订单
  first-fault: 退回
  second-fault: 没有重试机会了
  cake-ordered: 爸爸出面
  closing-cake: 有错一次说全

  team-with-you: 你是委托人
  last-retry: 一轮又一轮
  to-person: 交给真人
  your-call: 两个价格你都看到了
  ruling-correct: 缺的信息补上了
  ruling-accept: 按现状接受
  ruling-stop: 工作叫停
  closing-corrected: 一条信息胜过多次重试
  closing-accepted: 放行了，却是错的
  closing-stopped: 如实记下的失败

  team-of-four: 两人合写，分两批
  brief-batches: 拆分工作
  side-by-side: 同时开工
  feature-in: 交来了一段
  feature-passes: 一段通过了
  price-in: 两段都写好了
  barrier: 下一批还得等
  price-returned: 只退回一个
  price-fixed: 价格改对了
  released: 下一批放行
  assembled: 用查过的部分来拼
  batches-passed: 整篇通过
  closing-batches: 先验收，再往下做

  team-no-verifier: 没有第二双眼睛
  lone-brief: 一个旧价格
  lone-draft: 第一稿
  to-self: 作者当裁判
  rereads: 重读自己的稿子
  self-approved: 放过了自己的错
  closing-self: 检查要有外部证据

  team-no-limit: 重试不设上限
  round-two: 又退回来了
  round-three: 什么都没变
  for-ever: 转个没完
  closing-endless: 永远忙下去

  team-colleague: 带笔记本的执行者
  team-tool: 不记笔记的执行者
  brief-two-jobs: 两项工作，同一个旧价
  verdict-advice: 一条建议
  fixed-noted: 改对了，也记下了
  fixed-unnoted: 改对了，却没记下
  new-context-notebook: 新的上下文
  new-context-empty: 新的上下文
  second-job-avoids: 这次没再错
  second-job-repeats: 同一个错
  second-passes: 一次通过
  second-returned: 同一条建议
  paid-twice: 交了两次学费
  closing-colleague: 笔记比上下文长久
  closing-tool: 不记下来，还会再错

  three-texts: 三份文案，一个价格
  when-to-check: 三份文案，一个价格
  check-once: 最后查一次
  check-each: 写一份查一份
  first-text: 第一份文案
  built-on: 接着往下写
  held-back: 先等一等
  found: 查出错了
  redone-all: 全部重写
  redone-one: 只重写一份
  closing-late: 查得越晚，返工越多
  closing-early: 趁错误还没扩散

  two-reviewers: 两个角度
  both-read: 同时开审
  style-in: 文案顾问的意见
  legal-in: 法务的意见
  who-reports: 你来决定
  forward-both: 两份都转给客户
  call-editor: 请编辑来汇总
  editor-starts: 编辑加入
  report-clashes: 既要删，又要留
  report-merged: 合成一份
  closing-clash: 两份意见，没有结论
  closing-editor: 总得有人取舍

  subject-line: 要超过的分数
  first-idea-saved: 先存，再改
  first-idea-unsaved: 第一次改动
  first-rise: 涨了，留下
  second-rise: 又涨了
  third-idea: 第三次改动
  rolled-back: 退回最好的那版
  left-in: 没通过，却还在
  closing-ratchet: 不会越改越差
  closing-left-in: 判定撤销不了改动

say:
  # 给出改法，以及其他场景共用的几步。
  team: |-
    新应用要发公告，价格不能写错。负责人安排，执行者动笔，验收者检查。
    它们之间的传送带是**引擎**：一段普通程序，不是 AI。
  brief: |-
    负责人把任务交给引擎，并凭记忆在**任务说明**里写下价格：{knows:owner:price}。
    价目表上其实已经是 {file:prices}，可执行者无权查看。
  first-draft: |-
    执行者查到应用的功能，写出草稿。它一心想**过关**，验收者却专门**挑错**。
    两者不能直接联系，草稿和验收结果都由引擎转交。
  which-feedback: |-
    执行者一交稿，引擎就叫来验收者。没通过的稿子会带着**反馈**退回。
    要是查出了错，反馈该怎么写？
  name-the-fault: 怎么改，是执行者的事
  give-the-fix: 验收者要多费点事
  to-verify: |-
    执行者交稿了，但任务还不算完。
    引擎把它从**制作中**转到**验收中**，叫来验收者。
  ask-message: |-
    验收还没开始，执行者想先给验收者发条消息：“我的价格没错。”
    这条消息会到哪里？
  message-arrives: 进验收者的邮箱
  message-refused: 半路就被拦下
  why-engine: 引擎只转交草稿和验收结果。
  no-talking: |-
    消息被拦下了。执行者没法替稿子说情，验收者也就不会被说动。
    过不过关，全看稿子本身。
  evidence: |-
    验收者只认证据。它读了草稿，又亲自打开价目表。
    上面写的是 {knows:verifier:price}。
  verdict: |-
    验收者判定不通过后，引擎叫原来那位执行者回来**重试**。
    反馈已经在执行者的邮箱里：价格应为 {knows:verifier:price}。
  ask-context: |-
    写第一稿时，执行者查过应用的功能，而反馈里没提功能。
    它需要再查一遍吗？
  context-lost: 需要，重试要从零开始
  context-kept: 不需要，它还记得
  why-same-worker: 还是那位执行者，上下文也还在。
  resumes: |-
    执行者带着原有的上下文接着干，功能不必再查。
    反馈只改了一条信息：价格变成了 {knows:worker:price}。
  fixed: |-
    执行者交出新稿，上面写着 {knows:worker:price}。
    引擎再次把任务转到**验收中**，叫来验收者。
  passed: |-
    验收者又挑了一遍，这回挑不出错。
    到这时，引擎才把任务标为**已验收**。
  closing-retry: 第二稿能改对，是因为执行者知道了新的信息。返工不用负责人操心：引擎是程序，不会忘了把稿子送去验收。

  # 只说哪里错。
  verdict-vague: |-
    验收者判定不通过，引擎叫执行者回来**重试**。
    反馈已经在执行者的邮箱里：“价格不对”。
  ask-retry: |-
    验收者看过价目表，执行者马上就会读到它的反馈。
    第二稿会写哪个价格？
  why-no-price: 反馈里没有给出价格。
  same-again: |-
    执行者只知道价格不对，却不知道多少才对。
    上下文里没有别的价格，它交上去的还是 {knows:worker:price}。
  engine-counts: |-
    同样的稿子，换来同样的反馈。
    引擎看不出这是白费力气，但它设有**重试上限**：第一稿之后最多再试两次。现在只剩一次了。
  limit-reached: |-
    稿子还是没变。连第一稿在内，已经 {failures:note} 次不通过，重试机会用完了。
    引擎结束循环并**上报**，也就是把决定权交给负责人。
  lead-stops: |-
    负责人读到的也只是“价格不对”。草稿上正是它记得的 {knows:owner:price}，它没去查价目表。
    它叫停了工作，任务记为**未通过**。
  closing-fault-only: 验收者一直知道正确的价格，却始终没说。重试上限只能让循环停下，请负责人接手，可它知道的并不比执行者多。

  # 新情境。
  birthday: |-
    执行者凭记忆订生日蛋糕，验收者核对订单。
    引擎只给一次重试机会，再不行就找爸爸。结局会怎样？
  first-order: 执行者交出订单：{knows:worker:flavour}蛋糕，{knows:worker:day}取货。它看不到爸爸的留言。
  first-fault: |-
    这位验收者查到第一处错就停。
    它判定不通过，在反馈里给出了正确的口味：{truth:flavour}。
  ask-cake: |-
    重试上限是一次。执行者接下来会交一张新订单，再由验收者判定。
    到那时，引擎会怎么处理这项任务？
  marked-done: 标为已验收
  back-again: 退回给执行者
  up-to-parent: 交给爸爸
  why-cake: 日期还错着，重试机会也用完了。
  second-fault: |-
    口味对了，日期却还是{knows:worker:day}，验收者判定不通过。
    唯一的重试机会已经用掉，引擎只好去找爸爸。
  cake-ordered: 爸爸只得放下手头的事，写明要{truth:day}取货，让执行者再试。重试次数重新算起，第三张订单通过了。
  closing-cake: 反馈说一处，执行者就只改一处。要是第一次就把口味和日期都写明，重试一次就够了。
  advice: |-
    退回工作时，列出所有错误，并给出正确内容，或说明去哪里查。
    让程序来管“检查、重试”的循环，设好重试上限，并指定向谁上报。
    接到上报后，先查原始资料，补上执行者缺的信息，再让它重试。

  # 请人定夺。
  team-with-you: |-
    你是委托人，要的是一则上线公告。
    引擎会退回不合格的稿子，**重试上限**是 {param:retries} 次。再不行就找负责人，负责人还可以来找你。
  last-retry: 每一轮都是同样的反馈、同样的稿子。被退回 {failures:note} 次之后，执行者又交了一遍。
  ask-limit: |-
    重试上限是 {param:retries} 次，验收者就要对这一稿下判定了。
    引擎会怎么处理这项任务？
  handed-up: 交给负责人
  why-limit: 稿子没变，重试机会也用完了。
  to-person: |-
    这个团队的负责人同样看不了价目表，只知道刚被否掉的 {knows:owner:price}。
    于是它把决定权交给真人，也就是你。
  your-call: 草稿写着{knows:client:draft}，你在价目表上查到的是 {knows:client:price}。你不拿主意，谁都不会再动。
  ruling-correct: 你退回任务，并补上了每次重试都缺的那条信息：价格是 {knows:client:price}。
  ruling-accept: |-
    你推翻了验收者的判定。任务板显示**已验收**，公告上却仍是 {knows:worker:price}。
    **审计记录**记着谁做了什么，它会写明这是你的决定。
  ruling-stop: 你叫停了这项工作。合格的公告没写出来，任务板也如实记下：**未通过**。
  closing-corrected: 重试办不到的事，你补一条信息就办到了。上限再高，也只是让它们更晚来问你。
  closing-accepted: 任务板写着“已验收”，公告却是错的。你和验收者知道价格是 {truth:price}，顾客看到的却是 {knows:worker:price}。
  closing-stopped: 公告是错的，任务板也如实记为“未通过”。不会有人把这份草稿当成成品。
  table-decisions: 三种决定，各有什么结果

  # 分批推进。
  team-of-four: |-
    执行者和搭档合写公告，引擎按**批次**一组一组地放行任务。
    每项任务单独判定；上一批全部通过，下一批才能开始。
  brief-batches: |-
    第 1 批写价格文案和功能文案，第 2 批把两段合起来。
    负责人写在任务说明里的 {knows:owner:price}是个旧价格。
  side-by-side: 第 1 批的两项任务互不依赖，所以同时处于**制作中**。
  feature-in: 搭档交出功能文案，引擎把它转到**验收中**。执行者还在写价格。
  feature-passes: 功能文案与产品目录一致，任务**已验收**。搭档闲下来了。
  price-in: 执行者交出价格文案，写的是 {file:price-line}。两段文案都写出来了。
  barrier: 搭档想动手合成公告，却被拒绝了。价格文案虽然交了，还没人检查过。
  ask-batch: |-
    验收者即将判定价格文案不通过。
    引擎会退回什么？
  whole-batch: 这一批的两项任务
  one-task: 只退回价格文案
  why-one-task: 每项任务各判各的。
  price-returned: |-
    幸好等了：文案写的是 {file:price-line}，目录上却是 {truth:price}。
    退回的只有这一项，功能文案不受影响。
  price-fixed: 执行者读到反馈，改成 {file:price-line}再交。第 2 批仍在等待。
  released: 价格文案通过。第 1 批全部验收，引擎放行第 2 批。
  assembled: 搭档把两段检查过的文案合成上线公告。旧价格始终没能混进去。
  batches-passed: 整篇公告也要过一遍检查。它与产品目录一致，两批任务都通过了。
  closing-batches: 负责人还以为是 {knows:owner:price}，但这个错误在影响后续工作之前就被拦下了。

  # 自己审自己。
  team-no-verifier: 这个团队没有验收者。为了省下一名成员，公告由执行者来写，也由它来判。
  lone-brief: 负责人凭记忆，在任务说明里写下 {knows:owner:price}。价目表上其实已经是 {file:prices}了。
  lone-draft: 执行者查到应用的功能，照着任务说明填上价格，写出上线公告。
  to-self: 执行者交稿。引擎把任务转到**验收中**，叫来检查的还是这位执行者。
  rereads: 执行者重读了草稿，别的什么也没看。写稿时知道的一切，都还在它的上下文里。
  ask-self: |-
    执行者会认真核对价格，发现问题就退回。
    任务会变成什么状态？
  why-self: 它没有别的价格可以对照。
  self-approved: |-
    草稿写的是 {knows:worker:price}，和执行者心里想的一样，于是通过。
    造成错误的那个想法，又被拿来当了检查的标准。
  closing-self: 任务板写着“已验收”，真正的价格却是 {truth:price}。检查确实做了，只是没用到作者上下文之外的任何证据。

  # 不设重试上限。
  team-no-limit: |-
    执行者写公告，验收者检查，不合格的稿子由引擎退回。
    这一次**不设重试上限**。
  round-two: 同样的稿子，得到同样的判定。既然没有上限，引擎就再次退回。
  round-three: 被退回 {failures:note} 次之后，所有上下文、文件和邮箱都与上一轮一模一样。所以下一轮也只能如此。
  for-ever: 第 {failures:note} 次退回了。演示到此为止，可团队自己永远不会停。两个智能体看上去都很忙，却没有谁去告诉负责人。
  closing-endless: 验收者知道正确的价格，反馈里却从来不提。任务板永远等不到“已验收”或“未通过”，也就不会有人被叫来帮忙。

  # 记忆。
  team-colleague: |-
    接下来有两项工作，中间执行者的上下文会被清空。
    这位执行者是**老同事**：它有一个**笔记本**，上下文没了，笔记还在。
  team-tool: |-
    接下来有两项工作，中间执行者的上下文会被清空。
    这位执行者是**一次性工具**：每项工作都重新开始，不留笔记。
  brief-two-jobs: 负责人先要一则公告，再要一封邮件。两份任务说明写的都是 {knows:owner:price}，可价目表上已经是 {file:prices}了。
  verdict-advice: |-
    验收者判定不通过。这位执行者能打开价目表。
    所以反馈不给价格，只给一条建议：“先查价目表”。
  fixed-noted: 执行者把建议记进笔记本，然后查了价目表，改成 {knows:worker:price}再交。
  fixed-unnoted: 执行者照建议查了价目表，改成 {knows:worker:price}再交。它什么也没记下来。
  new-context-notebook: 第一项工作结束，执行者的上下文被清空，价格也忘了。新的上下文里只有笔记本上的内容。
  new-context-empty: 第一项工作结束，执行者的上下文被清空，什么都没留下。
  ask-second-job: |-
    邮件的任务说明里又写着 {knows:owner:price}。
    执行者会写哪个价格？
  why-notebook: 建议还记在笔记本里。
  why-forgotten: 建议随旧的上下文一起没了。
  second-job-avoids: 执行者照着笔记，动笔前先查价目表，写的是 {knows:worker:price}。这回不用谁来提醒。
  second-job-repeats: 执行者信了任务说明，写的是 {knows:worker:price}。错还是那个错，对它来说却是头一回。
  second-passes: 邮件一次通过。一次退回，让两项工作都受了益。
  second-returned: 验收者退回邮件，把同一条建议又说了一遍。
  paid-twice: 执行者查了价目表，邮件通过。同一个教训，团队交了两次学费。
  closing-colleague: 两份文案都是对的。负责人还以为是 {knows:owner:price}，不过执行者的笔记已经能防住这个错。
  closing-tool: 两份文案都是对的，但各返工了一次。负责人还以为是 {knows:owner:price}，再来第三项工作也会如此。
  table-memory: 每项工作被退回几次

  # 早查还是晚查。
  three-texts: 执行者要先写价格文案，照着它做海报，再照着海报写推广信。
  when-to-check: |-
    执行者要先写价格文案，照着它做海报，再照着海报写推广信。
    验收者该在什么时候检查？
  check-once: 执行者中途不用等
  check-each: 每一份都要等判定
  first-text: 执行者凭记忆写下价格文案：{knows:worker:price}。价目表上是 {file:prices}。
  built-on: 执行者把价格抄进海报，又从海报抄进推广信，然后一并交稿。
  held-back: 执行者交出价格文案。它没通过之前，引擎不会让海报开工。
  found: 验收者查出价格不对。引擎退回任务，反馈里写着 {knows:verifier:price}。
  ask-texts: |-
    执行者接下来会把工作做完。从头算起，每写一份算一次，重写也算。
    它一共要写几次？
  why-all-three: 三份里都是旧价格。
  why-only-one: 只有价格文案里是旧价格。
  redone-all: 三份文案里都是旧价格，执行者全部重写才通过。一共写了 {countBy:worker:wrote} 次。
  redone-one: 执行者重写了价格文案。海报和推广信抄的是查过的价格，都一次通过。一共写了 {countBy:worker:wrote} 次。
  closing-late: 错是查出来了，可它已经传进了另外两份文案。判定只用了 {countBy:verifier:judged} 次，整件事却做了两遍。
  closing-early: 错误还没传开就被查出，所以只重写了一份。代价是判定了 {countBy:verifier:judged} 次。
  table-checking: 同一个错，各要付出多少
  why-nothing-built: 这时还没有照着价格文案写出别的东西。
  why-already-built: 在这之前，旧价格就已经传开了。

  # 两位审阅者。
  two-reviewers: |-
    客户想知道广告该怎么改，要一份明确的清单。
    文案顾问和法务是**审阅者**：不判通过与否，只提**意见**。
  both-read: 两位同时读广告。它们只看得到广告本身，不知道对方怎么想。
  style-in: 文案顾问嫌标题太长，还想删掉那行小字。
  legal-in: 法务要求标出含税价，还说那行小字必须保留。
  who-reports: |-
    法务要求标出含税价，还说那行小字必须保留。
    两份意见都到了，负责人该怎么办？
  forward-both: 原样转发，这样最快
  call-editor: 要多用一个智能体
  editor-starts: 负责人请来编辑，把两份意见合成一份，并交代它：{knows:editor:priority}优先。
  ask-report: |-
    报告就要发出去了。
    它会让客户怎么处理那行小字？
  told-cut: 删掉
  told-keep: 保留
  told-both: 既要删掉，又要保留
  why-unmerged: 没有谁负责取舍。
  why-priority: 编辑得到的交代是合规优先。
  report-clashes: 负责人把两份意见一上一下贴在一起。客户读到的是：小字要删掉，小字要保留。
  report-merged: 没有争议的意见，编辑全部留下。有冲突的地方听法务的，所以小字保留。
  closing-clash: 按各自的规则，两位审阅者都没错，它们也没看过对方的意见。客户要的是答案，拿到的却是一场分歧。
  closing-editor: 分头审阅，发现的问题比单独一位多。能合成一个答案，是因为编辑知道该以谁为准。
  table-panel: 有编辑和没有编辑

  # 保留还是回滚。
  subject-line: |-
    执行者想了四个改邮件标题的点子，验收者用同一项测试打分。
    超过目前的最高分才算通过；一旦没通过，循环就结束。
  first-idea-saved: |-
    执行者先存下现有的标题，再改成{file:subject}。
    改动要是没通过，它就**回滚**：把存下的标题放回去。
  first-idea-unsaved: |-
    执行者把标题改成{file:subject}。
    它不留底；改动没通过，它也不管。
  first-rise: 得分从 40 涨到 {knows:verifier:score}。改动通过，引擎放行下一个点子。
  second-rise: 执行者把标题改成{file:subject}，得了 {knows:verifier:score} 分，也通过了。
  third-idea: 执行者把标题改成{file:subject}，得了 {knows:verifier:score} 分，比最初的 40 分高出不少。
  ask-subject: |-
    验收者就要下判定了。
    团队收工时，邮件上会是哪个标题？
  why-best: 它没超过 70 分，上一版又留了底。
  why-no-undo: 改动没通过，却没有谁去撤销。
  rolled-back: |-
    {knows:verifier:score} 分没超过 {knows:verifier:best} 分，改动不通过，执行者把它回滚。
    分数不再上涨，循环到此结束。
  left-in: |-
    {knows:verifier:score} 分没超过 {knows:verifier:best} 分，改动不通过，循环结束。
    可是被否掉的标题还留在邮件上。
  closing-ratchet: 邮件用上了试过的标题里最好的一个。它未必就是最好的，因为点子 4 根本没轮上。
  closing-left-in: 团队有过 {knows:verifier:best} 分的标题，最后留下的却只有 {knows:verifier:score} 分。有退路，才能放心去试。
  table-setback: 最后用的是哪个标题

challenges:
  rescue-the-note:
    title: 把公告改对
    task: 负责人接到上报，只看一眼草稿就放弃了。请修改它的步骤，让公告写对。如果它决定重试，就会把自己所知的价格告诉执行者。
    hints:
      - 执行者得知道点新东西，再试才有用。负责人以为价格是多少？
      - 和执行者不同，负责人打得开价目表。
      - 让负责人先读价目表，再带着价格把任务退回。
    moral: 接手的一方带来新信息，上报才有用。错误正是出自负责人的记忆，所以它得先去查原始资料。
  waste-the-retries:
    title: 白忙一场
    task: 执行者有两次重试机会，通常一次就够。请在它的邮箱里制造至多**两次**故障，让任务彻底失败。
    hints:
      - 第二次尝试时，执行者比第一次多知道了什么？
      - 每次判定不通过之后，趁执行者还没读到，把反馈丢掉。
    moral: 只有新的信息进入上下文，重试才有用。没有反馈，试三次不过是把同一个错犯三遍。
  outside-evidence:
    title: 让自查有用
    task: 执行者自己审自己，放过了错误的价格，而且没有别人可问。请修改自查的步骤，让公告最终正确。
    hints:
      - 草稿和执行者的认知出自同一份任务说明，再比一遍也没用。
      - 真正的价格在哪个文件里？下结论之前先去读它。
    moral: 自查之所以奏效，是因为用上了写草稿时没用过的证据。换一名成员能做到这一点，换一个信息来源也能。
  end-the-loop:
    title: 终结死循环
    task: 验收者没完没了地退回同一份公告，而你不能加重试上限。请修改验收者的步骤，让每次运行都以正确的公告结束。
    hints:
      - 验收者知道正确的价格。可它的反馈里究竟写了什么？
      - 验收者不能给执行者发消息，只有反馈能送到。
      - 把原来的判定，换成反馈里带着价格的那一个。
    moral: 上限只能让循环停下。反馈不光指出错误，还说明怎么改，循环才能真正走完。
  first-waste:
    title: 从哪一步开始白干
    task: 一个错价格，害得三份文案都要重写。要是早点检查，有的文案本来不必重写。请找出最早写下这种文案的那一步。
    hints:
      - 不管查得多早，价格文案都得重写。
      - 照着它写出来的第一份文案是什么？
    moral: 最初那个错，早查晚查都得改。早查省下的，是所有建立在它上面的工作。
  one-answer:
    title: 给个准话
    task: 客户收到的报告既要删小字，又要留小字。请修改负责人的步骤，让报告在任何顺序下都只给出一个合规的答案。
    hints:
      - 编辑可以汇总意见，可它怎么知道该听谁的？
      - 要是负责人还自己写一份报告，就可能盖掉编辑的那份。
    moral: 光是多一个智能体，分歧不会消失。得告诉编辑什么优先，并且只让它一个来写报告。
  a-way-back:
    title: 留条退路
    task: 最后一次改动没通过，却照样发了出去。请修改执行者的做法，让邮件最终用上试过的最好的标题。
    hints:
      - 改动没通过时，执行者需要多一轮来处理。它拿什么放回去？
      - 标题一改，旧的就没了。要在这之前存下来。
    moral: 回滚需要两样东西：改动之前留的底，和把它放回去的那一步。光判不通过，改动并不会自己撤销。

notes: |
  ### 教学目标

  学完这一课，学生能讲清任务怎样从制作中、验收中走到已验收，其中哪些是引擎做的。他们能判断一次重试有没有用，也能说出重试上限是干什么的。

  ### 容易出现的误解

  很多学生会想：“多试几次，总能做对。”请多追问一句：“执行者这次比上次多知道了什么？”也有学生把引擎当成又一个智能体。引擎没有上下文，也读不懂稿子，它只管推动任务、数次数。

  ### 讲解要点

  - [开场](#scenario=retry)。想象一条流水线，尽头站着质检员。指一指传送带：它只管往前送，送的是什么它一概不懂。
  - [做选择](#scenario=retry&at=to-verify)。问问大家：老师批作业，是只打个红叉有用，还是写明怎么改有用？然后投票。
  - [选完接着是预测](#scenario=retry&at=to-verify)。考生能给阅卷老师打电话吗？执行者也不能，它的消息会被拦下。
  - [预测消息去向之前](#scenario=fault-only&at=to-verify)。考生能给阅卷老师打电话吗？执行者也不能，它的消息会被拦下。
  - [即将重试，预测之前](#scenario=retry&at=verdict)。问一句：这是新来的执行者，还是原来那位？是原来那位，所以查到的功能还在上下文里。
  - [重试成功](#scenario=retry&at=end)。指着执行者上下文里的价格：它不是更用功了，而是多知道了一件事。
  - [预测价格之前](#scenario=fault-only&at=verdict)。对全班说：“我心里想了一个数，不是 10。是几？”执行者和大家一样没辙，还会写 10 美元。
  - [重试用完了](#scenario=fault-only&at=end)。重试上限就像保险丝：能止损，却修不好东西。指一指验收者的上下文，12 美元一直就在那里。
  - [动手修](#challenge=rescue-the-note)。先试试直接退回，看看带回去的是哪个价格。负责人得先读价目表。
  - [预测订蛋糕的结局之前](#scenario=cake&at=first-fault)。让同桌先数有几处错，再数有几次重试。两处错，一次重试，任务只能交给爸爸。
  - [收尾](#scenario=cake&at=end)。想想那种办事窗口：每次只告诉你缺一份材料。请全班写一条自己希望收到的反馈。

  ### 课堂提问

  1. [执行者的消息被拒绝](#scenario=retry&at=no-talking)。为什么不让它们交谈？**答**：执行者想过关，会替稿子说情；验收者应当只看证据。
  2. [执行者开始重试](#scenario=retry&at=resumes)。它的上下文里什么变了，什么没变？**答**：价格被反馈改正了，查到的功能还在。
  3. [重试机会用完](#scenario=fault-only&at=limit-reached)。再给十次有用吗？**答**：没用，反馈里始终没有正确的价格。
  4. [蛋糕订单交给了爸爸](#scenario=cake&at=second-fault)。说出两种不必惊动爸爸的办法。**答**：验收者一次列出两处错，或者引擎多给一次重试机会。
  5. [整件事做了两遍](#scenario=check-late&at=redone)。什么时候最后查一次反而更省？**答**：没有出错的时候，或者各部分互不依赖的时候。

  ### 课堂安排

  反馈怎么写，请全班投票；两种写法都要看，这一课的道理就在对比里。一起把公告改对，蛋糕的情境留给同桌讨论。时间紧就跳过修复。时间有余，让全班在[请人定夺](#scenario=escalation&at=start)里拿主意，再从其余场景里给每个小组分一个，请他们讲给大家听。
