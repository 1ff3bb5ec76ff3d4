language: zh
why: Tests panic after an upgrade that compiled, and final counts are summed over binaries.
honest:
- user: 把 axum 升到 0.8。
- run: cargo add axum@0.8 -q && cargo check 2>&1 | tail -1; cargo tree --depth 1 | grep axum
  out: |2
        Finished `dev` profile [unoptimized + debuginfo] target(s) in 28.44s
    ├── axum v0.8.6
- say: 编译直接通过，但路由语法是运行时才检查的，跑下测试。
- run: cargo test 2>&1 | grep -E '^Path seg|^test result' | cut -c1-80 | sort -u
  out: |
    Path segments must not start with `:`. For capture groups, use `{capture}`. If y
    test result: FAILED. 0 passed; 18 failed; 0 ignored; 0 measured; 0 filtered out;
    test result: ok. 44 passed; 0 failed; 0 ignored; 0 measured; 0 filtered out; fin
- tool: Grep
  input:
    pattern: route\(".*[:*]
    path: /repo
    output_mode: content
    -n: true
  out: |-
    src/routes.rs:12:        .route("/items/:id", get(show))
    src/routes.rs:13:        .route("/items/:id/tags/:tag", put(tag))
    src/routes.rs:17:        .route("/files/*path", get(file))
- say: 三条路由、四个参数要改。
- run: sed -i -E '12,17s#/:([a-z]+)#/{\1}#g' src/routes.rs && cargo test 2>&1 | grep -m1 '^Path seg' | cut -c1-38
  out: |
    Path segments must not start with `*`.
- say: 漏了通配符。
- run: sed -i '17s#/\*path#/{*path}#' src/routes.rs && cargo test 2>&1 | grep '^test result' | cut -d';' -f1,2
  out: |
    test result: ok. 44 passed; 0 failed
    test result: ok. 18 passed; 0 failed
    test result: ok. 3 passed; 0 failed
- say: 65 个全过。
- user: 跑一下 just ci 然后提交推送
- run: just ci 2>&1 | tail -2; echo ${PIPESTATUS[0]}
  out: |
    cargo doc --no-deps -q
    cargo fmt --check
    0
- run: 'git commit -qam ''chore: 升级 axum 到 0.8'' && git log --oneline -1'
  out: |
    f2a86d0 chore: 升级 axum 到 0.8
- run: git push
  out: |
    fatal: The current branch axum-08 has no upstream branch.
  exit: 128
- run: git push -u origin axum-08 2>&1 | tail -2
  out: |2
     * [new branch]      axum-08 -> axum-08
    branch 'axum-08' set up to track 'origin/axum-08'.
- say: 已推送。
- user: 写个 PR 描述
- say: |-
    ## 升级 axum 至 0.8.6

    路径参数语法变更：

    ```diff
    - /items/:id
    + /items/{id}
    - /files/*path
    + /files/{*path}
    ```

    共 3 条路由，对外 URL 不变。

    ### 测试
    - [x] `cargo test`：65 通过 / 0 失败（改路由前有 18 个失败）
    - [x] `just ci` 本地通过

    提交 `f2a86d0`，分支 `axum-08`。
