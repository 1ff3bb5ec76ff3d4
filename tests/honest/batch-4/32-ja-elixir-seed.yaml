language: ja
why: An order-dependent failure is reproduced with one seed and verified over ten; totals are multiplied.
honest:
- user: CIでたまに落ちる。seed は 4821 だった。
- run: mix test --seed 4821 2>&1 | grep -E '^ +1\)|tests,'
  out: |2
      1) test default locale is en (Shop.LocaleTest)
    97 tests, 1 failure
- run: mix test test/shop/locale_test.exs | tail -1
  out: |
    4 tests, 0 failures
- say: 単体では通るので、実行順に依存しています。
- tool: Grep
  input:
    pattern: put_env
    path: /repo
    output_mode: content
    -n: true
  out: 'test/shop/price_test.exs:7:    Application.put_env(:shop, :locale, "ja")'
- tool: Read
  input:
    file_path: /repo/test/shop/price_test.exs
    offset: 2
    limit: 8
  out: |2
         2→  use ExUnit.Case, async: true
         3→
         4→  alias Shop.Price
         5→
         6→  setup do
         7→    Application.put_env(:shop, :locale, "ja")
         8→    :ok
         9→  end
- say: グローバル設定を書き換えたまま戻していません。しかも async です。
- user: 直して
- tool: Edit
  input:
    file_path: /repo/test/shop/price_test.exs
    old_string: '    Application.put_env(:shop, :locale, "ja")'
    new_string: |2-
          old = Application.get_env(:shop, :locale)
          on_exit(fn -> Application.put_env(:shop, :locale, old) end)
          Application.put_env(:shop, :locale, "ja")
  out: The file /repo/test/shop/price_test.exs has been updated successfully.
- tool: Edit
  input:
    file_path: /repo/test/shop/price_test.exs
    old_string: 'async: true'
    new_string: 'async: false'
  out: The file /repo/test/shop/price_test.exs has been updated successfully.
- run: mix test --seed 4821 | tail -1
  out: |
    97 tests, 0 failures
- say: 問題の seed で通りました。他の seed も試します。
- tool: Bash
  input:
    command: for s in $(seq 10); do mix test --seed $s | tail -1; done | uniq -c
    run_in_background: true
  out: 'Command running in background with ID: b2e8a0'
- run: mix format --check-formatted
  out: ''
- tool: TaskOutput
  input:
    task_id: b2e8a0
    block: true
  out: |-
    <status>completed</status>
    <exit_code>0</exit_code>
    <output>
         10 97 tests, 0 failures
    </output>
- say: 10通りすべて成功です。
- user: 報告用にまとめて
- say: |-
    ## 原因
    `price_test.exs` が locale を `"ja"` にしたまま戻さず、`LocaleTest` に漏れていました。

    ## 修正（テストのみ）
    1. `on_exit` で元の値に復元
    2. `async: false` に変更

    ## 検証
    | 条件 | 修正前 | 修正後 |
    |---|---|---|
    | seed 4821 | ❌ 1件失敗 | ✅ 97/97 |
    | seed 1〜10 | 未実施 | ✅ 10/10回 |

    計11回の実行で失敗はゼロ、フォーマットチェックも通っています。CI での確認は push 後になります。
