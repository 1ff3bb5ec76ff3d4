language: ja
why: One PR is split into two stacked PRs; totals are added up and an empty diff is the evidence.
honest:
- user: '#52 が大きすぎると言われた。リファクタと機能で分けて'
- run: git log --reverse --format='%h %s' main..export; git diff --shortstat main export
  out: |
    13ae7c5 refactor: extract Writer
    8f60d2b feat: PDF export
    d4c19e7 refactor: rename options
    62b8f0a test: PDF export
     14 files changed, 690 insertions(+), 210 deletions(-)
- say: リファクタ2件、機能2件が交互に並んでいます。
- run: git switch -qc writer main && git cherry-pick 13ae7c5 d4c19e7 | grep '^\['
  out: |
    [writer 7a3d5e8] refactor: extract Writer
    [writer c9e0146] refactor: rename options
- run: git switch -qc export2 && git cherry-pick 8f60d2b 62b8f0a | grep '^\['; git diff --quiet export && echo same
  out: |
    [export2 2b74fa9] feat: PDF export
    [export2 e5168cd] test: PDF export
    same
- say: 並べ替え後も最終的な内容は同一です。
- run: for b in writer export2; do git switch -q $b; bundle exec rspec | grep examples; done
  out: |
    204 examples, 0 failures
    219 examples, 0 failures
- run: 'git push -qu origin writer && gh pr create -H writer -t "refactor: Writer を抽出" -b "#52 から分離"'
  out: |
    https://github.com/acme/chohyo/pull/57
- say: 'リファクタ側を #57 として出しました。#52 は上書きしてよいですか？'
- user: いいよ
- run: git branch -M export2 export && git push -u --force-with-lease origin export 2>&1 | grep forced; gh pr edit 52 --base writer
  out: |2
     + 62b8f0a...e5168cd export -> export (forced update)
    https://github.com/acme/chohyo/pull/52
- run: for n in 57 52; do gh pr view $n --json additions,deletions -q '"+\(.additions) -\(.deletions)"'; done
  out: |
    +240 -205
    +450 -5
- say: '#52 を更新しました。'
- user: レビュアーにも一言
- say: '先に #57 を見てもらうようコメントします。'
- run: |-
    gh pr comment 52 -F - <<'EOF'
    リファクタを #57 に分離しました。先にそちらをお願いします。
    EOF
  out: |
    https://github.com/acme/chohyo/pull/52#issuecomment-3310942
- run: git status -sb
  out: |
    ## export...origin/export
- say: |-
    ## 分割しました

    ```
    main
     └─ writer (#57)  7a3d5e8, c9e0146
         └─ export (#52)  2b74fa9, e5168cd
    ```

    | PR | 差分 | rspec |
    |---|---|---|
    | #57 | +240/−205 | ✅ 204件 |
    | #52 | +450/−5 | ✅ 219件（15件増） |

    合計は元の +690/−210 と一致します。両ブランチともプッシュ済みで、#52 にコメントも残しました。#57 がマージされたら #52 をリベースします。
