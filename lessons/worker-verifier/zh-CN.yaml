title: 让程序来管循环
promise: 被退回的工作怎样改好；改不好时，又该由谁出面。

scenarios:
  retry: 退回重试
  batches: 分批推进
  escalation: 逐级上报
  self-review: 自己审自己
  no-limit: 不设重试上限
  memory: 记忆

params: { retries: 重试上限, decision: 你怎么决定？, worker: 执行者 }
options:
  decision: { correct: 纠正后重试, accept: 按现状接受, stop: 叫停 }
  worker: { colleague: 老同事, tool: 一次性工具 }

members: { owner: 统筹者, worker: 执行者, coworker: 搭档, verifier: 验收者, client: 委托人 }
tasks:
  note: 写发布公告
  email: 写邮件
  price-line: 写价格文案
  feature-line: 写功能文案
  assemble: 合成公告
facts:
  price: 价格
  feature: 功能
  draft: 草稿
  catalog: 产品目录
  feedback: 反馈
  advice: 建议
  decision: 决定
files:
  specs: 产品说明
  prices: 价目表
  catalog: 产品目录
  note: 发布公告
  email: 邮件
  price-line: 价格文案
  feature-line: 功能文案
statuses: { in_progress: 产出中, reported: 验收中, verified: 已完成 }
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
contents:
  specs: 新功能：{value}
  prices: 售价 {value}
  catalog: '{feature}，售价 {price}'
  note: 新品上市！{feature}，只要 {price}。
  email: 您好！新品{feature}，只要 {price}。
  price-line: 只要 {value}。
  feature-line: 新品{value}。

headlines:
  team: 三个智能体，一段程序
  brief: 一个旧价格
  first-draft: 第一稿
  to-verify: 交稿不算完成
  no-talking: 它们从不交谈
  evidence: 验收者亲自去查
  verdict: 带着反馈退回
  resumes: 只改了一件事
  fixed: 改好的一稿
  passed: 放行
  closing-retry: 有反馈，重试才有用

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

  team-with-you: 你是委托人
  verdict-vague: 错了，那什么才对？
  same-again: 还是同一稿
  last-retry: 最后一次重试
  limit-reached: 重试用完了
  to-person: 交给真人
  your-call: 两个价格你都看到了
  ruling-correct: 缺的信息补上了
  ruling-accept: 按现状接受
  ruling-stop: 工作叫停
  closing-corrected: 一条信息胜过多次重试
  closing-accepted: 完成了，却是错的
  closing-stopped: 如实记下的失败

  team-no-verifier: 没有第二双眼睛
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
  new-context-notebook: 笔记本还在
  new-context-empty: 全忘了
  second-job-avoids: 这次没再错
  second-job-repeats: 同一个错
  second-passes: 一次通过
  second-returned: 同一条建议
  paid-twice: 交了两次学费
  closing-colleague: 笔记比上下文长久
  closing-tool: 不记就学不会

say:
  # Retry, and the beats that other scenarios share with it.
  team: 团队要写一则产品发布公告。**统筹者**安排工作，**执行者**动笔，**验收者**挑错。任务在它们之间怎么流转，由一段普通的程序说了算，它叫**引擎**。
  brief: 统筹者把任务放上任务板，在任务说明里写下自己记得的价格：{knows:owner:price}。可价目表上已经是 {file:prices}了。
  first-draft: 任务进入**产出中**。执行者查到新功能，照着任务说明填上价格，写出{file:note}。
  to-verify: 执行者交稿了，但交稿不算完成。引擎把任务转为**验收中**，叫来验收者。
  ask-message: 执行者对这个价格很有把握，想直接告诉验收者。这条消息会怎样？
  message-arrives: 进入验收者的邮箱
  message-refused: 被拒绝
  why-engine: 它们之间只能由引擎传话。
  no-talking: 被拒绝了。执行者和验收者从不交谈，谁也没机会说动对方。草稿送过去，反馈送回来，都由引擎经手。
  evidence: 验收者只认证据。它读了草稿{knows:verifier:draft}，又亲自去查价目表，查到的是 {knows:verifier:price}。
  verdict: 价格对不上，验收者判定不通过。引擎退回任务，把**反馈**放进执行者的邮箱：价格应为 {knows:verifier:price}。
  ask-context: 执行者就要重试了。它第一次查到的那项功能，还在吗？
  context-lost: 不在了，重试要从零开始
  context-kept: 还在它的上下文里
  why-same-worker: 重试用的还是原来的上下文。
  resumes: 执行者带着原有的上下文接着干，功能不必再查。反馈只改了一件事：价格变成了 {knows:worker:price}。
  fixed: 执行者交出{file:note}。这一稿能改对，是因为它知道了新的信息，光靠再试一次是不够的。
  passed: 验收者拿新稿对照价目表，两边一致。到这时，引擎才把任务标为**已完成**。
  closing-retry: 公告是对的，任务板上的“已完成”也属实。只有统筹者还以为价格是 {knows:owner:price}：整个重试由引擎推动，没有经过它。

  # Batches.
  team-of-four: 这次由执行者和搭档合写公告。**引擎**是一段普通的程序，它按**批次**一组一组地放行任务。验收者对照产品目录逐个检查。
  brief-batches: 统筹者拆分工作：第 1 批写价格文案和功能文案，第 2 批把两段合起来。任务说明里的 {knows:owner:price}是个旧价格。
  side-by-side: 第 1 批的两个任务互不依赖，所以同时处于**产出中**。
  feature-in: 搭档交出功能文案，引擎把它转为**验收中**。执行者还在写价格。
  feature-passes: 功能文案与产品目录一致，任务**已完成**。搭档闲下来了。
  price-in: 执行者交出价格文案，写的是 {file:price-line}。两段文案都写出来了。
  barrier: 搭档想动手合成公告，却被拒绝了。第 1 批**全部**通过，第 2 批才能开始，而价格文案还没人检查过。
  ask-batch: 验收者即将判定价格文案不通过。引擎会退回什么？
  whole-batch: 这一批的两个任务
  one-task: 只退回价格文案
  why-one-task: 每个任务各判各的。
  price-returned: 幸好等了：文案写的是 {file:price-line}，目录上却是 {truth:price}。只有这个任务带着反馈被退回，功能文案不受影响。
  price-fixed: 执行者读到反馈，改成 {file:price-line}再交。第 2 批仍在等待。
  released: 价格文案通过。第 1 批全部完成，引擎放行第 2 批。
  assembled: 搭档把两段检查过的文案合成{file:note}。旧价格始终没能混进公告。
  batches-passed: 整篇公告也要过一遍检查。它与产品目录一致，两批任务都完成了。
  closing-batches: 公告是对的，任务板上的“已完成”也属实。统筹者还以为是 {knows:owner:price}，但这个错误在影响后续工作之前就被拦下了。

  # Escalation.
  team-with-you: 执行者写公告，验收者检查，不合格的稿子由一段叫**引擎**的程序退回。**重试上限**是 {param:retries} 次。你扮演要这份公告的委托人。
  verdict-vague: 验收者判定不通过，可反馈里只有一句“价格不对”。执行者又无权查看价目表。
  same-again: 执行者知道价格错了，却不知道多少才对。手头没有别的价格，它只好再交一次{file:note}。
  last-retry: 每一轮都是同样的反馈、同样的稿子。被退回 {failures:note} 次之后，执行者用掉了最后一次重试。
  ask-limit: 重试次数用完了，稿子还是原样。下一次判定之后，任务会怎样？
  back-again: 再次退回
  handed-up: 交给统筹者决定
  why-limit: 重试用完，引擎就上报。
  limit-reached: 第 {failures:note} 次不通过，重试次数已经用完。引擎结束循环并**上报**，也就是把决定权交给统筹者。
  to-person: 统筹者同样看不了价目表，它知道的只有刚被否掉的 {knows:owner:price}。于是它把决定权交给真人：委托人，也就是你。
  your-call: 草稿写着{knows:client:draft}，你在价目表上查到的是 {knows:client:price}。你不拿主意，谁都不会再动。
  ruling-correct: 你退回任务，并补上了每次重试都缺的那条信息：价格是 {knows:client:price}。
  ruling-accept: 你推翻了验收者的判定。任务板显示**已完成**，公告却仍写着{file:note}。审计记录会写明这是你的决定。
  ruling-stop: 你叫停了这项工作。合格的公告没写出来，任务板也如实记下：**未通过**。
  closing-corrected: 公告是对的，任务板上的“已完成”也属实。重试办不到的事，你补一条信息就办到了。统筹者没收到纠正，还以为是 {knows:owner:price}。
  closing-accepted: 任务板写着“已完成”，公告却是错的。你和验收者知道价格是 {truth:price}，只看任务板的人可不知道。
  closing-stopped: 公告是错的，任务板也如实记为“未通过”。统筹者和执行者始终不知道真正的价格，但不会有人把这份草稿当成成品。
  table-decisions: 三种决定，各有什么结果

  # Self-review.
  team-no-verifier: 这个团队没有验收者。为了省下一名成员，公告由执行者来写，也由它来审。
  to-self: 执行者交稿。引擎把任务转为**验收中**，叫来检查的还是这位执行者。
  rereads: 执行者重读自己的草稿{knows:worker:draft}。写稿时知道的一切，都还在它的上下文里。
  ask-self: 执行者会认真核对价格，发现问题就退回。任务会变成什么状态？
  why-self: 它没有别的价格可以对照。
  self-approved: 草稿写的是 {knows:worker:price}，和执行者心里想的一样，于是通过。造成错误的那个想法，又被拿来当了检查的标准。
  closing-self: 任务板写着“已完成”，两名成员都以为是 {knows:worker:price}，真正的价格却是 {truth:price}。检查确实做了，只是没用到作者上下文之外的任何证据。

  # No limit.
  team-no-limit: 执行者写公告，验收者检查，不合格的稿子由一段叫**引擎**的程序退回。这一次**不设重试上限**。
  ask-retry: 执行者就要读到反馈，再试一次。它会写哪个价格？
  why-no-price: 反馈里没有给出价格。
  round-two: 同样的稿子，得到同样的判定。既然没有上限，引擎就再次退回。
  round-three: 被退回 {failures:note} 次之后，所有上下文、文件和邮箱都与上一轮一模一样。所以下一轮也只能如此。
  for-ever: 第 {failures:note} 次了。演示到此为止，可团队自己永远不会停。两个智能体看上去都很忙，却没有谁去告诉统筹者。
  closing-endless: 公告是错的。验收者知道正确的价格，反馈里却从来不提。任务板永远等不到“已完成”或“未通过”，也就不会有人被叫来帮忙。

  # Memory.
  team-colleague: 接下来有前后两项工作。这位执行者是**老同事**：它有一个**笔记本**，做下一项工作时还在。
  team-tool: 接下来有前后两项工作。这位执行者是**一次性工具**：每项工作都重新启动，不留笔记。
  brief-two-jobs: 统筹者先要一则公告，再要一封邮件。两份任务说明写的都是 {knows:owner:price}，可价目表上已经是 {file:prices}了。
  verdict-advice: 验收者判定不通过。这一次的反馈是一条建议：先查价目表。
  fixed-noted: 执行者把建议记进笔记本，然后查了价目表，交出{file:note}。
  fixed-unnoted: 执行者照建议查了价目表，交出{file:note}。它什么也没记下来。
  new-context-notebook: 第一项工作结束，执行者的上下文被清空，价格也忘了。新的上下文里只有笔记本上的内容。
  new-context-empty: 第一项工作结束，执行者的上下文被清空，什么都没留下。
  ask-second-job: 邮件的任务说明里又写着 {knows:owner:price}。执行者会写哪个价格？
  why-notebook: 建议还记在笔记本里。
  why-forgotten: 建议随旧的上下文一起没了。
  second-job-avoids: 执行者照着笔记，动笔前先查价目表，交出{file:email}。这回不用谁来提醒。
  second-job-repeats: 执行者信了任务说明，交出{file:email}。错还是那个错，对它来说却是头一回。
  second-passes: 邮件一次通过。一次退回，让两项工作都受了益。
  second-returned: 验收者退回邮件，把同一条建议又说了一遍。
  paid-twice: 执行者查了价目表，邮件通过。同一个教训，团队交了两次学费。
  closing-colleague: 两份文案都是对的，任务板上的“已完成”也属实。统筹者还以为是 {knows:owner:price}，不过执行者的笔记已经能防住这个错。
  closing-tool: 两份文案都是对的，任务板上的“已完成”也属实，但各返工了一次。统筹者还以为是 {knows:owner:price}，再来第三项工作也会如此。

challenges:
  waste-the-retries:
    title: 白白重试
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

notes: |
  ### 教学目标

  学生能讲清任务怎样从产出中、验收中走到已完成，并说出重试在什么条件下才有用。

  ### 容易出现的误解

  “多试几次，总能做对。”在这里，只有新信息进入执行者的上下文，重试才有用。也有学生会把引擎当成又一个智能体。

  ### 课堂提问

  1. [执行者接着干](#scenario=retry&at=resumes)：它的上下文里什么变了，什么没变？**答**：价格被反馈改正了，查到的功能还在。
  2. [第 2 批被拦下](#scenario=batches&at=barrier)：两段文案都写好了，为什么还要等？**答**：价格文案还没验收，它的错误会被带进公告。
  3. [重试次数用完](#scenario=escalation&at=limit-reached)：再给十次有用吗？**答**：没用，反馈里始终没有正确的价格。
  4. [执行者放过了自己的草稿](#scenario=self-review&at=verdict)：是它不够认真吗？**答**：不是。它用来核对的，正是导致错误的那个想法。

  ### 课时安排

  共 25 分钟：“退回重试”6 分钟；“分批推进”4 分钟；“逐级上报”7 分钟，请全班投票做决定；“自己审自己”3 分钟；挑战[终结死循环](#challenge=end-the-loop) 5 分钟。
