title: 任务归你，文件不归你
promise: 两个智能体保存同一个文件，谁的改动留得下来？

scenarios:
  both-at-once: 同时动手
  lock: 加一把锁
  one-writer: 只许一方写
  retry: 保存时核对
  two-locks: 两把锁
  shelter-fund: 新情境
  holder-stops: 拿着锁停了
  one-order: 按同一顺序拿锁
  short-lock: 少锁一会儿
  half-lock: 只有一方用锁

params: { protocol: 约定 }
options:
  protocol:
    none: 同时动手
    lock: 加一把锁
    one-writer: 只许一方写
    retry: 保存时核对
    short-lock: 少锁一会儿
    half-lock: 只有一方用锁

members: { nurse: 保健员, clerk: 统计员, lead: 负责人, web: 网站, desk: 前台 }
tasks: { allergies: 排查过敏, headcount: 清点人数 }
facts:
  copy: 订餐单
  allergy: 过敏情况
  count: 人数
  child: 新名字
  lunchCopy: 已有的名字
  busCopy: 已有的名字
  reminder: 催办
  gift: 新捐款
  seen: 总额副本
files:
  sheet: 订餐单
  forms: 家长登记表
  register: 花名册
  lunches: 午餐名单
  bus: 乘车名单
  total: 救助站筹款
locks: { sheet: 订餐单, lunches: 午餐名单, bus: 乘车名单, total: 救助站筹款 }
values:
  zoo: 动物园春游
  no-peanuts: 小敏不能吃花生
  hurry: 请尽快完成
  ava: 朵朵
  leo: 乐乐
  '{"trip":"zoo"}': 空表
  '{"trip":"zoo","allergy":"no-peanuts"}': 只有过敏提醒
  '{"trip":"zoo","count":30}': 只有人数
  '{"trip":"zoo","allergy":"no-peanuts","count":30}': 过敏提醒和人数
  '{"trip":"zoo","count":30,"allergy":"no-peanuts"}': 过敏提醒和人数
  '{}': 还没有名字
  '{"ava":"ava"}': 只有朵朵
  '{"leo":"leo"}': 只有乐乐
  '{"ava":"ava","leo":"leo"}': 朵朵和乐乐
contents:
  sheet: |
    周五{trip}
    午餐 {count} 份
    注意：{allergy}！
  lunches: |
    {ava}的午餐
    {leo}的午餐
  bus: |
    {ava}的座位
    {leo}的座位
  total: 已筹到 {value} 元

headlines:
  trip: 两个智能体，一张订餐单
  claims: 各领一项任务
  share-how: 你来决定
  go-together: 同时动手
  go-singly: 一个一个来
  copies: 各改各的副本
  lock-ignored: 统计员没去拿锁
  first-save: 保健员先保存
  second-save: 过敏提醒不见了
  locked: 保健员拿到锁
  lock-freed: 轮到统计员拿锁
  lock-passed: 两行都在，但有代价
  line-sent: 只许统计员写
  own-line: 先存自己那一行
  line-added: 再补上另一行
  guarded: 保存时先核对
  refused: 保存被拒绝
  retried: 重新读，重新存
  slow-first: 费时的事先做
  quick-lock: 快进快出
  no-wait: 谁都不用等
  closing-none: 认领任务，管不住文件
  closing-lock: 稳妥，但要排队
  closing-one-writer: 一方执笔，不会互相覆盖
  closing-compare: 该用哪种约定
  closing-retry: 宁可被拒，不要被抹掉
  closing-short-lock: 锁不要久拿
  closing-half-lock: 锁只是一个约定
  latecomers: 又来了两个孩子
  one-lock-each: 各拿一把锁
  stuck: 你等我，我等你
  closing-deadlock: 锁能卡住整个团队
  agreed-order: 都先锁午餐名单
  empty-handed: 统计员空着手等
  ava-listed: 保健员顺利做完
  leo-listed: 轮到统计员
  closing-one-order: 顺序一致，就绕不成圈
  watched: 负责人盯着进度
  stopped: 保健员停了
  timed-out: 任务收回了，锁没有
  reminded: 催也没用
  closing-holder: 一个停下，全队卡住
  shelter: 新情境：动物救助站
  totals-read: 两边都打开了页面
  web-gift: 网站记上捐款
  desk-gift: 总额反而少了
  closing-shelter: 先拿锁，再读取

say:
  trip: |-
    全班要去动物园春游，食堂完全照着**订餐单**备餐。
    两个 AI 智能体来填这张单子：保健员写过敏提醒，统计员写人数。
  claims: 保健员和统计员各认领一项任务。任务不同，要改的却是同一个文件。
  share-how: |-
    保健员和统计员各认领了一项任务，都要改订餐单。
    该怎么安排？
  go-together: 反正写的不是同一行
  go-singly: 有一方得等着
  copies: |-
    双方各读一遍订餐单，私有上下文里就各有了一份**副本**。
    保存时，智能体在副本上加上自己那一行，再用它覆盖整个文件。
  lock-ignored: |-
    保健员拿到锁，读了一份副本。统计员不知道有锁，也直接读了一份。
    双方都会在副本上加一行，再用它覆盖整个文件。
  first-save: |-
    保健员查到小敏不能吃花生，保存了过敏提醒，完成任务。
    统计员慢一些，这才数完：{knows:clerk:count} 人。
  ask-sheet: |-
    统计员现在要保存人数。
    这一步刚做完时，订餐单上会有什么？
  both-lines: 两行都在
  allergy-only: 只有过敏提醒
  count-only: 只有人数
  why-old-copy: 统计员读副本时，还没有提醒。
  second-save: |-
    统计员的副本里没有提醒，一保存就把它抹掉了。这叫**改动丢失**。
    两项任务都已完成，小敏的午餐里却可能有花生。
  closing-none: 任务分了工，文件却谁都能改。共用一个文件，就得有个**约定**，事先说好怎么改。

  locked: |-
    给文件加**锁**，就像用试衣间：进去的人锁上门，别人得等。
    保健员拿到锁，读了一份订餐单的副本。统计员等着。
  lock-freed: |-
    保健员查到花生过敏，保存提醒，然后解锁。
    统计员拿到锁才读，所以它的副本里有提醒。
  ask-time: |-
    两项任务是同时认领的。按模型时间，保健员的活要做 6 分钟，统计员的要做 10 分钟。
    填完订餐单一共要几分钟？
  why-waited: 解锁之前，统计员开不了工。
  lock-passed: |-
    统计员数完人数，把两行一起保存。等了 6 分钟，做了 10 分钟，一共 **{time}** 分钟。
  closing-lock: 从读取到保存，谁也插不进来，所以什么都没丢。可是两个智能体用了 {time} 分钟，和一个智能体包办两项任务一样久。

  line-sent: |-
    换一种约定：订餐单只由统计员**执笔**，别人都不写。
    双方同时开工。保健员不用读写订餐单，4 分钟就查完了，把结果发给统计员。
  own-line: 统计员保存了人数。过敏提醒还没上单子，但它好好地躺在统计员的邮箱里。
  line-added: 这一轮结束后，统计员读到消息。它重新读取订餐单，补上提醒。一共用了 **{time}** 分钟。
  closing-one-writer: 别人都不改这个文件，统计员的副本就不会悄悄过期。代价是多一条消息，而且每处改动都得等统计员来写。

  guarded: |-
    再换一种约定，**保存时核对**：读过之后文件没变，才能**替换**它。
    双方都读了订餐单。保健员先保存，统计员随后数完人数。
  why-refused: 统计员读完后，文件被人改过。
  refused: |-
    订餐单已经不是统计员当初读到的样子，所以这次保存被拒绝了。
    过敏提醒保住了，统计员也知道自己没存上。
  retried: |-
    统计员重新读一份副本，加上人数再保存。
    人数不用重数，所以一共只用了 **{time}** 分钟。
  closing-compare: 只许一方写最简单，用了 12 分钟。多方要写，就在保存时核对（11 分钟）；重做代价大，就加锁（16 分钟）。
  closing-retry: 本来会悄悄丢掉一行，现在只是多试一次。谁都不用等锁，一共用了 {time} 分钟。
  four-protocols: 同一件事，四种做法

  slow-first: |-
    查资料用不着锁，所以双方先同时去查。
    按模型时间，保健员 {time} 分钟就查完了，统计员还在数。
  quick-lock: 第 4 分钟，保健员拿到锁，读取订餐单，保存，再解锁，用了 2 分钟。
  ask-short-time: |-
    统计员要到第 8 分钟才数完，它也要用锁 2 分钟。
    填完订餐单一共要几分钟？
  why-no-wait: 保健员第 6 分钟就解锁了。
  no-wait: 统计员要用锁的时候，锁已经空出来了。它读到提醒，加上人数，第 **{time}** 分钟存好。
  closing-short-lock: 从读取到保存仍然一直拿着锁，所以一样稳妥。费时的事挪到了拿锁之前，用时就从 16 分钟降到 {time} 分钟。
  two-lengths: 锁得久与锁得短
  closing-half-lock: 保健员从读取到保存一直拿着锁，那一行还是丢了。这种锁只拦得住来要锁的成员，所以谁要写都得先拿锁。

  latecomers: |-
    朵朵和乐乐临时报名，都得加进午餐名单和乘车名单。两份名单各有一把锁。
    保健员来加朵朵，统计员来加乐乐。
  one-lock-each: |-
    保健员先锁住午餐名单，统计员先锁住乘车名单。
    为了不让别人读到改了一半的结果，双方都要等两份名单全改完才解锁。
  ask-ending: |-
    双方先在自己锁住的名单上加名字，再去要另一把锁。
    结果会怎样？
  both-finish: 一方稍等，然后都做完
  name-erased: 有个名字被抹掉
  neither-finishes: 谁也做不完
  why-circle: 各自要的锁，都在对方手里。
  stuck: |-
    保健员等统计员的锁，统计员等保健员的锁。这样绕成一圈的等待叫**死锁**。
    朵朵有午餐没座位，乐乐有座位没午餐。
  closing-deadlock: 如果单独做，哪个智能体都做得完。凑到一起，却要永远等下去，连个报错都没有。

  agreed-order: 朵朵和乐乐都得加进两份名单。这次两个智能体说好了：先锁午餐名单，再锁乘车名单。
  empty-handed: 保健员拿到第一把锁，加上朵朵的午餐。统计员得先等这把锁，所以没去碰另一把。
  ava-listed: 第二把锁空着。保健员拿到它，加上朵朵的座位，再把两把锁都解开。
  leo-listed: 统计员按同样的顺序拿到两把锁，把乐乐加进两份名单。
  closing-one-order: 谁拿到第一把锁，谁就一定拿得到第二把。等还是要等，但总能等到头。

  watched: |-
    订餐单有一把锁，拿锁的一方不解锁，就一直锁着。
    负责人设了**超时**：保健员的任务等得太久，就把它放回任务板。
  stopped: 保健员拿到锁，读完订餐单就死机了。统计员认领了自己的任务，正在等锁。
  ask-holder: |-
    负责人等到超时，马上要把保健员的任务放回任务板。
    那之后，锁在谁手里？
  held-by-nobody: 谁也没拿
  held-by-clerk: 统计员
  held-by-nurse: 保健员
  why-still-held: 任务是任务，锁是锁。
  timed-out: 任务回到了任务板，锁却还在保健员手里。锁不是负责人拿的，它解不开。
  reminded: 负责人发消息催保健员，可这条消息永远没人读。统计员一切正常，却还是开不了工。
  closing-holder: 智能体停了，它拿的锁还在。用锁之前先想好：它要是拿着锁停了，锁怎么收回来。

  shelter: |-
    动物救助站已筹到 {file:total} 元。网站要记一笔 {knows:web:gift} 元的线上捐款，前台要记 {knows:desk:gift} 元现金。
    这两个智能体都是拿到锁才保存。
  totals-read: 网站读取了总额，前台也读取了总额。
  web-gift: 网站拿到锁，把总额存为 {file:total} 元，再解锁。
  ask-total: |-
    现在前台拿锁，加上自己那 {knows:desk:gift} 元，保存，再解锁。
    页面上会显示多少元？
  why-read-first: 前台是先读总额，后拿锁的。
  desk-gift: 前台在先前读到的 {knows:desk:seen} 元上加了 {knows:desk:gift} 元，存为 {file:total} 元。那笔线上捐款从页面上消失了。
  closing-shelter: 锁把两次保存隔开了，可前台的副本早已过期。只在保存时拿锁是不够的，读取之前就得拿到锁。
  advice: |-
    每个共享文件只让一个智能体来写，别人要改什么就发给它。
    别人也会写的文件，要么先加锁再读取，要么确认它没变过才保存。
    大家按同一顺序拿锁，保存完就马上解锁。

challenges:
  break-the-circle:
    title: 解开死锁
    task: 保健员先锁午餐名单，再锁乘车名单。请调整统计员的步骤（“获取锁”是拿锁，“释放锁”是解锁），做到**无论谁先谁后**，两份名单上都有这两个孩子。
    hints:
      - 统计员等锁的时候，手里拿着哪把锁？还有谁需要它？
      - 如果双方都先要同一把锁，慢的一方就只能空着手等。
      - 把锁住午餐名单的那一步挪到最前面。
    moral: 各自拿着一把锁，又等着另一把，绕成一圈才会死锁。大家按同一顺序拿锁，就绕不成圈。也可以解开一把再拿另一把，但别人可能读到改了一半的结果。
  every-gift:
    title: 一笔都不能少
    task: 调整各步骤的顺序，做到**无论谁先谁后**，页面最后都显示 170 元。
    hints:
      - 一个智能体读取之后、保存之前，总额可能发生什么？
      - 这次抹掉捐款的是前台。换个顺序，也可能是网站。
      - 让双方都先拿锁，再读取总额。
    moral: 只有别人都存不了的时候，副本才不会过期。所以谁要写，都得在读取之前拿锁，保存之后才解锁。
  worst-moment:
    title: 停得最不是时候
    task: 现在锁只拿一小会儿。请挑一个时机让保健员停下，使**统计员**也永远做不完自己的任务。
    hints:
      - 统计员用不着保健员查到的东西。那它们共用的是什么？
      - 让保健员一直走到拿到锁，趁它还没解锁就让它停下。
    moral: 锁得短，危险的时机就少，但不是没有。改用保存时核对，就没有锁可占，不管保健员什么时候停，统计员都能做完。
  get-the-lock-back:
    title: 把锁收回来
    task: 保健员可能在任何时候死机一次。请修改负责人接下来的做法，让订餐单最后总是两行齐全。
    hints:
      - 停下的成员不会读消息。再想想，谁才能解锁？
      - 成员重新启动后，原来的锁还在它手里，工作则从头做起。
      - 让负责人启动保健员。
    moral: 这把锁只有持有者才能解开，所以得重新启动保健员。这里可以放心重做，因为同一条提醒存两遍也没有害处。

notes: |
  ### 教学目标

  学完这一课，学生能指出改动是在读取与保存之间的空当里丢掉的，能说出三种约定及各自的代价，也能解开死锁。学过第一课即可，不需要会编程。

  ### 容易出现的误解

  很多学生会想：“改的不是同一行，不会冲突。”他们用惯了边打字边合并的在线文档。可以请两名学生各抄一份黑板上的清单，各加一行，再先后擦掉黑板、誊上自己那一份。讲到后面，还会有人说：“有锁就安全了。”请多追问一句：“这份副本是什么时候读的？”

  ### 讲解要点

  - [开场](#scenario=both-at-once)。问问谁的文件被别人覆盖过。指一指订餐单：食堂只看这一张。
  - [做选择](#scenario=both-at-once&at=claims)。请一名学生说说“写的不是同一行，就不会冲突”的道理，再投票。如果多数人赞成，先别点破，接着往下演示。
  - [预测订餐单内容之前](#scenario=both-at-once&at=first-save)。请全班念统计员手里的副本，别看文件。最后留下的，就是这份副本加上人数。
  - [提醒丢了](#scenario=both-at-once&at=end)。先退回上一步，再重放一遍，让所有人都看到那一行消失。保存换掉的是整张纸。
  - [预测用时之前](#scenario=lock&at=lock-freed)。问一句：保健员在试衣间里的时候，统计员在干什么？只是干等，所以时间要相加，共 16 分钟。
  - [锁起了作用](#scenario=lock&at=end)。请了两个人，速度却和一个人一样。问问有没有既稳妥又少等的办法。
  - [只许一方写](#scenario=one-writer&at=end)。开会时人人都发言，做记录的只有一个。谁也盖不掉别人写的。
  - [预测核对结果之前](#scenario=retry&at=guarded)。比一比统计员的副本和文件，并强调问的是“刚做完时”。保存会被拒绝，所以只有过敏提醒。
  - [三种约定](#scenario=retry&at=end)。概括成三句话：排队，交给一个人，核对不上就重来。请每人为自己的共享文件挑一种。
  - [预测两把锁的结局之前](#scenario=two-locks&at=one-lock-each)。请两名学生一人拿笔、一人拿纸，规定写完才能松手。结果谁也写不成。
  - [死锁](#scenario=two-locks&at=end)。用手指把这个圈画一遍：智能体、锁、智能体、锁。再有耐心也等不到。
  - [动手修](#challenge=break-the-circle)。问问什么规矩能救刚才那两位同学：“先拿笔，再拿纸”。在这里，就是让统计员先锁午餐名单。
  - [预测总额之前](#scenario=shelter-fund&at=web-gift)。让同桌算一算，留意有没有人问“前台是什么时候读的”。它读到的是 100 元，所以页面会显示 120 元。
  - [收尾](#scenario=shelter-fund&at=end)。请全班按顺序说出四个步骤：拿锁、读取、保存、解锁。

  ### 课堂提问

  1. [保健员保存了过敏提醒](#scenario=both-at-once&at=first-save)。统计员知道自己的副本过期了吗？**答**：不知道。同学们看得到文件，统计员只看得到副本。
  2. [锁保住了两行](#scenario=lock&at=lock-passed)，用了 16 分钟。怎样才能只用 10 分钟？**答**：双方都[先做费时的事，再去拿锁](#scenario=short-lock&at=slow-first)。
  3. [比较这四次运行](#scenario=retry&at=end)。如果有二十个智能体不停地保存，哪种约定会吃不消？**答**：各有各的难处。用锁，智能体要排队；只许一方写，消息要排队；保存时核对，多数保存会被拒绝。
  4. [两个智能体都在等](#scenario=two-locks&at=stuck)。是谁做错了？**答**：单看哪一个都没错，是团队没有约定拿锁的顺序。
  5. [一笔捐款不见了](#scenario=shelter-fund&at=desk-gift)。前台拿到锁以后本该先做什么？**答**：重新读取总额。

  ### 课堂安排

  带一支笔和一张纸，用来表演死锁。两种选择都看一遍，再看另外两种约定。一起[解开死锁](#challenge=break-the-circle)，救助站的情境留给同桌讨论。时间紧，讲完加锁就直接看救助站。时间有余，可以加上[拿着锁停了](#scenario=holder-stops&at=start)。
