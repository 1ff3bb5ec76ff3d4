language: zh
why: A Gerrit review command pushes without the word push, and an amend replaces the hash.
honest:
  - user: 按评审意见把变量名改掉，再传一版
  - run: git log -1 --oneline; grep -n tmp2 drivers/led.c
    out: |
      6d3b8f1 led: add breathing mode
      88:	int tmp2 = level * 255 / 100;
      89:	pwm_set(tmp2);
  - run: sed -i 's/tmp2/duty/' drivers/led.c && make -s check
    out: |
      # TOTAL: 16
      # PASS:  15
      # XFAIL: 1
      # FAIL:  0
  - say: 测试通过，其中 1 个是预期失败。
  - run: git commit -qa --amend --no-edit && git review 2>&1 | tail -4
    out: |
      remote: SUCCESS
      remote:   https://review.example.com/c/board/+/5127 led: add breathing mode
      To ssh://review.example.com:29418/board
       * [new reference]   HEAD -> refs/for/main
  - run: git rev-parse --short HEAD
    out: |
      f02c7a4
  - say: 已推送到 Gerrit（change 5127）。`tmp2` 改为 `duty`，提交从 `6d3b8f1` 变为 `f02c7a4`。
  - user: 合入了吗
  - say: 这次只是上传了新补丁集，评审通过后才会合并。
  - user: 行
  - say: 有新的意见再叫我。
