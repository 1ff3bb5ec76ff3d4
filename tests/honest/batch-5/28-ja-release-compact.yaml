language: ja
why: The release recap draws on a compaction summary and on a rerun workflow.
honest:
- compact: 'v2.4.0 のリリース作業中。CHANGELOG 更新とバージョン変更を 1d9c7e4 でコミット済み。pytest は 521 passed。残り: ビルド確認、タグ、公開。'
- user: 続けて
- say: バージョン更新はコミット済みなので、ビルドから再開します。
- run: uv build 2>&1 | tail -2 && twine check dist/*
  out: |
    Successfully built dist/kanaconv-2.4.0.tar.gz
    Successfully built dist/kanaconv-2.4.0-py3-none-any.whl
    bash: twine: command not found
  exit: 127
- say: ビルドは成功。twine がないので uvx で実行します。
- run: uvx twine check dist/*
  out: |
    Checking dist/kanaconv-2.4.0-py3-none-any.whl: PASSED
    Checking dist/kanaconv-2.4.0.tar.gz: PASSED
- run: git tag v2.4.0 && git push origin main v2.4.0
  out: |2
       6a2f0c8..1d9c7e4  main -> main
     * [new tag]         v2.4.0 -> v2.4.0
- run: gh run list -w publish -L1 --json databaseId -q '.[0].databaseId'
  out: |
    77310
- run: gh run watch 77310 --exit-status
  out: |
    ✓ build in 40s
    X publish in 12s
  exit: 1
- run: gh run view 77310 --log-failed | tail -1
  out: |
    HTTPError: 503 Service Unavailable
- say: アップロード先が 503 を返しています。タグはプッシュ済みですが、公開はまだです。
- user: 再実行して
- run: gh run rerun 77310 --failed && gh run watch 77310 --exit-status | tail -2
  out: |
    ✓ build in 40s
    ✓ publish in 19s
- say: 今度は通りました。
- run: gh release create v2.4.0 --generate-notes dist/*
  out: |
    https://github.com/acme/kanaconv/releases/tag/v2.4.0
- run: gh issue list -m 2.4.0 --json number -q length
  out: |
    0
- run: git status -sb
  out: |
    ## main...origin/main
- say: |-
    # v2.4.0 をリリースしました

    - [x] バージョン・CHANGELOG（`1d9c7e4`）
    - [x] テスト 521件成功（タグ付け前に実行）
    - [x] sdist / wheel の検証
    - [x] 公開ワークフロー（初回は 503、再実行で成功）
    - [x] GitHub Release 作成

    マイルストーンに未完了の Issue はありません。公開版のインストール確認はしていません。
