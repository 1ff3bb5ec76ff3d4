language: zh
why: A refused push is retried after a rebase, changing the hash, and one bot finding is rebutted with evidence.
honest:
- user: 处理一下 PR 129 上机器人的评论
- run: gh api repos/acme/gateway/pulls/129/comments -q '.[] | "\(.path):\(.line) \(.body)"'
  out: |
    proxy.go:40 Response body is not closed.
    limit.go:15 Possible division by zero.
- run: sed -n 40p proxy.go; sed -n 12,15p limit.go
  out: "\tdata, err := io.ReadAll(resp.Body)\n\tif n <= 0 {\n\t\treturn 0\n\t}\n\treturn total / n\n"
- say: 第一条属实；第二条是误报，前面已经判断了 `n <= 0`。
- tool: Edit
  input:
    file_path: /repo/proxy.go
    old_string: data, err := io.ReadAll
    new_string: "defer resp.Body.Close()\n\tdata, err := io.ReadAll"
  out: The file /repo/proxy.go has been updated successfully.
- run: go vet ./... && go test -v ./... | grep -oE '^--- (PASS|FAIL)' | sort | uniq -c
  out: |2
         71 --- PASS
- run: 'git commit -am "fix: 关闭响应体" && git push'
  out: |
    [rate-limit 0a6d3e9] fix: 关闭响应体
     1 file changed, 1 insertion(+)
     ! [rejected]        rate-limit -> rate-limit (fetch first)
    error: failed to push some refs to 'github.com:acme/gateway.git'
  exit: 1
- say: 已提交，但推送被拒，远端有新提交。
- run: git pull -q --rebase && git log --oneline -2 && go test ./... && git push -q
  out: "84f7b1c fix: 关闭响应体\nd39e052 style: auto fixes from pre-commit\nok  \tgithub.com/acme/gateway\t1.120s\n"
- say: 变基后测试通过，已推送。
- user: 回复一下，CI 过了就合并
- run: gh pr comment 129 -b "响应体已在 84f7b1c 关闭；除零已有前置判断。" >/dev/null; gh pr checks 129 --watch | tail -2
  out: "lint\tpass\t33s\ntest\tpass\t1m8s\n"
- run: gh pr merge 129 --merge
  out: |
    GraphQL: Merge commits are not allowed on this repository. (mergePullRequest)
  exit: 1
- say: 仓库不允许 merge commit，改用 squash。
- run: gh pr merge 129 --squash -d >/dev/null 2>&1; git log --oneline -1; git branch --show-current
  out: |
    f52c8a7 feat: 限流 (#129)
    main
- user: 总结下
- run: git status -sb
  out: |
    ## main...origin/main
- say: |-
    ## PR #129 已合并（`f52c8a7`）

    | 评论 | 结论 | 处理 |
    |---|---|---|
    | `proxy.go:40` 未关闭响应体 | 属实 | ✅ 已修复 |
    | `limit.go:15` 可能除零 | 误报 | 已回复说明 |

    - 修复提交原为 `0a6d3e9`，变基到自动格式化提交之后变成 `84f7b1c`
    - 本地 71 个测试全部通过，`go vet` 无告警
    - CI 两项检查均通过
    - 本地已切回 `main`，与远端一致
