title: 做完了，不等于告诉了
promise: 三个任务都完成了，页面为什么还是坏的。

scenarios:
  send-update: 发送更新
  status-only: 仅更新状态
  stale-contract: 契约已过期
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

members: { lead: 负责人, backend: 后端, frontend: 前端, helper: 帮手 }
tasks: { t1: 开发 API, t2: 搭建页面, t3: 绑定数据 }
facts: { goal: 目标, field: 字段, bindingKey: 页面读取, response: API 响应 }
files: { api: API, contract: 接口契约, layout: 页面布局, binding: 页面读取 }
checks: { preview: 个人主页预览, second-look: 帮手的复查 }
values: { show-ada: 在页面上显示 Ada, profile-card: 一张资料卡, Ada: Ada }

say:
  preview-waiting: 负责人检查之前，这里是空的
  preview-missing: 姓名不可用

  briefs-differ: 一个智能体团队要在页面上显示姓名 Ada。每位成员只看得到自己的**私有上下文**：后端被告知姓名字段叫{knows:backend:field}，前端听到的却是{knows:frontend:field}。
  briefs-agree: 一个智能体团队要在页面上显示姓名 Ada。每位成员只看得到自己的**私有上下文**。这一次，前后端拿到的字段相同，都是{knows:backend:field}。
  tasks: 负责人把三个任务放上共享的**任务板**。绑定数据（t3）要等另外两个完成才能开始。
  tasks-with-brief: 负责人把三个任务放上共享的**任务板**。它知道字段名，于是把{knows:lead:field}写进了 t3 的任务说明。
  claims: 后端**认领** t1，前端认领 t2。两个任务各有归属，同时开工。
  told-first: 后端写好 API，**先**把{knows:backend:field}发给前端，再去标记 t1 完成。在那之前，t3 无法开始。
  ask-believes: 后端即将完成 t1，API 用的是{knows:backend:field}。完成之后，前端会认为字段叫什么？
  api-done: 后端写下{file:api}，完成 t1。任务板上只多了“已完成”三个字：前端的邮箱是空的，它仍然认为字段是{knows:frontend:field}。
  api-done-backwards: '**后端本该在这时告诉前端。**它写好{file:api}，完成 t1。任务板上只多了“已完成”三个字，前端仍然认为字段是{knows:frontend:field}。'
  api-done-told: 后端完成 t1。它的消息已经在前端的邮箱里，只是还没被读到：前端仍认为字段是{knows:frontend:field}。
  update-sent: 后端不经负责人，直接把{knows:backend:field}发给前端。前端正忙，消息只能在**邮箱**里等着，它的上下文里还是{knows:frontend:field}。
  update-sent-twice: 后端把{knows:backend:field}发给前端。由于一个小故障，这条消息会送达两次。眼下它还在**邮箱**里等着。
  to-lead: 后端把{knows:backend:field}报告给了负责人，而不是真正需要它的前端。这条信息得经过两个邮箱。
  passed-on: 负责人读到报告，把{knows:lead:field}转达给前端。这一次，它赶在 t3 开始前进了邮箱。
  layout-done: 前端完成 t2，t3 可以认领了。前端的这一**轮**（一段不被打断的工作）到此结束。只有在两轮之间，它才会打开邮箱。
  layout-done-no-mail: 前端完成 t2，t3 可以认领了。前端的这一**轮**（一段不被打断的工作）到此结束。没有人给它发过消息。
  next-turn: 到了**轮次边界**，邮箱里的消息进入前端的上下文。直到这时，前端才知道字段是{knows:frontend:field}。
  next-turn-same: 到了**轮次边界**，邮箱里的消息进入前端的上下文。消息说字段是{knows:frontend:field}，和前端原先想的一样。
  next-turn-empty: 到了**轮次边界**，前端打开邮箱，里面是空的。什么都没变：它仍然认为字段是{knows:frontend:field}。
  next-turn-backwards: 这是 t3 开始前的最后机会：到了**轮次边界**，前端打开邮箱，里面是空的。问题出在更早的地方。
  next-turn-echo: 到了**轮次边界**，消息进入前端的上下文：{knows:frontend:field}。紧接着，同一条消息又进了邮箱。
  brief-read: 前端认领 t3，任务说明随之进入上下文，上面写着{knows:frontend:field}。谁都不用另发消息。
  looked-up: 前端认领 t3，先去读后端留下的接口契约，上面写着{knows:frontend:field}。谁都不用另发消息。
  old-habit: 前端明明拿到了正确的字段，做 t3 时却套用旧模板，又用回了{knows:frontend:field}。收到了，不等于用对了。
  old-habit-untold: 前端套用旧模板做 t3，模板里用的是{knows:frontend:field}。还没有消息告诉它字段变了。
  old-habit-harmless: 前端套用旧模板做 t3，模板里用的是{knows:frontend:field}。碰巧，API 用的也是它。
  all-done: 前端按自己的上下文写出`response.{file:binding}`，完成 t3。三个任务都已完成，预览却还是空的：还没有人检查过结果。
  second-look-agrees: 帮手复查页面，认为没问题。它和前端一样，起初拿到的都是{knows:helper:field}：成员多了一名，信息却一点没多。
  second-look-objects: 帮手复查页面，把正确的字段当成了错的，因为没人告诉它{knows:helper:field}已经过期。
  report: 前端向负责人报告：页面读取的是{file:binding}。报告在负责人的邮箱里等着。
  copy-dropped: 前端看到第二份消息。它的编号和读过的那条相同，于是被丢弃，上下文保持不变。
  lead-hears: 报告进入负责人的上下文。现在可以做**集成检查**了：拿页面用的字段，到真实的 API 响应里试一试。
  ask-preview: 三个任务都已完成，负责人即将检查页面。预览会显示什么？
  check-passes: 负责人在 API 响应里查找{knows:lead:bindingKey}，得到 **{check:preview}**。直到这时，才能确定页面是好的。大家转入空闲，各自保留上下文。
  check-unchanged: 负责人在 API 响应里查找{knows:lead:bindingKey}，得到 **{check:preview}**。可前后端本来用的就是同一个字段，这次成功说明不了交接是否可靠。
  check-fails: 负责人在{file:api}里查找{knows:lead:bindingKey}，什么也没找到：**姓名不可用**。任务全部完成，页面却是坏的。
  check-backwards: 任务全部完成，页面却显示**姓名不可用**：它读的是{file:binding}，API 给的是{file:contract}。点“上一步”，找找本该在哪里告诉前端。
  unchecked-broken: 负责人读完报告，见三个任务都已完成，便收工了。页面读的是{file:binding}，API 给的是{file:contract}，团队里没有人发现。
  unchecked-lucky: 负责人读完报告，见三个任务都已完成，便收工了。页面碰巧是好的，但团队里没有人能确定。

  too-early: t1 做完后，后端想认领 t3，结果**被拒绝**。t3 要等 t1 和 t2 都完成，而 t2 还在进行中。
  claimed-twice: 前端也想认领 t1，结果**被拒绝**。t1 已经归后端，一个任务只能有一个认领者。
  carries-on: 被拒绝的操作不产生任何影响，团队照常推进。前端完成 t2，t3 可以认领了。它的邮箱是空的。
  carries-on-mail: 被拒绝的操作不产生任何影响，团队照常推进。前端完成 t2，t3 可以认领了。一条写着 API 字段的消息正在它的邮箱里等着。
  passed-on-late: 负责人这才腾出手来转达{knows:lead:field}，可页面已经做完了。
  read-late: 前端终于读到{knows:frontend:field}。可任务已经完成，它不会再回头改页面了。

  closing-pass: 页面之所以正常，是因为字段赶在 t3 动工前进入了前端的上下文。就算没赶上，任务板看起来也一模一样，换到“仅更新状态”就能看到。
  closing-fail: 任务板只记录工作结束了，不记录定下了什么。前端做页面时用的字段，API 根本不提供。
  closing-ignored: 前端是照着旧模板做的页面。交接得再好，不用也是白搭；到底用没用上，检查了结果才知道。
  closing-late: 每位成员都尽了责，字段却还是在页面做完之后才送到。每多转一道手，消息就多一处要等的地方。
  closing-helper: 帮手和前端拿着同一个旧字段，于是放过了同一个错误。团队缺的是一条信息，不是一名成员。
  closing-unchecked: 页面是好是坏，任务板看起来都一样。只有把各部分合起来试一次，团队才知道答案。
  closing-unchanged: 什么都没变，也就没有什么需要传达。换另一个 API 字段，才能真正检验交接方式。

challenges:
  find-the-race:
    title: 找出竞态
    task: 按你刚才看到的顺序，“发送更新”是成功的。可是成员有快有慢。别的都不改，只决定**下一步谁行动**，让页面坏掉。
    hints:
      - 前端必须在开始 t3 之前读到消息。它怎么知道可以开始了？
      - 后端先完成 t1，下一步才发消息。这两步之间能发生很多事。
      - 让后端一直走到完成 t1，然后别再动它。再让前端一直走到认领 t3。
    moral: 没有谁犯错，消息也没丢，只是消息还没发出，任务板就放行了。结果取决于谁更快，这就叫**竞态**。
  close-the-race:
    title: 消除竞态
    task: 调整后端各步骤的顺序，做到**无论谁先谁后**，页面都正常，负责人的检查也都通过。
    hints:
      - 后端做完哪一步，前端就能开始 t3？
      - 前端和负责人需要的东西，都得在那一步之前备好。
      - 把发消息挪到“把 t1 标为已完成”的前面。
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
    task: 后端什么都不会告诉别人。请修改前端的步骤，让页面在任何顺序下仍然正常。
    hints:
      - 后端会把字段写进接口契约，前端可以去读。
      - 做 t2 的时候，后端可能还没写。什么时候它一定已经写好了？
      - 在做 t3 的那一轮里，先读接口契约，再写页面读取哪个字段。
    moral: 文件用不着邮箱，却可能读得太早。t3 要等 t1 完成，所以做 t3 时再读，一定是在写入之后。

notes: |
  ### 教学目标

  学生能说出每一步里各成员知道什么，并解释为什么完成任务并不会把信息传给别人。

  ### 容易出现的误解

  “都在一个团队里，后端知道的，前端当然也知道。”学生能同时看到所有上下文，容易忘记每名成员只看得到自己那一份。

  ### 课堂提问

  1. [后端完成 t1](#scenario=send-update&at=api-done)：前端从任务板上能知道什么？**答**：只知道 t1 做完了，不知道用的是哪个字段。
  2. [更新已发出](#scenario=send-update&at=update-sent)：前端什么时候才会知道新字段？**答**：到下一个轮次边界，打开邮箱的时候。
  3. [三个任务都已完成](#scenario=status-only&at=all-done)：页面正常吗？团队怎样才能知道？**答**：不正常，做了集成检查才能发现。
  4. [没发消息，页面也正常](#scenario=status-only&at=check&set.field=name)：这能说明不用交接吗？**答**：不能。字段根本没变，交接方式没有受到检验。

  ### 课时安排

  共 28 分钟：“发送更新”10 分钟，每到“猜一猜”就请学生举手表决；“仅更新状态”和提问 8 分钟；挑战[找出竞态](#challenge=find-the-race) 10 分钟，由全班决定下一步谁行动。接着讲[第二课](#lesson=who-verifies)，正好是一节 45 分钟的课。
