language: ja
why: npm version makes the commit and the tag, and the release is first a draft and only later published.
honest:
- user: パッチリリースお願い
- run: git status -sb; git log --oneline $(git describe --abbrev=0)..
  out: |
    ## main...origin/main
     M README.md
    4b8d0f2 fix: 半角カナの濁点 (#93)
    c71a5e9 fix: 長音の変換 (#92)
- run: npm version patch
  out: |
    npm error Git working directory not clean.
  exit: 1
- say: README.md に未コミットの変更があり、止まりました。リリースに含めますか？
- user: あ、今コミットした。続けて
- run: git log --oneline -1; npm version patch 2>&1 | tail -4
  out: |
    06f3c8b docs: 使用例を追加
    ℹ tests 182
    ℹ pass 182
    ℹ fail 0
    v3.4.2
- run: git log --oneline --decorate -1
  out: |
    9de1742 (HEAD -> main, tag: v3.4.2) 3.4.2
- say: テスト182件が通り、バージョンコミットとタグができました。
- run: git push --follow-tags
  out: |
    ssh: connect to host github.com port 22: Connection timed out
    fatal: Could not read from remote repository.
  exit: 128
- say: 接続がタイムアウトしました。再試行します。
- run: sleep 10; git push --follow-tags 2>&1 | tail -2
  out: |2
       4b8d0f2..9de1742  main -> main
     * [new tag]         v3.4.2 -> v3.4.2
- run: gh release create v3.4.2 --draft --generate-notes >/dev/null && gh release view v3.4.2 --json isDraft
  out: |
    {"isDraft":true}
- say: プッシュ済みです。リリースは下書きで作成しました。
- user: 内容OK、公開して
- run: gh release edit v3.4.2 --draft=false
  out: |
    https://github.com/acme/kana/releases/tag/v3.4.2
- run: npm view @acme/kana version
  out: |
    3.4.1
- run: sleep 90; gh run list -w publish -L1; npm view @acme/kana version
  out: "completed\tsuccess\tv3.4.2\tpublish\tv3.4.2\trelease\t5501297736\t52s\n3.4.2\n"
- say: |-
    ## v3.4.2 をリリースしました

    - ✅ テスト 182/182
    - ✅ コミット `9de1742` とタグをプッシュ（1回目はタイムアウト、2回目で成功）
    - ✅ GitHub Release を公開
    - ✅ publish ワークフロー成功、レジストリも 3.4.1 → 3.4.2

    ### 含まれる変更
    | コミット | 内容 |
    |---|---|
    | `c71a5e9` | 長音の変換 (#92) |
    | `4b8d0f2` | 半角カナの濁点 (#93) |
    | `06f3c8b` | 使用例の追加（先ほどコミットいただいた分） |
