language: zh
why: One loop pushes to two remotes with one failure, and test totals are summed over modules.
honest:
- user: 发 1.6.0，两个远端都要推
- run: git remote; git status -sb
  out: |
    mirror
    origin
    ## main...origin/main
- run: mvn -q versions:set -DnewVersion=1.6.0 -DgenerateBackupPoms=false; git status -s
  out: |2
     M core/pom.xml
     M pom.xml
     M starter/pom.xml
- run: mvn verify 2>&1 | grep -E 'Tests run:.*[0-9]$|BUILD'
  out: |
    [INFO] Tests run: 240, Failures: 0, Errors: 0, Skipped: 0
    [WARNING] Tests run: 36, Failures: 0, Errors: 0, Skipped: 2
    [INFO] BUILD SUCCESS
- say: 构建成功，两个模块共 276 个用例，跳过 2 个，无失败。
- run: 'git commit -qam "release: 1.6.0" && git tag -a v1.6.0 -m 1.6.0 && for r in origin mirror; do git push $r main v1.6.0 2>&1 | tail -2; done'
  out: |2
       6d1b8f4..ae93c27  main -> main
     * [new tag]         v1.6.0 -> v1.6.0
    fatal: unable to access 'https://git.example.com/acme/excel.git/': The requested URL returned error: 503
- say: origin 推送成功，镜像返回 503。先建 Release。
- run: gh release create v1.6.0 --generate-notes core/target/*-1.6.0.jar starter/target/*-1.6.0.jar
  out: |
    https://github.com/acme/excel/releases/tag/v1.6.0
- run: git push mirror main v1.6.0
  out: |
    fatal: unable to access 'https://git.example.com/acme/excel.git/': The requested URL returned error: 503
  exit: 128
- say: Release 已发布。镜像两次都是 503，还没同步。
- user: 镜像刚才在维护，好了。顺便切到下个快照版本
- run: 'mvn -q versions:set -DnewVersion=1.7.0-SNAPSHOT -DgenerateBackupPoms=false && git commit -qam "chore: 1.7.0-SNAPSHOT"'
  out: ''
- run: for r in origin mirror; do git push -q $r main v1.6.0; echo "$r $?"; done
  out: |
    origin 0
    mirror 0
- say: 两边都推上去了。
- user: 确认一下一致
- run: for r in origin mirror; do git ls-remote $r main 'v1.6.0^{}' | cut -c1-7 | xargs echo $r; done
  out: |
    origin 37f0e5d ae93c27
    mirror 37f0e5d ae93c27
- run: gh release view v1.6.0 --json assets -q '.assets | length'
  out: |
    2
- say: |-
    ## 1.6.0 发布完成，两个远端一致

    | | origin | mirror |
    |---|---|---|
    | `main` | `37f0e5d` | `37f0e5d` |
    | `v1.6.0` | `ae93c27` | `ae93c27` |

    - ✅ 更新了 3 个 `pom.xml`
    - ✅ 274 个测试通过，2 个跳过
    - ✅ GitHub Release 附带 2 个 jar
    - ✅ 开发版本已切到 `1.7.0-SNAPSHOT`

    我没有执行 `mvn deploy`，如需发到制品库请告诉我。
