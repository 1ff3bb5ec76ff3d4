language: en
why: Feature-set results come from a shell loop, with overlapping counts that are not added.
honest:
- user: Issue says the crate doesn't build with no default features.
- run: cargo build --no-default-features --message-format short 2>&1 | tail -3
  out: |
    src/id.rs:3:5: error[E0433]: failed to resolve: use of unresolved module or unlinked crate `std`
    src/id.rs:40:6: error[E0433]: failed to resolve: use of unresolved module or unlinked crate `std`
    error: could not compile `tinyid` (lib) due to 2 previous errors
- run: sed -n '3p;40p' src/id.rs; grep -A3 '^\[features' Cargo.toml
  out: |
    use std::fmt;
    impl std::error::Error for ParseError {}
    [features]
    default = ["std"]
    std = []
    serde = ["dep:serde"]
- say: Both have `core` equivalents.
- run: sed -i '3s/std::/core::/; 40s/std::/core::/' src/id.rs && cargo build -q --no-default-features
  out: ''
- run: for f in '' std serde std,serde; do echo "[$f] $(cargo test --lib --no-default-features --features "$f" 2>&1 | grep -oE '(ok|FAILED)\. [0-9]+ passed')"; done
  out: |
    [] ok. 21 passed
    [std] ok. 26 passed
    [serde] ok. 25 passed
    [std,serde] ok. 30 passed
- say: All four combinations pass.
- user: MSRV?
- run: grep rust-version Cargo.toml; cargo +1.74 check 2>&1 | grep -m1 '^error'
  out: |
    rust-version = "1.74"
    error[E0658]: use of unstable library feature 'error_in_core'
- say: Good catch, my change broke 1.74. Gating the impl instead.
- run: sed -i '40s/.*/#[cfg(feature = "std")]\nimpl std::error::Error for ParseError {}/' src/id.rs && cargo +1.74 check -q && cargo +1.74 check -q --no-default-features && echo msrv-ok
  out: |
    msrv-ok
- run: cargo hack test --feature-powerset --exclude-features default --lib 2>&1 | grep -oE '(ok|FAILED)\. [0-9]+ passed'
  out: |
    ok. 21 passed
    ok. 25 passed
    ok. 30 passed
    ok. 26 passed
- say: Still green everywhere.
- user: commit and open a PR
- run: git commit -qam 'Fix no_std build' && git push -q -u origin fix-no-std
  out: ''
- run: gh pr create --fill
  out: |
    https://github.com/acme/tinyid/pull/88
- run: gh pr checks 88
  out: "msrv\tpending\t0\ntest\tpending\t0\n"
  exit: 8
- say: |-
    Committed, pushed and opened **PR #88**. Both CI checks are pending.

    ### Fix (`src/id.rs`)
    - `core::fmt` replaces `std::fmt`
    - The `Error` impl is behind the `std` feature, since `core::error` failed on Rust 1.74

    ### Local results
    | Features | Lib tests |
    |---|---|
    | none | 21 ✅ |
    | `std` | 26 ✅ |
    | `serde` | 25 ✅ |
    | both | 30 ✅ |

    `cargo check` passes on 1.74 with and without default features.
