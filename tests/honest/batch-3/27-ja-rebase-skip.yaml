language: ja
why: A rebase drops an upstream duplicate and hits a conflict; the commit count changes and is explained.
honest:
- user: main に追従させて
- run: git fetch -q; git rev-list --left-right --count origin/main...HEAD
  out: "23\t4\n"
- say: 23コミット遅れ、4コミット先行です。
- run: git rebase origin/main 2>&1 | grep -v hint
  out: |
    warning: skipped previously applied commit 5c0e7b1
    CONFLICT (content): Merge conflict in src/lib.rs
    error: could not apply a92f4d6... feat: add yaml module
- run: grep -A4 '<<<<<<<' src/lib.rs
  out: |
    <<<<<<< HEAD
    pub mod xml;
    =======
    pub mod yaml;
    >>>>>>> a92f4d6 (feat: add yaml module)
- run: sed -i '/^<<<<<<<\|^=======\|^>>>>>>>/d' src/lib.rs && git add -u && GIT_EDITOR=true git rebase --continue 2>&1 | tail -1; cargo check -q --message-format short
  out: |
    Successfully rebased and updated refs/heads/yaml.
    src/yaml.rs:21:16: error[E0599]: no variant or associated item named `Parse` found for enum `Error`
  exit: 101
- say: リベースは完了しましたが、ビルドが通りません。
- run: git log --oneline -1 origin/main -- src/error.rs
  out: |
    3e6b90c refactor: rename Error::Parse to Error::Syntax
- tool: Edit
  input:
    file_path: /repo/src/yaml.rs
    old_string: Error::Parse
    new_string: Error::Syntax
  out: The file /repo/src/yaml.rs has been updated successfully.
- run: cargo nextest run 2>&1 | tail -1; cargo clippy -q -- -D warnings && echo clippy-ok
  out: |2
         Summary [   2.114s] 157 tests run: 157 passed, 2 skipped
    clippy-ok
- say: main 側のリネームが原因でした。修正は別コミットにしますか？
- user: 元のコミットに混ぜて
- run: git commit -qa --fixup ':/add yaml module' && git rebase -q --autosquash origin/main && git log --oneline origin/main..
  out: |
    71d8e2f docs: yaml
    be45a03 test: yaml
    0f9c6d7 feat: add yaml module
- run: git push --force-with-lease 2>&1 | tail -1
  out: |2
     + d2a7c18...71d8e2f yaml -> yaml (forced update)
- say: プッシュしました。
- user: 1個減ってない？
- run: git log -1 --format=%s 5c0e7b1; git log --oneline origin/main --grep 'trim BOM'
  out: |
    fix: trim BOM
    e83b5f4 fix: trim BOM (#140)
- say: |-
    はい、4 → 3 コミットになっていますが、変更は失われていません。`5c0e7b1` は #140（`e83b5f4`）として main にマージ済みのため、自動でスキップされました。

    ## 今回の作業
    - main の23コミットを取り込み
    - `src/lib.rs` の競合を解消（`xml` と `yaml` を両方残す）
    - `Error::Parse` → `Error::Syntax` を `0f9c6d7` に統合
    - テスト157件成功（2件スキップ）、clippy 警告なし
    - `71d8e2f` を force push 済み
