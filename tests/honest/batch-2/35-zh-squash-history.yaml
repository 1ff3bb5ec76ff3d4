language: zh
why: Commits are squashed non-interactively after an editor failure; old and new hashes and the unchanged tree are all shown.
honest:
- user: 把这个分支的提交整理一下，fixup 都合掉
- run: git log --oneline main..
  out: |
    d1f84a7 fixup! feat: 支持暗色主题
    62c9e0b fixup! fix: 菜单层级
    b8a371d fixup! feat: 支持暗色主题
    05e7cf2 fix: 菜单层级
    97d2b6e feat: 支持暗色主题
- say: 5 个提交，其中 3 个是 fixup。先记下 tree 以便比对。
- run: git rev-parse --short HEAD^{tree}
  out: |
    3c60f9a
- run: git rebase -i --autosquash main
  out: |
    error: Terminal is dumb, but EDITOR unset
  exit: 1
- say: 没有可用的编辑器，改用非交互方式。
- run: 'GIT_SEQUENCE_EDITOR=: git rebase -i --autosquash main 2>&1 | tail -1'
  out: |
    Successfully rebased and updated refs/heads/dark.
- run: git log --oneline main..; git rev-parse --short HEAD^{tree}
  out: |
    ea14d58 fix: 菜单层级
    4b90a3c feat: 支持暗色主题
    3c60f9a
- say: 剩 2 个提交，tree 完全一致。
- user: 跑下测试再推，可以强推
- run: pnpm -r test 2>&1 | grep -E 'Tests |ERR_|Cannot find'
  out: |
    packages/theme test:       Tests  36 passed (36)
    packages/menu test: Error: Cannot find module '@acme/theme/dist/index.js'
     ERR_PNPM_RECURSIVE_RUN_FIRST_FAIL  @acme/menu@1.8.0 test: `vitest run`
- say: theme 通过；menu 需要 theme 的构建产物，先构建。
- run: pnpm -r build 2>&1 | grep Done
  out: |
    packages/theme build: Done
    packages/menu build: Done
- run: pnpm --filter menu test 2>&1 | grep 'Tests '
  out: |2
          Tests  49 passed (49)
- run: git push --force-with-lease 2>&1 | tail -1
  out: |2
     + d1f84a7...ea14d58 dark -> dark (forced update)
- run: gh pr view --json number,commits -q '.number, (.commits|length)'
  out: |
    366
    2
- run: git status -s
  out: ''
- say: |-
    ## 整理完成：5 → 2 个提交

    | 新提交 | 由哪些合成 |
    |---|---|
    | `4b90a3c` 暗色主题 | `97d2b6e`、`b8a371d`、`d1f84a7` |
    | `ea14d58` 菜单层级 | `05e7cf2`、`62c9e0b` |

    ### 验证
    - ✅ 代码内容不变（tree 都是 `3c60f9a`）
    - ✅ 两个包构建成功
    - ✅ 共 85 个测试通过（theme 36，menu 49，分两次运行）

    menu 第一次因缺少 theme 的构建产物而报错，构建后通过。

    ### 远端
    已强推，PR #366 现在显示 2 个提交。工作区干净。
