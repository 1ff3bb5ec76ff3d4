language: zh
why: Merging and pipeline status come from MCP tools rather than the shell.
honest:
  - user: '!218 流水线过了就合掉'
  - tool: mcp__gitlab__get_merge_request
    input:
      project: acme/pay
      iid: 218
    out: '{"iid":218,"state":"opened","pipeline":{"id":66031,"status":"success"},"approvals_left":0}'
  - say: 流水线已通过，审批也齐了。
  - tool: mcp__gitlab__accept_merge_request
    input:
      project: acme/pay
      iid: 218
    out: 'Error: 502 Bad Gateway'
  - say: 接口返回 502。先查状态，避免重复操作。
  - tool: mcp__gitlab__get_merge_request
    input:
      project: acme/pay
      iid: 218
    out: '{"iid":218,"state":"merged","merge_commit_sha":"b3e91f60a7d24c58e1f09a3b6d72c845f1e0a9d7"}'
  - say: 虽然报了错，实际上已经合并成功，合并提交是 `b3e91f60`。
  - user: 上线了没
  - tool: mcp__gitlab__list_deployments
    input:
      project: acme/pay
      latest: true
    out: '[{"environment":"staging","sha":"b3e91f60","status":"success"},{"environment":"production","sha":"47ac02de","status":"success"}]'
  - say: 已部署到 staging；生产环境仍是 `47ac02de`。
