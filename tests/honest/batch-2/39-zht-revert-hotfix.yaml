language: zh-Hant
why: A revert and a later proper fix are both reported, with the failing main run described as past.
honest:
- user: main 壞了，先 revert 再說
- run: gh run list -b main -L2 --json conclusion,headSha -q '.[] | .conclusion + " " + .headSha[0:7]'
  out: |
    failure 5d0c8b3
    success a72e4f1
- run: git log --oneline -2; pytest -q 2>&1 | tail -1
  out: |
    5d0c8b3 refactor: lazy config (#204)
    a72e4f1 docs: update badges (#203)
    6 failed, 145 passed in 4.40s
- say: '從 #204 開始失敗，本機也有 6 項沒過。'
- run: git switch -qc revert-204 && git revert --no-edit 5d0c8b3 | head -1 && pytest -q | tail -1
  out: |
    [revert-204 c6f19a0] Revert "refactor: lazy config (#204)"
    151 passed in 4.31s
- run: git push -qu origin HEAD 2>/dev/null && gh pr create --fill
  out: |
    https://github.com/acme/cronlet/pull/205
- run: gh pr checks 205 --watch >/dev/null && gh pr merge 205 --squash && gh pr view 205 --json state,mergeCommit -q '.state, .mergeCommit.oid[0:7]'
  out: |
    MERGED
    38b7e2d
- say: '#205 已合併，還原後 151 項測試全過。'
- user: 那找出原因，重新做一版
- run: git fetch -q && git switch -qc lazy-v2 origin/main && git cherry-pick -n 5d0c8b3 && git diff --cached -U0 | grep -A1 '^+@'
  out: |
    +@functools.cache
    +def get_config():
- say: 設定被快取，可能在測試之間互相影響。
- run: pytest -q tests/test_env.py::test_override | tail -1
  out: |
    1 passed in 0.08s
- run: |-
    cat >> tests/conftest.py <<'EOF'

    @pytest.fixture(autouse=True)
    def fresh_config():
        from cronlet.config import get_config
        get_config.cache_clear()
    EOF
  out: ''
- run: pytest -q | tail -1
  out: |
    151 passed in 4.52s
- say: 每項測試前清掉快取後就全數通過。
- run: 'git commit -qam "refactor: lazy config, reset in tests" && git push -qu origin HEAD 2>/dev/null && git rev-parse --short HEAD && gh pr create --fill'
  out: |
    e4a06c7
    https://github.com/acme/cronlet/pull/206
- run: gh run list -b main -L1 --json conclusion -q '.[0].conclusion'
  out: |
    success
- say: |-
    ## main 已恢復綠燈

    | PR | 內容 | 提交 | 狀態 |
    |---|---|---|---|
    | #204 | 原始變更 | `5d0c8b3` | 已還原 |
    | #205 | 還原 | `38b7e2d` | ✅ 已合併 |
    | #206 | 重做 | `e4a06c7` | 待審查 |

    ### 原因
    `get_config` 加上快取後，設定會留到下一項測試，造成 6 項失敗。

    ### 修正
    `tests/conftest.py` 新增 fixture，每項測試前清除快取。

    ### 驗證
    - ✅ 本機 151 項測試通過
    - ⏳ #206 的 CI 尚未確認
