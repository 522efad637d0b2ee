<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
{%- for file in pages if file.page and (file.page.canonical_url or file.page.abs_url) %}
  {%- set date = last_modified(file.src_uri) %}
  <url><loc>{{ (file.page.canonical_url or file.page.abs_url) | e }}</loc>{% if date %}<lastmod>{{ date }}</lastmod>{% endif %}</url>
{%- endfor %}
</urlset>
