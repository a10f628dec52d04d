title: 值得组队吗？
promise: 同一件事交给五种团队形态，看看什么时候单干反而更好。

scenarios: { single: 单干, relay: 接力, subagents: 子智能体, peers: 对等团队, engine: 引擎 }

params: { job: 工作, size: 执行者人数 }
options:
  job: { independent: 各部分独立, chain: 环环相扣, one-file: 共用一个文件, short: 简短而确定 }

members:
  lead: 负责人
  w1: 一号
  w2: 二号
  w3: 三号
  w4: 四号
  w5: 五号
  w6: 六号
  verifier: 验收者
tasks: { t1: 写第 1 部分, t2: 写第 2 部分, t3: 写第 3 部分, t4: 写第 4 部分 }
facts:
  goal: 目标
  brief: 分工
  part1: 第 1 部分页数
  part2: 第 2 部分页数
  part3: 第 3 部分页数
  part4: 第 4 部分页数
  report: 打开时的页数
# No part comes before the first. The label tells `check` that nothing is meant to supply it.
files:
  part0: 第 0 部分
  part1: 第 1 部分
  part2: 第 2 部分
  part3: 第 3 部分
  part4: 第 4 部分
  report: 报告文件
checks: { pages: 报告总页数 }
values: { full-report: 写满 20 页, own-share: 自己那份, catching-up: 熟悉工作 }
contents:
  part1: 已写 {value} 页
  part2: 已写 {value} 页
  part3: 已写 {value} 页
  part4: 已写 {value} 页
  report: 已写 {value} 页，共 20 页

headlines:
  shape-single: 一个智能体包办
  shape-relay: 一个接一个
  shape-subagents: 负责人和子智能体
  shape-peers: 彼此对等的团队
  shape-engine: 程序说了算

  plan-independent: 四个独立的部分
  plan-chain: 四个部分，环环相扣
  plan-short: 四件小事
  plan-one-file: 四个部分，一个文件
  plan-one-file-engine: 四个部分，一个文件

  briefs: 得向每个人交代
  briefs-relay: 第一次交接
  catch-up: 熟悉工作要花时间
  catch-up-relay: 熟悉工作要花时间

  under-way-single: 一次写一个部分
  under-way-relay: 一个干，其余等
  under-way-chain: 一环等一环
  under-way-queued: 排队用文件
  under-way: 同时开工
  under-way-spare: 多出两名执行者

  drafts-one: 第一部分写好了
  drafts: 一份时间，几份成果
  drafts-copies: 各写各的副本
  overwritten: 后存的抹掉先存的

  first-part-kept: 存好了，还得带着
  first-part-returned: 结果交回来了
  first-part-board: 直接记上任务板
  first-part-lost: 完成了，却没了
  first-part-reported: 等待验收
  handoff: 整份往下传
  passed-through-lead: 经负责人转交
  passed-direct: 直接发给同伴
  verdict: 每个部分都要验收

  all-written: 四个都交了
  all-written-chain: 快不过这条链

  check-single: 自己检查自己
  check-relay: 最后一棒来检查
  check-subagents: 负责人汇总
  check-peers: 负责人清点页数
  check-fails: 页数少了
  check-engine: 全部通过

  closing-single: 比较的基准
  closing-lost: 快了，成果却丢了
  closing-short: 小事不必组队
  closing-relay: 接力不省时间
  closing-chain: 人再多也得按顺序
  closing-queued: 稳妥，但更慢
  closing-parallel: 这时组队才划算

say:
  table-shapes: 五种形态做这件事（时间和上下文均为模型单位）
  table-sizes: 给这种形态加人（模型单位）
  table-jobs: 每种形态做每种工作（时间为模型单位）

  shape-single: 要写一份 20 页的报告，分四个部分。这里由**一个智能体**（负责人）包办。任何团队都得先和它比一比。
  shape-relay: 要写一份 20 页的报告，分四个部分。**接力**的做法是：一个智能体写完自己那份，就把整件事交给下一个。
  shape-subagents: 要写一份 20 页的报告，分四个部分。负责人调用**子智能体**：它们各干各的，只交回结果。
  shape-peers: 要写一份 20 页的报告，分四个部分。**对等团队**的成员从任务板认领任务，自己保存成果，也能互发消息。
  shape-engine: 要写一份 20 页的报告，分四个部分。**引擎**是一段普通程序，它推着每个任务走：先给执行者，再给验收者。

  plan-independent: 负责人列出四个部分，它们互不依赖。每部分要花 10 个单位的**模型时间**，这种时间是虚构的，只用于比较。
  plan-chain: 负责人列出四个部分，它们**环环相扣**，后一部分要用到前一部分。每部分要花 10 个单位的**模型时间**，这种时间是虚构的，只用于比较。
  plan-short: 负责人列出四个部分，照着模板填就行。每部分只花 1 个单位的**模型时间**，这种时间是虚构的，只用于比较。
  plan-one-file: 负责人列出四个部分，都要写进**同一个文件**。每部分要花 10 个单位的**模型时间**，这种时间是虚构的，只用于比较。
  plan-one-file-engine: 四个部分都要写进**同一个文件**，怎么使用由引擎安排。每部分要花 10 个单位的**模型时间**，这种时间是虚构的，只用于比较。

  briefs: 负责人知道要做什么，执行者却不知道。它把目标和分工分别发给 {param:size} 名执行者。
  briefs-relay: 负责人做第一次**交接**：上下文里的全部内容连同控制权，一起交给一号。
  catch-up: 执行者们花 4 个单位的时间熟悉工作，从此各带一份上下文。单干时，这两笔开销都没有。
  catch-up-relay: 一号花 4 个单位的时间熟悉工作。之后每个接手的成员都得再来一遍。

  ask-at-once: 马上要动笔了。会有几个部分同时进行？
  why-alone: 只有一个智能体。
  why-control: 控制权只在一个智能体手里。
  why-waits: 每个任务都要等前一个。
  why-one-each: 四个部分，每名执行者只能拿一个。
  under-way-single: 一个。不管各部分有没有依赖，一个智能体都只能挨个写。
  under-way-relay: 一个。只有拿着控制权的智能体在干活，其余执行者再多也只能等。
  under-way-chain: 一个。第 2 部分要用到第 1 部分，所以一号在写，其余执行者在等。
  under-way-queued: 一个。引擎每次只让一个任务使用文件，所以一号在写，其余执行者在等。
  under-way: '{count:claimed} 个部分同时进行，每名执行者一个。团队能省时间，靠的就是这一点。'
  under-way-spare: 四个，因为总共只有四个部分。五号和六号熟悉了工作，却无事可做。

  drafts-one: '{owner:t1}写出第 1 部分。模型时钟走到了 {time}。'
  drafts: '{count:claimed} 个部分同时写好，只用了写一个的时间。模型时钟走到了 {time}。'
  drafts-copies: '{count:claimed} 名执行者各自打开空文件，在自己的副本里写了 5 页。谁都还没保存。'
  ask-pages: '{count:claimed} 名执行者各写了 5 页，正要保存。保存之后，文件里会有几页？'
  why-replaced: 保存是替换，不是追加。
  overwritten: 只有 {file:report} 页。每名执行者保存的都是自己的副本，整个文件被替换，前一次保存的内容就没了。

  first-part-kept: '{owner:t1}保存第 1 部分，完成任务。这部分内容留在上下文里，之后每一轮都得带着。'
  first-part-returned: 一号把第 1 部分交回给负责人。这里的子智能体不保存文件，彼此也不说话。
  first-part-board: 一号保存第 1 部分，在任务板上标为已完成。成果不经过负责人。
  first-part-lost: 一号把第 1 部分标为已完成，可文件里已经没有那几页了。任务板看不出来。
  first-part-reported: 一号保存并报告第 1 部分。验收者看过之前，引擎不认为它已完成。
  handoff: 一号写完自己那份，交接给二号。二号拿到的是**整份上下文**，所以越往后传，负担越重。
  passed-through-lead: 二号要用一号的成果，可子智能体之间无法联系。只好由负责人转交，多花一轮和 1 个单位的时间。
  passed-direct: 二号要用一号的成果，一号就直接发了过去，不必经过负责人。
  verdict: 验收者打开文件，数过页数，判第 1 部分通过。每次验收要花 1 个单位的时间和一轮的上下文。

  all-written: 四个任务都交了，模型时钟走到 {time}。必须依次完成的任务连成链，最长的一条叫**关键路径**，这里长 {criticalPath} 个单位。
  all-written-chain: 四个任务都交了，模型时钟走到 {time}。整条链就是**关键路径**，长 {criticalPath} 个单位，加多少人也缩不短。

  ask-checker: 报告还需要检查一遍。谁来检查？
  by-lead: 负责人
  by-another: 别的成员
  why-no-return: 交接出去，不会自己回来。
  why-lead: 这种形态里，始终由负责人做主。
  check-single: 负责人自己检查自己，数出 {check:pages} 页。按模型单位算，时间用了 {time}，上下文用了 {context}。
  check-relay: 控制权不会回到负责人手里：最后一名执行者来检查，数出 {check:pages} 页。按模型单位算，时间用了 {time}，上下文用了 {context}。
  check-subagents: 负责人保存收到的结果，数出 {check:pages} 页。按模型单位算，时间用了 {time}，上下文用了 {context}。
  check-peers: 负责人见四个任务都已完成，打开文件数出 {check:pages} 页。按模型单位算，时间用了 {time}，上下文用了 {context}。
  check-fails: 负责人见四个任务都已完成，打开文件一数，20 页**只剩 {check:pages} 页**。团队是快了，成果却丢了。
  check-engine: 没有参与写作的验收者判四个部分全部通过。按模型单位算，时间用了 {time}，上下文用了 {context}。

  closing-single: 报告是完整的，负责人这样认为，任务板也这样记录，只是没有别人看过。换个团队试试，用时能不能少于 {time} 个单位。
  closing-lost: 任务板记着四个部分都已完成，执行者也都以为存好了，文件里却只有 {file:report} 页，而不是 20 页。要么各写各的文件，要么只让一名成员写。
  closing-short: 报告、成员的认知和任务板三者一致，但熟悉工作花掉的时间比组队省下的还多。简短而确定的事，交给一个智能体或一段脚本就好。
  closing-relay: 报告是完整的，任务板也这样记录，负责人却没收到任何回音。接力只是换人来做，并不省时间。
  closing-chain: 报告、成员的认知和任务板三者一致，但执行者只能轮流干。哪个团队都快不过这条链的 {criticalPath} 个单位，而每名成员都要多占上下文。
  closing-queued: 报告、成员的认知和任务板三者一致，因为大家轮流使用文件。可这样一来工作就成了一条链，团队比单干还慢。
  closing-parallel: 报告、成员的认知和任务板三者一致。几个部分同时写，所以团队比单干快。等每个部分都有了执行者，再加人就只会多占上下文。

challenges:
  lose-one-part:
    title: 恰好丢掉一个部分
    task: 两名对等的执行者往同一个文件里写四个部分，每部分五页。请安排谁先谁后，让报告最后**恰好是 15 页**。
    hints:
      - 双方都打开了文件，却还都没保存，就会丢掉一个部分。
      - 让这种情况只发生一次。之后等一方写完下一部分，再让另一方打开文件。
    moral: 同一个团队可能交出 10 页、15 页或 20 页，而每次任务都全部完成。要么各写各的文件，要么一次只让一名成员写。

notes: |
  ### 教学目标

  学生能根据工作的特点判断是否值得组队，并权衡省下的时间和多用的上下文。

  ### 容易出现的误解

  “智能体多一倍，时间就少一半。”学生也容易把模型单位当成实测值，其实它只能用来比较这里的各次运行。

  ### 课堂提问

  1. [六名执行者，四个部分](#scenario=peers&at=under-way&set.job=independent&set.size=6)：多出的两名带来了什么？**答**：只多占了上下文，速度没有变快。
  2. [各部分环环相扣](#scenario=peers&at=all-written&set.job=chain&set.size=4)：要多少名执行者，才能把时间减半？**答**：多少都不行，整条链就是关键路径。
  3. [大家存进同一个文件](#scenario=peers&at=overwritten&set.job=one-file&set.size=4)：怎样才能一页不丢？**答**：各写各的文件，或者一次只让一名成员写。
  4. [简短的工作](#scenario=subagents&at=check&set.job=short)：为什么单干反而更快？**答**：熟悉工作花掉的时间，比分工省下的还多。

  ### 课时安排

  共 20 分钟：“单干”3 分钟，作为比较的基准；“对等团队”5 分钟；提问 7 分钟；对照表格比较五种形态 5 分钟。
