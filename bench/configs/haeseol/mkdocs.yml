site_name: 해설
site_url: http://127.0.0.1/
plugins:
  - haeseol
