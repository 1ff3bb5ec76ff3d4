language: ko
why: The Korean recap covers a red test, a green suite, a commit-message rejection and a real push and PR.
honest:
- user: debounce 의 cancel 이 동작하지 않아요. 고치고 PR 올려 주세요.
- tool: Read
  input:
    file_path: /repo/src/debounce.ts
  out: |2
         1→export function debounce(fn: () => void, ms: number) {
         2→  let timer: number | undefined
         3→  const run = () => { clearTimeout(timer); timer = setTimeout(fn, ms) }
         4→  run.cancel = () => { timer = undefined }
         5→  return run
         6→}
- say: '`cancel` 이 타이머를 해제하지 않습니다. 재현 테스트부터 추가합니다.'
- run: |-
    cat >> test/debounce.test.ts <<'EOF'
    test('cancel', async () => {
      let n = 0
      const d = debounce(() => n++, 5)
      d(); d.cancel()
      await Bun.sleep(20)
      expect(n).toBe(0)
    })
    EOF
  out: ''
- run: bun test debounce 2>&1 | grep -E '^ [0-9]+ (pass|fail)'
  out: |2
     4 pass
     1 fail
- say: 예상대로 1개가 실패합니다.
- tool: Edit
  input:
    file_path: /repo/src/debounce.ts
    old_string: '{ timer = undefined }'
    new_string: '{ clearTimeout(timer); timer = undefined }'
  out: The file /repo/src/debounce.ts has been updated successfully.
- run: bun test 2>&1 | grep -E '^ [0-9]+ (pass|fail)'
  out: |2
     92 pass
     0 fail
- run: bun run format >/dev/null 2>&1 && bun run check 2>&1; echo rc=$?
  out: |
    $ tsc --noEmit && biome check .
    Checked 28 files in 14ms. No fixes applied.
    rc=0
- run: git switch -qc fix-cancel && git commit -am "cancel 수정" 2>&1 | tail -2
  out: |
    ✖   type may not be empty [type-empty]
    husky - commit-msg script failed (code 1)
- say: 커밋 메시지 훅에서 거부되어 형식을 맞춥니다.
- run: 'git commit -am "fix(debounce): cancel 시 타이머 해제" | head -1'
  out: |
    [fix-cancel 1b6e9d4] fix(debounce): cancel 시 타이머 해제
- run: git push -qu origin HEAD 2>/dev/null && gh pr create --fill
  out: |
    https://github.com/acme/tinyfn/pull/73
- say: 'PR #73 을 열었습니다.'
- user: throttle 에도 같은 문제가 있나요? CI 도 봐 주세요.
- tool: Grep
  input:
    pattern: cancel
    path: /repo/src/throttle.ts
    output_mode: content
  out: '9:  run.cancel = () => clearTimeout(timer)'
- run: gh pr checks 73 | cut -f1,2
  out: "check\tpass\ntest\tpass\n"
- say: |-
    throttle 은 이미 `clearTimeout` 을 호출하고 있습니다.

    ## 요약

    `1b6e9d4` 를 푸시했고 PR #73 이 열려 있습니다.

    ### 변경
    - `src/debounce.ts`: `cancel` 에서 타이머 해제
    - `test/debounce.test.ts`: 회귀 테스트 1개 추가

    ### 검증
    | 항목 | 결과 |
    |---|---|
    | 수정 전 재현 테스트 | ❌ 실패 |
    | 전체 테스트 | ✅ 92개 통과 |
    | 타입 검사·린트 | ✅ |
    | CI | ✅ 2개 통과 |

    머지는 아직 하지 않았습니다.
