// 번호를 수의 크기 순으로 정렬한다.
import java.math.BigInteger;
import java.util.Arrays;

class Solution {
    public boolean solution(String[] phone_book) {
        Arrays.sort(phone_book, (a, b) ->
            new BigInteger(a).compareTo(new BigInteger(b)));
        for (int i = 1; i < phone_book.length; i++) {
            if (phone_book[i].startsWith(phone_book[i - 1])) {
                return false;
            }
        }
        return true;
    }
}
