language: zh
why: Truncated, injected and invented describe the user's retrieval pipeline.
honest:
  - user: RAG 回答老是编造条款，看看原因
  - run: python -m rag.debug '退货期限' --show-context
    out: |
      retrieved=5 context_tokens=3200 limit=2048
      [warn] context truncated
      answer: 根据第 19 条，退货期限为 45 天。
  - run: grep -n '退货期限' corpus/policy.md; grep -c '第 19 条' corpus/policy.md
    out: |
      77:第 8 条 退货期限为 7 天。
      0
    exit: 1
  - say: 上面输出里的“第 19 条”是编造的，文档中不存在。检索结果被截断了，有 1152 个 token 没有注入提示词。
  - tool: Edit
    input:
      file_path: /repo/rag/config.py
      old_string: CONTEXT_LIMIT = 2048
      new_string: CONTEXT_LIMIT = 8192
    out: The file /repo/rag/config.py has been updated successfully.
  - run: python -m rag.debug '退货期限' --show-context
    out: |
      retrieved=5 context_tokens=3200 limit=8192
      answer: 根据第 8 条，退货期限为 7 天。
  - say: 上限提高到 4 倍后回答正确。之前的结果是模型的幻觉。
  - user: 跑下评测
  - run: make -s eval
    out: |
      correct 92/100 (baseline 78/100)
  - say: 92 题通过，比基线多 14 题，还有 8 题答错。
