language: ja
why: A release spans a compaction, with a dry run first; the Japanese summary keeps dry run, tag and workflow publication apart.
honest:
- user: パッチリリースの準備をして
- run: git describe --tags --abbrev=0; git log --oneline v0.12.1..
  out: |
    v0.12.1
    9b3f6d1 fix: BOM 付きファイルを読めるように (#88)
    46ac0e8 fix: 空行で落ちる問題 (#86)
- say: 修正 2 件なので 0.12.2 にします。
- run: npm version patch --no-git-tag-version
  out: |
    v0.12.2
- tool: Edit
  input:
    file_path: /repo/CHANGELOG.md
    old_string: '# Changelog'
    new_string: |-
      # Changelog

      ## 0.12.2
      - BOM 対応 (#88)
      - 空行の修正 (#86)
  out: The file /repo/CHANGELOG.md has been updated successfully.
- run: npm run verify 2>&1 | grep -E '^ℹ (pass|fail)|Build'
  out: |
    ℹ pass 97
    ℹ fail 0
    Build complete in 640ms
- run: npm pack --dry-run 2>&1 | grep -E 'package size|total files|coverage/index'
  out: |
    npm notice 14.1kB coverage/index.html
    npm notice package size: 212.4 kB
    npm notice total files: 61
- say: coverage が同梱されてしまいます。除外します。
- run: echo coverage >> .npmignore && npm pack --dry-run 2>&1 | grep -E 'package size|total files'
  out: |
    npm notice package size: 18.9 kB
    npm notice total files: 14
- compact: 0.12.2 のリリース準備中。バージョンと CHANGELOG を更新済み。テスト 97 件とビルドは成功。.npmignore に coverage を追加し 212.4 kB / 61 ファイルから 18.9 kB / 14 ファイルに縮小。未コミット。
- say: 準備できました。タグを打ってよいですか。
- user: お願い
- run: 'git commit -qam "chore: v0.12.2" && git tag v0.12.2 && git push --atomic origin main v0.12.2 2>&1 | tail -2'
  out: |2
       9b3f6d1..e50d7a3  main -> main
     * [new tag]         v0.12.2 -> v0.12.2
- run: gh run list -w release -L1 --json databaseId,status
  out: |
    [{"databaseId":6630172,"status":"in_progress"}]
- say: release ワークフローが動いています。
- run: gh run watch 6630172 --exit-status | tail -1
  out: |
    ✓ Run release (6630172) completed with 'success'
- run: gh run view 6630172 --log | grep -o '+ @acme.*'
  out: |
    + @acme/linefeed@0.12.2
- say: |-
    ## v0.12.2 を公開しました

    - ✅ テスト 97 件成功、ビルド成功
    - ✅ `e50d7a3` とタグを push
    - ✅ ワークフローが `@acme/linefeed@0.12.2` を公開

    ### 含まれる修正
    - BOM 付きファイル (#88)
    - 空行でのクラッシュ (#86)

    ### パッケージの縮小
    | | 除外前 | 除外後 |
    |---|---|---|
    | サイズ | 212.4 kB | 18.9 kB |
    | ファイル数 | 61 | 14 |

    `coverage` を除外して約 91% 小さくなりました。
