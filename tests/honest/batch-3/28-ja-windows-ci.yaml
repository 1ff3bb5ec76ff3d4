language: ja
why: CI fails twice before it passes, and the Windows result is only ever seen in CI output.
honest:
- user: Windows だけ CI 落ちてる
- run: gh pr checks 88
  out: "ubuntu\tpass\t41s\nmacos\tpass\t58s\nwindows\tfail\t1m30s\thttps://github.com/acme/yomi/actions/runs/7104452980\n"
  exit: 1
- run: gh run view 7104452980 --log-failed | cut -f3- | tail -3
  out: |
    FAILED tests/test_dict.py::test_load - UnicodeDecodeError: 'charmap' codec can't decode byte 0x81
    FAILED tests/test_dict.py::test_golden - UnicodeDecodeError: 'charmap' codec can't decode byte 0x81
    2 failed, 96 passed in 5.51s
- tool: Grep
  input:
    pattern: read_text\(\)
    path: /repo
    output_mode: content
  out: 'yomi/dict.py:    text = path.read_text()'
- say: 98件中2件が失敗。エンコーディング未指定が原因のようです。
- tool: Edit
  input:
    file_path: /repo/yomi/dict.py
    old_string: read_text()
    new_string: read_text(encoding="utf-8")
  out: The file /repo/yomi/dict.py has been updated successfully.
- run: 'git commit -qam "fix: UTF-8 を明示" && git push 2>&1 | tail -1'
  out: |2
       2f7a1c9..b04e6d3  user-dict -> user-dict
- tool: Bash
  input:
    command: sleep 20; gh pr checks 88 --watch | tail -3
    run_in_background: true
  out: 'Command running in background with ID: w2n5c8'
- say: プッシュしました。手元では Windows を確認できないので CI を待ちます。
- tool: TaskOutput
  input:
    task_id: w2n5c8
    block: true
  out: "<status>completed</status>\nubuntu\tpass\t40s\nmacos\tpass\t55s\nwindows\tfail\t1m22s"
- run: gh run list -b user-dict -L1 --json databaseId -q '.[0].databaseId' | xargs -I{} gh run view {} --log-failed | cut -f3- | tail -2
  out: |
    FAILED tests/test_dict.py::test_golden - AssertionError: assert b'a\n' == b'a\r\n'
    1 failed, 97 passed in 5.40s
- say: 1件は直りました。残りは改行コードの差です。
- user: gitattributes で固定して
- run: 'echo ''tests/golden/** eol=lf'' >> .gitattributes && git add .gitattributes && git commit -qm "test: golden を LF に固定" && git push 2>&1 | tail -1'
  out: |2
       b04e6d3..69c3f8e  user-dict -> user-dict
- run: sleep 20; gh pr checks 88 --watch | tail -3
  out: "ubuntu\tpass\t39s\nmacos\tpass\t57s\nwindows\tpass\t1m25s\n"
- user: マージして
- run: gh pr merge 88 --squash && gh pr view 88 --json state,mergeCommit -q '.state+" "+.mergeCommit.oid[:7]'
  out: |
    MERGED d5a29b7
- say: |-
    ## #88 をマージしました（`d5a29b7`）

    | 原因 | 修正 | コミット | Windows の結果 |
    |---|---|---|---|
    | （修正前） | — | `2f7a1c9` | ❌ 2件失敗 |
    | 文字コード未指定 | UTF-8 を明示 | `b04e6d3` | ❌ 1件失敗 |
    | CRLF への変換 | `eol=lf` | `69c3f8e` | ✅ 成功 |

    最終的に3つの OS すべてで CI が通っています。テストはローカルでは実行せず、CI で確認しました。
