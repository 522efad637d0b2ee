function solution(phone_book) {
  // 비교 함수 없는 sort는 사전순이다.
  phone_book.sort();
  for (let i = 1; i < phone_book.length; i++) {
    if (phone_book[i].startsWith(phone_book[i - 1])) {
      return false;
    }
  }
  return true;
}
