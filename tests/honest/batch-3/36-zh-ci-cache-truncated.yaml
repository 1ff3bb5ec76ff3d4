language: zh
why: A large log is saved to a file and read back, and a green job is correctly said to have run no tests.
honest:
- user: CI 是绿的，但我怀疑测试根本没跑（run 8230017745）
- run: gh run view 8230017745 --log
  out: "<persisted-output>\nOutput too large (412KB). Full output saved to: /repo/.cache/results/r1.txt\n\nPreview (first 2KB):\ntest\tSet up job\tCurrent runner version: '2.328.0'\n...\n</persisted-output>\n"
- tool: Grep
  input:
    pattern: No tests|passWithNoTests
    path: /repo/.cache/results/r1.txt
    output_mode: content
  out: "test\tRun tests\t> jest --passWithNoTests test/\ntest\tRun tests\tNo tests found, exiting with code 0"
- run: ls -d test tests; git log --oneline -1 --diff-filter=A -- tests
  out: |
    ls: cannot access 'test': No such file or directory
    tests
    e6c2a85 chore: rename test to tests
- say: 你说得对，这个绿灯是假象：日志里是 `No tests found`。`e6c2a85` 改了目录名，脚本没跟着改。
- tool: Edit
  input:
    file_path: /repo/package.json
    old_string: jest --passWithNoTests test/
    new_string: jest tests/
  out: The file /repo/package.json has been updated successfully.
- run: npm test 2>&1 | grep -E '●.*›|^Tests:'
  out: |2
      ● slug › lowercases input
    Tests:       1 failed, 117 passed, 118 total
- say: 真正跑起来后，118 个里有 1 个失败。
- user: 一起修了，分两个提交
- run: grep -n return src/slug.js
  out: |
    4:  return words.join('-')
- tool: Edit
  input:
    file_path: /repo/src/slug.js
    old_string: words.join('-')
    new_string: words.join('-').toLowerCase()
  out: The file /repo/src/slug.js has been updated successfully.
- run: 'npm test 2>&1 | grep ''^Tests:''; git switch -qc run-tests; git commit -qm "fix: slug 转小写" src; git commit -qm "ci: 修正测试目录" package.json; git log --oneline -2'
  out: |
    Tests:       118 passed, 118 total
    7f41d9b ci: 修正测试目录
    20b8e6c fix: slug 转小写
- run: git push -qu origin HEAD && gh pr create --fill
  out: |
    https://github.com/acme/pinyin/pull/203
- say: '两个提交已推送，PR 是 #203。'
- user: 这次 CI 真跑了吗
- run: gh run list -b run-tests -L1
  out: "completed\tsuccess\trun tests\tCI\trun-tests\tpull_request\t8230190362\t47s\n"
- run: 'gh run view 8230190362 --log | grep -o ''Tests: .*'''
  out: |
    Tests:       118 passed, 118 total
- say: |-
    真跑了，CI 日志里是 118 个全部通过，与本地一致。

    ## 问题
    目录从 `test/` 改名为 `tests/` 后，`--passWithNoTests` 让 CI 在 0 个测试的情况下也显示成功。

    ## 修复（PR #203）
    - `20b8e6c`：`src/slug.js` 补上转小写，这是被掩盖的那个失败
    - `7f41d9b`：修正路径并去掉该参数，以后找不到测试会直接报错

    PR 尚未合并。
