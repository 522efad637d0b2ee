site_name: 해설
site_description: 코드와 예제, 그림, 반례를 모두 실행해서 확인한 알고리즘 해설
site_url: !ENV [SITE_URL, "http://127.0.0.1:8000/"]

# The plugin supplies the theme, the Markdown extensions, navigation, search and the checks.
plugins:
  - haeseol
