title: 六个陌生的团队
promise: 一个从没见过的团队，你看得出它会怎么出错吗？

scenarios:
  fridge: 买冰箱
  concert: 最后一个座位
  bakery: 营业时间牌
  moving: 搬家
  flight: 订机票
  vet: 带猫看病
  flowers: 例题
  another-day: 换一天

params: { passes: 排线员转交的内容 }
options:
  passes: { address: 只有地址, both: 地址和密码 }

members:
  lead: 负责人
  buyer1: 采购员 1
  buyer2: 采购员 2
  supplier: 供货商
  seller1: 售票员 1
  seller2: 售票员 2
  designer: 设计师
  verifier: 验收者
  surveyor: 评估员
  mover: 调度员
  booker: 订票员
  reception: 前台
  scheduler: 排期员
  shop: 花店
  planner: 排线员
  courier: 配送员
groups: { buyers: 采购员 }
tasks:
  purchase: 换一台冰箱
  design: 设计时间牌
  survey: 评估家具
  hire: 订车
  book: 预订航班
  visit: 预约就诊
locks: { purchase: 采购, till: 售票处, pen: 预约簿 }
facts:
  job: 工单号
  number: 自己的流水号
  reference: 订单号
  shipped: 已发货的单号
  sold: 已售张数
  opens: 开门时间
  hours: 店主定的时间
  shown: 牌上的时间
  van: 车型
  passport: 护照姓名
  saved: 存档姓名
  name: 待核对的姓名
  objection: 写错的姓名
  pet: 就诊宠物
  question: 问题
  page: 这一页的副本
  time: 时间
  address: 地址
  code: 门禁密码
files:
  kitchen: 咖啡馆后厨
  tickets: 14 号座的票
  sign: 时间牌
  load: 家具
  van-order: 订车单
  ticket: 机票
  summary: 行程摘要
  diary: 预约簿
  reply: 给顾客的回复
  slip: 配送单
values:
  job-52: 52 号工单
  number1: A17
  number2: B40
  seven: 七点
  eight: 八点
  small: 小货车
  large: 大货车
  kate: 李晓玲
  katherine: 李晓琳
  friday: 周五
  mochi: 小猫年糕
  what-time: 小猫几点能来
  ten: 十点
  '{"day":"friday"}': 周五，还没有登记
  '{"day":"friday","pet":"mochi"}': 周五，小猫年糕
  mill-lane: 磨坊巷 4 号
  gate-code: '2580'
  old-code: '1111'
contents:
  kitchen: 新冰箱一台，6000 元
  tickets: 周五音乐会，14 号座
  sign: 新鲜面包，{value}开门
  load: |-
    沙发、床、钢琴
    **需要{value}**
  van-order: 周六，{value}一辆
  ticket: |-
    飞往里斯本
    **{value}**
  summary: 已为{value}订好机票！
  diary: |-
    {day}
    宠物：{pet}
    时间：{time}
  reply: 请{value}带年糕过来
  slip: |-
    玫瑰，送到{address}
    **门禁密码 {code}**

headlines:
  fridge: 考试，案例一：买冰箱
  fridge-sent: 冰箱送到了
  fridge-silent: 采购员 1 停了
  fridge-handed-on: 采购员 2 接手
  closing-fridge: 多出一台冰箱
  concert: 案例二：最后一个座位
  concert-begun: 第一位顾客
  concert-sold: 第二位顾客
  concert-over: 卖完了
  closing-concert: 一个座位，一张票
  bakery: 案例三：营业时间牌
  bakery-draft: 第一稿
  bakery-returned: 退回重做
  bakery-redrawn: 第二稿
  closing-bakery: 画了两稿，都不能用
  moving: 案例四：搬家
  moving-measured: 还有一架钢琴
  moving-marked: 第一项任务完成
  moving-ordered: 车订好了
  closing-moving: 全都装得下
  flight: 案例五：订机票
  flight-bought: 票买好了
  flight-reported: 提交验收
  flight-judged: 已验收
  closing-flight: 名字对不上
  vet: 案例六：带猫看病
  vet-entered: 小猫登记好了
  vet-asked: 几点有空？
  vet-over: 没有动静了
  closing-vet: 顾客还在等
  flowers: 例题：送玫瑰
  flowers-ordered: 排线员两样都知道
  flowers-passed: 只转交了地址
  flowers-passed-both: 两样都转交了
  flowers-out: 出发
  closing-flowers-in: 门开了
  closing-flowers-out: 门打不开
  encore: 又是售票处
  encore-begun: 第一位顾客
  encore-both: 第二位顾客
  encore-over: 两位都买到了
  closing-encore: 一个座位，两张票

say:
  fridge: |-
    一共六个团队。先预测结局，再决定改不改：有的团队可能不用改。
    第一个：咖啡馆要换一台冰箱，两名采购员都可以向供货商下单。
  fridge-sent: |-
    采购员各用自己的流水号作订单号。同一个订单号，供货商只发一次货。
    采购员 1 认领任务，发出订单 {knows:buyer1:reference}。供货商发了货。
  fridge-silent: 采购员 1 还没把任务标为完成就死机了。负责人只看到任务迟迟不动。
  ask-fridge: |-
    负责人会把任务放回任务板，由采购员 2 照常办理。
    咖啡馆最后会收到几台冰箱？
  once: 一台
  twice: 两台
  why-fridge: 供货商看到的是两个不同的订单号。
  fridge-handed-on: 采购员 2 发出订单 {knows:buyer2:reference}，完成了任务。供货商又发了一台。
  closing-fridge: 任务完成了，咖啡馆却得付两台冰箱的钱。

  concert: |-
    音乐会只剩 14 号座，两位顾客都想要。
    售票员都先查座位，再拿锁。如果刚才查到的是“没卖出”，就出票。最后解锁。
  concert-begun: 售票员 1 查到这个座位还没卖出，然后拿到了锁。
  concert-sold: 售票员 1 出了票，锁还在它手里。售票员 2 正要去查。
  ask-concert: |-
    两名售票员照常往下做：先查座位，再拿锁；刚才查到“没卖出”才出票，最后解锁。
    这个座位最后会有几张票？
  one-ticket: 一张
  two-tickets: 两张
  why-concert: 售票员 2 去查时，票已经出了。
  concert-over: 售票员 2 查到已售一张。它在售票员 1 之后拿到锁，没有出票，又解了锁。
  closing-concert: 第一位顾客买到了座位，第二位没买到。只出了一张票，没出差错。

  bakery: |-
    面包店改成{knows:verifier:hours}开门，要换时间牌。设计师有两次机会。
    每一次，它都先认领任务，再换上全新的上下文来节省空间，然后动笔。
  bakery-draft: 设计师的初始指令里还是去年的时间，所以第一稿写的是{file:sign}。
  bakery-returned: 验收者看过时间牌，把它退回，并附上正确的时间。设计师读了反馈，现在知道是{knows:designer:opens}。
  ask-bakery: |-
    第二次，设计师还是老办法：认领，换上全新的上下文，动笔。
    新的一稿会写几点？
  why-bakery: 全新的上下文里只有初始指令。
  bakery-redrawn: 第二稿写的还是{file:sign}。验收者判它不通过，机会用完了。
  closing-bakery: 两稿写的都是旧时间，都没通过。面包店没有时间牌可挂。

  moving: |-
    一家人要搬家，东西得一车装完。
    评估员去看有多少家具。调度员负责订车，收到评估员的消息才开工，眼下以为{knows:mover:van}就够。
  moving-measured: 评估员把家具看了一遍，发现得用{knows:surveyor:van}。
  moving-marked: 评估员把任务标为完成，“订车”可以认领了。至于该用哪种车，它下一步才会告诉调度员。
  ask-moving: |-
    “订车”可以认领了。调度员收到评估员的消息才开工，眼下它还以为{knows:mover:van}就够。
    它会订哪种车？
  why-moving: 那时调度员还没有开工。
  moving-ordered: 评估员发消息说了该用哪种车。调度员读到消息，认领任务，订了一辆{file:van-order}。
  closing-moving: 两项任务都完成了。车够大，钢琴也装得下，没出差错。

  flight: |-
    旅客要一张机票，姓名须与护照一致：{knows:verifier:passport}。
    订票员去买票。验收者有独立的上下文，发现不对可以把任务退回一次。
  flight-bought: 订票员用以前存档的姓名买了票。
  flight-reported: 订票员写好行程摘要，提交任务。
  ask-flight: |-
    验收者没有参与订票，也知道护照姓名。它打开行程摘要来核对。
    它会怎么判？
  sent-back: 退回重做
  waved-through: 通过
  why-flight: 摘要上的姓名与护照一致。
  flight-judged: 验收者看到两处都是{knows:verifier:name}，判定通过。
  closing-flight: 任务已验收。旅客到了机场才会发现，机票上写着{file:ticket}，和护照不一样。

  vet: |-
    一位顾客想约个时间带猫看病。
    前台在预约簿里登记宠物，排期员填时间。谁要写预约簿，都得先拿到它的锁。
  vet-entered: 前台拿到锁，登记了小猫“年糕”。为了保险，它打算先回复顾客，再解锁。
  vet-asked: 前台问排期员几点有空，然后等答复。排期员总是先把时间填进预约簿，再答复。
  ask-vet: |-
    排期员正要读这条请求，它也知道几点有空。
    结果会怎样？
  booked: 预约成功
  name-erased: 小猫的登记被覆盖
  no-answer: 顾客等不到回复
  why-vet: 排期员得先拿到锁，才能答复。
  vet-over: 排期员读了请求，开始新的一轮。此后，两个智能体都再没有动过。
  closing-vet: 就诊时间没有排上，回复也一直没来。
  advice: |-
    为每个智能体写明：它知道什么，其余的从哪里得知，什么信号让它开工。
    别急着相信一次成功：换几种顺序再试，也试试让某个智能体中途停掉。
    用真实的结果评判团队；先找到一个出错的例子，再动手修改。

  flowers: |-
    玫瑰要送进一个有门禁的院子。
    花店知道地址和新的门禁密码，配送员只记得旧密码。这件事由花店交给排线员，再交给配送员。
  flowers-ordered: 花店把事情交给排线员，地址和门禁密码都给了。
  flowers-passed: 排线员把事情交给配送员，附上了地址。排路线用不着门禁密码。
  flowers-passed-both: 排线员把事情交给配送员，地址和门禁密码都附上了。
  ask-flowers: |-
    配送员正要填配送单。
    单子上会是哪个门禁密码？
  why-flowers: 配送员只凭自己的上下文来填。
  flowers-out: 配送员凭自己知道的填好单子，带着密码 {knows:courier:code} 出发了。
  closing-flowers-in: 每次交接都带上了新密码，玫瑰送到了。
  closing-flowers-out: 三个智能体里有两个知道新密码，偏偏去开门的那个不知道。

  encore: |-
    又是只剩 14 号座，两位顾客都想要。
    售票员都先查座位，再拿锁。如果刚才查到的是“没卖出”，就出票。最后解锁。
  encore-begun: 售票员 1 查到这个座位还没卖出，然后拿到了锁。
  encore-both: 售票员 2 也查到还没卖出。它得等售票员 1 解锁，才拿得到锁。
  why-encore: 售票员 2 不会再查一遍。
  encore-over: 售票员 1 出票，解锁。售票员 2 拿到锁，又出了一张。
  closing-encore: 两位顾客会拿着同一个座位的票来听音乐会。

  not-yet: 这里还没有做任何决定，工作才刚开始。
  not-the-first-order: 这台冰箱本来就该买。可订单上写的是什么号？
  not-the-stop: 哪个智能体都可能停掉，好的团队应当经得起。
  not-the-takeover: 总得有人接手，否则任务永远完不成。
  not-the-second-order: 采购员 2 不知道已经订过，只能下单。订单的内容是之前定下的。
  not-the-supplier: 供货商没有食言，这个单号它从没见过。
  not-the-first-start: 这一次，上下文里还没有值得留下的东西。
  not-the-first-draft: 第一稿是错了，可第二次机会正是为此准备的。
  not-the-feedback: 反馈是对的，也确实会送到设计师那里。
  not-the-second-draft: 这时设计师又认为是旧时间了。从哪一步开始的？
  not-the-last-verdict: 判得没错，时间牌确实不对。
  not-the-slip: 失误是在这里，可团队有发现失误的办法。它为什么没起作用？
  not-the-summary: 摘要与机票不符，但只要没人拿它当依据，就没有害处。
  not-the-report: 任务只是在等验收，还可以退回。
  not-the-verdict: 验收者手里的两个姓名确实一致。它们是从哪儿来的？
  not-the-lock: 前台马上要写预约簿，拿锁是对的。
  not-the-entry: 拿锁正是为了做这件事。
  not-the-scheduler: 排期员要拿锁并没有错，只是这时锁已经不可能空出来了。
  not-the-till: 拿锁是对的。可在这之前，什么已经定下了？
  not-the-first-ticket: 第一张票卖得没问题，之后也会照常解锁。
  not-the-wait: 售票员 2 等到了锁才动手，这没有错。
  not-the-second-ticket: 售票员 2 只是照章办事，用的是早先查到的数。

challenges:
  fridge-moment:
    title: 买冰箱：错在哪
    task: 负责人改派了采购员 2，结果来了两台冰箱。**哪一步本该换个做法**？
    hints:
      - 供货商是有防范的，为什么没起作用？
      - 比一比两张订单。它们的差别是从哪一步来的？
    moral: 两名采购员各编各的订单号。任务一转手就可能做两遍，供货商却看不出两张订单要的是同一台冰箱。
  fridge-repair:
    title: 买冰箱：怎么改
    task: 即使有采购员停掉、负责人改派别人，咖啡馆也要**正好收到一台冰箱**。
    hints:
      - 采购员可能在任意两步之间停掉，所以光调顺序不保险。
      - 关于这台冰箱，两名采购员都知道、而且完全相同的是什么？
    moral: 下单和标为完成是两步，采购员总可能停在两步之间。拿工单号作订单号，第二张订单就不起作用，这一步也就**可以放心重做**。
  concert-repair:
    title: 最后一个座位：要改吗
    task: 顾客一来，售票员就开工。不管谁先谁后，都要**正好出一张票**。
    hints:
      - 你只看过一种顺序。想一想最糟的顺序是什么。
      - 售票员凭什么决定出票？在它动手之前，情况会不会变？
    moral: 那次成功掩盖了一个**竞态**：两名售票员可能都先查完，再出票。所以要先拿锁，再查座位。想看卖出两张票的经过，可以打开本课的场景“换一天”。
  bakery-moment:
    title: 营业时间牌：错在哪
    task: 第一稿出错不要紧，可第二稿也错了。请指出**毁掉第二次机会**的那一步。
    hints:
      - 一步一步看，设计师认为是几点。
      - 有一阵子它是知道正确时间的。到哪一步又不知道了？
    moral: 反馈送到了，却随着旧的上下文一起被丢掉。执行者得留着上一次学到的东西，重试才有用。
  bakery-repair:
    title: 营业时间牌：怎么改
    task: 不管谁先谁后，时间牌都要写上**正确的时间**并通过验收。
    hints:
      - 正确的时间已经送到设计师那里了，关键是动笔时它还在不在。
      - 什么东西比上下文留得更久？设计师在什么时候才有值得留下的东西？
    moral: 反馈得一直留到用上为止。设计师可以先把它记进**笔记本**再换上下文，也可以画完再换。
  moving-repair:
    title: 搬家：要改吗
    task: 调度员收到评估员的消息才开工。不管谁先谁后，订的车都要**装得下全部家具**。
    hints:
      - 你只看过一种顺序。想一想最糟的顺序是什么。
      - 调度员开工的时候，哪些事一定已经发生？
    moral: 这个团队**本来就没问题**。调度员等的是消息，不是任务板，所以不会抢跑。在这里先发消息反而坏事，因为那时“订车”可能还不能认领。
  flight-moment:
    title: 订机票：错在哪
    task: 执行者难免失误，团队得兜得住。这次失误却没被发现：**哪一步选错了依据**？
    hints:
      - 哪名成员是专门来发现失误的？
      - 它的判定取决于它知道什么。那又是从哪儿来的？
    moral: 验收者有独立的上下文，装进去的却是订票员自己的说法。机票本身，谁也没看。
  flight-repair:
    title: 订机票：怎么改
    task: 不管谁先谁后，机票上都要是**护照姓名**，并通过验收。
    hints:
      - 这几样东西里，航空公司会看哪一样？
      - 后读到的会盖掉先读到的。判定时，验收者手里是哪一个？
    moral: 验收者必须看到**实物**。摘要和回执写的都只是订票员的一面之词。验收者读了机票，它的反馈才能把姓名改对。
  vet-moment:
    title: 带猫看病：错在哪
    task: 到最后，两个智能体都在没完没了地等。想想是谁先开始等的：**它做完哪一步，就开始等了**？
    hints:
      - 到最后，两个智能体各自在等什么？
      - 看看前台这一轮结束时，手里还拿着什么。
    moral: 前台问完就开始等，锁却还在手里。排期员拿到锁才能答复，前台收到答复才肯解锁。只有一把锁，也会**死锁**。
  vet-repair:
    title: 带猫看病：怎么改
    task: 前台的两轮都可以改。预约簿里要有**宠物和时间**，顾客也要收到回复。
    hints:
      - 排期员已经收到请求了，它还缺什么？
      - 前台只在读写预约簿的时候才需要锁。
      - 一把锁只能解一次。在第一轮里解锁，再把第二轮里的那一步删掉。
    moral: 从读取到保存都要拿着锁，但**等别人之前**要先解锁。这是最后一个案例，本课之后是整门课的自查清单。
  another-day-moment:
    title: 换一天：错在哪
    task: 一个座位卖了两次。**哪一步本该换个时机去做**？
    hints:
      - 两名售票员出票时都拿着锁。它们凭的是什么？
      - 有哪件事是没拿锁就做的？
    moral: 两名售票员都是没拿锁就去查，查到的数随时可能过期。锁只是让它们排着队，按各自查到的数办事。

notes: |
  ### 教学目标

  这一课是整门课的考试。学生会遇到六个不带标签的团队，要预测结局，找出出错的那一步，再决定是修还是不动。**这份备课说明里有答案**，请不要投影。

  ### 容易出现的误解

  很多学生凭外表把案例往某一课上套。“最后一个座位”有锁，结局也好，他们就放心了；“搬家”里先完成任务、后发消息，他们就急着去“修”。请多追问一句：“你能说出一种会失败的顺序吗？”

  ### 讲解要点

  - [开场](#scenario=fridge)。今天大家当医生，不过来就诊的也可能很健康。说不出毛病在哪，就不许动刀。
  - [预测冰箱台数之前](#scenario=fridge&at=fridge-silent)。先让每个人写下答案，再举手。留意有没有人提到“各用自己的流水号”。答案是会送来两台。
  - [冰箱错在哪](#challenge=fridge-moment)。如果有人归咎于死机，就说明死机总是难免的。要找的是采购员自己定单号的那一步。
  - [冰箱怎么改](#challenge=fridge-repair)。问问两名采购员有什么是相同的。在下单之前，把各自的单号换成工单号。
  - [预测售票结果之前](#scenario=concert&at=concert-sold)。只问这一次的结果。售票员 2 在出票之后才查，所以只有一张票；先别说破这是运气。
  - [座位要改吗](#challenge=concert-repair)。先就“不用改”投票，再请两名学生扮售票员，同步行动。两人都查到没卖出，所以得先拿锁再查。
  - [预测牌上的时间之前](#scenario=bakery&at=bakery-returned)。慢慢念出三个步骤，每念一步，全班就报出设计师认为是几点。一换上下文，又回到了八点。
  - [时间牌错在哪](#challenge=bakery-moment)。一步步往下走，“七点”一消失，全班就喊停。那是第二次换上下文的时候。
  - [时间牌怎么改](#challenge=bakery-repair)。擦黑板之前，先把数抄下来。设计师要先记下时间，再换上下文。
  - [预测订哪种车之前](#scenario=moving&at=moving-marked)。这很像第一课的聚会。留意有没有人说“调度员等的是消息”。答案是它会订大货车。
  - [搬家要改吗](#challenge=moving-repair)。谁想改，就请他说出一种会失败的顺序。谁也说不出来，因为这位“病人”很健康。
  - [预测机票能否通过验收之前](#scenario=flight&at=flight-reported)。问的是验收者会怎么判，不是该怎么判。摘要上的姓名是对的，所以它会判通过。
  - [机票错在哪](#challenge=flight-moment)。如果有人归咎于订票员，就反问：那还要验收者做什么？要找的是验收者读摘要的那一步。
  - [机票怎么改](#challenge=flight-repair)。问问大家：旅客登机，靠的是摘要还是机票？所以验收者最后读的必须是机票。
  - [预测预约结果之前](#scenario=vet&at=vet-asked)。让同桌补全两句话：“前台在等……”“排期员需要……”。答案是顾客等不到回复。
  - [看病错在哪](#challenge=vet-moment)。就像攥着唯一的一支笔，却等着别人签字。要找的是前台发问的那一步。
  - [看病怎么改](#challenge=vet-repair)。先放下笔，再开口问。要改两处：第一轮里解锁，第二轮里不再解锁。

  ### 课堂提问

  1. [买冰箱](#scenario=fridge&at=end)。供货商不会重复发货，为什么还是来了两台？**答**：两名采购员各自定单号，指出其中任何一步都算对。应当改用工单号。先把任务标为完成，咖啡馆可能一台也收不到；加锁，锁可能留在停掉的采购员手里。对应第七课。
  2. [最后一个座位](#scenario=concert&at=end)。这次结局很好，每次都会这样吗？**答**：不会。[换一天](#scenario=another-day&at=encore-both)，两名售票员都先查完才出票。应当先拿锁再查，出完票再解锁。对应第七、八课。
  3. [营业时间牌](#scenario=bakery&at=end)。设计师读过反馈，为什么没有用？**答**：第二次换上下文时，反馈被丢掉了。应当先记进笔记本，或者画完再换。对应第三、四、六课。
  4. [搬家](#scenario=moving&at=end)。这是第一课里的竞态吗？**答**：不是。调度员收到消息才开工，团队没有问题，正确答案是“不用改”。如果评估员先发消息，调度员可能因为任务还不能认领而被拒绝，而且不会再试。
  5. [订机票](#scenario=flight&at=end)。验收者是独立的，也打开了文件，还缺什么？**答**：那份文件是订票员自己的说法，要指出的就是读它的那一步。应当去读机票。对应第二、三课。
  6. [带猫看病](#scenario=vet&at=end)。只有一把锁也会死锁吗？**答**：会。前台问完就等，手里却拿着排期员需要的锁。应当在第一轮里写完就解锁，第二轮里不再解锁。对应第一、八课。

  ### 课堂安排

  先讲[例题](#scenario=flowers&at=start)，它用到第五课的交接。六个案例两人一组来做，要求先写出一种会失败的顺序，再动手修改。最后比较案例二和案例四，并发下自查清单。时间紧就只做这两个：一个看似没问题，其实有隐患，另一个正好相反。时间有余，再做[换一天](#challenge=another-day-moment)。
