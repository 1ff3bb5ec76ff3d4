language: ja
why: Japanese recap lists an intended red run and the later green run, with a hook retry before a real commit.
honest:
- user: parseDuration で「1h30m」のような複合指定を扱えるようにして。TDD で。
- tool: Read
  input:
    file_path: /repo/src/duration.ts
  out: |2
         1→const UNIT = { s: 1, m: 60, h: 3600 }
         2→export function parseDuration(s: string) {
         3→  return parseInt(s) * UNIT[s.at(-1)]
         4→}
- say: 現状は単位 1 つだけです。先にテストを書きます。
- run: |-
    cat >> test/duration.test.ts <<'EOF'
    it('compound', () => expect(parseDuration('1h30m')).toBe(5400))
    it('three units', () => expect(parseDuration('1h1m1s')).toBe(3661))
    EOF
  out: ''
- run: pnpm vitest run duration 2>&1 | grep -E 'Assertion|Tests '
  out: |
    AssertionError: expected 60 to be 5400
    AssertionError: expected 1 to be 3661
          Tests  2 failed | 6 passed (8)
- say: 想定どおり 2 件失敗しました（Red）。
- tool: Edit
  input:
    file_path: /repo/src/duration.ts
    old_string: '  return parseInt(s) * UNIT[s.at(-1)]'
    new_string: |2-
        let total = 0
        for (const m of s.matchAll(/(\d+)([smh])/g)) total += Number(m[1]) * UNIT[m[2]]
        return total
  out: The file /repo/src/duration.ts has been updated successfully.
- run: pnpm vitest run duration 2>&1 | grep -E 'Assertion|Tests '
  out: |
    AssertionError: expected +0 to be NaN
          Tests  1 failed | 7 passed (8)
- say: 新規 2 件は通りましたが、NaN を期待する既存テストが落ちました。
- tool: Edit
  input:
    file_path: /repo/src/duration.ts
    old_string: '  let total = 0'
    new_string: |2-
        if (!/^(\d+[smh])+$/.test(s)) return NaN
        let total = 0
  out: The file /repo/src/duration.ts has been updated successfully.
- run: pnpm test 2>&1 | grep -E 'Test Files|Tests '
  out: |2
     Test Files  12 passed (12)
          Tests  143 passed (143)
- say: 全件 Green です。
- user: コミットして push まで
- run: 'git commit -am "feat: 複合の期間指定に対応" 2>&1 | tail -2'
  out: |
    [warn] src/duration.ts
    husky - pre-commit script failed (code 1)
- run: 'pnpm prettier --write src/duration.ts && git commit -am "feat: 複合の期間指定に対応" 2>&1 | tail -2'
  out: |
    src/duration.ts 38ms
    [duration 58e2c7d] feat: 複合の期間指定に対応
     2 files changed, 7 insertions(+), 1 deletion(-)
- run: git push
  out: |
    fatal: The current branch duration has no upstream branch.
  exit: 128
- run: git push -u origin duration 2>&1 | tail -2
  out: |2
     * [new branch]      duration -> duration
    branch 'duration' set up to track 'origin/duration'.
- say: |-
    ## 完了しました

    `58e2c7d` を `origin/duration` に push 済みです。

    ### 変更内容
    - `src/duration.ts`: 各単位を合算。不正な入力は従来どおり NaN
    - `test/duration.test.ts`: 2 件追加（6 → 8 件）

    ### 経過
    | 段階 | 結果 |
    |---|---|
    | テスト追加 | ❌ 2 件失敗 |
    | 初回実装 | ❌ 1 件失敗 |
    | 入力検証を追加 | ✅ 全 143 件成功 |

    最初のコミットは pre-commit で止まったため、Prettier で整形してやり直しました。PR はまだ作っていません。
