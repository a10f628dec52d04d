title: 做完了，不等于告诉了
promise: 任务全都完成了，页面怎么还是坏的？

scenarios:
  send-update: 发送更新
  status-only: 仅更新状态
  stale-contract: 契约已过期
  invitations: 新情境
  send-first: 先发再完成
  read-artifact: 读取契约文件
  task-brief: 写进任务说明
  relay: 经负责人转达
  early-claim: 过早认领
  second-claim: 重复认领
  duplicate: 消息到了两次
  ignored-update: 收到却没用上
  slow-relay: 转达来迟了
  extra-member: 再加一名成员
  no-check: 跳过集成检查

params: { field: API 字段, policy: 交接方式, twist: 变数 }
options:
  policy:
    send-update: 发送更新
    status-only: 仅更新状态
    send-first: 先发再完成
    read-artifact: 读取契约文件
    task-brief: 写进任务说明
    relay: 经负责人转达
  twist:
    none: 无
    duplicate: 消息到了两次
    ignored: 收到却没用上
    helper: 再加一名成员
    no-check: 跳过集成检查

members: { lead: 负责人, backend: 后端, frontend: 前端, helper: 帮手, booker: 行政, writer: 文案 }
tasks:
  t1: 开发 API
  t2: 搭建页面
  t3: 绑定数据
  book: 预订场地
  invite: 邀请客人
facts: { goal: 目标, field: 字段, bindingKey: 代码里的字段, response: API 响应, venue: 场地 }
files:
  api: API 响应
  contract: 接口契约
  layout: 布局文件
  binding: 页面代码
  booking: 预订单
  invitation: 邀请函
checks: { preview: 个人主页, second-look: 帮手的复查 }
values: { show-ada: 显示 Ada, profile-card: 排好的版面, Ada: Ada, garden: 花园, town-hall: 礼堂 }
contents:
  binding: show(reply.{value})
  contract: 字段：{value}
  booking: 周五，{value}
  invitation: 周五请到{value}来！

headlines:
  briefs-differ: 三个智能体，一个页面
  briefs-agree: 三个智能体，一个页面
  briefs-helper: 四个智能体，一个页面
  tasks: 分工
  tasks-with-brief: 把字段写进任务
  claims: 同时开工
  told-first: 先通知
  tell-or-not: 由你决定
  tell: 把字段告诉前端
  stay-quiet: 什么也不做
  api-done: API 做完了
  api-done-backwards: 问题出在这里
  api-done-told: API 做完了
  update-sent: 发出了，但还没读
  update-sent-twice: 一条消息，两份副本
  to-lead: 绕远路
  passed-on: 负责人转告
  layout-done: 这一轮结束了
  layout-done-untold: 谁也没吭声
  layout-done-no-mail: 这一轮结束了
  next-turn: 现在才知道
  next-turn-same: 没有新内容
  next-turn-empty: 邮箱是空的
  next-turn-backwards: 最后的机会
  next-turn-echo: 又来了一遍
  brief-read: 任务自带字段
  looked-up: 前端自己去查
  old-habit: 老习惯占了上风
  old-habit-untold: 旧模板
  old-habit-harmless: 旧模板
  all-done: 任务板全绿了
  second-look-agrees: 再找个人看看
  second-look-objects: 虚惊一场
  report: 前端汇报
  copy-dropped: 副本被丢弃
  lead-hears: 该试一试了
  check-passes: 做完了，也做对了
  check-unchanged: 成了，但未经考验
  check-fails: 全做完了，页面却坏了
  check-ignored: 通知了，还是坏的
  check-backwards: 找出问题在哪
  unchecked-broken: 坏了，却没人知道
  unchecked-lucky: 碰巧对了
  too-early: 太早了
  claimed-twice: 已有人认领
  carries-on: 团队继续工作
  carries-on-mail: 团队继续工作
  passed-on-late: 迟来的消息
  read-late: 为时已晚
  party: 新情境：公司聚会
  venue-booked: 场地订好了
  venue-told: 行政通知文案
  guests-invited: 邀请函写错了地点
  venue-read: 读到时已经晚了
  closing-party: 先通知，再标完成
  closing-pass: 通知得及时
  closing-fail: 做完不等于告知
  closing-ignored: 收到不等于用上
  closing-late: 多一站，多等一次
  closing-helper: 加了人，缺口还在
  closing-unchecked: 检查了才知道
  closing-unchanged: 没什么可交接的

say:
  preview-waiting: 还没有人检查过
  preview-missing: 暂无姓名
  briefs-differ: |-
    团队要在页面上显示姓名 **Ada**。智能体只知道自己**私有上下文**里的事。
    存姓名的那一栏叫**字段**。给数据的后端听说它叫{knows:backend:field}，做页面的前端听说叫{knows:frontend:field}。
  briefs-agree: |-
    这个智能体团队要在页面上显示姓名 **Ada**。
    每个智能体只知道自己**私有上下文**里的内容。这一次，后端和前端听说的是同一个字段：{knows:backend:field}。
  briefs-helper: |-
    这个团队要在页面上显示姓名 **Ada**，这次多了一名帮手。
    后端听说姓名字段叫{knows:backend:field}，前端和帮手听说的是{knows:helper:field}。
  tasks: |-
    负责人把三项任务放上**任务板**，人人都看得到。
    **API** 负责给页面提供数据。“绑定数据”要把两者接起来，得等前两项做完。
  tasks-with-brief: |-
    负责人把三项任务放上**任务板**。
    它知道字段名，于是把{knows:lead:field}写进“绑定数据”的任务说明。
  claims: |-
    后端和前端各**认领**一项任务。
    智能体按**轮次**工作，一轮之中不看新消息。消息会在**邮箱**里等到这一轮结束。
  told-first: |-
    后端写好 API，**先**把{knows:backend:field}发给前端，再把任务标为完成。
    在那之前，“绑定数据”无法开始。
  tell-or-not: |-
    后端做完了 API，用的字段是{knows:backend:field}，任务板上也标了“已完成”。
    后端现在该做什么？
  tell: 多发一条消息
  stay-quiet: 任务板上已经标了完成
  api-done: |-
    后端写好 API 响应，完成了任务。
    任务板只说“已完成”，别的什么都没说。前端仍以为字段是{knows:frontend:field}。
  api-done-backwards: |-
    **后端本该在这里通知前端。**
    任务板只说“已完成”，别的什么都没说。前端仍以为字段是{knows:frontend:field}。
  api-done-told: |-
    后端完成了任务。它的消息已经在邮箱里，只是还没读。
    前端认为字段是{knows:frontend:field}。
  ask-sent: |-
    后端正要发出{knows:backend:field}，而前端这一轮还没结束。
    消息刚送到时，前端认为字段是哪个？
  why-unread: 一轮之中是不读消息的。
  update-sent: |-
    后端把{knows:backend:field}直接发给前端。
    前端正忙，消息只能在邮箱里等着。它的上下文里仍是{knows:frontend:field}。
  update-sent-twice: |-
    后端把{knows:backend:field}发给前端，一个小故障让这条消息送达两次。
    眼下它还在邮箱里等着。
  to-lead: |-
    后端把{knows:backend:field}报告给负责人，而不是真正需要它的前端。
    这条消息现在要过两个邮箱。
  passed-on: |-
    负责人读了报告，把{knows:lead:field}转告前端。
    这一次，消息赶在最后一项任务开始前进了邮箱。
  layout-done: |-
    前端排好了版面，这一轮也就结束了。
    “绑定数据”可以开始了，那条消息还在等着。
  layout-done-untold: |-
    后端什么也没发。前端排好了版面，这一轮也就结束了。
    两项任务都已完成，“绑定数据”可以开始了。
  layout-done-no-mail: |-
    前端排好了版面，这一轮也就结束了。
    “绑定数据”可以开始了。前端没有收到任何消息。
  ask-boundary: |-
    前端即将开始下一轮。它看得到任务板，也会打开邮箱。
    到那时，它认为字段是哪个？
  why-read: 每一轮开始前都会先读邮箱。
  why-unclaimed: 任务说明要到认领时才读。
  why-untold: 任务板上从来不写字段名。
  next-turn: |-
    两轮之间的空当叫**轮次边界**，消息这时才进入前端的上下文。
    直到此刻，前端才知道字段是{knows:frontend:field}。
  next-turn-same: |-
    两轮之间的空当叫**轮次边界**，消息这时才进入前端的上下文。
    消息说的是{knows:frontend:field}，前端本来就这么认为。
  next-turn-empty: |-
    两轮之间的空当叫**轮次边界**，前端在这时打开邮箱，里面什么也没有。
    它仍以为字段是{knows:frontend:field}。
  next-turn-backwards: |-
    做最后一项任务之前，前端打开邮箱，里面是空的。
    问题出在更早的地方。
  next-turn-echo: |-
    到了**轮次边界**，消息进入前端的上下文：{knows:frontend:field}。
    紧接着，同一条消息又进了邮箱。
  brief-read: |-
    前端认领“绑定数据”，任务说明随之进入它的上下文。
    上面写着{knows:frontend:field}，谁也不用发消息。
  looked-up: |-
    前端去读**接口契约**，也就是后端记下约定字段的那份文件。
    上面写着{knows:frontend:field}，谁也不用发消息。
  old-habit: |-
    前端本来拿到了正确的字段，却套用旧模板，又改回了{knows:frontend:field}。
    收到了，不等于用对了。
  old-habit-untold: 前端套用了旧模板，里面用的是{knows:frontend:field}。没人告诉它字段已经变了。
  old-habit-harmless: 前端套用了旧模板，里面用的是{knows:frontend:field}。碰巧 API 用的也是它。
  all-done: |-
    前端按自己认定的字段写好了代码，所以页面读的是{file:binding}。
    三项任务都已完成，可还没有人看过页面。
  second-look-agrees: |-
    帮手检查了页面代码，认为没问题。它和前端一样，一开始就以为字段是{knows:helper:field}。
    多了一个成员，并没有多出新信息。
  second-look-objects: 帮手对正确的字段提出了异议，因为没人告诉它{knows:helper:field}已经过期。
  report: |-
    前端给负责人发去报告：页面读的是{file:binding}。
    页面和 API 必须用同一个字段，这项约定叫作**接口契约**。
  copy-dropped: 前端发现了重复的消息。它的编号和读过的那条一样，所以上下文保持不变。
  lead-hears: |-
    负责人读了报告。
    现在它可以做**集成检查**了：拿真实的 API 响应去试页面代码。
  ask-preview: |-
    所有任务都已完成，负责人正要打开页面。
    页面上会显示什么？
  why-match: 两个文件用的是同一个字段。
  why-mismatch: 比一比两个文件里的字段。
  check-passes: |-
    页面读{knows:lead:bindingKey}，API 给的正是它，于是 **{check:preview}** 出现了。
    直到这时，团队才知道页面显示正常。
  check-unchanged: |-
    页面读{knows:lead:bindingKey}，于是 **{check:preview}** 出现了。
    但双方一开始用的就是这个字段，所以证明不了交接可靠。
  check-fails: |-
    所有任务都已完成。可页面读的是{file:binding}，API 给的却是{file:contract}。
    任务板只说 API 做完了，没说它做成了什么样。
  check-ignored: |-
    所有任务都已完成。可页面读的是{file:binding}，API 给的却是{file:contract}。
    正确的字段到过前端手里，只是没用上。
  check-backwards: |-
    所有任务都已完成，可页面读的是{file:binding}，API 给的却是{file:contract}。
    请一步步往回退，找出本该通知前端的那一刻。
  unchecked-broken: |-
    负责人看到三项任务都已完成，就收工了。
    页面读的是{file:binding}，API 给的是{file:contract}，没有人察觉。
  unchecked-lucky: |-
    负责人看到三项任务都已完成，就收工了。
    页面碰巧是好的，但团队里没有人知道。
  too-early: 后端想认领“绑定数据”。一项任务要等它依赖的所有任务完成，而“搭建页面”还在进行。
  claimed-twice: 前端也想认领“开发 API”。一项任务只归一名成员。
  carries-on: 认领被拒，一切照旧。前端排好了版面，“绑定数据”可以开始了。它的邮箱是空的。
  carries-on-mail: 认领被拒，一切照旧。前端排好了版面，“绑定数据”可以开始了。写着字段名的消息在它的邮箱里等着。
  passed-on-late: 负责人这才腾出手来转告{knows:lead:field}，可页面已经做完了。
  read-late: 前端终于读到了{knows:frontend:field}。它的任务已经完成，不会再去动页面了。
  party: |-
    两个智能体在筹备公司聚会。原定在花园，但行政刚得知花园已被订走。
    这一次，请你自己推断结局。
  venue-booked: 行政完成了任务，文案随即开始下一项。
  venue-told: 行政把新场地发给了文案。此时还没有发出任何邀请。
  ask-invitation: |-
    文案正要发出邀请。
    客人会被请到哪里？
  why-mid-turn: 文案的这一轮早已开始了。
  guests-invited: 文案把大家都请到了{file:invitation}。那条消息一直躺在它的邮箱里。
  venue-read: 文案现在知道是{knows:writer:venue}了。两项任务都已完成，谁掌握的信息都没错，可客人还是会走错地方。
  closing-party: 行政先标完成、后发消息，文案就抢先开工了。刚才后端也是这么做的，只是碰巧前端还在忙。
  advice: |-
    把任务标为完成之前，先把你的决定连同示例告诉要用到它的人。
    开始一项任务之前，先读前置任务的产出。
    所有任务完成后，把各部分合在一起试一遍。
  closing-pass: 页面显示正常，因为前端写代码之前，字段已经进了它的上下文。即使没进，任务板看上去也一模一样。
  closing-fail: 任务板只记录做完没有，不记录定下了什么。前端做页面用的字段，API 根本不提供。
  closing-ignored: 前端套用旧模板做了页面。交接的内容不用就等于没有；到底用没用，检查了成果才知道。
  closing-late: 每个成员都尽了本分，字段还是在页面做完之后才到。每多经一道手，消息就要多等一次。
  closing-helper: 帮手和前端拿着同一个旧字段，于是放过了同一个错误。团队缺的是一条信息，不是一个成员。
  closing-unchecked: 不管页面是好是坏，任务板看上去都一样。只有把各部分合在一起试，团队才分得清。
  closing-unchanged: 什么都没变，也就没什么需要转告。换成另一个 API 字段，才能真正考验交接。

challenges:
  find-the-race:
    title: 找出竞态
    task: 按你刚才看到的顺序，“发送更新”是成功的。可是成员有快有慢。别的都不改，只决定**下一步谁行动**，让页面坏掉。
    hints:
      - 前端必须在开始绑定数据之前读到消息。它怎么知道可以开始了？
      - 后端先完成任务，下一步才发消息。这两步之间能发生很多事。
      - 让后端一直走到完成“开发 API”，然后别再动它。再让前端一直走到认领“绑定数据”。
    moral: 没有谁犯错，消息也没丢，只是消息还没发出，任务板就放行了。结果取决于谁更快，这就叫**竞态**。
  close-the-race:
    title: 消除竞态
    task: 调整后端各步骤的顺序，做到**无论谁先谁后**，页面都正常，负责人的检查也都通过。
    hints:
      - 后端做完哪一步，前端就能开始绑定数据？
      - 前端和负责人需要的东西，都得在那一步之前备好。
      - 先发消息，再把“开发 API”标为已完成。
    moral: 完成任务，就是给别人发出开工信号。先交接，最后发信号，谁快谁慢就都无所谓了。
  bad-post:
    title: 消息未必送到
    task: 只要消息都能送到，“先发再完成”在任何顺序下都成功。请在前端的邮箱里制造**一次**故障，让页面坏掉。
    hints:
      - 得有消息正在邮箱里等着，才能出故障。先让后端把消息发出来。
      - 多出来的一份会被丢弃。要是一份都没有呢？
    moral: 后端确实发了，却无从知道消息没送到。“任何顺序都成功”，只在你考虑过的故障范围内成立。
  no-messages:
    title: 不发消息也行
    task: 后端不发消息，只把字段写进“接口契约”这份文件。请修改前端的步骤，做到无论谁先谁后，页面都正常，负责人的检查也都通过。
    hints:
      - 后端会把字段写进接口契约，前端可以去读。
      - 前端搭建页面的时候，后端可能还没写。到什么时候才肯定写好了？
      - 在绑定数据的那一轮里，先读接口契约，再写页面代码。
    moral: 用文件就不必发消息，但读得太早，文件可能还没写好。“绑定数据”要等“开发 API”完成，认领它之后再读就不会太早。

notes: |
  ### 教学目标

  学完这一课，学生能说出每一步里各成员知道什么，也能解释为什么完成任务并不会把这些信息传给别人。学生不需要会编程：字段不过是一项数据的标签。

  ### 容易出现的误解

  很多学生会想：“都在一个团队里，后端知道的，前端当然也知道。”他们能同时看到所有上下文，所以容易忘记每名成员只看得到自己那一份。请多追问一句：“前端是怎么知道的？”

  ### 讲解要点

  - [开场](#scenario=send-update&set.field=display_name)。想象三个人各在一间关着门的屋里。指一指两个不同的字段：我们两个都看得见，团队里却谁也看不全。
  - [轮次和邮箱](#scenario=send-update&at=claims)。一个轮次就像一场考试，手机交到了讲台上。消息照样会来，但要考完才看。
  - [做选择](#scenario=send-update&at=api-done)。两种做法各请一人说说理由，再投票。大家选“什么也不做”也别拦着，失败了反而学得更多。
  - [选了通知前端，接着是预测](#scenario=send-update&at=api-done&set.field=display_name)。大家容易选 `display_name`，其实仍是 `name`。留意有没有人说“它还没读”。
  - [第二次预测之前](#scenario=send-update&at=layout-done&set.field=display_name)。指着那封待读的信，问问和上次预测相比什么变了。这一轮结束了，所以这次是 `display_name`。
  - [打开页面之前](#scenario=send-update&at=lead-hears)。请全班念出两个文件里的字段，再投票。两边一致，所以会显示 Ada。
  - [页面正常](#scenario=send-update&at=end)。扳着手指数三个时刻：发出、读到、用上。任务板上一个也看不出来。
  - [没发消息，预测之前](#scenario=status-only&at=layout-done&set.field=display_name)。谁选 `display_name`，就请他指出前端能从哪里读到。任务板上没有，邮箱里也没有。
  - [没发消息，打开页面之前](#scenario=status-only&at=lead-hears&set.field=display_name)。先指一指全绿的任务板，再投票。留意有没有人去比较两个文件。答案是姓名显示不出来。
  - [页面坏了](#scenario=status-only&at=end&set.field=display_name)。这就像在“订餐厅”后面打了勾，却没说订的是哪家。勾没打错，可谁也不知道该去哪儿。
  - [动手修](#challenge=no-messages)。问全班前端该在哪一步读契约，先试“搭建页面”那一轮。那样可能读得太早；认领“绑定数据”之后再读就总能成功。
  - [预测聚会地点之前](#scenario=invitations&at=venue-told)。让同桌商量一下，不给提示。留意有没有人说“文案这一轮已经开始了”。答案是客人会被请到花园。
  - [收尾](#scenario=invitations&at=end)。先把接力棒递过去，再喊“跑”。问问谁有过“消息晚到一步”的经历。

  ### 课堂提问

  1. [前端的邮箱是空的](#scenario=status-only&at=next-turn)。前端从任务板上能知道什么？**答**：它只知道 API 做完了，不知道用的是哪个字段。
  2. [消息已经发出](#scenario=send-update&at=update-sent)。前端什么时候才会知道新字段？**答**：要到下一个轮次边界，它打开邮箱的时候。
  3. [三项任务都已完成](#scenario=status-only&at=all-done&set.field=display_name)。页面正常吗？团队怎样才能知道？**答**：页面是坏的，只有把各部分合在一起试才能发现。
  4. [没发消息，页面也正常](#scenario=status-only&at=check&set.field=name)。这能说明不用交接吗？**答**：不能。双方一开始用的就是同一个字段，交接根本没经过检验。
  5. [客人拿到的地点是错的](#scenario=invitations&at=guests-invited)。行政本该怎么做？**答**：先发消息，再把任务标为完成。

  ### 课堂安排

  后端该怎么做，请全班投票决定；把这条路走完，再试另一条。修复由全班一起做，聚会的情境留给同桌讨论。时间紧就跳过修复，但两种结局都要看。时间有余，可以做[找出竞态](#challenge=find-the-race)，由全班决定下一步谁行动。
