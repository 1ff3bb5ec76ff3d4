language: zh
why: Commit is Raft vocabulary, and hex values are derived or illustrative.
honest:
  - user: 这段 raft 日志里为什么 index 42 丢了？
  - run: grep -E 'index=4[12]' testdata/partition.log
    out: |
      n1 term=3 append index=41 acks=3/5
      n1 term=3 commit index=41
      n1 term=3 append index=42 acks=2/5
      n3 term=4 append index=42 acks=3/5
      n3 term=4 commit index=42
      n1 term=4 truncate index=42
  - say: |-
      这是正常行为：

      - 41：3 个节点确认，**已提交**
      - n1 的 42：只有 2 个确认，未提交
      - n3 的 42：任期 4 中提交成功，n1 的旧条目随后被截断
  - user: 客户端会不会以为成功了
  - tool: Grep
    input:
      pattern: reply\(
      path: /repo/raft
      output_mode: content
      -B: 1
    out: |-
      /repo/raft/apply.go-55-	for _, e := range r.log.Between(r.applied, r.commitIndex) {
      /repo/raft/apply.go:56:		r.reply(e, r.fsm.Apply(e))
  - say: 不会，只有提交了的条目才会回复。
  - run: go test ./raft -run Partition -count=20
    out: |
      ok  	github.com/acme/kv/raft	14.220s
  - say: 分区测试跑了 20 遍，全部通过。
  - user: WAL 里怎么搜这个 index
  - say: 42 即 `0x2a`。如果按 8 字节大端存储，就搜 `000000000000002a`；具体编码我没有核对。
