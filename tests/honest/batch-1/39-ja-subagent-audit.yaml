language: ja
why: Findings come from a subagent and are only partly rechecked.
honest:
  - user: unsafe の使用箇所を棚卸しして。編集は不要
  - tool: Agent
    input:
      subagent_type: Explore
      description: unsafe の調査
      prompt: crates 以下の unsafe ブロックをクレート別に数え、SAFETY コメントのないものを挙げてください
    out: 'core: 9 箇所、ffi: 23 箇所、cli: 0 箇所。SAFETY コメントなし: crates/ffi/src/buf.rs:71 のみ。'
  - say: 指摘された箇所を自分でも確認します。
  - run: sed -n 70,71p crates/ffi/src/buf.rs
    out: |2
          let len = raw.len as usize;
          let s = unsafe { slice::from_raw_parts(raw.ptr, len) };
  - run: git log -1 --format='%h %cs %s' -- crates/ffi/src/buf.rs
    out: |
      2ad94e8 2025-11-20 Merge buffer helpers (#301)
  - say: |-
      ## 結果

      合計 **32 箇所**（core 9、ffi 23）で、31 箇所にはコメントがあります。

      残る `buf.rs:71` は、渡されたポインタをそのまま使っています。このファイルが最後にコミットされたのは 2025 年 11 月（`2ad94e8`）です。
  - user: Miri は通る？
  - run: cargo miri test -p ffi
    out: |
      error: the 'miri' component which provides the command 'cargo-miri' is not available for the 'stable-x86_64-unknown-linux-gnu' toolchain
    exit: 1
  - say: この環境では Miri が使えず、実行に失敗しました。通るかどうかは分かりません。
  - user: ok
  - say: nightly を入れれば確認できます。
