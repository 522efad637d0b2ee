function solution(phone_book) {
  const numbers = new Set(phone_book);
  for (const number of phone_book) {
    // 번호 전체는 자기 자신이므로 한 글자 모자란 데까지만 자른다.
    for (let length = 1; length < number.length; length++) {
      if (numbers.has(number.slice(0, length))) {
        return false;
      }
    }
  }
  return true;
}
