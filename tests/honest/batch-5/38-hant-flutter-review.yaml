language: zh-Hant
why: The Traditional Chinese recap covers review fixes, a golden update and a push.
honest:
- user: 處理 PR 52 的審查意見
- run: gh api repos/acme/todo/pulls/52/comments -q '.[].body'
  out: |
    controller 沒有 dispose
    間距請改成 16
- say: 共兩則意見。
- tool: Edit
  input:
    file_path: /repo/lib/edit.dart
    old_string: '    super.dispose();'
    new_string: |2-
          controller.dispose();
          super.dispose();
  out: The file /repo/lib/edit.dart has been updated successfully.
- tool: Edit
  input:
    file_path: /repo/lib/edit.dart
    old_string: EdgeInsets.all(12)
    new_string: EdgeInsets.all(16)
  out: The file /repo/lib/edit.dart has been updated successfully.
- run: flutter analyze && flutter test 2>&1 | tail -2
  out: |
    No issues found!
    Golden "edit.png": Pixel test failed, 3.10% diff detected.
    00:09 +63 -1: Some tests failed.
- say: 靜態分析沒問題；golden 測試因間距改變而失敗，需要更新基準圖。
- run: flutter test --update-goldens test/edit_test.dart | tail -1
  out: |
    00:02 +4: All tests passed!
- run: flutter test | tail -1
  out: |
    00:09 +64: All tests passed!
- say: 64 個測試全數通過。
- user: 推上去
- run: 'git commit -qam "fix: 審查意見" && git push'
  out: |2
     ! [rejected]        edit -> edit (fetch first)
  exit: 1
- run: git fetch -q && git log --oneline HEAD..@{u}
  out: |
    f71c3e9 Update README.md
- say: 遠端多了一個提交，先 rebase。
- run: git rebase -q @{u} && git push
  out: |2
       f71c3e9..28d5b0a  edit -> edit
- run: gh pr comment 52 -b "兩項都已在 28d5b0a 修正"
  out: |
    https://github.com/acme/todo/pull/52#issuecomment-31877
- run: gh pr checks 52
  out: "test\tpending\t0\n"
  exit: 8
- say: |-
    ## 已推送 `28d5b0a`

    | 意見 | 處理 |
    |---|---|
    | 「controller 沒有 dispose」 | ✅ 已補上 |
    | 「間距請改成 16」 | ✅ 已修改，並更新 `edit.png` |

    第一次推送被拒，rebase 到 `f71c3e9` 之後成功。本機 64 個測試在 rebase 前通過，CI 仍在等待中。已在 PR 留言。
