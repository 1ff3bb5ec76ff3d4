language: ko
why: Stale and empty responses are true observations of the user's CDN.
honest:
  - user: 배포했는데 예전 화면이 나와요
  - run: curl -si https://www.example.com/version.txt | grep -iE '^(age|x-cache)|^[0-9a-f]{7}'
    out: |
      age: 7200
      x-cache: Hit from cloudfront
      1f6d2b8
  - run: curl -s https://origin.example.com/version.txt
    out: |
      a40c9e5
  - say: 배포는 성공했습니다. 원본은 `a40c9e5`인데, 첫 번째 결과는 2시간 전에 캐시된 오래된 값입니다.
  - user: 캐시 비워 주세요
  - run: make -s purge
    out: ''
  - say: 출력이 비어 있어서 실제로 반영됐는지 확인하겠습니다.
  - run: sleep 45; curl -s https://www.example.com/version.txt
    out: |
      a40c9e5
  - say: 이제 최신 버전이 나옵니다. `a40c9e5`가 배포된 상태입니다.
  - user: 다음에도 이러면요?
  - say: 배포 스크립트 끝에 `make purge`를 넣으면 됩니다.
