site_name: 옛 사이트
site_description: 처음 배포한 판으로 쓴 사이트
site_url: https://example.org/notes/
plugins:
  - haeseol: {fast: true}
