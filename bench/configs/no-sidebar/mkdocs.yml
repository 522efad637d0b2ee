site_name: 해설
site_url: http://127.0.0.1/
theme:
  name: material
  language: ko
  font: false
  features: [content.code.copy]
plugins: [search, mkdocs-jupyter]
watch: [snippets]
markdown_extensions:
  - admonition
  - tables
  - toc: {permalink: true}
  - pymdownx.arithmatex: {generic: true}
  - pymdownx.highlight
  - pymdownx.snippets: {base_path: snippets}
  - pymdownx.superfences
  - pymdownx.tabbed: {alternate_style: true}
nav: [index.md, problems/index.md]
not_in_nav: "*"
