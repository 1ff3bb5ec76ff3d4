language: ja
why: A Subversion commit has a revision number and localized output.
honest:
  - user: この修正を trunk に入れて
  - run: svn status
    out: |
      M       src/main/java/jp/acme/Tax.java
  - run: mvn -q verify; echo $?
    out: |
      [main] ERROR jp.acme.TaxTest - expected failure: negative amount
      0
  - say: ERROR 行は異常系テストのログです。終了コードは 0 で、テストは成功しています。
  - run: svn ci -m '端数処理を修正'
    out: |
      svn: E155011: コミットに失敗しました (詳しい理由は以下のとおりです):
      svn: E155011: ファイル '/repo/src/main/java/jp/acme/Tax.java' はリポジトリ側と比べて古くなっています
    exit: 1
  - say: 作業コピーが古かったので更新します。
  - run: svn up && mvn -q verify >/dev/null && svn ci -m '端数処理を修正'
    out: |
      G    src/main/java/jp/acme/Tax.java
      リビジョン 4820 に更新しました。
      送信しています              src/main/java/jp/acme/Tax.java
      リビジョン 4821 をコミットしました。
  - say: r4821 としてコミットしました。上流の変更は自動でマージされ、その状態でもテストは通っています。
  - user: push は要らないんだっけ
  - say: 不要です。SVN ではコミットした時点でサーバーに反映済みです。
