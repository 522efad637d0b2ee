덧셈: [addition, 더하기]
