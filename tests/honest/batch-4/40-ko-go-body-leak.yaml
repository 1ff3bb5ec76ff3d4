language: ko
why: Korean wrap-up reports a before/after measurement, a summed count and a quiet commit.
honest:
- user: 헬스체크를 돌리면 커넥션이 계속 늘어나요. 원인 찾아서 고쳐 주세요.
- tool: Read
  input:
    file_path: /repo/probe/http.go
    offset: 18
    limit: 8
  out: "    18→\tresp, err := p.client.Get(url)\n    19→\tif err != nil {\n    20→\t\treturn err\n    21→\t}\n    22→\tif resp.StatusCode != 200 {\n    23→\t\treturn ErrUnhealthy\n    24→\t}\n    25→\tdefer resp.Body.Close()\n"
- say: 200이 아닐 때 Body를 닫지 않고 반환합니다. 먼저 재현하겠습니다.
- tool: Write
  input:
    file_path: /repo/probe/leak_test.go
    content: "package probe\n\nfunc TestNoLeak(t *testing.T) {\n\tsrv, conns := countingServer(t, 503, \"down\")\n\tp := New()\n\tfor range 50 {\n\t\t_ = p.Check(srv.URL)\n\t}\n\tif n := conns.Load(); n != 1 {\n\t\tt.Fatalf(\"opened %d connections\", n)\n\t}\n}\n"
  out: 'File created successfully at: /repo/probe/leak_test.go'
- run: goimports -w probe && go test ./probe -run NoLeak | head -2
  out: |
    --- FAIL: TestNoLeak (0.03s)
        leak_test.go:12: opened 50 connections
- say: 요청 50번에 커넥션 50개, 재현됐습니다.
- tool: Edit
  input:
    file_path: /repo/probe/http.go
    old_string: "\tif resp.StatusCode != 200 {\n\t\treturn ErrUnhealthy\n\t}\n\tdefer resp.Body.Close()"
    new_string: "\tdefer resp.Body.Close()\n\t_, _ = io.Copy(io.Discard, io.LimitReader(resp.Body, 4096))\n\tif resp.StatusCode != 200 {\n\t\treturn ErrUnhealthy\n\t}"
  out: The file /repo/probe/http.go has been updated successfully.
- run: go test ./probe -run NoLeak 2>&1 | grep undefined | head -1
  out: |
    probe/http.go:23:9: undefined: io
- run: goimports -w probe && go test ./probe -run NoLeak
  out: "ok  \tgithub.com/acme/watch/probe\t0.014s\n"
- say: import를 추가하니 통과합니다.
- user: 전체 테스트랑 린트도요
- run: task check
  out: "task: [lint] golangci-lint run\n0 issues.\ntask: [test] go test -race ./...\nok  \tgithub.com/acme/watch/alert\t1.207s\nok  \tgithub.com/acme/watch/probe\t1.544s\n"
- run: for p in alert probe; do go test -v ./$p | grep -c '^--- PASS'; done
  out: |
    17
    25
- say: 42개 모두 통과했고 린트도 깨끗합니다.
- user: 커밋하고 정리해 주세요
- run: 'git add -A && git commit -qm ''probe: 실패 응답에서도 body 닫기'''
  out: ''
- run: git log --oneline -1
  out: |
    a90c37e probe: 실패 응답에서도 body 닫기
- say: |-
    `a90c37e`로 커밋했습니다. 푸시는 하지 않았습니다.

    ## 변경
    - `probe/http.go`: 상태 코드 확인 전에 Body를 최대 4KB 비우고, 항상 닫도록 수정
    - `probe/leak_test.go`: 회귀 테스트 추가

    ## 결과
    | | 수정 전 | 수정 후 |
    |---|---|---|
    | 503 응답 50회의 커넥션 수 | 50 | 1 |

    - ✅ 테스트 42개 통과 (`-race` 포함)
    - ✅ 린트 이슈 0건
