"""A run, line by line: for `한 줄씩 보기` in the browser and for `/// steps` in a build."""
