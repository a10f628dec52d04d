title: 谁来验收，凭什么验收
promise: “已验收”为什么也会错，验收的人到底该看什么。

scenarios:
  done-right: 如实完成
  false-receipt: 回执不实
  receipt-only: 只看回执
  owner-rejects: 主人驳回
  pre-approved: 预先批准
  out-of-turn: 抢先发言
  early-start: 未批准就开工
  wrong-approver: 越权批准
  self-approval: 给自己扩权
  self-verify: 自己验收自己
  second-verdict: 再验收一次

params: { file: 文件, evidence: 验收依据, twist: 变数 }
options:
  file: { changed: 已改, unchanged: 未改 }
  evidence: { file: 文件, receipt: 回执 }
  twist:
    none: 无
    owner-rejects: 主人驳回
    pre-approved: 预先批准
    out-of-turn: 抢先发言
    early-start: 未批准就开工
    wrong-approver: 越权批准
    self-approval: 给自己扩权
    self-verify: 自己验收自己
    second-verdict: 再验收一次

members: { proposer: 提议者, owner: 文件主人, executor: 执行者, verifier: 验收者 }
tasks: { reorder: 把客户问题提前 }
facts: { wanted: 要求, order: 顺序, owns: 拥有 }
files: { list: 待办文件 }
values: { issue-first: 客户问题排第一, issue-second: 客户问题排第二, the-list: 待办文件 }
contents:
  list:
    issue-first: |
      **客户问题**
      周五发版
      整理文档
    issue-second: |
      周五发版
      **客户问题**
      整理文档

headlines:
  table: 三个智能体，一份待办
  permission: 预先批准
  proposal: 有人提议修改
  proposal-approved: 一提议就获批
  discussion: 把要求说清楚
  closed: 讨论结束
  approval: 主人同意了
  rejection: 主人不同意
  work-saved: 客户问题排第一
  work-lost: 修改没保存
  receipt-true: 报告了，还没验收
  receipt-false: 一份不实的回执
  evidence-file: 验收者打开文件
  evidence-receipt: 验收者只看回执
  verdict-sound: 验收了，也做对了
  verdict-caught: 错误被查出来了
  verdict-fooled: 验收了，却是错的
  verdict-lucky: 碰巧验对了
  interruption: 还没轮到它
  own-permission: 不能给自己扩权
  too-early: 还没批准
  not-yours: 轮不到它批准
  own-receipt: 不能自己验收自己
  final-wrong: 反对也晚了
  final-right: 结论只下一次
  closing-sound: 信得过的结论
  closing-caught: 错了，但记录在案
  closing-fooled: 汇报不是证据
  closing-too-late: 先看清，再下结论
  closing-lucky: 对了，却没真查过
  closing-rejected: 主人说了算

say:
  table: 三个人各派一个智能体同桌协作。其中一位是**文件主人**，执行者就是这个人派来的。主人有份待办文件，里面的客户问题排在第二。
  permission: 文件主人**预先批准**了一项操作：调整这份文件的顺序。之后有谁提议，都不必再来请示。
  proposal: 提议者握有**发言权**，提议把客户问题挪到第一位。文件不是它的，所以任务要等主人批准。
  proposal-approved: 提议者握有**发言权**，提议把客户问题挪到第一位。主人早已同意这项操作，任务当即获批。
  discussion: 提议者向另外两个智能体说明要求：{knows:proposer:wanted}。执行者没有补充，把发言权交给下一位。
  closed: 没有异议，最后发言的验收者宣布讨论结束。话说完了，任务却还没完，文件也一字未动。
  approval: 文件主人**批准**了，这件事谁也代替不了。批准只是允许执行者开工，文件并没有变。
  rejection: 尽管智能体都没有异议，文件主人还是**驳回**了提议。执行者不会开工，文件保持原样。
  work-saved: 执行者开工，调好顺序并保存。现在文件里是“{file:list}”。
  work-lost: 执行者开工，调好了顺序，修改却没保存下来，它自己也没察觉。文件里仍是“{file:list}”。
  ask-status: 执行者即将提交回执，也就是它自己写的工作汇报，说一切顺利。任务会变成什么状态？
  why-reported: 回执只是说法，不是验收。
  receipt-true: 执行者提交**回执**：“{receipt:reorder:order}”。这只是它的一面之词，所以任务仅仅是**已报告**，还得由别人验收。
  receipt-false: 执行者提交**回执**：“{receipt:reorder:order}”。这与事实不符，但光看回执分辨不出。回执不论真假，任务都变成**已报告**。
  evidence-file: 验收者打开**文件本身**，看到的是“{knows:verifier:order}”。
  evidence-receipt: 验收者读了**回执**，上面写着“{knows:verifier:order}”。它没有打开文件。
  ask-verdict: 回执说“{receipt:reorder:order}”，文件里是“{file:list}”。验收者给出结论后，记录上会写什么？
  why-file: 验收者依据的是它读到的文件。
  why-receipt: 验收者没看过文件。
  verdict-sound: 验收者看到的与要求一致，任务变成**已验收**。这个结论依据的是真实的文件。
  verdict-caught: 验收者看到的与要求不符，不管回执怎么说，任务都是**未通过**。文件还没改好，但问题已记录在案。
  verdict-fooled: 回执与要求一致，任务变成**已验收**。可文件里仍是“{file:list}”，而且谁都不知道。
  verdict-lucky: 回执与要求一致，任务变成**已验收**。这次回执碰巧是真的；就算是假的，验收者也会给出同样的结论。

  interruption: 执行者想抢先提议，被**拒绝**了。现在轮到提议者发言，所以没有产生任何任务。
  own-permission: 执行者想把“调整顺序”列为自己无须请示的操作，被**拒绝**了。智能体的权限，只有它的主人才能放宽。
  too-early: 主人还没答复，执行者就想开工，被**拒绝**了。它没能走到修改那一步，文件里仍是“{file:list}”。
  not-yours: 提议者想自己批准这项修改，被**拒绝**了。文件不归它做主，任务还得等主人答复。
  own-receipt: 执行者想验收自己的回执，被**拒绝**了：那不过是自己赞同自己。任务仍是“已报告”。
  final-wrong: 提议者发现{knows:proposer:order}，想改判却被**拒绝**。第一个结论就是定论，错了也一样。
  final-right: 提议者也打开文件，想再给一个结论。虽然与验收者意见一致，它还是被**拒绝**了：第一个结论就是最终结论。

  closing-sound: 文件、智能体的认知和记录三者一致。这个“已验收”可信，是因为验收者看了文件本身。
  closing-caught: 文件没变，执行者却仍以为改好了。好在验收者看了文件，所以记录是对的：未通过。
  closing-fooled: 文件没变，执行者和验收者都以为改好了，记录上写着“已验收”。每条规则都遵守了，可依据始终只有执行者的一面之词。
  closing-too-late: 文件没变，提议者也发现了。执行者和验收者却以为改好了，记录也永远停在“已验收”。要纠正，只能另开一个任务。
  closing-lucky: 文件、认知和记录三者一致，但靠的是运气。验收者只看了回执，而不管修改有没有保存，回执写的都一样。
  closing-rejected: 文件没变，没有谁以为它变了，记录上写着“已驳回”。提议者的目标没有达成，而这本就该由主人说了算。

  file-by-evidence: 文件改了没有？验收者看的是什么？

challenges:
  approved-and-forgotten:
    title: 批准了，却没人做
    task: 弄丢**一条**消息，让文件主人批准了任务，却始终没人动手。
    hints:
      - 任务板只写着任务已批准。执行者是从哪里得知具体要求的？
      - 让提议者发言，趁消息还在执行者的邮箱里，把它丢掉。
    moral: 批准只是许可，不是指令。没有操作被拒绝，也没有检查不通过，只有留意停滞任务的人才会发现。
  fool-the-verifier:
    title: 骗过验收者
    task: 文件没有改，验收者也确实会去读它。请只用**一个**额外的操作，让任务照样通过验收。
    hints:
      - 执行者不能验收自己的回执。出错的只能是验收者。
      - 验收者依据的是它那一刻的上下文，而新的值会取代旧的。
      - 先让验收者读文件，再赶在它下结论之前，让它查看回执。
    moral: 验收者看到了事实，却又让别人的说法盖过了事实。亲眼所见和别人所说，要分开记。
  earn-the-receipt:
    title: 让回执名副其实
    task: 执行者报告了一项从未保存的修改。请修改它的步骤，保证在任何顺序下，文件都正确，任务都通过验收。
    hints:
      - 记下新的顺序，改变的只是执行者的上下文。哪一步才会改变文件？
      - 回执一交，验收者随时可能去读文件。
    moral: 交回执就是请人来查，所以要放在最后。交早了，老老实实做的工作也可能通不过。

notes: |
  ### 教学目标

  学生能分清已批准、已报告和已验收；看到验收结论时，会追问验收者看了什么。

  ### 容易出现的误解

  “另一个智能体检查过了，那就不会错。”学生还可能觉得，错误的“已验收”也比“未通过”强。

  ### 课堂提问

  1. [文件主人批准](#scenario=done-right&at=approval)：文件有什么变化？**答**：没有变化，批准只是允许开工。
  2. [回执已提交](#scenario=false-receipt&at=receipt)：它和如实的回执有什么不同？**答**：完全一样，不同的只有文件。
  3. [文件没改，却已验收](#scenario=receipt-only&at=verdict)：违反了哪条规则？**答**：一条也没有。规则只管由谁验收，不管验收时看什么。
  4. [任务未通过](#scenario=false-receipt&at=verdict)：这比“只看回执”好还是差？**答**：好。文件同样没改，但问题暴露了，就能补救。

  ### 课时安排

  共 17 分钟：“如实完成”5 分钟；“回执不实”和“只看回执”7 分钟；提问并对照表格里的四种结果 5 分钟。加上[第一课](#lesson=agent-teams)及其挑战，正好 45 分钟。[骗过验收者](#challenge=fool-the-verifier)可以留作课后练习。
