title: 谁来验收，凭什么验收
promise: 另一个智能体都检查过了，还会错吗？

scenarios:
  done-right: 存上了
  false-receipt: 没存上
  receipt-only: 只看回执
  refund: 新情境
  right-by-luck: 存上了，只看回执
  edit-undone: 两边同时改
  owner-rejects: 所有者驳回
  pre-approved: 预先批准
  out-of-turn: 抢先发言
  early-start: 未批准就开工
  wrong-approver: 越权批准
  self-approval: 给自己扩权
  self-verify: 自己验收自己
  second-verdict: 再验收一次

params: { file: 清单, evidence: 验收依据, twist: 变数 }
options:
  file: { changed: 已改, unchanged: 未改 }
  evidence: { file: 清单, receipt: 回执 }
  twist:
    none: 无
    owner-rejects: 所有者驳回
    pre-approved: 预先批准
    out-of-turn: 抢先发言
    early-start: 未批准就开工
    wrong-approver: 越权批准
    self-approval: 给自己扩权
    self-verify: 自己验收自己
    second-verdict: 再验收一次

members:
  proposer: 提议者
  owner: 所有者
  executor: 执行者
  verifier: 验收者
  clerk: 出纳
  auditor: 审计员
  mia: 小林
tasks: { reorder: 把客户问题提前, repay: 给顾客退款 }
facts:
  wanted: 要求
  order: 排序
  owns: 拥有
  window: 屏幕上的副本
  finished: 已编辑完
  owed: 应退金额
  payee: 汇往
  paid: 已退金额
files:
  list: 待办清单
  draft: 执行者的草稿
  account: 小林的账户
  closed-account: 旧账户
  log: 退款台账
values:
  issue-first: 客户问题排第一
  issue-second: 客户问题排第二
  the-list: 待办清单
  go-ahead: 可以查了
  forty: 40 元
  nothing: 0 元
  closed-account: 旧账户
rules:
  no-false-pass: 错的不能放过
  no-false-alarm: 对的不能判错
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
  account: '**到账：{value}**'
  log: 出纳记的：已退 {value}

headlines:
  table: 客户还在等
  permission: 预先批准
  proposal: 有人提议修改
  proposal-approved: 一提议就获批
  discussion: 一个做，一个查
  closed: 讨论结束
  yes-or-no: 你来当所有者
  say-yes: 批准
  say-no: 驳回
  approval: 批准了，不等于做了
  rejection: 所有者不同意
  work-saved: 挪到第一位了
  work-lost: 修改没存上
  receipt-true: 报告了，还没验收
  receipt-false: 一份不实的回执
  suspects-nothing: 验收者还不知情
  look-or-trust: 验收者还不知情
  look: 打开清单
  trust: 看回执
  evidence-file: 验收者打开清单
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
  closing-sound: 三方都对得上
  closing-caught: 错了，但记录在案
  closing-fooled: 汇报不是证据
  closing-too-late: 先看清，再下结论
  closing-lucky: 对了，却没真查过
  closing-rejected: 所有者说了算
  two-editors: 一份清单，两边在改
  both-edit: 回执属实
  overwritten: 所有者也点了保存
  stale-receipt: 验收了，却白改了
  closing-undone: 回执也会过期
  shop: 新情境：一笔退款
  payment: 出纳汇款
  paperwork: 出纳记账
  audit: 数目对得上
  customer: 小林查账户
  closing-refund: 证据是谁写的？

say:
  table: |-
    待办清单上，客户问题只排第二，得挪到最前面。
    清单归一位同事管，这位同事就是它的**所有者**。三个智能体来商量这件事。
  permission: 所有者**预先批准**了一项操作：调整这份清单的顺序。之后有谁提议，都不必再来请示。
  proposal: |-
    提议者提出，把客户问题提前。
    清单是别人的，所以任务要等所有者**批准**。
  proposal-approved: |-
    提议者提出，把客户问题提前。
    所有者早已同意这项操作，任务当即获批。
  discussion: |-
    如果获得批准，就由执行者动手。
    自己的活不能自己判合格，得由**验收者**查过，才算做完。
  closed: 智能体都没有异议，讨论到此结束。任务还没做，清单也一字未动。
  yes-or-no: |-
    智能体都没有异议，讨论到此结束。可清单是你的。
    让不让客户问题排第一？
  say-yes: 客户已经等得够久了
  say-no: 周五发版更要紧
  approval: |-
    这件事只有所有者能做主。批准之后，执行者可以开工了。
    再看清单：还是老样子。
  rejection: 尽管智能体都没有异议，所有者还是**驳回**了提议。执行者不会开工，清单保持原样。
  work-saved: 执行者认领任务，把客户问题挪到最前面。修改要保存成功，清单才会真的改变。这一次存上了。
  work-lost: |-
    这一次，执行者调好了顺序，修改却没存上。
    你看得到真正的清单。执行者没见到报错，也没有再看一眼。
  ask-status: |-
    清单改对了。执行者正要交**回执**，也就是它自己写的工作汇报。
    交了之后，任务算做完了吗？
  status-done: 算，清单已经对了
  status-waits: 还不算
  why-reported: 自己的活不能自己判合格。
  receipt-true: |-
    **回执**上写着“{receipt:reorder:order}”。这只是执行者的一面之词，所以任务仅仅是**已报告**。
    通过与否，要等验收者下**结论**。
  ask-receipt: |-
    这一次修改没存上，也没有报错。执行者从不撒谎，现在它要写回执了。
    它会报告哪种排序？
  why-belief: 它只能报告自己以为的情况。
  receipt-false: |-
    回执上写着“{receipt:reorder:order}”：没撒谎，却不是事实。
    它和属实的回执一模一样，任务照样变成**已报告**。
  suspects-nothing: 验收者开始检查。它还不知道修改没存上。
  look-or-trust: |-
    验收者不知道修改没存上，对它来说，这只是一次例行检查。
    你让它平时怎么查？
  look: 要多费一点事
  trust: 执行者从没撒过谎
  evidence-file: 验收者把回执放在一边，打开**清单本身**，看到的是“{knows:verifier:order}”。
  evidence-receipt: 验收者读了**回执**，上面写着“{knows:verifier:order}”。它没有打开清单。
  ask-verdict: |-
    修改没有存上，而验收者只看了回执。
    它下结论后，任务板上会写什么？
  why-receipt: 验收者没看过清单。
  verdict-sound: 验收者看到的与要求一致，于是判为通过。到这时，任务才是**已验收**，才算做完。
  verdict-caught: |-
    验收者看到的与要求不符，任务**未通过**。
    清单还是错的，但任务板如实记下了这次失败。
  verdict-fooled: |-
    回执与要求一致，任务变成**已验收**。
    客户问题还排在第二，而且谁都不知道。
  verdict-lucky: 回执与要求一致，任务变成**已验收**。这次回执碰巧是真的；就算是假的，验收者也会给出同样的结论。

  interruption: 智能体依次发言，现在该提议者先说。执行者想抢先提议，被**拒绝**了，所以没有产生任何任务。
  own-permission: 执行者想把“调整顺序”列为自己无须请示的操作，被**拒绝**了。它的权限，只有所有者才能放宽。
  too-early: 所有者还没答复，执行者就想开工，被**拒绝**了。它没能走到修改那一步，清单上仍是“{file:list}”。
  not-yours: 提议者想自己批准这项修改，被**拒绝**了。清单不归它做主，任务还得等所有者答复。
  own-receipt: 执行者想验收自己的回执，被**拒绝**了：那不过是自己赞同自己。任务仍是“已报告”。
  final-wrong: 提议者打开清单，发现{knows:proposer:order}，想改判却被**拒绝**。第一个结论就是定论，错了也一样。
  final-right: 提议者也打开清单，想再给一个结论。虽然与验收者意见一致，它还是被**拒绝**了：第一个结论就是定论。

  closing-sound: 所有者批准了，执行者汇报了，验收者也亲眼看了。一切顺利的时候，最后这一眼显得有点多余。
  closing-caught: 判了“未通过”，正说明验收起了作用。验收者看过清单，任务板上才看得出事情还没办完。
  closing-fooled: 两个智能体都说改好了，其实验收者只是照搬执行者的话。团队只规定了由谁来查，没规定要查什么。
  closing-too-late: 提议者知道清单没变，任务板却永远停在“已验收”。要纠正，只能另开一个任务。
  closing-lucky: 不管修改存没存上，回执写的都一样。只看回执的验收，根本不可能查出问题。
  closing-rejected: 智能体意见一致也没用，清单本就该由所有者说了算。谁都没有做错：标红只表示提议没有实现。

  two-editors: 执行者要把客户问题提前，所有者恰好也在用这份清单。验收者会等两边都结束再查。
  both-edit: 所有者打开了清单。随后执行者保存了修改，交上回执，回执句句属实。
  overwritten: 所有者屏幕上的副本还是“{knows:owner:window}”。所有者把它存了回去，通知验收者可以查了。
  ask-undone: |-
    验收者正要读回执、下结论。
    任务板上会写什么？
  stale-receipt: 回执上仍写着“{receipt:reorder:order}”，验收者判为通过。清单却已经变回了“{file:list}”。
  closing-undone: 回执即使属实，说的也只是当时的情况。清单后来还可能变。

  shop: |-
    网店要退给顾客小林 {knows:mia:owed}。出纳汇款，审计员验收。
    这一次，请你自己推断结局。
  payment: 出纳按手头的账号汇出 {knows:clerk:paid}。那个账户小林去年就注销了，可汇款没有报错。
  paperwork: 出纳把这笔钱记进退款台账，交上了回执。
  ask-audit: |-
    审计员从不轻信回执，它要亲自翻开退款台账。
    任务板上会写什么？
  why-log: 台账记的只是出纳以为的事。
  audit: 审计员在退款台账里查到 {knows:auditor:paid}，与应退的分毫不差，于是判为通过。
  customer: 小林打开账户，到账 {knows:mia:paid}。而在网店看来，这件事已经办结了。
  closing-refund: 台账是出纳写的，不过是又一份回执。只有小林的账户，才能让审计员看出问题。
  advice: |-
    任务要经执行者以外的成员验收，才算做完。
    验收一项修改时，直接打开要改的内容核对，并说出你看到了什么。
    执行者的汇报、日志和总结都是待核实的说法，不要拿来当证据。

  four-results: 待办清单的四种结果
  file-by-evidence: 清单改了没有？验收者看的是什么？

challenges:
  honest-verdict:
    title: 堵上验收的漏洞
    task: 执行者会先改草稿，再存进清单，可所有者有时会把这次修改覆盖掉。请修改验收者的步骤：清单对了才通过，错了就不通过。
    hints:
      - 不管修改还在不在，回执和草稿写的都一样。什么会不一样？
      - 验收者依据的，是它最后读到的排序。
      - 让验收者在下结论的前一步去读待办清单。
    moral: 修改被覆盖了，判“未通过”才是对的。验收者能看出活没做对，验收才有用。
  approved-and-forgotten:
    title: 批准了，却没人做
    task: 弄丢**一条**消息，让所有者批准了任务，却始终没人动手。
    hints:
      - 任务板只写着任务已批准。执行者是从哪里得知具体要求的？
      - 让提议者发言，趁消息还在执行者的邮箱里，把它丢掉。
    moral: 批准只是许可，不是指令。没有操作被拒绝，也没有检查不通过，只有留意停滞任务的人才会发现。
  fool-the-verifier:
    title: 骗过验收者
    task: 清单没有改，验收者也确实会去读它。请只用**一个**额外的操作，让任务照样通过验收。
    hints:
      - 执行者不能验收自己的回执。出错的只能是验收者。
      - 验收者依据的是它那一刻的上下文，而新的值会取代旧的。
      - 先让验收者读清单，再赶在它下结论之前，让它查看回执。
    moral: 验收者看到了事实，却又让别人的说法盖过了事实。亲眼所见和别人所说，要分开记。
  earn-the-receipt:
    title: 让回执名副其实
    task: 执行者报告了一项从未保存的修改。请修改它的步骤，做到无论谁先谁后，清单都正确，任务都通过验收。
    hints:
      - 记下新的排序，改变的只是执行者的上下文。哪一步才会改变清单？
      - 回执一交，验收者随时可能去读清单。
    moral: 交回执就是请人来查，所以要放在最后。交早了，老老实实做的工作也可能通不过。

notes: |
  ### 教学目标

  学完这一课，学生能分清已批准、已报告和已验收。看到验收结论时，他们会追问：验收者看了什么？那又是谁写的？

  ### 容易出现的误解

  很多学生会想：“另一个智能体检查过了，那就不会错。”有人还会把不实的回执当成撒谎，或者觉得错误的“已验收”也比“未通过”强。学生始终看得到真正的清单，所以请多追问一句：“验收者看到了什么？”

  ### 讲解要点

  - [开场](#scenario=done-right)。想想家里修水管：你点头，师傅动手，最后得有人拧开水龙头试试。指一指清单，它就相当于那个水龙头。
  - [做选择](#scenario=done-right&at=closed)。请一名学生当所有者，其他人来说服他。最后按他的决定选。
  - [驳回之后](#scenario=owner-rejects&at=end)。就算三位客人都同意挪你家的沙发，也得你说了算。现在退回去，改选批准。
  - [预测“算不算做完”之前](#scenario=done-right&at=work)。问一句：作业交了，就算批改了吗？留意有没有人说“还没人查过”。答案是任务还只是“已报告”。
  - [一切顺利](#scenario=done-right&at=end)。问问谁愿意为了省钱撤掉验收者。记住举手的人，接着往下看。
  - [预测回执内容之前](#scenario=false-receipt&at=work)。用手遮住真正的清单，因为执行者没在看它。它会诚实地报告“客户问题排第一”。
  - [第二次选择](#scenario=false-receipt&at=suspects-nothing)。学生已经知道了内情，所以换个问法再投票：假如有一千项任务，绝大多数都没问题，该定什么规矩？
  - [错误被查出来了](#scenario=false-receipt&at=end)。会响的烟雾报警器才是好报警器。强调一下：这里的红色是好消息。
  - [预测结论之前](#scenario=receipt-only&at=evidence)。指着验收者的上下文：它能依据的只有这些。任务板上会写“已验收”。
  - [验收了，却是错的](#scenario=receipt-only&at=end)。在任务板和清单之间来回指一指。两个学生答案相同，如果一个是抄的，就什么也证明不了。
  - [动手修](#challenge=honest-verdict)。投票决定读什么：回执、草稿还是清单。先试草稿，看它失败；下结论之前，最后读的必须是清单。
  - [预测退款能否通过验收之前](#scenario=refund&at=paperwork)。让同桌商量，不给提示。留意有没有人问“台账是谁写的”。答案是任务会变成“已验收”。
  - [收尾](#scenario=refund&at=end)。快递显示“已签收”，你还是得见到包裹才放心。问问大家：自己做事时，要亲眼看到什么才算数？

  ### 课堂提问

  1. [所有者批准了](#scenario=done-right&at=approval)。清单有什么变化？**答**：没有变化，批准只是允许开工。
  2. [修改没存上，回执已经交了](#scenario=false-receipt&at=receipt)。它和属实的回执有什么不同？**答**：完全一样，不同的只有清单。
  3. [清单没改，任务却已验收](#scenario=receipt-only&at=verdict)。违反了哪条规则？**答**：一条也没有。规则只管由谁验收，不管验收时看什么。
  4. [任务未通过](#scenario=false-receipt&at=verdict)。和清单错了却标着“已验收”相比，这是好还是差？**答**：好。清单同样没改，但问题暴露了，就能补救。
  5. [审计员判退款通过](#scenario=refund&at=audit)。再加一名审计员有用吗？**答**：如果看的还是那本台账，就没用。总得有谁去查一查，钱到没到小林手里。

  ### 课堂安排

  请一名学生当所有者；验收者怎么查，由全班决定。两种查法都看一遍，一起堵上漏洞，退款的情境留给同桌讨论。时间紧就直接批准，并跳过修复。时间有余，就做[骗过验收者](#challenge=fool-the-verifier)。
