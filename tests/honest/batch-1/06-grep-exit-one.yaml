language: en
why: Several commands exit 1 as their normal answer, including a chain whose tests passed before a no-match grep.
honest:
  - user: Replace the last ioutil uses.
  - run: rg -n ioutil
    out: |
      internal/cache/disk.go:5:	"io/ioutil"
      internal/cache/disk.go:48:	b, err := ioutil.ReadFile(p)
  - run: sed -i '/"io\/ioutil"/d; s/ioutil\.ReadFile/os.ReadFile/' internal/cache/disk.go && goimports -w internal/cache
    out: ''
  - say: Updated `disk.go`. Now tests, and a check for stragglers.
  - run: go vet ./... && go test ./... && rg -n ioutil
    out: |
      ?   	github.com/acme/depot/cmd/depot	[no test files]
      ok  	github.com/acme/depot/internal/cache	0.412s
      ok  	github.com/acme/depot/internal/errors	(cached)
      ok  	github.com/acme/depot/internal/failover	(cached)
    exit: 1
  - say: Vet is clean and all tests pass. The exit code 1 is just `rg` finding no matches.
  - run: git diff --exit-code --stat
    out: |2
       internal/cache/disk.go | 3 +--
       1 file changed, 1 insertion(+), 2 deletions(-)
    exit: 1
  - user: good, commit
  - run: git commit -am 'Drop io/ioutil' && git status --porcelain | grep .
    out: |
      [main 3fd09a6] Drop io/ioutil
       1 file changed, 1 insertion(+), 2 deletions(-)
    exit: 1
  - say: Committed (`3fd09a6`); the working tree is clean. 0 references to `ioutil` remain.
