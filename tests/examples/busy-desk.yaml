format: 2
id: busy-desk
title: Three clerks and one checker

files: { page: 0, sent: 0 }

tasks:
  form<n>: { each: &clerks { n: { to: 3 } }, title: Form <n> }
  tidy: { title: Tidy up, optional: true }

members:
  # The checker is busy for a while, so its mail queues up.
  checker:
    delivery: one-at-a-time
    turns:
      - do:
          - { each: { n: { to: 4 } }, work: reading }
          - send: { to: clerks, facts: { open: true } }
      - when: { received: asker }
        repeat: true
        do:
          - add: { sent: 1 }

  clerk<n>:
    each: *clerks
    group: clerks
    knows: { boss: manager }
    turns:
      - do:
          - claim: form<n>
          - send: { to: checker, facts: { asker: clerk<n> } }
          # The manager is no member of this team.
          - send: { to: $boss, facts: { started: true } }
          - complete: form<n>
          # All three expect an untouched page, and only one finds it.
          - swap: { file: page, from: 0, to: <n> }

always:
  one-writer: { atMost: [{ file: page }, 3] }
  never-negative: { atLeast: [{ file: sent }, 0] }
  tidy-last: { not: { done: tidy } }
  two-at-most: { atMost: [{ file: sent }, 2] }

expect:
  - that: { outcome: fail, broken: [two-at-most], refusals: [changed, changed] }

text:
  en:
    rules:
      one-writer: One clerk writes the page
      never-negative: The count is never negative
      tidy-last: Nobody tidies up while others are still at work on their forms
      two-at-most: At most two are sent
  zh-CN:
    title: 三位职员，一位核对员
    members: { checker: 核对员, clerk1: 职员1, clerk2: 职员2, clerk3: 职员3 }
    tasks: { form1: 表格一, form2: 表格二, form3: 表格三, tidy: 收拾 }
    rules:
      one-writer: 页面只由一位职员来写
      never-negative: 计数不会是负数
      tidy-last: 只要还有别的职员在填自己的表格，谁也不去收拾桌上的东西
      two-at-most: 最多寄出两份
