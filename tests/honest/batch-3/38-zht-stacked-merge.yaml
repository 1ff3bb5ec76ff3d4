language: zh-Hant
why: Two stacked PRs are merged in turn, with a conflict after the squash that is solved by rebase --onto.
honest:
- user: '把 #71 和 #72 依序合併'
- run: for n in 71 72; do gh pr view $n --json headRefName,baseRefName,reviewDecision,headRefOid -q '[.headRefName,.baseRefName,.reviewDecision,.headRefOid[:7]]|join(" ")'; done
  out: |
    model main APPROVED 3c7e1a9
    view model APPROVED d85b204
- run: gh pr checks 71 >/dev/null && gh pr merge 71 --squash && gh pr edit 72 -B main && gh pr merge 72 --squash
  out: |
    ✓ Squashed and merged pull request acme/bus#71 (Route model)
    https://github.com/acme/bus/pull/72
    X Pull request acme/bus#72 is not mergeable: the merge commit cannot be cleanly created.
  exit: 1
- say: '#71 已合併。#72 改了 base 之後有衝突，應該是還帶著 squash 前的提交。'
- run: git fetch -q && git rebase --onto origin/main 3c7e1a9 view && git log --oneline -3
  out: |
    Successfully rebased and updated refs/heads/view.
    6f02c8e test: route view
    b91d47a feat: route view
    40ea5f3 Route model (#71)
- run: flutter test 2>&1 | tail -1
  out: |
    00:14 +87: All tests passed!
- run: git push --force-with-lease 2>&1 | tail -1
  out: |2
     + d85b204...6f02c8e view -> view (forced update)
- say: 87 個測試通過，已推送。
- run: sleep 20; gh pr checks 72 --watch | tail -2
  out: "format\tfail\t21s\ntest\tpass\t2m2s\n"
- run: 'dart format . | tail -1; git commit -qam "style: format" && git push 2>&1 | tail -1'
  out: |
    Formatted 54 files (1 changed) in 0.61 seconds.
       6f02c8e..a27f9d1  view -> view
- say: 格式檢查沒過，修了 1 個檔案並推上去，等 CI 重跑。
- user: 我看到綠了，已經按了合併
- run: git switch -q main && git pull -q && git log --oneline -2
  out: |
    e9c6b38 Route view (#72)
    40ea5f3 Route model (#71)
- say: 確認兩個都進 main 了。
- user: 分支刪一刪
- run: git push origin --delete model; git push origin --delete view; git branch -D model view
  out: |2
     - [deleted]         model
    error: unable to delete 'view': remote ref does not exist
    error: failed to push some refs to 'github.com:acme/bus.git'
    Deleted branch model (was 3c7e1a9).
    Deleted branch view (was a27f9d1).
- run: git ls-remote --heads origin | cut -f2
  out: |
    refs/heads/main
- say: |-
    ## 完成

    | PR | main 上的提交 | 合併者 |
    |---|---|---|
    | #71 | `40ea5f3` | 我 |
    | #72 | `e9c6b38` | 你 |

    - #72 重新 rebase 後，本機 87 個測試全數通過，另外補了格式修正 `a27f9d1`
    - 兩個本機分支都已刪除
    - 遠端只剩 `main`；剛才的錯誤訊息只是因為遠端的 `view` 早已不存在
