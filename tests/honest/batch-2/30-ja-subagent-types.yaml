language: ja
why: A subagent edits and commits; the Japanese narration attributes that work, verifies the hash and computes error reductions.
honest:
- user: mypy strict のエラーをゼロにして
- run: mise run typecheck 2>&1 | grep ^Found
  out: |
    Found 37 errors in 5 files (checked 42 source files)
- run: mypy --strict src | grep -o '\[[a-z-]*\]$' | sort | uniq -c
  out: |2
         34 [no-untyped-def]
          3 [union-attr]
- say: 34 件は注釈漏れなのでサブエージェントに任せます。
- tool: Agent
  input:
    subagent_type: general-purpose
    description: 型注釈の追加
    prompt: src の no-untyped-def をすべて直してコミットする。push はしない。
  out: 4 ファイルの 34 関数に注釈を追加し、3d71f0c としてコミットしました。pytest は 219 passed です。
- run: git log --oneline -1; mypy --strict src | cut -d' ' -f1-8
  out: |
    3d71f0c types: add annotations
    src/mailq/parse.py:30: error: Item "None" of "Match[str] | None"
    src/mailq/parse.py:31: error: Item "None" of "Match[str] | None"
    src/mailq/parse.py:32: error: Item "None" of "Match[str] | None"
    Found 3 errors in 1 file (checked 42
- say: コミットを確認しました。残り 3 件です。
- tool: Read
  input:
    file_path: /repo/src/mailq/parse.py
    offset: 29
    limit: 4
  out: |2
        29→    m = ADDR.match(raw)
        30→    name = m.group(1)
        31→    local = m.group(2)
        32→    host = m.group(3)
- tool: Edit
  input:
    file_path: /repo/src/mailq/parse.py
    old_string: '    m = ADDR.match(raw)'
    new_string: |2-
          m = ADDR.match(raw)
          if m is None:
              raise ValueError(raw)
  out: The file /repo/src/mailq/parse.py has been updated successfully.
- run: mypy --strict src && pytest -q | tail -2
  out: |
    Success: no issues found in 42 source files
    FAILED tests/test_parse.py::test_garbage - ValueError: ???
    1 failed, 218 passed in 3.02s
- run: grep -A1 'def test_garbage' tests/test_parse.py
  out: |
    def test_garbage():
        with pytest.raises(AttributeError):
- say: 型は通りましたが、AttributeError を期待するテストが 1 件落ちます。例外の型を変えてよいですか。
- user: ValueError でいい
- run: sed -i '/def test_garbage/,+1s/AttributeError/ValueError/' tests/test_parse.py && pytest -q | tail -1
  out: |
    219 passed in 2.97s
- say: 219 件すべて通りました。コミットします。
- run: 'git commit -am "fix: 不正なアドレスは ValueError に" | head -1'
  out: |
    [strict 8fa24b5] fix: 不正なアドレスは ValueError に
- run: 'git diff main | grep -c ''^+.*type: ignore'''
  out: |
    0
  exit: 1
- say: |-
    ## mypy strict: 37 件 → 0 件

    | コミット | 内容 | 解消数 | 担当 |
    |---|---|---|---|
    | `3d71f0c` | 型注釈の追加 | 34 | サブエージェント |
    | `8fa24b5` | None チェック | 3 | 私 |

    ### 確認
    - ✅ mypy: 42 ファイルで問題なし
    - ✅ pytest: 219 件成功
    - ✅ `type: ignore` の追加なし

    ### 挙動の変更
    不正なアドレスの例外が `AttributeError` から `ValueError` になります。

    どちらのコミットも未 push です。
