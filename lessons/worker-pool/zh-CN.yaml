title: 执行者没了动静
promise: 一名执行者没了动静，能放心把它的任务交给别人吗？

scenarios:
  dead-worker: 继续等
  take-it-back: 收回任务
  slow-worker: 只是慢
  keys: 防重编号
  rent: 新情境
  long-wait: 多等一会儿
  late-crash: 晚一步死机
  safe-repeat: 用券号防重
  look-then-take: 先看再拿
  no-seats: 两个席位三件事
  shutdown: 何时离开

params:
  trouble: 执行者 1
  wait: 负责人等多久
  key: 防重编号
  taking: 怎样接活
  finished: 做完的帮手
  leaving: 文案何时离开
options:
  trouble: { stops: 发送前死机, slow: 只是慢, stops-late: 发送后死机 }
  wait: { forever: 不设超时, short: 等得短, long: 等得久 }
  key: { none: 不带, number: 券号, blank: 留空 }
  taking: { two-moves: 分两步, one-move: 一步完成 }
  finished: { stay: 留下, leave: 离开 }
  leaving: { when-idle: 一空闲就走, when-verified: 验收后再走 }

members:
  lead: 负责人
  worker1: 执行者 1
  worker2: 执行者 2
  service: 邮件服务
  clerk1: 出纳 1
  clerk2: 出纳 2
  bank: 银行
  helper1: 帮手 1
  helper2: 帮手 2
  writer: 文案
  verifier: 验收者
groups: { vouchers: 发券, workers: 执行者, helpers: 帮手 }
tasks:
  ada: 给小安发券
  ben: 给小北发券
  cleo: 给小楚发券
  sale: 开始促销
  rent: 交房租
  letter: 写优惠信
facts:
  voucher: 代金券
  number: 券号
  key: 防重编号
  name: 自己的名字
  campaign: 促销名称
  task: 我的任务
  seen: 已知的编号
  clock: 开工时间
  reference: 防重编号
  pay: 付房租
  holder: 看到的登记
  amount: 金额
  written: 草稿写着
files:
  ada-inbox: 小安的收件箱
  ben-inbox: 小北的收件箱
  cleo-inbox: 小楚的收件箱
  shop: 网店
  keys: 见过的编号
  sheet: 登记表
  statement: 银行流水
  draft: 草稿
rules:
  mailed-once: 不给顾客重复发券
  paid-once: 房租不能重复付
values:
  ada-inbox: 给小安
  ben-inbox: 给小北
  cleo-inbox: 给小楚
  ada: 给小安发券
  ben: 给小北发券
  cleo: 给小楚发券
  no-17: 17 号
  no-18: 18 号
  tulip: 甲 5
  spring-sale: 春季促销
  worker1: 执行者 1
  worker2: 执行者 2
  closed: 未开始
  open: 已开始
  free: 没人接
  writing: 写邮件
  tidying: 收尾
  dropping: 丢弃重复的请求
  time1: 9 点
  time2: 11 点
  twenty: 20 元
  two-hundred: 200 元
contents:
  ada-inbox: 小安的 20 元券
  ben-inbox: 小北的 20 元券
  cleo-inbox: 小楚的 20 元券
  shop: { closed: 促销即将开始, open: 促销开始啦！ }
  keys: |-
    {no-18}
    {no-17}
    {worker1}
    {worker2}
    {spring-sale}
    {tulip}
  sheet: 小安的券：{value}
  statement: 付给房东 9000 元
  draft: 亲爱的顾客，送你 {value}！

headlines:
  promise: 每人一张代金券
  claims: 谁有空，谁认领
  ben-served: 小北收到了
  ben-served-key: 请求带上了编号
  wait-or-not: 执行者 1 没了动静
  keep-waiting: 继续等
  set-timeout: 收回任务
  quiet: 执行者 1 没了动静
  quiet-slow: 同样没有动静
  quiet-sent: 发完就没了动静
  still-held: 它停了，任务还占着
  timed-out: 时间到
  taken-away: 没人告诉执行者 1
  taken-over: 执行者 2 接手
  ada-served: 小安收到了
  overtaken: 执行者 2 抢先做完
  sent-again: 小安收到了两张
  carries-on: 小安收到了两张
  repeat-dropped: 重复的请求被丢弃
  finds-out: 这时才发现
  in-time: 虽然慢，还是做完了
  sale-opens: 促销开始
  closing-stuck: 一项卡住，后面全等
  closing-rescued: 幸好设了超时
  closing-twice: 是慢是停，看不出来
  closing-late-crash: 等多久都不够
  closing-patient: 这一次，等对了
  closing-safe: 重做也无妨
  key-given: 给请求编个号
  key-new: 新编号，照发
  key-known: 重复的请求被丢弃
  closing-keys: 只认编号
  rent-due: 新情境：交房租
  first-order: 刚付完就死机了
  rent-freed: 出纳 2 接手
  second-order: 又付出去一笔
  closing-rent: 同一件事，同一个编号
  sheet: 只有一张登记表
  how-to-take: 只有一张登记表
  look-then-sign: 先看，再签名
  sign-if-free: 没人接才签得上
  both-look: 两个都看了
  first-signs: 执行者 1 签名
  second-signs: 执行者 2 盖掉了它
  second-refused: 执行者 2 被拒绝
  both-mail: 两个都去做了
  one-mails: 只有一个去做
  closing-gap: 看到的会过期
  closing-no-gap: 这就是认领
  seats: 三位顾客，两个席位
  seats-taken: 两名帮手开工
  both-done: 都做完了
  stay-or-leave: 都做完了
  stay: 留下待命
  leave: 离开团队
  seats-freed: 帮手离开
  third-starts: 席位又用上了
  third-refused: 没有席位了
  cleo-served: 小楚收到了
  closing-no-seats: 做完不等于离开
  closing-seats-freed: 离开才腾得出席位
  letter: 一封待验收的信
  first-draft: 草稿交上去了
  go-or-wait: 草稿交上去了
  go-now: 现在就走
  await-verdict: 等验收结论
  gone: 文案走了
  sent-back: 退回返工
  sent-back-unread: 退回去，没人接
  reworked: 改对了
  goes-home: 现在可以走了
  closing-left-early: 空闲不等于完事
  closing-left-in-time: 验收之后再走

say:
  promise: |-
    网店要先给小安和小北各发一张 20 元代金券，才能开始促销。
    **规则**只有一条：不给顾客重复发券。
  claims: |-
    做任务的是两名**执行者**，它们组成**执行者池**：谁有空，谁就认领下一项任务。
    认领一直有效，直到任务完成，或者被别人收回。
  ben-served: |-
    执行者 2 向邮件服务发出请求。邮件服务是个程序，对任务板一无所知。
    券进了小北的收件箱，发出去就撤不回来。
  ben-served-key: |-
    执行者 2 在请求里带上一个**防重编号**：券号。
    邮件服务把券送进小北的收件箱，并记下这个编号。以后再有请求带着它，一律丢弃。
  wait-or-not: |-
    执行者 1 死机了。红色的“已停止”只有你看得见，在负责人眼里，“给小安发券”仍在进行中。
    换了你是负责人，会怎么办？
  keep-waiting: 也许马上就好
  set-timeout: 已经等得够久了
  quiet: |-
    执行者 2 完成了任务，执行者 1 却死机了。
    红色的“已停止”只有你看得见。在负责人眼里，“给小安发券”仍在进行中。
  quiet-slow: |-
    这一次，执行者 1 没有死机，只是这一轮做得很慢。
    在负责人眼里，这和死机没有两样：“给小安发券”一直是“进行中”。
  quiet-sent: |-
    这次执行者 1 发出了小安的券，还没来得及把任务标为完成就死机了。
    负责人只看到“给小安发券”一直是“进行中”。
  ask-holder: |-
    负责人继续等。执行者 2 闲着，想认领“给小安发券”。
    结果会怎样？
  it-gets-it: 认领成功
  it-is-refused: 被拒绝
  why-held: 死机不会解除认领。
  still-held: |-
    “给小安发券”还在执行者 1 手里，而它永远也做不完了。
    排在后面的“开始促销”只能干等。
  timed-out: |-
    负责人规定了最多等多久，这叫设**超时**。时间一到，它把“给小安发券”放回任务板。
    变的只有任务板，别的都没变。
  ask-belief: |-
    时间到了，负责人要把“给小安发券”放回任务板。
    之后，执行者 1 会怎么想？
  no-job: “我没有任务了”
  still-my-job: “我得给小安发券”
  why-untold: 超时只改动任务板。
  taken-away: |-
    “给小安发券”又可以认领了，但这只写在任务板上。
    执行者 1 这一轮还没结束，仍以为该由自己给小安发券。
  taken-over: 执行者 2 看到有任务空着，就认领了。任务只告诉它该发哪张券，没提之前有谁做过。
  ada-served: 执行者 2 发出请求，券进了小安的收件箱。它把“给小安发券”标为已完成。
  overtaken: |-
    执行者 2 认领了空出来的任务，给小安发了券，标为已完成。
    这期间，执行者 1 一直还在忙。
  ask-again: |-
    执行者 1 确实停了，负责人没有猜错。现在由执行者 2 来做。
    小安会有几张券？
  one: 一张
  two: 两张
  why-same-key: 两次请求带的是同一个编号。
  why-unrecorded: 任务板不知道第一张已经发了。
  sent-again: 执行者 2 又发了一次。执行者 1 死机前发没发券，从任务板上看不出来。
  ask-vouchers: |-
    任务板上，执行者 2 已经完成了“给小安发券”。这时执行者 1 接着做它那一轮。
    小安最后会有几张券？
  why-unguarded: 邮件服务从来不看任务板。
  carries-on: |-
    执行者 1 发出请求，又一张 20 元的券进了小安的收件箱。
    任务板上，这项任务只完成了一次。
  repeat-dropped: |-
    给小安发券的请求又来了一次。邮件服务见过“17 号”这个编号，于是把它丢弃。
    小安的收件箱没有变化。
  finds-out: 执行者 1 想把“给小安发券”标为完成，被拒绝了。到这一步，它才有机会知道任务早已不归自己。
  in-time: 负责人这回多等了一阵，执行者 1 终于发出了券，完成了任务。小安的收件箱里正好一张。
  sale-opens: 两项任务都已完成，负责人开始促销。小安和小北各有一张券。
  closing-stuck: 没有谁报错，促销却永远开始不了。停下的执行者没法自己交还任务，只能由别人收回。
  closing-rescued: 负责人始终不知道执行者 1 为什么没动静，只是估计它停了，活还没干。这一次估计得没错。
  closing-twice: 超时分不清“慢”和“停”。不管等多久，收回的任务都可能被做两遍。能不能让它做两遍也不出事？
  closing-late-crash: 负责人没猜错，执行者 1 确实停了，可小安还是收到两张。发券和标为完成是两步，死机可能正好落在中间。
  closing-patient: 负责人等得够久，执行者 1 赶在超时前做完了。可真实的任务说不准要多久；而且多等一分钟，真死机时就晚一分钟补救。
  closing-safe: 任务做了两遍，小安只收到一张。两次的编号都取自任务本身，邮件服务才认得出这是同一件事。
  table-waits: 等多久，能决定结果吗？

  key-given: |-
    请求可以带一个**防重编号**。编号重复的请求，邮件服务不会执行。
    来试一试：两名执行者都给小北发券，编号都是“甲 5”。
  key-new: 执行者 1 发出请求。这个编号是新的，邮件服务把它记进“见过的编号”，给小北发了券。
  ask-key: |-
    现在执行者 2 也发出请求。这是它第一次找邮件服务。
    小北最后会有几张券？
  key-known: “甲 5”已经在“见过的编号”里，邮件服务丢弃了这个请求。小北的收件箱没有变化。
  closing-keys: 邮件服务只比对编号，不管是谁发的，也不管发给谁。那么，网店的执行者该拿什么当编号？

  rent-due: |-
    两名出纳替公司付账，今天该交房租了。
    编号重复的付款指令，银行不会执行。出纳都拿自己的开工时间当防重编号。
  first-order: 出纳 1 认领任务，发出付款指令，随即死机。银行把钱付给了房东。
  rent-freed: 负责人足足等了两个小时，才把任务放回去。出纳 2 认领了它。
  ask-rent: |-
    出纳 1 再也不会动了。出纳 2 正要发出指令，编号是它的开工时间。
    房租一共会付几次？
  once: 一次
  twice: 两次
  why-new-key: 两条指令的编号不一样。
  second-order: 银行见过的编号是“{knows:clerk1:clock}”，这条指令带的却是“{knows:clerk2:clock}”。于是它又付了一次。
  closing-rent: 两名出纳各编各的号，银行就当成了两笔不同的付款。要是编号取自任务本身，比如“三月房租”，银行就只会付一次。
  advice: |-
    给每次认领设一个超时，时间一到就把任务放回任务板。
    假定任何任务都可能被做两遍：没动静的执行者也许只是慢，也许已经做完了。
    发邮件或付款时，带上取自任务本身的防重编号，并使用会丢弃重复编号的服务。

  sheet: 这个执行者池没有任务板，只有一张登记表。谁签了名，谁就给小安发券。
  how-to-take: |-
    这个执行者池没有任务板，只有一张登记表。谁签了名，谁就给小安发券。
    执行者该怎样接活？
  look-then-sign: 简单的两步
  sign-if-free: 只有一步，可能被拒绝
  both-look: 执行者 1 看了登记表，执行者 2 也看了。它们的上下文里都记着“没人接”。
  first-signs: 执行者 1 在登记表上签了名。
  ask-sheet: |-
    现在执行者 2 也要签名。
    之后登记表上会是谁的名字？
  why-old-look: 执行者 2 凭的是先前看到的。
  why-one-move: 签名的同时会再核对一次。
  second-signs: 执行者 2 仍以为没人接，签名盖掉了前一个。现在它们都认为这活是自己的。
  second-refused: 执行者 2 先前看到的是“没人接”，但签名的同一步里会再核对登记表。它被拒绝了，这一轮到此结束。
  both-mail: 两名执行者都发了券，小安的收件箱里有了两张。
  one-mails: 只有执行者 1 发了券，小安的收件箱里正好一张。
  closing-gap: 两名执行者都看过，当时也都没看错。执行者 2 看完之后、签名之前，登记表变了。
  closing-no-gap: 看和拿是同一步，别人就插不进来。任务板上的认领正是这样做的。

  seats: |-
    每发一张券，负责人就启动一名新帮手，但同时最多只能有两名。
    帮手从启动到离开团队，一直占着一个**席位**。
  seats-taken: 负责人为小安和小北各启动一名帮手。小楚得先等着。
  both-done: 小安和小北都收到了券，两名帮手也都完成了任务。
  stay-or-leave: |-
    小安和小北都收到了券，两名帮手也都完成了任务。
    帮手接下来该怎么办？
  stay: 说不定还用得上
  leave: 上下文也就没了
  seats-freed: 帮手 1 和帮手 2 离开了团队。
  ask-seat: |-
    现在没有帮手在干活。负责人要为小楚启动一名新帮手。
    结果会怎样？
  it-starts: 启动成功
  no-start: 负责人被拒绝
  why-seat: 只有离开才会腾出席位。
  third-starts: 新帮手用上了第一个席位，它的上下文是全新的。
  third-refused: 负责人被拒绝了。两名没事可做的帮手占着全部席位，小楚的收件箱还是空的。
  cleo-served: 新帮手给小楚发了券，完成任务，然后离开。
  closing-no-seats: 完成任务并不会腾出席位。要是只有两位顾客，谁也发现不了这个问题。
  closing-seats-freed: 两个席位服务了三位顾客，因为每名帮手做完就把席位让了出来。

  letter: |-
    文案替网店起草优惠信，验收者核对金额。
    没通过的草稿，谁写的就退给谁。
  first-draft: 文案交了草稿。它现在**空闲**：没事可做，但还在团队里，占着一个名额，也就是**席位**。
  go-or-wait: |-
    文案交了草稿。它现在**空闲**：没事可做，但还在团队里，占着一个名额，也就是**席位**。
    它该怎么办？
  go-now: 给别的智能体腾出席位
  await-verdict: 得继续占着席位
  gone: 文案离开了团队。消息能唤醒空闲的成员，却叫不回已经离开的。
  ask-rework: |-
    草稿上写的是 {file:draft}，验收者要判它不通过。
    任务会到哪里去？
  to-writer: 退给文案
  to-anybody: 谁有空给谁
  why-rework: 谁做的，就退给谁返工。
  sent-back: 验收者退回任务，附上正确的金额。文案只是空闲，这条消息能唤醒它。
  sent-back-unread: 验收者退回任务，附上正确的金额。消息躺在文案的邮箱里，可文案已经走了。
  reworked: 文案读了消息，把草稿改成 {file:draft}。这一次验收者判它通过。
  goes-home: 任务已验收，不会再有活退回来了。文案离开团队。
  closing-left-early: 文案手头没事，不代表它的任务结束了。那条更正再也没人读，草稿上仍写着 {file:draft}。
  closing-left-in-time: 还可能返工时，文案就留着；不可能了，它就走。信写对了，席位也腾出来了。

challenges:
  exactly-once:
    title: 不多不少，正好一张
    task: 负责人仍可能收回任务，而**防重编号**还空着。请添加一步来定下编号，再把它挪到合适的位置，让每位顾客正好收到一张券。
    hints:
      - 任务被做两遍是拦不住的。邮件服务能不能认出两次请求是同一件事？
      - 给小安发券的两次尝试，编号必须相同；给小北发券，编号必须不同。
      - 在认领之后、发出请求之前，把券号记作防重编号。
    moral: 编号取自任务本身，两次尝试带的都一样，第二次就不起作用。这就叫**可以放心重做**。
  beat-the-wait:
    title: 等再久也没用
    task: 负责人现在很有耐心，绝不会从还在运行的执行者手里收回任务。由你决定谁行动，再让**一名**执行者停下，照样让某位顾客收到两张券。
    hints:
      - 执行者停下后，负责人会收回它的任务。它做到了哪一步，任务板知道吗？
      - 等执行者发出请求，趁它还没把任务标为完成，让它停下。
    moral: 发券和标为完成是两步，死机可能正好落在中间。等多久都消除不了这个空当，只有让这一步可以放心重做才行。
  close-the-gap:
    title: 不留空当
    task: 两名执行者共用一张登记表。修改它们的步骤，做到**无论谁先谁后**，小安都正好收到一张券。
    hints:
      - 不管看多少遍，对方都可能在最后一眼之后签名。
      - 备选步骤里，有一步能同时核对和签名。它一旦被拒绝，这一轮就结束了。
    moral: 再看一眼，只是把空当往后挪了挪。看和拿合成一步，空当才会消失，这就是认领。
  leave-on-time:
    title: 走得正是时候
    task: 文案走得太早了。修改它的轮次：信要改对，**而且**文案最后要离开团队。
    hints:
      - 任务只是“已报告”时，还可能被退回来。
      - 删掉文案离开的那一步，再加一轮：任务已验收时才离开。
    moral: 走得太早会错过返工，一直不走又白占席位。确定不会再有活退回来，才是该走的时候。

notes: |
  ### 教学目标

  学完这一课，学生能解释执行者池为什么需要超时，有了超时为什么任务就可能被做两遍，还能选出一个做两遍也不出事的防重编号。学过[第一课](#lesson=agent-teams)即可，不需要会编程。

  ### 容易出现的误解

  很多学生会想：“任务都被负责人收回了，执行者 1 当然就不做了。”其实超时只改动任务板。明白这一点后，多数学生会提议多等一会儿。先让他们说，再问：如果执行者刚发完就死机了呢？

  ### 讲解要点

  - [开场](#scenario=dead-worker)。想象饭店的后厨：哪位厨师有空，就取走下一张点菜单。指一指两个收件箱：只要每个里面正好一张券就行。
  - [做选择](#scenario=dead-worker&at=quiet)。外卖迟迟不来，电话也没人接。你是接着等，还是再点一份？
  - [选了继续等，接着是预测](#scenario=dead-worker&at=quiet)。指着任务上的名字。红色标记只有我们看得见：认领仍然有效，执行者 2 会被拒绝。
  - [促销开始不了](#scenario=dead-worker&at=end)。就像有人在图书馆用书占了座，自己却回家了。没人把书挪开，座位就一直被占着。
  - [超时起了作用](#scenario=take-it-back&at=end)。问问谁觉得以后都该设超时。再问：没动静，还可能是怎么回事？
  - [预测执行者 1 的想法之前](#scenario=slow-worker&at=quiet)。问一句：谁会去告诉它？谁也不会，所以它仍以为自己得给小安发券。
  - [预测券数之前](#scenario=slow-worker&at=overtaken)。谁选“一张”，就请他说说第二张由谁来拦。没有谁拦，小安会收到两张。
  - [两张券](#scenario=slow-worker&at=end)。第一份外卖只是来晚了，现在两份都得付钱。先听听大家有什么办法，再往下讲。
  - [带上编号，预测之前](#scenario=keys&at=key-new)。一张门票只能进一次，换个人拿来也没用。编号相同，所以小北只有一张券。
  - [拿什么当编号](#scenario=keys&at=end)。在黑板上列出三个备选：执行者的名字、促销的名称、券号。答案留到挑战里揭晓。
  - [动手修](#challenge=exactly-once)。按得票多少逐个试。用执行者的名字会发两次，用促销的名称会漏掉一位顾客；用券号才行，而且要放在认领之后。
  - [预测房租付几次之前](#scenario=rent&at=rent-freed)。让同桌写出两条指令各自的编号。两个不一样，所以房租会付两次。
  - [收尾](#scenario=rent&at=end)。电梯按钮按五次，也只来一趟电梯。问问大家，自己的哪些操作也能这样放心重做。

  ### 课堂提问

  1. [执行者 1 做得很慢](#scenario=slow-worker&at=quiet)。负责人看到的和死机时有什么不同？**答**：没有不同，任务都一直是“进行中”。
  2. [负责人收回了任务](#scenario=slow-worker&at=taken-away)。给执行者 1 发条消息管用吗？**答**：靠不住。它要等这一轮结束才读消息，那时券已经发出去了。
  3. [执行者 1 发完券就死机了](#scenario=late-crash&at=quiet)。为什么不先标为完成，再发券？**答**：那样的话，死机落在两步之间，任务显示已完成，顾客却没有券。
  4. [全班正在选编号](#challenge=exactly-once)。拿促销的名称当编号，为什么不行？**答**：小安和小北的请求会共用一个编号，其中一个就被丢弃了。
  5. [房租付了两次](#scenario=rent&at=second-order)。两名出纳本该用什么编号？**答**：能指明这一笔付款的编号，比如“三月房租”。只写“房租”，四月的就付不出去了。

  ### 课堂安排

  负责人该怎么办，请全班投票，两种选择都看一遍。等大家都相信超时管用了，再看“只是慢”。一起选防重编号，房租的情境留给同桌讨论。时间紧就直接收回任务，并跳过房租。时间有余，可以加上[先看再拿](#scenario=look-then-take&at=start)，再把[两个席位三件事](#scenario=no-seats&at=start)和[何时离开](#scenario=shutdown&at=start)对照着讲，这两个场景的教训正好相反。
